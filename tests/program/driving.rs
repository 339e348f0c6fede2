//! `solve` and `race`.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::run::racetrack;

fn race(track: &str, drivers: &str, preset: &str, seed: u32, file: &Path) -> Value {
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
    let folder = tempfile::tempdir().unwrap();
    let answer = racetrack(&[&"solve", &"builtin:hill-climb", &"--json"]).assert_done().json();
    assert_eq!(
        (&answer["proven"], &json!(answer["drives"].as_array().unwrap().len())),
        (&json!(true), &answer["par"])
    );
    let state =
        race("builtin:hill-climb", "expert", "beginner", 0, &folder.path().join("a.race.json"));
    assert_eq!(
        (&state["cars"][0]["moves"], &state["cars"][0]["place"]),
        (&answer["par"], &json!(1))
    );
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
    assert_eq!(
        (run.code, run.json()),
        (1, json!({"par": null, "proven": true, "start": null, "drives": [], "stuck": [4, 1]}))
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
    let folder = tempfile::tempdir().unwrap();
    let listing = racetrack(&[&"tracks", &"--json"]).json();
    let orders =
        [["novice", "club", "expert"], ["club", "expert", "novice"], ["expert", "novice", "club"]];
    let mut points = std::collections::BTreeMap::new();
    for track in
        listing["tracks"].as_array().unwrap().iter().map(|track| track["id"].as_str().unwrap())
    {
        let presets = if track == "builtin:river" {
            ["riverboat"; 5]
        } else {
            ["beginner", "advanced", "garage", "agent", "classic"]
        };
        // One race on the poster takes as long as twenty on a page.
        let races = if track == "builtin:grand-tour" { 1 } else { 5 };
        for (seed, preset) in (0..races).zip(presets) {
            let order = orders[seed as usize % 3];
            let state =
                race(track, &order.join(","), preset, seed, &folder.path().join("a.race.json"));
            assert_eq!(state["next"], Value::Null);
            for (level, player) in order.into_iter().zip(state["players"].as_array().unwrap()) {
                *points.entry(level).or_insert(0) += player["points"].as_u64().unwrap();
            }
        }
    }
    println!("{points:?}");
    assert!(points["expert"] > points["club"] && points["club"] > points["novice"], "{points:?}");
}
