//! `generate`, and the samples in `examples`.

use std::ffi::OsStr;
use std::fs;
use std::ops::Range;
use std::path::Path;

use serde_json::{Value, json};

use crate::run::racetrack;

const KINDS: [&str; 3] = ["circuit", "sprint", "river"];

/// Options of `generate`, and the fingerprint of the track that they give. People share seeds, so
/// a change that fails here must be undone. Never write new values in.
const PINNED: [(&str, u32); 15] = [
    ("--kind circuit --seed 0", 0xc6be_b51b),
    ("--kind circuit --seed 1", 0x0a0e_b824),
    ("--kind circuit --seed 42", 0x477c_c6ea),
    ("--kind circuit --seed 123456789", 0xb0ef_aec7),
    ("--kind sprint --seed 0", 0xf8fa_3949),
    ("--kind sprint --seed 1", 0x9e14_acdb),
    ("--kind sprint --seed 42", 0x85e3_d252),
    ("--kind sprint --seed 123456789", 0xcf55_bdc5),
    ("--kind river --seed 0", 0x8d18_36ce),
    ("--kind river --seed 1", 0x5056_85cf),
    ("--kind river --seed 42", 0xb457_2ef1),
    ("--kind river --seed 123456789", 0x11de_49ce),
    (
        "--kind circuit --seed 7 --size 70x40 --width 4 --twistiness 10 --slicks 3 --tokens",
        0x468e_0610,
    ),
    ("--kind sprint --seed 7 --width 3 --twistiness 0 --slicks 2 --tokens", 0x1cd5_0c0e),
    ("--kind river --seed 7 --size 60x60 --width 10", 0xcfb4_eb11),
];

fn generate(options: &str, track: &Path) {
    let words: Vec<&str> = options.split(' ').collect();
    let mut arguments: Vec<&dyn AsRef<OsStr>> = vec![&"generate", &"-o", &track];
    arguments.extend(words.iter().map(|word| word as &dyn AsRef<OsStr>));
    racetrack(&arguments).assert_done();
}

/// The FNV-1a hash of what lies on the sheet. The name and the file's layout do not count.
fn fingerprint(track: &Path) -> u32 {
    let track: Value = serde_json::from_slice(&fs::read(track).unwrap()).unwrap();
    let mut hash: u32 = 0x811c_9dc5;
    for field in ["size", "shapes", "start", "finish", "tokens"] {
        for byte in track[field].to_string().bytes() {
            hash = (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        }
    }
    hash
}

fn problems_of(track: &Path) -> Value {
    racetrack(&[&"check", &track, &"--json"]).json()["problems"].take()
}

fn assert_all_kinds_pass_the_check(seeds: Range<u32>) {
    let folder = tempfile::tempdir().unwrap();
    let track = folder.path().join("a.track.json");
    for seed in seeds {
        for kind in KINDS {
            generate(&format!("--kind {kind} --seed {seed}"), &track);
            assert_eq!(problems_of(&track), json!([]), "{kind} {seed}");
        }
    }
}

#[test]
fn a_seed_gives_the_track_that_it_always_has() {
    let folder = tempfile::tempdir().unwrap();
    let track = folder.path().join("a.track.json");
    for (options, expected) in PINNED {
        generate(options, &track);
        assert_eq!(fingerprint(&track), expected, "{options}");
    }
}

#[test]
fn each_kind_is_generated_and_a_sheet_that_is_too_small_is_refused() {
    assert_all_kinds_pass_the_check(0..1);
    let run = racetrack(&[&"generate", &"--size", &"8x8", &"-o", &"never.track.json"]);
    assert!(run.code == 1 && run.err.contains("too small"), "{}", run.err);
}

#[test]
#[ignore = "makes six hundred tracks"]
fn two_hundred_seeds_of_each_kind_pass_the_check() {
    assert_all_kinds_pass_the_check(0..200);
}

#[test]
#[ignore = "runs six races"]
fn six_boats_land_on_a_generated_river() {
    let folder = tempfile::tempdir().unwrap();
    let track = folder.path().join("a.track.json");
    let race = folder.path().join("a.race.json");
    let drivers = ["expert"; 6].join(",");
    for seed in 0..6 {
        generate(&format!("--kind river --seed {seed}"), &track);
        racetrack(&[&"race", &track, &"--preset=riverboat", &"--drivers", &drivers, &"-o", &race])
            .assert_done();
        let state = racetrack(&[&"replay", &race, &"--json"]).json();
        for boat in state["cars"].as_array().unwrap() {
            assert_eq!(boat["status"], "finished", "river {seed}: {boat}");
        }
    }
}

#[test]
fn the_sample_files_open() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples");
    assert_eq!(problems_of(&samples.join("pebble.track.json")), json!([]));
    let state = racetrack(&[&"replay", &samples.join("duel.race.json"), &"--json"]).json();
    assert_eq!(state["cars"][0]["place"], 1);
}
