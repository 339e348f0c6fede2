//! Tests of the formats as a whole, from text to model and back.
//!
//! Most begin with a small valid file, and change one place in it.

mod drivers;
mod looks;
mod races;
mod records;
mod shapes;
mod text;
mod tracks;
mod unknown_fields;
mod version_one;
mod versions;

use serde_json::{Value, json};

use super::*;
use crate::testing::english;

/// A file as the first release stored it.
fn stored(name: &str) -> Value {
    let path = format!("{}/tests/version-1/{name}", env!("CARGO_MANIFEST_DIR"));
    parsed(&std::fs::read_to_string(path).unwrap())
}

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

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

fn warnings(text: &str) -> Vec<String> {
    read(text).unwrap().warnings.iter().map(english).collect()
}

/// A file of any of the five formats, opened and saved.
fn saved_again(text: &str) -> Value {
    let written = match parsed(text)["format"].as_str().unwrap() {
        "racetrack-settings" => write_settings(&read_settings(text).unwrap()),
        "racetrack-records" => write_records(&read_records(text).unwrap()),
        "racetrack-track" => write_track(&track(text)),
        _ => write_game(&game(text)),
    };
    parsed(&written)
}
