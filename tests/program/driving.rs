//! The commands `solve` and `race`, run as a user would.
//!
//! The two must agree: an expert that races alone takes as many moves as `solve` proves it must.

use std::collections::BTreeMap;
use std::fs;

use serde_json::{Value, json};

use crate::run::racetrack;

/// Runs a race among computer `drivers`, and gives the state at its end.
fn race(track: &str, drivers: &str, preset: &str, seed: usize) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.race.json");
    racetrack(&[
        &"race",
        &track,
        &"--drivers",
        &drivers,
        &"--preset",
        &preset,
        &"--seed",
        &seed.to_string(),
        &"-o",
        &file,
    ])
    .assert_done();
    racetrack(&[&"replay", &file, &"--json"]).assert_done().json()
}

#[test]
fn an_expert_drives_the_par_that_solve_proves() {
    let answer = racetrack(&[&"solve", &"builtin:hill-climb", &"--json"]).assert_done().json();
    assert_eq!(answer["proven"], true);
    assert_eq!(answer["par"], answer["drives"].as_array().unwrap().len());

    let state = race("builtin:hill-climb", "expert", "beginner", 0);
    assert_eq!(state["cars"][0]["moves"], answer["par"]);
    assert_eq!(state["cars"][0]["place"], 1);
}

#[test]
fn boats_are_not_raced_on_a_track_without_passengers() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("boats.race.json");
    let run = racetrack(&[
        &"race",
        &"builtin:oval",
        &"--drivers=expert",
        &"--preset=riverboat",
        &"-o",
        &file,
    ]);
    assert!(run.code == 1 && run.err.contains("no passengers"), "{}", run.err);
    assert!(!file.exists());
}

#[test]
fn an_impossible_track_says_where_cars_get_stuck() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("blocked.track");
    fs::write(&file, "dim: 1 6\ns...xg").unwrap();
    let run = racetrack(&[&"solve", &file, &"--json"]);
    assert_eq!(run.code, 1);
    assert_eq!(
        run.json(),
        json!({"par": null, "proven": true, "start": null, "drives": [], "stuck": [4, 1]})
    );
    assert!(run.err.contains("at (4, 1): No car can reach the finish"), "{}", run.err);
    assert_eq!(racetrack(&[&"solve", &file, &"--laps", &"2"]).code, 1);
    assert_eq!(
        racetrack(&[&"race", &file, &"--drivers", &"human", &"-o", &"never.race.json"]).code,
        2
    );
}

#[test]
#[ignore = "runs some sixty races"]
fn every_race_ends_and_expert_beats_club_beats_novice() {
    let listing = racetrack(&[&"tracks", &"--json"]).json();
    // Starting first is an advantage, so the levels take turns at it.
    let orders =
        [["novice", "club", "expert"], ["club", "expert", "novice"], ["expert", "novice", "club"]];
    let mut points = BTreeMap::new();
    for entry in listing["tracks"].as_array().unwrap() {
        let track = entry["id"].as_str().unwrap();
        let presets: &[&str] = match track {
            "builtin:river" => &["riverboat"; 5],
            // One race on the poster takes as long as twenty on a page.
            "builtin:grand-tour" => &["beginner"],
            _ => &["beginner", "advanced", "garage", "agent", "classic"],
        };
        for (seed, preset) in presets.iter().enumerate() {
            let order = orders[seed % orders.len()];
            let state = race(track, &order.join(","), preset, seed);
            assert_eq!(state["next"], Value::Null);
            for (level, player) in order.into_iter().zip(state["players"].as_array().unwrap()) {
                *points.entry(level).or_insert(0) += player["points"].as_u64().unwrap();
            }
        }
    }
    println!("{points:?}");
    assert!(points["expert"] > points["club"] && points["club"] > points["novice"], "{points:?}");
}

#[test]
fn a_race_takes_fair_play_the_house_rules_and_handicaps() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.race.json");
    let race = |flags: [&str; 3]| {
        let [fair, repairs, handicap] = flags;
        racetrack(&[
            &"race",
            &"builtin:oval",
            &"--drivers=club,novice",
            &fair,
            &repairs,
            &handicap,
            &"-o",
            &file,
        ])
    };
    race(["--fair", "--repairs=2", "--handicap=0,5:2:0"]).assert_done();
    let saved: serde_json::Value = serde_json::from_slice(&std::fs::read(&file).unwrap()).unwrap();
    assert_eq!(saved["version"], 2);
    let rules = &saved["rules"];
    assert!(rules["photo_finish"] == true && rules["truce"] == 3 && rules["repairs"] == 2);
    assert!(saved["players"][0]["handicap"].is_null());
    assert_eq!(saved["players"][1]["handicap"]["armour"], 5);

    for wrong in ["--handicap=5", "--handicap=1:2", "--handicap=1,1,1", "--truce=10"] {
        assert_eq!(race(["--fair", "--repairs=1", wrong]).code, 2, "{wrong}");
    }
}
