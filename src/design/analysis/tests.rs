//! The analysis on small tracks whose answers can be seen, and against searches of the plain kind.

use std::sync::Arc;

use super::*;
use crate::base::geometry::{Bounds, Point};
use crate::engine::track::{Gate, Shape, ShapeKind, Token, TokenKind};
use crate::files::builtin::{self, Builtin};
use crate::testing::{english, places, rectangle, ring, strip};

fn analysed(track: Track) -> Analysis {
    let terrain = Terrain::new(&Arc::new(Course::new(track)));
    Analysis::of(&terrain, &Rules::default(), &|_| true).unwrap()
}

fn built_in(name: &str) -> Track {
    Builtin::ALL.iter().find(|builtin| builtin.id.ends_with(name)).unwrap().track()
}

fn searched_par(track: Track) -> u32 {
    let terrain = Terrain::new(&Arc::new(Course::new(track)));
    let par = solver::par(&terrain, &Rules::default(), &mut Budget::new(Budget::QUICK, &|_| true));
    par.proven().unwrap().changes.len() as u32
}

fn with_shapes(mut track: Track, shapes: impl IntoIterator<Item = Shape>) -> Track {
    track.shapes.extend(shapes);
    track
}

fn words(analysis: &Analysis) -> String {
    let advice = advice(analysis, &TestRaces::default());
    advice.iter().map(|advice| english(&advice.message)).collect()
}

#[test]
fn each_place_has_the_par_of_a_track_with_that_place_alone() {
    let track = built_in("harbour");
    let analysis = analysed(track.clone());
    assert_eq!(analysis.places.len(), track.start.places.len());
    for place in analysis.places {
        let mut alone = track.clone();
        alone.start.places = vec![place.at];
        assert_eq!(place.par, Some(searched_par(alone)), "{:?}", place.at);
    }
}

#[test]
fn evened_places_all_have_one_par_and_are_as_many() {
    let mut track = strip();
    track.start.line = None;
    track.start.places = places(&[(2, 5), (3, 4), (12, 5), (12, 6)]);
    let uneven = analysed(track.clone());
    assert!(words(&uneven).contains("more than the best"), "{}", words(&uneven));

    track.start.places = uneven.fairer_places.unwrap();
    let even = analysed(track);
    let pars: Vec<_> = even.places.iter().map(|place| place.par).collect();
    assert_eq!(pars, [Some(uneven.par); 4]);
    assert_eq!(even.fairer_places, None);
}

#[test]
fn a_branch_costs_what_the_track_takes_without_the_other() {
    // The way below the island is a detour round a tongue of it.
    let mut track = strip();
    track.size.height = 25;
    track.shapes = vec![
        rectangle(ShapeKind::Area, (1.0, 1.0), (33.0, 24.0)),
        rectangle(ShapeKind::Island, (8.5, 6.5), (24.5, 19.5)),
    ];
    let analysis = analysed(track.clone());
    let [fork] = &analysis.forks[..] else { panic!("{:?}", analysis.forks) };
    let [quick, slow] = &fork.branches[..] else { panic!("{fork:?}") };
    assert!(quick.at.y < 650 && slow.at.y > 650, "{fork:?}");

    let closed = with_shapes(track, [rectangle(ShapeKind::Island, (15.0, 0.0), (16.0, 7.0))]);
    assert_eq!(slow.moves_lost, searched_par(closed) - analysis.par);
    assert!(words(&analysis).contains("nobody will take it"), "{}", words(&analysis));
}

#[test]
fn a_ring_and_a_crossing_are_no_forks() {
    assert_eq!(analysed(ring()).forks, []);
    assert_eq!(analysed(built_in("figure-eight")).forks, []);
    assert!(!analysed(built_in("fork")).forks.is_empty());
}

#[test]
fn a_narrow_gate_is_a_bottleneck() {
    assert_eq!(analysed(strip()).bottlenecks, []);
    let jaws = [(0.0, 3.9), (6.1, 10.0)]
        .map(|(top, bottom)| rectangle(ShapeKind::Island, (14.0, top), (19.0, bottom)));
    let analysis = analysed(with_shapes(strip(), jaws));
    let [gate] = analysis.bottlenecks[..] else { panic!("{:?}", analysis.bottlenecks) };
    assert_eq!(gate.width(), 220);
    assert!(gate.middle().distance(Point::new(1650, 500)) < 300.0, "{gate:?}");
}

#[test]
fn a_token_costs_what_a_checkpoint_on_its_point_would() {
    let mut track = ring();
    let course = Course::new(track.clone());
    let on_road = track.size.bounds().grid_points().filter(|&at| course.is_clear(at));
    let token = |at| Token { at, kind: TokenKind::Turbos };
    track.tokens = on_road.step_by(17).map(token).collect();
    let analysis = analysed(track.clone());
    let mut losses = Vec::new();
    for TokenCost { token, moves_lost } in analysis.tokens {
        let Some(moves_lost) = moves_lost else { continue };
        let speck = Bounds::between(token.at.into(), token.at.into()).grown(1);
        let checkpoints = vec![Gate::Areas(vec![speck.into()])];
        let par = searched_par(Track { checkpoints, ..track.clone() });
        assert_eq!(moves_lost, par - analysis.par, "{token:?}");
        losses.push(moves_lost);
    }
    assert!(losses.contains(&0) && losses.iter().any(|&lost| lost > 0), "{losses:?}");
}

#[test]
fn a_slick_across_the_road_costs_moves_and_one_in_a_corner_does_not() {
    let slicks = [
        rectangle(ShapeKind::Slick, (3.5, 0.0), (14.0, 10.0)),
        rectangle(ShapeKind::Slick, (20.2, 1.1), (20.8, 1.7)),
    ];
    let analysis = analysed(with_shapes(strip(), slicks));
    let [across, corner] = analysis.slicks[..] else { panic!("{:?}", analysis.slicks) };
    assert_eq!(across.moves_lost, analysis.par - searched_par(strip()));
    assert!(across.moves_lost > 0 && !corner.matters());
}

#[test]
fn a_straight_allows_more_speed_as_it_goes_on() {
    let analysis = analysed(strip());
    let speed_at = |x| {
        let in_column = analysis.speeds.iter().filter(|(at, _)| at.x == x);
        in_column.map(|&(_, speed)| speed).max().unwrap()
    };
    assert!(speed_at(3) < speed_at(15) && speed_at(15) < speed_at(29));
}

#[test]
fn the_built_in_tracks_that_are_called_easy_rate_below_those_called_hard() {
    let levels_of = |called| -> Vec<u32> {
        let tracks = Builtin::ALL.iter().filter(|builtin| builtin.difficulty == called);
        let rating =
            |builtin: &Builtin| Rating::of(&Arc::new(Course::new(builtin.track())), &|_| true);
        tracks.map(|builtin| rating(builtin).unwrap().difficulty.level()).collect()
    };
    let (easy, hard) = (levels_of(builtin::Difficulty::Easy), levels_of(builtin::Difficulty::Hard));
    assert_eq!((easy.iter().min(), easy.iter().max()), (Some(&1), Some(&2)));
    assert_eq!((hard.iter().min(), hard.iter().max()), (Some(&3), Some(&5)));
}

#[test]
fn test_races_repeat_and_a_cancelled_one_adds_nothing() {
    let course = Arc::new(Course::new(built_in("oval")));
    let run = |races| {
        let mut field = TestField::new(&course, &Rules::default());
        let mut results = TestRaces::default();
        for _ in 0..races {
            assert!(field.race(&mut results, &|_| true));
        }
        let before = results.clone();
        assert!(!field.race(&mut results, &|_| false));
        assert_eq!(results, before);
        results
    };
    let results = run(3);
    assert_eq!(results, run(3));
    assert!(results.count == 3 && results.pass_count() > 0);
    assert!(results.passes.keys().chain(results.crashes.keys()).all(|&at| course.is_clear(at)));
}

#[test]
fn a_blocked_track_has_its_problem_in_place_of_an_analysis() {
    let track = with_shapes(strip(), [rectangle(ShapeKind::Island, (14.0, 0.0), (15.0, 10.0))]);
    let terrain = Terrain::new(&Arc::new(Course::new(track)));
    let answer = Analysis::of(&terrain, &Rules::default(), &|_| true);
    assert!(matches!(answer, Err(NoLine::Impossible(_))));
}
