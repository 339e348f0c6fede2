//! Tests of what is drawn.
//!
//! Whether something can be seen is judged from pixels, as a reader would judge it. One race is
//! pinned line by line under `tests/scenes`, so that no change of its look goes unnoticed.

use image::GrayImage;

use super::*;
use crate::base::geometry::{GridPoint, Segment};
use crate::engine::rules::tests::{drive, lineup, players, token};
use crate::engine::rules::{Action, MAX_ACTIONS, MAX_CARS, Pencil, Preset, Race, Rules};
use crate::engine::track::{Gate, ShapeKind, SheetSize, Start, TokenKind};
use crate::render::scene::{Colour, Frame, Mark, Placement, Scene, Spot, to_png, to_svg};
use crate::testing::{assert_pinned, places, point, rectangle, ring, strip};

const PIXELS_PER_SQUARE: f32 = 30.0;

fn style(medium: Medium) -> Style {
    Style::new(medium, Language::default())
}

/// As it comes out of the printer, if `medium` is black and white.
fn finished(mut scene: Scene, medium: Medium) -> Scene {
    if medium == Medium::BlackAndWhite {
        scene.recolour(&palette::without_colour);
    }
    scene
}

/// The square of this `side` around `centre`, on white paper.
fn pixels(scene: &Scene, centre: Spot, side: f32) -> GrayImage {
    let frame = Frame::centred(centre, Spot::new(side, side));
    let mut on_paper = Scene::default();
    on_paper.fill([frame.corners()], Colour::WHITE);
    on_paper.append(scene.clone());
    let png = to_png(&on_paper, frame, PIXELS_PER_SQUARE).unwrap();
    image::load_from_memory(&png).unwrap().to_luma8()
}

/// The area, in squares, in which two pictures clearly differ.
fn difference(a: &GrayImage, b: &GrayImage) -> f32 {
    let differing = a.iter().zip(b.iter()).filter(|&(a, &b)| a.abs_diff(b) > 60).count();
    differing as f32 / (PIXELS_PER_SQUARE * PIXELS_PER_SQUARE)
}

fn point_count(scene: &Scene) -> usize {
    let count = |mark: &Mark<_>| match mark {
        Mark::Fill { rings: paths, .. } | Mark::Stroke { paths, .. } => {
            paths.iter().map(Vec::len).sum()
        }
        Mark::Text(_) => 1,
        Mark::Cropped { scene, .. } => point_count(scene),
    };
    scene.marks().iter().map(count).sum()
}

#[test]
fn in_black_and_white_every_car_and_trail_shows_and_no_two_are_alike() {
    let picture = |scene| pixels(&finished(scene, Medium::BlackAndWhite), Spot::default(), 1.8);
    let mut cars = vec![picture(Scene::default())];
    let mut trail_marks = cars.clone();
    for (car, pencil) in Pencil::ALL.into_iter().enumerate() {
        let livery = Livery::new(pencil, car).on(Medium::BlackAndWhite);
        let badge = picture(car_badge(livery, false));
        assert!(difference(&badge, &cars[0]) > 0.7, "car {car} is too pale");
        assert!(cars.iter().all(|other| difference(&badge, other) > 0.02), "car {car}");
        cars.push(badge);

        let mut scene = Scene::default();
        livery.draw_trail_emblem(&mut scene, Spot::default());
        let mark = picture(scene);
        assert!(trail_marks.iter().all(|other| difference(&mark, other) > 0.02), "trail {car}");
        trail_marks.push(mark);
    }
}

#[test]
fn a_start_place_on_a_chequered_line_looks_as_it_does_on_the_open_road() {
    let line = Segment::new(point(6.0, 0.5), point(6.0, 8.5));
    let start = Start { line: Some(line), places: places(&[(6, 3), (2, 3)]) };
    for medium in [Medium::Screen, Medium::BlackAndWhite] {
        let scene = finished(super::start(&start, true), medium);
        let on_line = pixels(&scene, Spot::new(6.0, 3.0), 0.5);
        let on_road = pixels(&scene, Spot::new(2.0, 3.0), 0.5);
        let nothing = pixels(&Scene::default(), Spot::default(), 0.5);
        assert!(difference(&on_line, &on_road) < 0.005, "{medium:?}");
        assert!(difference(&on_line, &nothing) > 0.1, "{medium:?}");
    }
}

/// Cars that crawl up and down lanes of their own, and so never make the same move twice.
fn longest_race() -> Race {
    const LENGTH: usize = 1000;
    const LANE_WIDTH: i32 = 20;
    let starts = (0..MAX_CARS as i32).map(|car| GridPoint::new(5, 5 + LANE_WIDTH * car));
    let mut track = Track { size: SheetSize { width: 1024, height: 256 }, ..Track::default() };
    track.start.places = starts.collect();
    track.finish = Some(Gate::Line(Segment::new(point(1020.0, 0.0), point(1020.0, 256.0))));
    let mut race = Race::new(lineup(track, Rules::default(), players(MAX_CARS)));
    for index in 0..MAX_ACTIONS {
        let round = index / MAX_CARS;
        let forwards = if (round / LENGTH).is_multiple_of(2) { 1 } else { -1 };
        let action = match LENGTH - round % LENGTH {
            LENGTH => drive(forwards, 0),
            3 => drive(-forwards, 0),
            2 => drive(0, 1),
            1 => drive(0, -1),
            _ => drive(0, 0),
        };
        race.play(action).unwrap();
    }
    race
}

#[test]
fn the_longest_race_makes_a_small_scene_with_the_latest_moves_of_every_car() {
    let race = longest_race();
    let scene = trails(&race);
    assert!(scene.marks().len() < 2000, "{}", scene.marks().len());
    assert!(point_count(&scene) < 15_000, "{}", point_count(&scene));
    for car in 0..MAX_CARS {
        let line = race.line_of(car);
        let is_drawn = |moves_ago: usize| {
            let index = line.len() - 1 - moves_ago;
            has_line(&scene, line[index - 1].into(), line[index].into())
        };
        assert!(is_drawn(1) && is_drawn(270), "car {car}");
        assert!(!is_drawn(500), "car {car}");
    }
}

fn has_line(scene: &Scene, from: Spot, to: Spot) -> bool {
    scene.marks().iter().any(|mark| {
        let Mark::Stroke { paths, .. } = mark else { return false };
        paths.iter().flat_map(|path| path.windows(2)).any(|piece| piece == [from, to])
    })
}

#[test]
fn a_move_that_is_made_again_is_drawn_once() {
    let marks_after = |repeats: usize| {
        let mut race = Race::new(lineup(strip(), Rules::default(), players(1)));
        for action in [drive(1, 0), drive(-1, 0), drive(-1, 0), drive(1, 0)].repeat(repeats) {
            race.play(action).unwrap();
        }
        trails(&race).marks().len()
    };
    assert_eq!(marks_after(2), marks_after(50));
}

/// A circuit with one of everything, on which a car has crashed and another has retired.
fn eventful_race() -> Race {
    let mut track = ring();
    track.shapes.push(rectangle(ShapeKind::Slick, (9.5, 6.0), (12.0, 8.5)));
    track.checkpoints.push(Gate::Line(Segment::new(point(6.0, 9.5), point(6.0, 5.5))));
    track.tokens = vec![token(TokenKind::Turbos, 2, 7), token(TokenKind::Money(20), 11, 5)];
    let mut race = Race::new(lineup(track, Preset::Advanced.rules(), players(4)));
    let rounds = [
        vec![drive(1, 0), drive(1, 0), Action::Retire, drive(0, -1)],
        vec![drive(1, 0), drive(0, -1), drive(0, 0)],
        vec![drive(-1, 0), drive(1, 0), drive(1, 0)],
    ];
    for action in rounds.concat() {
        race.play(action).unwrap();
    }
    race
}

#[test]
fn a_race_looks_as_it_is_pinned() {
    let race = eventful_race();
    let sheet = Frame::from(race.lineup().course().track().size.bounds());
    let placement = Placement::pinning(Spot::default(), Spot::default(), 10.0);
    for (medium, file) in
        [(Medium::Screen, "race.svg"), (Medium::BlackAndWhite, "race-black-and-white.svg")]
    {
        let scene = finished(super::race(&race, sheet, style(medium)), medium);
        assert_pinned(file, &to_svg(&scene.placed(placement), placement.frame(sheet), "Race"));
    }
}

#[test]
fn a_car_keeps_its_looks_when_the_seats_rotate() {
    let mut lineup = lineup(strip(), Rules::default(), players(3));
    lineup.is_fair_play = true;
    let rotated = lineup.with_next_seats().unwrap();
    let looks = |lineup, cars: [usize; 3]| cars.map(|car| Livery::of(lineup, car));
    assert_eq!(looks(&lineup, [0, 1, 2]), looks(&rotated, [2, 0, 1]));
}
