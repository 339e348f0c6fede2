//! Fields that we do not know survive opening, editing and saving.

use super::*;
use crate::base::geometry::GridPoint;
use crate::engine::rules::Action;
use crate::play::Command;
use crate::play::lessons::Lesson;
use crate::play::tests::give;

const FILES: [&str; 5] = [
    "everything.track.json",
    "agents.race.json",
    "series.championship.json",
    "settings.json",
    "records.json",
];

/// Skipping an unknown field in these would change the game, so it is refused.
const STRICT_OBJECTS: [&str; 5] = ["rules", "rewards", "actions", "buy", "preparing"];

/// Gives every object that may have one a field `later`, which says where the object stood.
fn add_unknown_fields(value: &mut Value, place: &str) {
    match value {
        Value::Object(fields) => {
            for (key, inner) in fields.iter_mut() {
                if !STRICT_OBJECTS.contains(&key.as_str()) {
                    add_unknown_fields(inner, &format!("{place}/{key}"));
                }
            }
            fields.insert("later".to_owned(), json!({"was": place, "more": [null, 0.5, {}]}));
        }
        Value::Array(items) => {
            for (index, item) in items.iter_mut().enumerate() {
                add_unknown_fields(item, &format!("{place}/{index}"));
            }
        }
        _ => {}
    }
}

/// A file with every known field that we write, and unknown ones at every depth.
fn with_unknown_fields(file: &Value) -> Value {
    let mut file = saved_again(&file.to_string());
    add_unknown_fields(&mut file, "");
    file
}

/// Where the object that is now at `place` stood when it was read.
fn origin<'a>(file: &'a Value, place: &str) -> Option<&'a str> {
    file.pointer(place).unwrap()["later"]["was"].as_str()
}

#[test]
fn in_each_format_they_survive_at_every_depth() {
    let mut files = Vec::from(FILES.map(stored));
    files.push(parsed(&with(track_json(), "/tracing", json!({"picture": "AAAA"}))));
    for file in files {
        let file = with_unknown_fields(&file);
        assert_eq!(saved_again(&file.to_string()), file);
    }
}

#[test]
fn each_is_warned_of_by_its_path_up_to_a_limit() {
    assert_eq!(
        warnings(&with(race_json(), "/track/shapes/1/colour", json!("blue"))),
        ["the field “track.shapes[1].colour” is unknown, and was skipped"]
    );
    let strange = with_unknown_fields(&stored("series.championship.json"));
    assert_eq!(warnings(&strange.to_string()).len(), 20);
}

#[test]
fn they_stay_with_their_own_part_when_a_track_is_edited() {
    let mut edited = track(&with_unknown_fields(&stored("everything.track.json")).to_string());
    edited.shapes.remove(0);
    edited.checkpoints.reverse();
    edited.tokens.remove(0);
    edited.tokens[2].at = GridPoint::new(12, 4);
    edited.tokens.push(edited.tokens[0]);
    edited.start.places.pop();

    let file = parsed(&write_track(&edited));
    assert_eq!(origin(&file, "/shapes/0"), Some("/shapes/1"));
    assert_eq!(origin(&file, "/checkpoints/0"), Some("/checkpoints/1"));
    assert_eq!(origin(&file, "/tokens/0"), Some("/tokens/1"));
    assert_eq!(origin(&file, "/tokens/2"), Some("/tokens/3"));
    assert_eq!(origin(&file, "/tokens/9"), None);
    assert_eq!(origin(&file, "/start"), Some("/start"));
}

#[test]
fn they_stay_while_a_race_is_prepared_and_played() {
    let unbegun = parsed(&with(race_json(), "/actions", json!([])));
    let placing = parsed(&with(unbegun, "/preparing", json!({"placing": 0})));
    let mut played = game(&with_unknown_fields(&placing).to_string());
    give(&mut played, Command::PickPlace(GridPoint::new(18, 5)));
    give(&mut played, Command::Play(Action::Retire));

    let file = parsed(&write_game(&played));
    for place in ["", "/course", "/track", "/players/0", "/players/0/cars/0"] {
        assert_eq!(origin(&file, place), Some(place));
    }
}

#[test]
fn those_of_the_settings_outlast_a_new_set_up_and_do_not_go_into_races() {
    let text = with_unknown_fields(&stored("settings.json")).to_string();
    let mut settings = read_settings(&text).unwrap();
    assert!(settings.setup.players.iter().all(|player| player.unknown.is_empty()));
    settings.setup.players.remove(0);

    let file = parsed(&write_settings(&settings));
    assert_eq!(origin(&file, "/setup"), Some("/setup"));
    assert_eq!(origin(&file, "/setup/players/0"), Some("/setup/players/1"));
}

#[test]
fn the_language_and_the_lessons_of_a_later_release_are_kept() {
    let mut file = stored("settings.json");
    file["language"] = json!("eo");
    file["passed_lessons"] = json!(["drifting", "braking"]);
    let mut settings = read_settings(&file.to_string()).unwrap();
    assert_eq!(settings.preferences.language, None);
    settings.passed_lessons.insert(Lesson::Momentum);

    let file = parsed(&write_settings(&settings));
    assert_eq!(file["language"], "eo");
    assert_eq!(file["passed_lessons"], json!(["momentum", "braking", "drifting"]));
}

#[test]
fn a_record_is_found_whatever_unknown_fields_its_race_has() {
    let records = read_records(&stored("records.json").to_string()).unwrap();
    let trial = game(&with_unknown_fields(&stored("trial.race.json")).to_string());
    assert!(records.best(trial.lineup()).is_some());
}
