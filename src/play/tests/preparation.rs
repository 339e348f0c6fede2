//! The set-up, start places, the garage, and undo through them.

use super::*;
use crate::engine::rules::{IllegalAction, Pencil, ShopItem};
use crate::engine::track::TokenKind;

#[test]
fn a_place_that_was_only_lent_can_be_picked() {
    let mut game = unprepared_game();
    give(&mut game, pick(2, 4));
    assert_eq!(game.free_places(), places(&[(2, 5), (2, 6), (2, 3)]));
    let taken = SetupError::PlaceTaken { car: 1, at: GridPoint::new(2, 4) };
    assert_eq!(game.apply(Seat::Player(1), pick(2, 4)), Err(taken.into()));

    give(&mut game, pick(2, 3));
    assert_eq!(game.phase(), Phase::Shopping { player: 0 });
    let starts: Vec<GridPoint> = game.race().state().cars.iter().map(|car| car.at).collect();
    assert_eq!(starts, places(&[(2, 4), (2, 3)]));
}

#[test]
fn each_command_is_refused_outside_its_phase() {
    let mut game = unprepared_game();
    let refuses = |game: &mut Game, commands: [Command; 3]| {
        for command in commands {
            let expected = Err(Refusal::WrongPhase(game.phase()));
            assert_eq!(game.apply(Seat::Player(0), command), expected);
        }
    };
    refuses(&mut game, [Command::Play(drive(1, 0)), buy_for(10), Command::LeaveGarage]);
    give(&mut game, pick(2, 3));
    give(&mut game, pick(2, 4));
    refuses(&mut game, [Command::Play(drive(1, 0)), Command::Play(Action::Retire), pick(2, 5)]);
    give(&mut game, Command::LeaveGarage);
    let events = give(&mut game, Command::LeaveGarage);
    assert_eq!(events, [GameEvent::LeftGarage { player: 1 }, GameEvent::RaceStarted]);
    refuses(&mut game, [pick(2, 5), buy_for(10), Command::LeaveGarage]);
}

#[test]
fn each_command_is_refused_from_another_seat() {
    let mut game = unprepared_game();
    for seat in [Seat::Player(1), Seat::Player(99), Seat::Host] {
        assert_eq!(game.apply(seat, pick(2, 3)), Err(Refusal::NotYourTurn));
    }
    assert_eq!(game.apply(Seat::Player(0), Command::StartRace), Err(Refusal::HostOnly));
    give(&mut game, Command::StartRace);
    assert_eq!(game.apply(Seat::Player(1), Command::Play(drive(1, 0))), Err(Refusal::NotYourTurn));
    assert_eq!(give(&mut game, Command::EndRace).last(), Some(&GameEvent::RaceOver));
    let late = game.apply(Seat::Player(0), Command::Play(drive(1, 0)));
    assert_eq!(late, Err(IllegalAction::RaceOver.into()));
}

#[test]
fn purchases_must_fit_the_cars_and_the_limit() {
    let mut game = Game::begin(unprepared_game().lineup().clone(), false, None);
    let mut absurd = Purchases::default();
    absurd.0[ShopItem::Turbo] = u32::MAX / 10 + 1;
    for purchases in [vec![], vec![Purchases::default(); 2], vec![absurd]] {
        let outcome = game.apply(Seat::Player(0), Command::Buy(purchases));
        assert_eq!(outcome, Err(Refusal::MalformedPurchases));
    }
}

#[test]
fn undo_leads_back_from_the_race_through_the_garage_to_the_places() {
    let mut game = unprepared_game();
    let mut moments = Vec::new();
    for command in [
        pick(2, 3),
        pick(2, 5),
        buy_for(100),
        Command::LeaveGarage,
        Command::LeaveGarage,
        Command::Play(drive(1, 0)),
        Command::EndRace,
    ] {
        moments.push((game.phase(), game.race().state().clone()));
        give(&mut game, command);
    }
    assert!(game.is_over());
    while let Some((phase, state)) = moments.pop() {
        give(&mut game, Command::Undo);
        assert_eq!(game.phase(), phase);
        assert_eq!(*game.race().state(), state);
    }
    assert_eq!(game.apply(Seat::Host, Command::Undo), Err(Refusal::NothingToTakeBack));
}

#[test]
fn a_resumed_game_undoes_into_the_garage_too() {
    let race = unprepared_game().race().clone();
    let mut game = Game::resume(race, Phase::Racing, false, None);
    give(&mut game, Command::Undo);
    assert_eq!(game.phase(), Phase::Shopping { player: 1 });
    give(&mut game, Command::Undo);
    assert_eq!(game.phase(), Phase::Shopping { player: 0 });
    assert!(!game.can_undo());
}

#[test]
fn in_practice_the_other_cars_stand_and_undo_stops_at_the_start() {
    let mut game = Game::practice(unprepared_game().lineup().clone());
    give(&mut game, Command::Play(drive(1, 0)));
    assert_eq!(game.race().steps()[1].action, drive(0, 0));
    assert_eq!(game.current_car(), Some(0));
    give(&mut game, Command::Undo);
    assert!(game.race().steps().is_empty());
    assert!(!game.can_undo());
}

#[test]
fn a_shuffle_depends_on_its_seed_alone() {
    let setup = GameSetup { players: players(4), shuffled: true, ..GameSetup::default() };
    let order = |seed| {
        let game = setup.begin(&course(strip()), &[], seed).unwrap();
        game.lineup().players().to_vec()
    };
    assert_eq!(order(1), order(1));
    assert!((2..6).any(|seed| order(seed) != order(1)));
}

#[test]
fn boats_do_not_start_where_none_could_finish() {
    let setup = GameSetup { rules: Preset::Riverboat.rules(), ..GameSetup::default() };
    let river = |passengers: i32| {
        let tokens = (0..passengers).map(|x| token(TokenKind::Passenger, 5 + x, 5)).collect();
        Track { tokens, ..strip() }
    };
    for passengers in [0, 1] {
        let error = setup.begin(&course(river(passengers)), &[], 0).unwrap_err();
        assert_eq!(error, SetupError::NoPassengers { track: strip().title() });
    }
    assert!(setup.begin(&course(river(2)), &[], 0).is_ok());
    assert!(setup.begin(&course(river(2)), &[course(strip())], 0).is_err());
    assert_eq!(setup.passenger_shortage(&river(2)), Some(1));
    assert_eq!(setup.passenger_shortage(&river(4)), None);
}

#[test]
fn teams_are_told_apart_as_people_would_and_colours_are_exchanged() {
    let mut setup = GameSetup { players: players(4), ..GameSetup::default() };
    for (player, typed) in setup.players.iter_mut().zip([" Owls", "  ", "owls ", "Cats"]) {
        player.team = Some(typed.to_owned());
    }
    setup.set_colour(0, Pencil::Blue);
    let game = setup.begin(&course(strip()), &[], 0).unwrap();
    let players = game.lineup().players();
    let teams: Vec<Option<&str>> = players.iter().map(|player| player.team.as_deref()).collect();
    assert_eq!(teams, [Some("Owls"), None, Some("Owls"), Some("Cats")]);
    assert_eq!([players[0].pencil, players[1].pencil], [Pencil::Blue, Pencil::Red]);
}
