//! Series of races.

use super::*;
use crate::engine::rules::Rewards;
use crate::engine::track::TokenKind;
use crate::testing::{english, ring};

/// After the first of two races. Red has spent 60, taken a token of 7, and won.
fn series(rewards: Rewards) -> Game {
    let track = Track { tokens: vec![token(TokenKind::Money(7), 2, 5)], ..strip() };
    let rules = Rules { laps: 2, ..Preset::Garage.rules() };
    let setup = GameSetup { rules, rewards, ..GameSetup::default() };
    let mut game = setup.begin(&course(track), &[course(ring())], 0).unwrap();
    give(&mut game, buy_for(60));
    play_out(&mut game);
    game
}

fn savings(game: &Game) -> Vec<u32> {
    game.lineup().players().iter().map(|player| player.savings).collect()
}

#[test]
fn money_carries_over_and_equipment_does_not() {
    let mut game =
        series(Rewards { save_unspent: true, prizes: vec![30], helps_those_behind: false });
    assert_eq!(game.lineup().rules().laps, 1);
    assert!(!game.is_over());

    assert_eq!(give(&mut game, Command::NextRace), [GameEvent::NewRace]);
    assert_eq!(savings(&game), [40 + 7 + 30, 100]);
    assert_eq!(game.phase(), Phase::Shopping { player: 0 });
    assert_eq!(game.lineup().rules().laps, 2);
    assert_eq!(game.race().state().cars[0].armour, Some(0));
}

#[test]
fn without_savings_only_prizes_and_tokens_carry_over() {
    let mut game =
        series(Rewards { save_unspent: false, prizes: vec![30, 20], helps_those_behind: false });
    give(&mut game, Command::NextRace);
    assert_eq!(savings(&game), [7 + 30, 20]);
}

#[test]
fn points_add_up_and_a_rematch_starts_over() {
    let mut game = series(Rewards::default());
    assert_eq!(game.apply(Seat::Host, Command::Rematch), Err(Refusal::NotOverYet));
    give(&mut game, Command::NextRace);
    give(&mut game, Command::StartRace);
    give(&mut game, Command::Play(Action::Retire));
    play_out(&mut game);
    assert!(game.is_over());
    assert_eq!(game.apply(Seat::Host, Command::NextRace), Err(Refusal::NoNextRace));
    let table = game.championship().unwrap().standings(game.race());
    let rows: Vec<_> = table.iter().map(|row| (english(&row.name), row.points.clone())).collect();
    assert_eq!(rows, [("Blue".to_owned(), vec![2, 3]), ("Red".to_owned(), vec![3, 0])]);

    give(&mut game, Command::Rematch);
    assert_eq!(game.lineup().course().track().name, "Strip");
    assert_eq!(savings(&game), [0, 0]);
    assert_eq!(game.championship().unwrap().race_count(), 2);
}

#[test]
fn the_next_race_waits_for_the_end_of_this_one() {
    let mut game = GameSetup::default().begin(&course(strip()), &[course(ring())], 0).unwrap();
    assert_eq!(game.apply(Seat::Host, Command::NextRace), Err(Refusal::NotOverYet));
}

#[test]
fn a_later_track_that_is_too_small_is_refused_at_the_outset() {
    let setup = GameSetup { players: players(5), ..GameSetup::default() };
    let error = setup.begin(&course(ring()), &[course(strip())], 0).unwrap_err();
    assert_eq!(error, SetupError::TooFewPlaces { track: strip().title(), cars: 5, places: 4 });
}

#[test]
fn the_money_can_go_to_those_behind() {
    let rewards = Rewards { save_unspent: false, prizes: vec![30, 20], helps_those_behind: true };
    let mut game = series(rewards);
    give(&mut game, Command::NextRace);
    assert_eq!(savings(&game), [7 + 20, 30]);
}
