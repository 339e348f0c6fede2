//! `worksheets` and `mark`.

use std::fs;

use serde_json::{Value, json};

use crate::run::racetrack;

/// The line of `solve`, as the rows of a log.
fn rows_of(solution: &Value, height: i64) -> Vec<String> {
    let pair = |value: &Value| [0, 1].map(|axis| value[axis].as_i64().unwrap());
    let mut at = pair(&solution["start"]);
    let mut velocity = [0, 0];
    let mut rows = vec![format!("{},{}", at[0], height - at[1])];
    for change in solution["drives"].as_array().unwrap().iter().map(pair) {
        velocity = [velocity[0] + change[0], velocity[1] + change[1]];
        at = [at[0] + velocity[0], at[1] + velocity[1]];
        rows.push(format!("{},{}", at[0], height - at[1]));
    }
    rows
}

#[test]
fn a_worksheet_is_marked_by_its_track_or_by_its_id() {
    let folder = tempfile::tempdir().unwrap();
    let [sheets, key, track, log, race] =
        ["a.pdf", "key.pdf", "a.track.json", "a.csv", "a.race.json"]
            .map(|name| folder.path().join(name));
    let make =
        || racetrack(&[&"worksheets", &"--count=3", &"--json", &"-o", &sheets, &"--key", &key]);
    let set = make().assert_done().json();
    let first_bytes = fs::read(&key).unwrap();
    assert_eq!((make().json(), fs::read(&key).unwrap()), (set.clone(), first_bytes));

    let sheet = &set["sheets"][2];
    fs::write(&track, sheet["track"].to_string()).unwrap();
    let solution = racetrack(&[&"solve", &track, &"--json"]).json();
    assert_eq!((&solution["par"], &sheet["par"]), (&json!(15), &json!(15)));
    let mut rows = rows_of(&solution, sheet["track"]["size"][1].as_i64().unwrap());
    fs::write(&log, format!("x,y\n{}\n", rows.join("\n"))).unwrap();
    let right = racetrack(&[&"mark", &track, &log, &"--json", &"-o", &race]).assert_done().json();
    assert_eq!(
        [&right["mistake"], &right["finished"], &right["moves"], &right["par"]],
        [&Value::Null, &json!(true), &json!(15), &json!(15)]
    );
    assert_eq!(racetrack(&[&"replay", &race, &"--json"]).json()["cars"][0]["status"], "finished");

    rows[3] = rows[9].clone();
    fs::write(&log, format!("x,y\n{}\n", rows.join("\n"))).unwrap();
    let wrong = racetrack(&[&"mark", &sheet["id"].as_str().unwrap(), &log, &"--json"]);
    assert_eq!((wrong.code, &wrong.json()["mistake"]["move"]), (1, &json!(3)));
}

#[test]
fn a_key_is_not_written_over_its_sheets() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.pdf");
    assert_eq!(racetrack(&[&"worksheets", &"-o", &file, &"--key", &file]).code, 2);
    assert!(!file.exists());
}
