//! The words for who drives, and the version that a file needs for them.

use super::*;
use crate::engine::rules::{Character, Skill};

fn race_driven_by(word: &str) -> String {
    with(race_json(), "/players/0/driver", json!(word))
}

#[test]
fn every_driver_is_read_as_it_was_written() {
    for skill in Skill::ALL {
        for character in Character::ALL {
            let driver = Driver::Computer(skill, character);
            let text = saved_again(&race_driven_by(&driver_word::write(driver))).to_string();
            assert_eq!(game(&text).lineup().players()[0].driver, driver);
        }
    }
}

#[test]
fn only_a_driver_that_the_first_release_lacks_needs_version_2() {
    for (typed, written, version) in [
        ("level1", "novice", 1),
        ("level5", "club", 1),
        ("Level8:all-round", "expert", 1),
        ("level2", "level2", 2),
        ("level8:bold", "expert:bold", 2),
    ] {
        let race = saved_again(&race_driven_by(typed));
        assert_eq!(race["players"][0]["driver"], written);
        assert_eq!(race["version"], version);

        let settings = with(stored("settings.json"), "/setup/players/1/driver", json!(typed));
        assert_eq!(saved_again(&settings)["version"], version);
    }
}

#[test]
fn an_unknown_level_or_character_is_refused() {
    for word in ["level0", "level9", "club:", "club:sleepy", "human:bold", "club:bold:careful"] {
        assert_refused(&race_driven_by(word), "driver");
    }
}

#[test]
fn a_handicap_is_kept_in_version_2_and_an_unknown_extra_is_refused() {
    let extras = json!({"armour": 5, "brakes": 2, "turbos": 0});
    let saved = saved_again(&with(race_json(), "/players/0/handicap", extras.clone()));
    assert_eq!(saved["version"], 2);
    assert_eq!(saved["players"][0]["handicap"], extras);
    assert_refused(&with(race_json(), "/players/0/handicap", json!({"wings": 1})), "wings");
}

#[test]
fn a_race_of_version_2_opens_whole_and_is_saved_as_it_was() {
    let stored = include_str!("../../../../tests/version-2/characters.race.json");
    assert_eq!(warnings(stored), [""; 0]);
    assert_eq!(saved_again(stored), parsed(stored));
    let drivers: Vec<Driver> = game(stored).lineup().players().iter().map(|it| it.driver).collect();
    let bold_expert = Driver::Computer(Skill::EXPERT, Character::Bold);
    assert_eq!(drivers[..3], [Driver::at_level(Skill::ALL[2]), bold_expert, Driver::NOVICE]);
}
