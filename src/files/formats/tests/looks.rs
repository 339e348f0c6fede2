//! A track's `theme` and `decor`.

use super::*;
use crate::files::formats::fingerprint::fingerprint;

fn dressed(theme: Value, decor: Value) -> Value {
    let mut file = saved_again(&track_json().to_string());
    file["theme"] = theme;
    file["decor"] = decor;
    file
}

fn tree() -> Value {
    json!({"kind": "tree", "at": [1.5, 2]})
}

#[test]
fn they_are_saved_as_they_were_read_and_change_neither_version_nor_fingerprint() {
    let label = json!({
        "kind": "label", "at": [3, 4], "size": 120, "turn": 15, "variant": 2, "text": "پیچ", "pinned": true
    });
    let file = dressed(json!("snow"), json!([tree(), label]));
    assert_eq!(warnings(&file.to_string()), [""; 0]);
    assert_eq!(saved_again(&file.to_string()), file);
    assert_eq!(file["version"], 1);

    let mut race = race_json();
    let plain = fingerprint(game(&race.to_string()).lineup());
    race["track"]["theme"] = file["theme"].clone();
    race["track"]["decor"] = file["decor"].clone();
    assert_eq!(fingerprint(game(&race.to_string()).lineup()), plain);
}

#[test]
fn a_look_that_is_unknown_or_malformed_is_warned_of_and_kept_in_its_place() {
    let dragon = json!({"kind": "dragon", "at": [1, 1], "wings": 2});
    let vast = json!({"kind": "tree", "at": [1, 1], "size": 9000});
    for (theme, decor, fields) in [
        (json!("moon"), json!([tree(), dragon, tree()]), vec!["theme", "decor[1]"]),
        (json!({"sky": 1}), json!([7, vast, tree()]), vec!["theme", "decor[0]", "decor[1]"]),
        (json!("city"), json!({"seed": 4}), vec!["decor"]),
    ] {
        let file = dressed(theme, decor);
        let warnings = warnings(&file.to_string());
        assert_eq!(warnings.len(), fields.len());
        for (warning, field) in warnings.iter().zip(fields) {
            assert!(warning.contains(&format!("“{field}”")), "{warning}");
        }
        assert_eq!(saved_again(&file.to_string()), file);
    }
}

#[test]
fn past_a_limit_the_refusal_names_it() {
    let refusal = |decor| match read(&dressed(json!("city"), decor).to_string()) {
        Ok(_) => String::new(),
        Err(error) => english(&error),
    };
    let label = |length| json!([{"kind": "label", "at": [1, 1], "text": "پ".repeat(length)}]);
    assert_eq!(refusal(json!(vec![tree(); 2000])), "");
    assert!(refusal(json!(vec![tree(); 2001])).contains("2000 pieces"));
    assert_eq!(refusal(label(80)), "");
    assert!(refusal(label(81)).contains("80 characters"));
}
