//! Track files, and the picture that one may hold.

use std::sync::Arc;

use super::*;
use crate::base::geometry::{Bounds, Point};
use crate::engine::track::{Course, ShapeKind, TokenKind, Tracing, Width};
use crate::play::GameSetup;
use crate::testing::{point, ring};

#[test]
fn a_track_is_read_with_its_defaults_and_written_back_the_same() {
    let read = track(&track_json().to_string());
    assert_eq!(read.shapes[0].kind, ShapeKind::Road(Width::Even(600)));
    assert_eq!(read.shapes[1].points[2], point(32.0, 23.5));
    assert_eq!(read.tokens[0].kind, TokenKind::Money(20));
    assert!(crate::testing::problems_of(read.clone()).is_empty());
    assert_eq!(track(&write_track(&read)), read);
}

#[test]
fn only_format_version_and_size_are_required() {
    assert_eq!(
        track(r#"{"format": "racetrack-track", "version": 1.0, "size": [36.0, 46]}"#),
        Track::default()
    );
    assert_refused(r#"{"format": "racetrack-track", "version": 1}"#, "missing field `size`");
}

#[test]
fn a_bad_track_is_refused_with_its_place_and_cause() {
    for (place, value, expected) in [
        ("/shapes/1/kind", json!("lava"), "shapes[1].kind: “lava” is not one of: road, area"),
        ("/tokens/0/kind", json!("gold"), "tokens[0].kind"),
        ("/tokens/0/at", json!([1.5, 2]), "tokens[0].at: expected two whole numbers"),
        (
            "/shapes/0/points/2",
            json!([5000, 1]),
            "shapes[0].points[2]: a coordinate is further from zero than the limit of 4096",
        ),
        ("/shapes/0/width", json!("wide"), "line 1, shapes[0].width: invalid type"),
        ("/shapes/0/widths", json!([1, 2, 3, 4]), "not both"),
        ("/shapes/1/points", json!([[1, 1], [2, 2]]), "at least 3 points"),
        ("/start/line", json!([[1, 1], [1, 1.001]]), "start.line: the line has no length"),
        (
            "/finish",
            json!({"line": [[1, 1], [2, 2]], "areas": [[[1, 1], [2, 2], [1, 2]]]}),
            "finish: a gate has either",
        ),
        ("/size", json!([36, 1025]), "size: expected a whole number from 1 to 1024"),
        (
            "/checkpoints",
            json!(vec![json!({"line": [[1, 1], [2, 2]]}); 17]),
            "at most 16 checkpoints",
        ),
        ("/version", json!(99), "newer Racetrack"),
        ("/format", json!("chess"), "“format” is missing or unknown"),
    ] {
        assert_refused(&with(track_json(), place, value), expected);
    }
    assert_refused("{\n\"format\": \"racetrack-track\",", "breaks off at line 2");
    assert_refused("{\n\"format\" \"racetrack-track\"}", "line 2, column 10");
}

fn traced_ring() -> Track {
    let tracing = Tracing { opacity: 55, size: 120, ..Tracing::new(b"\xff\xd8\xff\0".to_vec()) };
    Track { tracing: Some(tracing), ..ring() }
}

#[test]
fn the_picture_being_traced_is_saved_with_its_track_in_version_one() {
    let text = write_track(&traced_ring());
    assert_eq!(track(&text), traced_ring());
    let file = parsed(&text);
    assert_eq!(file["tracing"], json!({"opacity": 55, "size": 120, "picture": "/9j/AA=="}));
    assert_eq!(file["version"], 1);
}

#[test]
fn a_picture_that_was_moved_and_turned_is_saved_so_and_needs_no_new_version() {
    let mut moved = traced_ring();
    let frame = Bounds::between(Point::new(-250, 100), Point::new(3000, 4025));
    moved.tracing = moved.tracing.map(|it| Tracing { frame: Some(frame), ..it.turned(-3) });
    let text = write_track(&moved);
    assert_eq!(track(&text), moved);
    let file = parsed(&text);
    assert_eq!(file["tracing"]["frame"], json!([[-2.5, 1], [30, 40.25]]));
    assert_eq!(file["tracing"]["turn"], 357);
    assert_eq!(file["version"], 1);
    assert_refused(&with(file, "/tracing/turn", json!(360)), "359");
}

#[test]
fn races_and_championships_leave_the_picture_out() {
    let course = Arc::new(Course::new(traced_ring()));
    for further in [Vec::new(), vec![Arc::clone(&course)]] {
        let game = GameSetup::default().begin(&course, &further, 0).unwrap();
        assert!(!write_game(&game).contains("tracing"));
    }
}

#[test]
fn a_track_with_a_damaged_picture_opens_without_it_and_says_so() {
    let text = with(track_json(), "/tracing", json!({"picture": "not base64!"}));
    assert_eq!(track(&text), track(&track_json().to_string()));
    assert_eq!(warnings(&text), ["the picture to trace is damaged, and was left out"]);
}
