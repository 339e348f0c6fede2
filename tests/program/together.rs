//! `serve` and `share`. `.ci/check-page` plays whole games against `serve`.

use std::fs;

use crate::run::racetrack;

#[test]
fn a_shared_race_opens_from_a_message_and_from_the_code_itself() {
    let race = "examples/duel.race.json";
    let shared = racetrack(&[&"share", &race, &"--json"]).assert_done().json();
    let code = shared["code"].as_str().unwrap();
    let folder = tempfile::tempdir().unwrap();
    let message = folder.path().join("message.txt");
    fs::write(&message, format!("Look!\n{}\n{} Bye", &code[..50], &code[50..])).unwrap();

    let original = racetrack(&[&"replay", &race, &"--json"]).json();
    assert_eq!(racetrack(&[&"replay", &message, &"--json"]).json(), original);
    assert_eq!(racetrack(&[&"replay", &code, &"--json"]).json(), original);
}

#[test]
fn serve_does_not_save_over_a_file_that_is_no_hosted_game() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.race.json");
    fs::copy("examples/duel.race.json", &file).unwrap();
    let run = racetrack(&[&"serve", &"builtin:oval", &"--save", &file]);
    assert_eq!(run.code, 1);
    assert!(run.err.contains("not the file of a hosted game"), "{}", run.err);
    assert_eq!(fs::read(file).unwrap(), fs::read("examples/duel.race.json").unwrap());
}
