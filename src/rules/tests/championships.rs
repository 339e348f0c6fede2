//! Teams, and series of races.

use super::*;
use crate::testing::{across, english, ring, strip};
use crate::track::Gate;

fn series(rewards: Rewards) -> Game {
    let track = Track { tokens: vec![token(TokenKind::Money(7), 2, 5)], ..strip() };
    let setup =
        Setup { rules: Rules { laps: 2, ..Preset::Garage.rules() }, rewards, ..Setup::default() };
    let mut game =
        setup.begin(&Arc::new(Course::new(track)), &[Arc::new(Course::new(ring()))], 0).unwrap();
    game.buy(&[Purchases::suggested(&setup.rules, 60)]).unwrap();
    play_out(&mut game);
    game
}

fn savings(game: &Game) -> Vec<u32> {
    game.contest().players().iter().map(|player| player.savings).collect()
}

#[test]
fn money_carries_over_and_equipment_does_not() {
    let first = series(Rewards { save_unspent: true, prizes: vec![30] });
    assert_eq!((first.contest().rules().laps, first.is_over()), (1, false));
    let second = first.next_race().unwrap().unwrap();
    assert_eq!(savings(&second), [40 + 7 + 30, 100]);
    assert_eq!((second.phase(), second.contest().rules().laps), (Phase::Shopping { player: 0 }, 2));
    assert_eq!(second.race().state().cars[0].armour, Some(0));
}

#[test]
fn without_savings_only_prizes_and_tokens_carry_over() {
    let first = series(Rewards { save_unspent: false, prizes: vec![30, 20] });
    assert_eq!(savings(&first.next_race().unwrap().unwrap()), [7 + 30, 20]);
}

#[test]
fn points_add_up_and_a_rematch_starts_over() {
    let mut game = series(Rewards::default()).next_race().unwrap().unwrap();
    game.play(Action::Retire).unwrap();
    play_out(&mut game);
    assert!(game.is_over() && game.next_race().is_none());
    let table = game.championship().unwrap().standings(game.race());
    let rows: Vec<_> = table.iter().map(|row| (english(&row.name), row.points.clone())).collect();
    assert_eq!(rows, [("Blue".to_owned(), vec![2, 3]), ("Red".to_owned(), vec![3, 0])]);

    let again = game.rematch();
    assert_eq!(
        (again.contest().course().track().name.as_str(), savings(&again)),
        ("Strip", vec![0, 0])
    );
    assert_eq!(again.championship().unwrap().race_count(), 2);
}

#[test]
fn a_tie_goes_to_the_team_with_the_best_placed_car() {
    let mut players = players(3);
    for player in &mut players[..2] {
        player.team = Some("Pair".to_owned());
    }
    let mut race = Race::new(contest(
        Track { finish: Some(Gate::Line(across(3.0))), ..strip() },
        Rules::default(),
        players,
    ));
    play(&mut race, &[drive(0, 0), drive(0, 0), drive(1, 0), drive(1, 0), drive(1, 0)]);
    let table = Standing::table(&[(race.contest(), race.state())]);
    let rows: Vec<_> = table.iter().map(|row| (english(&row.name), row.total())).collect();
    assert_eq!(rows, [("Green".to_owned(), 3), ("Pair".to_owned(), 3)]);
}

#[test]
fn a_later_track_that_is_too_small_is_refused_at_the_outset() {
    let setup = Setup { players: players(5), ..Setup::default() };
    let fault = setup
        .begin(&Arc::new(Course::new(ring())), &[Arc::new(Course::new(strip()))], 0)
        .unwrap_err();
    assert_eq!(fault, SetupFault::TooFewPlaces { track: "Strip".into(), cars: 5, places: 4 });
}
