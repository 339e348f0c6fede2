//! `generate`, and the samples in `examples`.

use std::path::Path;

use serde_json::json;

use crate::run::racetrack;

fn assert_generates(seeds: std::ops::Range<u32>, boat_races: u32) {
    let folder = tempfile::tempdir().unwrap();
    let (track, race) = (folder.path().join("a.track.json"), folder.path().join("a.race.json"));
    for (kind, seed) in
        seeds.flat_map(|seed| ["circuit", "sprint", "river"].map(|kind| (kind, seed)))
    {
        racetrack(&[&"generate", &"--kind", &kind, &"--seed", &seed.to_string(), &"-o", &track])
            .assert_done();
        assert_eq!(
            racetrack(&[&"check", &track, &"--json"]).json()["problems"],
            json!([]),
            "{kind} {seed}"
        );
        if kind == "river" && seed < boat_races {
            racetrack(&[
                &"race",
                &track,
                &"--preset",
                &"riverboat",
                &"--drivers",
                &["expert"; 6].join(","),
                &"-o",
                &race,
            ])
            .assert_done();
            let state = racetrack(&[&"replay", &race, &"--json"]).json();
            assert!(
                state["cars"].as_array().unwrap().iter().all(|boat| boat["status"] == "finished"),
                "river {seed}: {}",
                state["cars"]
            );
        }
    }
}

#[test]
fn each_kind_is_generated_and_a_sheet_that_is_too_small_is_refused() {
    assert_generates(0..1, 0);
    let run = racetrack(&[&"generate", &"--size", &"8x8", &"-o", &"never.track.json"]);
    assert!(run.code == 1 && run.err.contains("too small"), "{}", run.err);
}

#[test]
#[ignore = "makes six hundred tracks"]
fn two_hundred_seeds_of_each_kind_pass_the_check_and_six_boats_land() {
    assert_generates(0..200, 6);
}

#[test]
fn the_sample_files_open() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples");
    assert_eq!(
        racetrack(&[&"check", &samples.join("pebble.track.json"), &"--json"]).json()["problems"],
        json!([])
    );
    assert_eq!(
        racetrack(&[&"replay", &samples.join("duel.race.json"), &"--json"]).json()["cars"][0]["place"],
        1
    );
}
