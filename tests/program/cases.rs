//! The worked examples of the rules: race files that say what `replay` must answer.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::run::racetrack;

/// Whether `actual` has everything that `expected` names.
fn has(actual: &Value, expected: &Value) -> bool {
    match (actual, expected) {
        (Value::Object(actual), Value::Object(expected)) => {
            expected.iter().all(|(key, value)| actual.get(key).is_some_and(|own| has(own, value)))
        }
        (Value::Array(actual), Value::Array(expected)) => {
            actual.len() == expected.len()
                && actual.iter().zip(expected).all(|(own, value)| has(own, value))
        }
        _ => actual == expected,
    }
}

fn check_all(folder: &str) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let files: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(files.len() >= 60);
    for file in files {
        let case: Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
        let run = racetrack(&[&"replay", &file, &"--json"]);
        let context = format!("{}: {}\n{}{}", file.display(), case["why"], run.out, run.err);
        if case["expect"] == "refused" {
            let place = match case["actions"].as_array().unwrap().len() {
                0 => "car ".to_owned(),
                last => format!("action {last}: "),
            };
            assert!(run.code == 1 && run.out.is_empty() && run.err.contains(&place), "{context}");
        } else {
            assert!(run.code == 0 && has(&run.json(), &case["expect"]), "{context}");
        }
    }
}

#[test]
fn the_worked_examples_hold() {
    check_all("tests/cases");
}

#[test]
#[ignore = "reads ../shared"]
fn the_shared_worked_examples_hold() {
    check_all("../shared/cases");
}
