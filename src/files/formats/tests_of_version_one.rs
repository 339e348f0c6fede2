//! The files in `tests/version-1` are what users have. They are never changed, and must open whole for good.

use serde_json::Value;

use super::*;

/// Whether all that is in `old` is in `new` too.
fn keeps(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), _) => {
            old.iter().all(|(key, value)| key == "version" || keeps(value, &new[key]))
        }
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| keeps(old, new))
        }
        _ => old == new,
    }
}

fn written_again(text: &str) -> String {
    let WithWarnings { content, warnings } = read(text).unwrap();
    assert_eq!(warnings, []);
    match content {
        Content::Track(track) => write_track(&track),
        Content::Game(game) => write_game(&game),
    }
}

#[test]
fn each_format_of_version_one_opens_whole() {
    type Rewrite = fn(&str) -> String;
    let files: [(&str, Rewrite); 5] = [
        (include_str!("../../../tests/version-1/everything.track.json"), written_again),
        (include_str!("../../../tests/version-1/agents.race.json"), written_again),
        (include_str!("../../../tests/version-1/series.championship.json"), written_again),
        (include_str!("../../../tests/version-1/settings.json"), |text| {
            write_settings(&read_settings(text).unwrap())
        }),
        (include_str!("../../../tests/version-1/records.json"), |text| {
            write_records(&read_records(text).unwrap())
        }),
    ];
    for (text, rewrite) in files {
        let [old, new]: [Value; 2] =
            [text, &rewrite(text)].map(|text| serde_json::from_str(text).unwrap());
        assert!(keeps(&old, &new), "{}: {new}", old["format"]);
    }
}

#[test]
fn a_record_of_version_one_is_still_found_for_its_track_and_rules() {
    let Content::Game(game) =
        read(include_str!("../../../tests/version-1/trial.race.json")).unwrap().content
    else {
        panic!()
    };
    let records = read_records(include_str!("../../../tests/version-1/records.json")).unwrap();
    assert_eq!(
        records.best(game.lineup()).map(|best| best.line.clone()),
        Some(game.race().line_of(0))
    );
}
