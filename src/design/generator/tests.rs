//! What every generated track is like. The tests of the program pin some seeds.

use super::*;
use crate::engine::track::TokenKind;
use crate::testing::english;

fn generated(recipe: &Recipe) -> Track {
    recipe.track(Language::default()).unwrap_or_else(|_| panic!("{recipe:?}"))
}

#[test]
fn every_kind_fills_its_sheet_and_repeats_for_its_seed() {
    for kind in TrackKind::ALL {
        for seed in 0..8 {
            let recipe = Recipe::standard(kind, seed);
            let track = generated(&recipe);
            let size = track.paving().bounds().unwrap().size();
            assert!(size.x > 2800 && size.y > 3600, "{recipe:?}: {size:?}");
            assert_eq!(track.is_circuit(), kind == TrackKind::Circuit);
            assert_eq!(track.passengers(), if kind == TrackKind::River { 12 } else { 0 });
            assert_eq!(track, generated(&recipe));
            assert_ne!(track.shapes, generated(&Recipe::standard(kind, seed + 1)).shapes);
        }
    }
}

#[test]
fn the_width_the_slicks_and_the_tokens_are_as_asked() {
    let track = generated(&Recipe {
        width: 4,
        slicks: 3,
        tokens: true,
        size: SheetSize { width: 70, height: 40 },
        ..Recipe::standard(TrackKind::Circuit, 3)
    });
    assert_eq!(track.shapes[0].kind, ShapeKind::Road(Width::Even(400)));
    assert_eq!(track.shapes.iter().filter(|shape| shape.kind == ShapeKind::Slick).count(), 3);
    assert!(track.tokens.iter().any(|token| token.kind == TokenKind::Repair));
}

#[test]
fn a_twistier_road_is_longer() {
    let length_of_six = |twistiness| {
        let mut length = 0.0;
        for seed in 0..6 {
            let recipe = Recipe { twistiness, ..Recipe::standard(TrackKind::Circuit, seed) };
            length += polyline::length(&generated(&recipe).shapes[0].line());
        }
        length
    };
    assert!(length_of_six(10) > 1.25 * length_of_six(0));
}

#[test]
fn a_sheet_that_is_too_small_is_refused() {
    let size = SheetSize { width: 9, height: 9 };
    let recipe = Recipe { size, ..Recipe::standard(TrackKind::Circuit, 3) };
    assert!(english(&recipe.track(Language::default()).unwrap_err()).contains("too small"));
}

#[test]
fn a_no_gives_no_track_and_is_not_asked_twice() {
    let calls = Cell::new(0);
    let refuse = |_| {
        calls.set(calls.get() + 1);
        false
    };
    let recipe = Recipe::standard(TrackKind::Circuit, 3);
    let cause = recipe.track_with_progress(Language::default(), &refuse).unwrap_err();
    assert!(english(&cause).contains("cancelled"));
    assert_eq!(calls.get(), 1);
}
