//! Answers, exit codes and messages of the commands.

use std::fs;

use serde_json::json;

use crate::run::racetrack;

const MOMENTUM: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/momentum.race.json");

#[test]
fn every_listed_track_is_playable_and_converts() {
    let folder = tempfile::tempdir().unwrap();
    let listing = racetrack(&[&"tracks", &"--json"]).assert_done().json();
    assert_eq!(listing["tracks"][0], json!({"id": "builtin:oval", "name": "Oval"}));
    for track in listing["tracks"].as_array().unwrap() {
        let id = track["id"].as_str().unwrap();
        let file = folder.path().join("مسیر 1.track.json");
        let report = racetrack(&[&"check", &id, &"--json"]).assert_done().json();
        assert_eq!((&report["playable"], &report["problems"]), (&json!(true), &json!([])));
        assert_eq!(report["course"]["walls"][0].as_array().unwrap().len(), 5, "the sheet’s edge");
        racetrack(&[&"convert", &id, &"-o", &file]).assert_done();
        assert_eq!(racetrack(&[&"check", &file, &"--json"]).json(), report);
    }
}

#[test]
fn pictures_are_written_by_their_extension() {
    let folder = tempfile::tempdir().unwrap();
    for (name, beginning) in [("a.svg", &b"<svg "[..]), ("a.PNG", b"\x89PNG")] {
        racetrack(&[&"convert", &"builtin:harbour", &"-o", &folder.path().join(name)])
            .assert_done();
        assert!(fs::read(folder.path().join(name)).unwrap().starts_with(beginning));
    }
    assert_eq!(
        racetrack(&[&"convert", &"builtin:oval", &"-o", &folder.path().join("a.gif")]).code,
        2
    );
}

#[test]
fn an_unfinished_track_fails_the_check_but_prints() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("draft.track.json");
    fs::write(
        &file,
        r#"{"format": "racetrack-track", "version": 1, "size": [9, 9], "mood": "\u001b[31m"}"#,
    )
    .unwrap();
    let run = racetrack(&[&"check", &file, &"--json"]);
    assert_eq!((run.code, &run.json()["problems"][0]["severity"]), (1, &json!("error")));
    assert!(run.err.starts_with("warning: ") && run.err.contains("“mood”"));
    racetrack(&[&"print", &file, &"-o", &folder.path().join("draft.pdf")]).assert_done();
}

#[test]
fn replay_reports_the_whole_state() {
    let state = racetrack(&[&"replay", &MOMENTUM, &"--json"]).assert_done().json();
    assert_eq!(
        (&state["round"], &state["next"], &state["players"]),
        (&json!(6), &json!(0), &json!([{"money": 0, "points": 0}]))
    );
    assert_eq!(state["legal"].as_array().unwrap().len(), 6);
    assert_eq!(
        (&state["cars"][0]["place"], &state["cars"][0]["kit"]["coal"]),
        (&json!(null), &json!(0))
    );
    assert!(
        racetrack(&[&"replay", &MOMENTUM])
            .out
            .contains("Player 1: Speed 4. Damage 0 of 5. At (14, 7).")
    );
}

#[test]
fn a_bad_file_exits_with_one_and_a_wrong_call_with_two() {
    let missing = racetrack(&[&"check", &"nothing.track.json", &"--json"]);
    assert_eq!((missing.code, missing.out.as_str()), (1, ""));
    assert_eq!(
        missing.err,
        "error: Cannot open nothing.track.json: there is no such file or folder.\n"
    );
    assert_eq!(racetrack(&[&"replay", &"builtin:oval"]).code, 1);
    assert_eq!(racetrack(&[&"check", &"builtin:nowhere"]).code, 1);
    assert_eq!(racetrack(&[&"check"]).code, 2);
    assert_eq!(racetrack(&[&"chek"]).code, 2);
    assert_eq!(racetrack(&[&"paper", &"-o", &"never.pdf", &"--square", &"0mm"]).code, 2);
    let margin = racetrack(&[&"print", &"builtin:oval", &"-o", &"never.pdf", &"--margin=200mm"]);
    assert_eq!(margin.code, 2);
}

#[test]
fn a_track_is_not_replaced_by_another_kind_of_file() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.track.json");
    for run in [
        racetrack(&[&"print", &"builtin:oval", &"-o", &file]),
        racetrack(&[&"paper", &"-o", &file]),
        racetrack(&[&"race", &"builtin:oval", &"--drivers=club", &"-o", &file]),
    ] {
        assert!(run.code == 2 && !file.exists(), "{}", run.err);
    }
}

#[test]
fn a_flag_that_has_no_effect_is_warned_of() {
    let folder = tempfile::tempdir().unwrap();
    let [svg, pdf] = ["a.svg", "a.pdf"].map(|name| folder.path().join(name));
    for (run, said) in [
        (racetrack(&[&"convert", &"builtin:oval", &"--reverse", &"-o", &svg]), "were not used"),
        (racetrack(&[&"print", &MOMENTUM, &"--preset=classic", &"-o", &pdf]), "its own rules"),
        (racetrack(&[&"print", &"builtin:hill-climb", &"--laps=3", &"-o", &pdf]), "sprint"),
    ] {
        let err = run.assert_done().err;
        assert!(err.starts_with("warning:") && err.contains(said), "{err}");
    }
}

#[test]
fn a_file_of_ours_that_is_damaged_at_its_start_is_not_blamed_as_a_table() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("pasted.race.json");
    fs::write(&file, format!("```json\n{}```", fs::read_to_string(MOMENTUM).unwrap())).unwrap();
    let run = racetrack(&[&"replay", &file]);
    assert!(run.code == 1 && run.err.contains("JSON"), "{}", run.err);
}

#[test]
fn a_command_never_replaces_its_own_input() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("own.track.json");
    fs::copy(MOMENTUM, &file).unwrap();
    for command in ["convert", "print"] {
        assert_eq!(
            racetrack(&[&command, &file, &"-o", &folder.path().join("./own.track.json")]).code,
            2
        );
    }
    assert_eq!(fs::read(file).unwrap(), fs::read(MOMENTUM).unwrap());
}

#[test]
fn help_and_version_need_no_display() {
    assert!(racetrack(&[&"--help"]).assert_done().out.contains("List the built-in tracks"));
    assert_eq!(
        racetrack(&[&"--version"]).out,
        format!("racetrack {}\n", env!("CARGO_PKG_VERSION"))
    );
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_display_the_window_says_so() {
    let run = racetrack(&[]);
    assert!(run.code == 1 && run.err.starts_with("error: There is no display"), "{}", run.err);
}

#[test]
fn every_export_opens_again_as_exactly_its_track() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str| folder.path().join(name);
    let converted = |input: &dyn AsRef<std::ffi::OsStr>, choice: &str| {
        let output = file("again.track.json");
        let run = racetrack(&[&"convert", input, &"--choice", &choice, &"--json", &"-o", &output]);
        (run.assert_done().json(), fs::read_to_string(output).unwrap())
    };
    let (_, oval) = converted(&"builtin:oval", "1");
    for (command, name) in [("convert", "a.svg"), ("convert", "a.png"), ("print", "a.pdf")] {
        racetrack(&[&command, &"builtin:oval", &"-o", &file(name)]).assert_done();
        let (report, track) = converted(&file(name), "1");
        assert_eq!(track, oval, "{name}");
        assert!(report["sure"] == true && report["choices"] == 1, "{report}");
    }
    image::open(file("a.png")).expect("it is still a picture");
    roxmltree::Document::parse(&fs::read_to_string(file("a.svg")).unwrap()).unwrap();

    let booklet = file("booklet.pdf");
    racetrack(&[&"print", &"builtin:hill-climb", &"builtin:oval", &"-o", &booklet]).assert_done();
    let (report, second) = converted(&booklet, "2");
    assert!(second == oval && report["choices"] == 2, "{report}");
    let run = racetrack(&[&"convert", &booklet, &"--choice=3", &"-o", &file("none.svg")]);
    assert!(run.code == 1 && run.err.contains("only 2 ways"), "{}", run.err);

    racetrack(&[&"paper", &"-o", &file("blank.pdf")]).assert_done();
    assert!(racetrack(&[&"check", &file("blank.pdf")]).err.contains("no track inside"));
}
