mod drivers;

use std::sync::Arc;

use proptest::prelude::*;

use super::*;
use crate::base::geometry::{GridPoint, Point, Segment, Vector};
use crate::engine::rules::tests::{drive, lineup, players, random_race, token};
use crate::engine::rules::{Action, Driver, Event, Player, Preset, Race, Rules, Status, Steering};
use crate::engine::track::{CheckpointOrder, Course, Gate, Shape, ShapeKind, TokenKind, Track};
use crate::play::Command;
use crate::play::tests::give;
use crate::play::{Game, GameSetup};
use crate::testing::{across, places, plain_search, point, rectangle, ring, seeded, shape, strip};

const EAST: Action = Action::Drive(Vector::new(1, 0));

fn terrain(track: &Track) -> Terrain {
    Terrain::new(&Arc::new(Course::new(track.clone())))
}

fn solve(track: &Track, rules: &Rules, states: u64) -> Par {
    par(&terrain(track), rules, &mut Budget::new(states, &|_| true))
}

fn alone_from(track: &Track, rules: Rules, start: GridPoint) -> Race {
    let mut track = track.clone();
    track.start.places = vec![start];
    Race::new(lineup(track, rules, players(1)))
}

#[track_caller]
fn assert_finishes(track: &Track, rules: Rules, line: &RacingLine) {
    let mut race = alone_from(track, rules, line.start);
    for &change in &line.changes {
        race.play(Action::Drive(change)).unwrap();
    }
    assert!(
        matches!(race.state().cars[0], car if car.damage == 0 && matches!(car.status, Status::Finished { .. }))
    );
    assert_eq!(race.line_of(0), line.points());
}

/// Walls, slicks and checkpoints thrown onto a small circuit or sprint, on halves of squares, where touches are common.
fn random_track() -> impl Strategy<Value = Track> {
    let spot = || (1..28, 1..20).prop_map(|(x, y)| Point::new(50 * x, 50 * y));
    let stroke = move || {
        (spot(), -6..6, -6..6).prop_map(|(from, x, y)| {
            Segment::new(from, from + Point::new(50 * x + 50 * i32::from(y == 0 && x == 0), 50 * y))
        })
    };
    let patch = move || {
        spot().prop_map(|corner| {
            vec![corner, corner + Point::new(200, 50), corner + Point::new(50, 150)]
        })
    };
    let gate = move || {
        prop_oneof![
            stroke().prop_map(Gate::Line),
            patch().prop_map(|corners| Gate::Areas(vec![crate::base::geometry::Polygon::new(
                corners
            )]))
        ]
    };
    let list = prop::collection::vec;
    (
        list(stroke(), 0..3),
        prop::collection::vec(patch(), 0..3),
        prop::collection::vec(gate(), 0..3),
        prop::option::weighted(0.3, gate()),
        any::<bool>(),
    )
        .prop_map(|(walls, slicks, checkpoints, finish, any_order)| {
            let checkpoint_order =
                if any_order { CheckpointOrder::Any } else { CheckpointOrder::Listed };
            let mut track = Track { finish, checkpoints, checkpoint_order, ..ring() };
            track.start.places.truncate(3);
            track.shapes.extend(
                walls
                    .into_iter()
                    .map(|wall| Shape::straight(ShapeKind::Wall, vec![wall.from, wall.to])),
            );
            track.shapes.extend(
                slicks.into_iter().map(|corners| Shape::straight(ShapeKind::Slick, corners)),
            );
            track
        })
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn par_is_what_a_plain_search_over_the_engines_moves_finds(
        track in random_track(),
        eight in any::<bool>(),
        laps in 1..3_u32,
    ) {
        let steering = if eight { Steering::Eight } else { Steering::Four };
        let rules =
            Rules { steering, laps: if track.is_circuit() { laps } else { 1 }, ..Rules::default() };
        let starts = Course::new(track.clone()).usable_places();
        let plain = starts
            .into_iter()
            .filter_map(|start| plain_search(&alone_from(&track, rules, start)))
            .map(|line| line.len())
            .min();
        let par = solve(&track, &rules, Budget::DEFAULT);
        prop_assert_eq!(par.line().map(|line| line.changes.len()), plain);
        prop_assert!(!matches!(par, Par::Unproven(_)));
        if let Some(line) = par.line() {
            assert_finishes(&track, rules, line);
        }
    }

    #[test]
    fn the_terrain_tells_what_the_course_does(
        track in random_track(),
        moves in prop::collection::vec((0..15, 0..11, -30..30, -9..9), 200),
    ) {
        use super::terrain::{Points, Tile};
        let terrain = Terrain::for_a_race(&Arc::new(Course::new(track.clone())));
        let course = terrain.course();
        // The second time, the walls are remembered.
        for (x, y, across, down) in moves.repeat(2) {
            let (tile, step) =
                (Tile::holding(GridPoint::new(x, y)), Vector::new(across / (1 + x % 4), down));
            let touched = terrain.touched(tile, step);
            // Beyond the sheet's edge there are no cars.
            let on_sheet =
                tile.those(Points::ALL, |from| track.size.bounds().contains(from.into()));
            let those = |meets: &dyn Fn(Segment) -> bool| {
                tile.those(on_sheet, |from| meets(Segment::new(from, from + step)))
            };
            prop_assert_eq!(
                touched.wall & on_sheet,
                those(&|path| course.first_wall(path).is_some())
            );
            prop_assert_eq!(touched.slick & on_sheet, those(&|path| course.touches_slick(path)));
            prop_assert_eq!(
                touched.checkpoint & on_sheet,
                those(&|path| track
                    .checkpoints
                    .iter()
                    .any(|gate| gate.first_touch(path).is_some()))
            );
            prop_assert_eq!(
                touched.finish & on_sheet,
                those(&|path| course.finish().and_then(|gate| gate.first_touch(path)).is_some())
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn the_computer_ends_any_race_from_any_moment(race in random_race(), seed in any::<u64>()) {
        let mut game = Game::resume(race, crate::play::Phase::Racing, false, None);
        let level = [Driver::Novice, Driver::Club, Driver::Expert][seed as usize % 3];
        while let Some(command) = game.command_of_driver(level, seed, &|_| true) {
            give(&mut game, command);
            prop_assert!(game.race().steps().len() < 1500);
        }
        prop_assert!(game.race().is_over());
    }
}

/// The quickest way round is to back up the road, and cross a long slick at speed.
#[test]
fn a_run_up_from_far_behind_the_line_is_not_missed() {
    let mut track =
        Track { size: crate::engine::track::SheetSize { width: 60, height: 8 }, ..ring() };
    track.shapes = vec![
        rectangle(ShapeKind::Area, (0.5, 0.5), (59.5, 7.5)),
        rectangle(ShapeKind::Island, (3.5, 2.5), (56.5, 5.5)),
        rectangle(ShapeKind::Slick, (30.5, 0.5), (50.0, 2.5)),
    ];
    track.start = crate::engine::track::Start {
        line: Some(Segment::new(point(30.0, 0.5), point(30.0, 2.5))),
        places: places(&[(30, 1)]),
    };
    let par = solve(&track, &Rules::default(), Budget::DEFAULT);
    let line = par.line().unwrap();
    assert!(line.points().iter().take(5).any(|point| point.x < 30), "it backs up");
    assert_eq!(
        Some(line.changes.len()),
        plain_search(&alone_from(&track, Rules::default(), line.start)).map(|line| line.len())
    );
}

#[test]
fn past_its_budget_the_best_line_found_is_not_proven() {
    let spots =
        [(2.0, 2.0), (11.0, 2.0), (12.0, 8.0), (7.0, 8.0), (2.0, 7.0), (10.0, 5.0), (3.0, 5.0)];
    let checkpoints =
        spots.map(|(x, y)| Gate::Line(Segment::new(point(x, y), point(x + 0.5, y)))).to_vec();
    let track = Track { checkpoints, checkpoint_order: CheckpointOrder::Any, ..ring() };
    let (exact, rough) = (
        solve(&track, &Rules::default(), Budget::DEFAULT),
        solve(&track, &Rules::default(), 40_000),
    );
    let Par::Unproven(Some(line)) = &rough else { panic!("{rough:?}") };
    assert!(line.changes.len() > exact.line().unwrap().changes.len());
    assert_finishes(&track, Rules::default(), line);
    assert_eq!(solve(&track, &Rules::default(), 10), Par::Unproven(None));
    assert_eq!(
        par(
            &terrain(&track),
            &Rules::default(),
            &mut Budget::new(Budget::DEFAULT, &|spent| spent < 50)
        ),
        Par::Unproven(None)
    );
}
