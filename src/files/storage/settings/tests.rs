//! What becomes of the files of settings and records, whatever state they are found in.

use tempfile::TempDir;

use super::*;
use crate::base::language::Language;
use crate::engine::rules::{Preset, Race};
use crate::files::formats::{Content, Preferences, Theme};
use crate::play::lessons::Lesson;
use crate::play::progress::{AidLog, FinishedRace};
use crate::play::{Game, Phase};
use crate::testing::english;

const STORED_SETTINGS: &str = include_str!("../../../../tests/version-1/settings.json");
#[cfg(unix)]
const STORED_RECORDS: &str = include_str!("../../../../tests/version-1/records.json");
const TIME_TRIAL: &str = include_str!("../../../../tests/version-1/trial.race.json");

fn empty_store() -> (TempDir, SettingsStore) {
    let folder = tempfile::tempdir().unwrap();
    let store = SettingsStore::in_folder(Some(folder.path()));
    (folder, store)
}

fn finished_time_trial() -> Race {
    let Content::Game(game) = formats::read(TIME_TRIAL).unwrap().content else { panic!() };
    game.race().clone()
}

fn submit(store: &SettingsStore, race: &Race) -> Result<(), Message> {
    let game = Game::resume(race.clone(), Phase::Racing, false, None);
    let finished = FinishedRace { game, aids: AidLog::default() };
    store.update_records(&Records::default().changes_after(&finished))
}

fn names_in(folder: &TempDir) -> Vec<String> {
    let entries = super::super::list_folder(folder.path()).unwrap();
    entries.into_iter().map(|entry| entry.name).collect()
}

fn welcome(settings: &mut Settings) {
    settings.welcomed = true;
}

#[test]
fn settings_come_back_as_they_were_saved() {
    let folder = tempfile::tempdir().unwrap();
    let store = SettingsStore::in_folder(Some(&folder.path().join("new")));
    let mut settings = store.load().unwrap();
    settings.setup.rules = Preset::Classic.rules();
    settings.setup.players[1].name = "سارا".to_owned();
    settings.preferences = Preferences {
        language: Language::from_code("fa"),
        theme: Theme::Dark,
        zoom: 125,
        reduced_motion: true,
        sounds: false,
        vectors: crate::files::formats::VectorView {
            is_on: true,
            notation: crate::engine::track::Notation::Columns,
            asks: true,
        },
    };
    settings.window = Some([1024, 640]);
    settings.welcomed = true;
    settings.passed_lessons.extend([Lesson::Momentum, Lesson::Weapons]);
    settings.note_recent(Path::new("/tracks/مسیر.track.json"));
    store.update(|stored| *stored = settings.clone()).unwrap();
    assert_eq!(store.load(), Ok(settings));
}

#[test]
fn whole_numbers_written_with_a_point_are_no_damage() {
    let (folder, store) = empty_store();
    let text = STORED_SETTINGS.replace("[1400, 900]", "[1400.0, 900.0]");
    fs::write(folder.path().join(SETTINGS), text).unwrap();
    assert_eq!(store.window_size(), Some([1400, 900]));
}

#[test]
fn damaged_settings_are_set_aside_and_never_over_earlier_ones() {
    let (folder, store) = empty_store();
    for (bytes, name) in [
        (b"{oops".as_slice(), "settings.unreadable.json"),
        (b"\xff\0\0", "settings.unreadable-2.json"),
        (b"", "settings.unreadable-3.json"),
    ] {
        fs::write(folder.path().join(SETTINGS), bytes).unwrap();
        assert_eq!(store.window_size(), None);
        assert!(english(&store.load().unwrap_err()).contains(name));
        assert_eq!(fs::read(folder.path().join(name)).unwrap(), bytes);
        assert_eq!(store.load(), Ok(Settings::default()));
    }
}

#[test]
fn a_record_is_stored_even_if_the_old_file_turns_out_to_be_damaged() {
    let (folder, store) = empty_store();
    fs::write(folder.path().join(RECORDS), "{oops").unwrap();
    let race = finished_time_trial();
    assert!(english(&submit(&store, &race).unwrap_err()).contains("records.unreadable.json"));
    assert!(store.load_records().unwrap().best(race.lineup()).is_some());
}

#[test]
fn newer_settings_are_left_alone() {
    let many_players = format!(r#"{{"players": [{}]}}"#, ["{}"; 40].join(","));
    for text in [
        STORED_SETTINGS.replace(r#""version": 1"#, r#""version": 99"#),
        STORED_SETTINGS.replace(r#""laps": 1"#, r#""laps": 1, "gravity": true"#),
        STORED_SETTINGS.replace(r#""club""#, r#""champion""#),
        format!(r#"{{"format": "racetrack-settings", "version": 99, "setup": {many_players}}}"#),
    ] {
        let (folder, store) = empty_store();
        let file = folder.path().join(SETTINGS);
        fs::write(&file, &text).unwrap();
        assert!(english(&store.load().unwrap_err()).contains("newer Racetrack"), "{text}");
        assert_eq!(store.update(welcome), Ok(()));
        assert_eq!(fs::read_to_string(&file).unwrap(), text);
        assert_eq!(names_in(&folder), [SETTINGS]);
    }
}

#[test]
fn newer_records_are_left_alone() {
    let (folder, store) = empty_store();
    let file = folder.path().join(RECORDS);
    let text = r#"{"format": "racetrack-records", "version": 3, "records": {}}"#;
    fs::write(&file, text).unwrap();
    assert!(english(&store.load_records().unwrap_err()).contains("newer Racetrack"));
    assert!(submit(&store, &finished_time_trial()).is_err());
    assert_eq!(fs::read_to_string(&file).unwrap(), text);
    assert_eq!(names_in(&folder), [RECORDS]);
}

/// A link that leads to a folder cannot be read by anyone, whereas root reads any file.
#[cfg(unix)]
#[test]
fn files_that_cannot_be_read_just_now_are_left_alone_and_used_once_they_can() {
    let (folder, store) = empty_store();
    let elsewhere = tempfile::tempdir().unwrap();
    for name in [SETTINGS, RECORDS] {
        fs::create_dir(elsewhere.path().join(name)).unwrap();
        std::os::unix::fs::symlink(elsewhere.path().join(name), folder.path().join(name)).unwrap();
    }
    let race = finished_time_trial();
    for error in [
        store.load().unwrap_err(),
        store.update(welcome).unwrap_err(),
        store.load_records().unwrap_err(),
        submit(&store, &race).unwrap_err(),
    ] {
        assert!(english(&error).contains("cannot be read just now"));
    }
    assert_eq!(names_in(&folder), [RECORDS, SETTINGS]);

    for (name, text) in [(SETTINGS, STORED_SETTINGS), (RECORDS, STORED_RECORDS)] {
        fs::remove_dir(elsewhere.path().join(name)).unwrap();
        fs::write(elsewhere.path().join(name), text).unwrap();
    }
    store.update(welcome).unwrap();
    assert_eq!(store.load().unwrap().preferences.zoom, 120);
    assert!(store.load_records().unwrap().best(race.lineup()).is_some());
}

#[test]
fn a_damaged_file_that_cannot_be_set_aside_is_not_overwritten() {
    let (folder, store) = empty_store();
    let file = folder.path().join(SETTINGS);
    fs::write(file.with_extension("unreadable.json"), "").unwrap();
    for number in 2..=MAX_SET_ASIDE {
        fs::write(file.with_extension(format!("unreadable-{number}.json")), "").unwrap();
    }
    fs::write(&file, "{oops").unwrap();
    assert!(store.update(welcome).is_err());
    assert_eq!(fs::read_to_string(&file).unwrap(), "{oops");
}
