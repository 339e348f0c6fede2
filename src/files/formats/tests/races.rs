//! Race and championship files.

use std::sync::Arc;

use super::*;
use crate::base::geometry::GridPoint;
use crate::engine::rules::tests::{lineup, players};
use crate::engine::rules::{MAX_ACTIONS, Preset, Rules};
use crate::engine::track::Course;
use crate::play::tests::{give, play_out};
use crate::play::{Command, GameSetup, Phase};
use crate::testing::{ring, strip};

#[test]
fn a_bad_race_is_refused_with_its_place_and_cause() {
    for (place, value, expected) in [
        (
            "/actions/1",
            json!({"drive": [2, 0]}),
            "action 2: this takes a turbo, and the car has none",
        ),
        (
            "/actions/1",
            json!({"drive": [1, 0], "oil": true}),
            "action 2: an action has exactly one",
        ),
        ("/actions/0", json!({"retire": false}), "action 1: an action has exactly one"),
        ("/actions/0", json!({"jump": true}), "unknown field `jump`"),
        ("/rules/gravity", json!(true), "unknown field `gravity`"),
        ("/rules/laps", json!(10), "rules.laps: expected a whole number from 1 to 9"),
        ("/track/finish", json!({"areas": []}), "track.finish: a gate"),
        ("/players/0/cars", json!([]), "Player 1 has no car"),
        ("/players/0/driver", json!("robot"), "players[0].driver"),
        ("/players/0/cars/0/buy", json!({"wings": 1}), "players[0].cars[0].buy: “wings”"),
        (
            "/players/0/cars/0/buy",
            json!({"armour": 1}),
            "Car 1 has purchases, but these rules have no garage",
        ),
        ("/players/0/cars/0/start", json!([18, 7]), "not one of the track’s start places"),
    ] {
        assert_refused(&with(race_json(), place, value), expected);
    }
}

#[test]
fn null_armour_is_unlimited_and_absent_armour_is_five() {
    assert_eq!(
        game(&with(race_json(), "/rules/armour", Value::Null)).lineup().rules().armour,
        None
    );
    assert_eq!(*game(&race_json().to_string()).lineup().rules(), Rules::default());
}

#[test]
fn a_stored_course_overrides_the_shapes() {
    let walled =
        game(&with(race_json(), "/course", json!({"walls": [[[20, 0], [20, 10]]], "slicks": []})));
    assert_eq!(walled.race().state().cars[0].damage, 2);
    assert_eq!(game(&write_game(&walled)).race().state(), walled.race().state());
}

#[test]
fn a_game_resumes_in_the_middle_of_its_preparation() {
    let mut saved = Game::begin(lineup(strip(), Preset::Garage.rules(), players(2)), true, None);
    give(&mut saved, Command::PickPlace(GridPoint::new(2, 6)));
    let resumed = game(&write_game(&saved));
    assert_eq!(resumed.phase(), Phase::Placing { car: 1 });
    assert_eq!(resumed.free_places(), saved.free_places());

    give(&mut saved, Command::PickPlace(GridPoint::new(2, 5)));
    give(&mut saved, Command::LeaveGarage);
    assert_eq!(game(&write_game(&saved)).phase(), Phase::Shopping { player: 1 });
}

#[test]
fn a_championship_resumes_with_its_standings_and_its_tracks() {
    let courses = [strip(), ring(), strip()].map(|track| Arc::new(Course::new(track)));
    let mut saved = GameSetup::default().begin(&courses[0], &courses[1..], 0).unwrap();
    play_out(&mut saved);
    give(&mut saved, Command::NextRace);
    let text = write_game(&saved);
    let resumed = game(&text);
    let standings = |game: &Game| game.championship().unwrap().standings(game.race());
    assert_eq!(standings(&resumed), standings(&saved));
    assert_eq!(write_game(&resumed), text);

    let file = parsed(&text);
    assert_refused(
        &with(file.clone(), "/earlier/0/actions", json!([])),
        "earlier[0]: this race is not over",
    );
    assert_refused(
        &with(file, "/race/players", json!([{"cars": [{"start": [6, 4]}]}])),
        "other players",
    );
}

#[test]
fn teams_whose_names_are_nearly_the_same_are_warned_of() {
    let with_teams = |one: &str, other: &str| {
        let players = json!([
            {"team": one, "cars": [{"start": [18, 4]}]},
            {"team": other, "cars": [{"start": [18, 5]}]}
        ]);
        with(race_json(), "/players", players)
    };
    assert_eq!(warnings(&with_teams("Blue", "Blue")), [""; 0]);
    assert_eq!(warnings(&with_teams("Blue", "Red")), [""; 0]);
    for (one, other) in [("Blue", "blue "), ("Blue", "Blue."), ("کیمیا", "كيميا")] {
        assert!(warnings(&with_teams(one, other))[0].contains("two different teams"));
    }
}

#[test]
fn the_longest_race_is_read_and_written_and_a_longer_one_is_refused() {
    let standing_still = |count| {
        let actions = vec![r#"{"drive":[0,0]}"#; count].join(",");
        with(race_json(), "/actions", json!(["ACTIONS"])).replace(r#""ACTIONS""#, &actions)
    };
    let written = write_game(&game(&standing_still(MAX_ACTIONS)));
    assert_eq!(game(&written).race().steps().len(), MAX_ACTIONS);
    assert_refused(&standing_still(MAX_ACTIONS + 1), "at most 100000 actions");
}
