use std::sync::Arc;

use serde_json::{Value, json};

use super::*;
use crate::base::geometry::GridPoint;
use crate::engine::rules::tests::{lineup, players};
use crate::engine::rules::{Preset, Rules};
use crate::engine::track::{Course, ShapeKind, TokenKind, Width};
use crate::play::Command;
use crate::play::tests::{give, play_out};
use crate::play::{GameSetup, Phase};
use crate::testing::{english, point, ring, strip};

fn track_json() -> Value {
    json!({
        "format": "racetrack-track", "version": 1, "name": "Harbour", "size": [36, 46],
        "shapes": [
            {"kind": "road", "points": [[8, 8], [27, 8], [28, 37], [8, 38]], "width": 6, "smooth": true, "closed": true},
            {"kind": "slick", "points": [[28, 20], [32, 20], [32, 23.504], [28, 23.5]]}
        ],
        "start": {"line": [[18, 0.5], [18, 10]], "places": [[18, 3], [18, 4], [18, 5], [18, 6]]},
        "tokens": [{"at": [6, 25], "kind": "money"}]
    })
}

fn race_json() -> Value {
    json!({
        "format": "racetrack-race", "version": 1, "track": track_json(), "rules": {},
        "players": [{"name": "A", "cars": [{"start": [18, 4]}]}], "actions": [{"drive": [1, 0]}, {"drive": [1, 0]}]
    })
}

/// `file` with `value` at the JSON pointer `place`.
fn with(mut file: Value, place: &str, value: Value) -> String {
    let (parent, key) = place.rsplit_once('/').unwrap();
    match file.pointer_mut(parent).unwrap() {
        Value::Array(items) => items[key.parse::<usize>().unwrap()] = value,
        fields => fields[key] = value,
    }
    file.to_string()
}

fn track(text: &str) -> Track {
    let Content::Track(track) = read(text).unwrap().content else { panic!("not a track") };
    track
}

fn game(text: &str) -> Game {
    let Content::Game(game) = read(text).unwrap().content else { panic!("not a game") };
    game
}

#[track_caller]
fn assert_refused(text: &str, expected: &str) {
    let message = english(&read(text).unwrap_err());
    assert!(message.contains(expected), "“{message}” lacks “{expected}”");
}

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
        ("/version", json!(2), "newer Racetrack"),
        ("/format", json!("chess"), "“format” is missing or unknown"),
    ] {
        assert_refused(&with(track_json(), place, value), expected);
    }
    assert_refused("{\n\"format\": \"racetrack-track\",", "breaks off at line 2");
    assert_refused("{\n\"format\" \"racetrack-track\"}", "line 2, column 10");
}

#[test]
fn a_bad_race_is_refused_with_its_place_and_cause() {
    for (place, value, expected) in [
        (
            "/actions/1",
            json!({"drive": [2, 0]}),
            "action 2: this takes a turbo, and the car has none",
        ),
        (
            "/actions/1",
            json!({"drive": [1, 0], "oil": true}),
            "action 2: an action has exactly one",
        ),
        ("/actions/0", json!({"retire": false}), "action 1: an action has exactly one"),
        ("/actions/0", json!({"jump": true}), "unknown field `jump`"),
        ("/rules/gravity", json!(true), "unknown field `gravity`"),
        ("/rules/laps", json!(10), "rules.laps: expected a whole number from 1 to 9"),
        ("/track/finish", json!({"areas": []}), "track.finish: a gate"),
        ("/players/0/cars", json!([]), "Player 1 has no car"),
        ("/players/0/driver", json!("robot"), "players[0].driver"),
        ("/players/0/cars/0/buy", json!({"wings": 1}), "players[0].cars[0].buy: “wings”"),
        (
            "/players/0/cars/0/buy",
            json!({"armour": 1}),
            "Car 1 has purchases, but these rules have no garage",
        ),
        ("/players/0/cars/0/start", json!([18, 7]), "not one of the track’s start places"),
    ] {
        assert_refused(&with(race_json(), place, value), expected);
    }
}

#[test]
fn any_other_unknown_field_is_a_warning_that_names_it() {
    let warnings =
        read(&with(race_json(), "/track/shapes/1/colour", json!("blue"))).unwrap().warnings;
    assert_eq!(
        warnings.iter().map(english).collect::<Vec<_>>(),
        ["the field “track.shapes[1].colour” is unknown, and was skipped"]
    );
}

#[test]
fn null_armour_is_unlimited_and_absent_armour_is_five() {
    assert_eq!(
        game(&with(race_json(), "/rules/armour", Value::Null)).lineup().rules().armour,
        None
    );
    assert_eq!(*game(&race_json().to_string()).lineup().rules(), Rules::default());
}

#[test]
fn a_stored_course_overrides_the_shapes() {
    let walled =
        game(&with(race_json(), "/course", json!({"walls": [[[20, 0], [20, 10]]], "slicks": []})));
    assert_eq!(walled.race().state().cars[0].damage, 2);
    assert_eq!(game(&write_game(&walled)).race().state(), walled.race().state());
}

#[test]
fn a_game_resumes_in_the_middle_of_its_preparation() {
    let mut saved = Game::begin(lineup(strip(), Preset::Garage.rules(), players(2)), true, None);
    give(&mut saved, Command::PickPlace(GridPoint::new(2, 6)));
    let resumed = game(&write_game(&saved));
    assert_eq!(
        (resumed.phase(), resumed.free_places()),
        (Phase::Placing { car: 1 }, saved.free_places())
    );

    give(&mut saved, Command::PickPlace(GridPoint::new(2, 5)));
    give(&mut saved, Command::LeaveGarage);
    assert_eq!(game(&write_game(&saved)).phase(), Phase::Shopping { player: 1 });
}

#[test]
fn a_championship_resumes_with_its_standings_and_its_tracks() {
    let courses = [strip(), ring(), strip()].map(|track| Arc::new(Course::new(track)));
    let mut saved = GameSetup::default().begin(&courses[0], &courses[1..], 0).unwrap();
    play_out(&mut saved);
    give(&mut saved, Command::NextRace);
    let text = write_game(&saved);
    let resumed = game(&text);
    let standings = |game: &Game| game.championship().unwrap().standings(game.race());
    assert_eq!((standings(&resumed), write_game(&resumed)), (standings(&saved), text.clone()));

    let file: Value = serde_json::from_str(&text).unwrap();
    assert_refused(
        &with(file.clone(), "/earlier/0/actions", json!([])),
        "earlier[0]: this race is not over",
    );
    assert_refused(
        &with(file, "/race/players", json!([{"cars": [{"start": [6, 4]}]}])),
        "other players",
    );
}

#[test]
fn text_is_decoded_as_editors_save_it() {
    let little: Vec<u8> = "\u{feff}{é}".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big_unmarked: Vec<u8> = "{é}".encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in ["\u{feff}{é}".as_bytes(), &little, &big_unmarked] {
        assert_eq!(decode(bytes).as_deref(), Ok("{é}"));
    }
    assert!(decode(b"\x89PNG\r\n").is_err());
}
