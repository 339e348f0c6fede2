//! Fair play, live positions, the suggested handicap, and the computer under the house rules.

use super::*;
use crate::base::unknown_fields::UnknownFields;
use crate::engine::rules::tests::random_race;
use crate::engine::rules::{Driver, Handicap, Pencil, Race, Status};
use crate::engine::solver::coach;
use crate::files::builtin::Builtin;
use crate::files::formats::{self, Content};
use crate::play::progress::{RaceResult, Roster};
use crate::testing::english;

fn pencils(game: &Game) -> Vec<Pencil> {
    game.lineup().players().iter().map(|player| player.pencil).collect()
}

fn starts(game: &Game) -> Vec<GridPoint> {
    game.race().state().cars.iter().map(|car| car.at).collect()
}

#[test]
fn nobody_needs_a_move_more_from_a_fair_place() {
    let oval = Builtin::ALL.iter().find(|builtin| builtin.id.ends_with("oval")).unwrap();
    let oval = course(oval.track());
    let pars = |fair_play| {
        let game = GameSetup { fair_play, ..GameSetup::default() }.begin(&oval, &[], 0).unwrap();
        [0, 1].map(|car| coach::moves_to_finish(game.terrain(), game.race(), car, &|_| true))
    };
    assert_eq!(pars(false), [Some(30), Some(29)]);
    let [first, second] = pars(true);
    assert_eq!(first, second);
}

#[test]
fn nobody_is_put_right_behind_a_car_that_moves_later() {
    let mut track = strip();
    track.start.places = crate::testing::places(&[(3, 5), (2, 5), (3, 4), (2, 4)]);
    let track = course(track);
    for seed in 0..20 {
        let [first, second] = starts(&GameSetup::family().begin(&track, &[], seed).unwrap())[..]
        else {
            panic!("not two cars")
        };
        assert_ne!(GridPoint::new(first.x + 1, first.y), second, "seed {seed}");
    }
}

#[test]
fn a_rematch_moves_the_seats_on_and_leaves_the_places_with_them() {
    let setup = GameSetup { players: players(3), ..GameSetup::family() };
    let mut game = setup.begin(&course(strip()), &[], 0).unwrap();
    let places = starts(&game);
    give(&mut game, Command::EndRace);
    give(&mut game, Command::Rematch);
    assert_eq!(pencils(&game), [Pencil::Blue, Pencil::Green, Pencil::Red]);
    assert_eq!(starts(&game), places);
}

#[test]
fn points_follow_their_players_round_the_seats_also_in_a_saved_championship() {
    let mut setup = GameSetup { players: players(3), ..GameSetup::family() };
    setup.set_car_count(2, 2);
    let strip = course(strip());
    let mut game = setup.begin(&strip, &[Arc::clone(&strip), Arc::clone(&strip)], 0).unwrap();
    for race in 1..=3 {
        // Only Blue drives.
        while let Some(player) = game.current_player() {
            let action = if player.pencil == Pencil::Blue { drive(1, 0) } else { Action::Retire };
            give(&mut game, Command::Play(action));
        }
        if race < 3 {
            give(&mut game, Command::NextRace);
        }
    }
    let read = formats::read(&formats::write_game(&game)).unwrap();
    let Content::Game(game) = read.content else { panic!("not a game") };
    assert_eq!(pencils(&game), [Pencil::Green, Pencil::Red, Pencil::Blue]);
    let champion = &game.standings()[0];
    assert_eq!(
        (english(&champion.name), &champion.points[..]),
        ("Blue".to_owned(), &[3, 3, 3][..])
    );
}

#[test]
fn the_switch_for_fair_play_takes_its_rules_out_of_family_and_puts_them_back() {
    let mut setup = GameSetup::family();
    setup.set_fair_play(false);
    assert_eq!(setup.race_rules(), Rules { repairs: 1, ..Rules::default() });
    setup.set_fair_play(true);
    assert_eq!(setup, GameSetup::family());
    setup.set_time_trial(true);
    assert_eq!(setup.race_rules(), Rules::default());
}

#[test]
fn the_gap_counts_moves_and_missed_turns_but_not_whose_turn_it_is() {
    let rules = Rules { armour: Some(0), repairs: 2, ..Rules::default() };
    let mut game = Game::begin(lineup(strip(), rules, players(2)), false, None);
    let mut after = |action| {
        give(&mut game, Command::Play(action));
        let positions = positions(game.terrain(), game.race(), &|_| true);
        positions.iter().map(|it| (it.car, it.place, it.gap)).collect::<Vec<_>>()
    };
    assert_eq!(after(drive(1, 0)), [(0, Some(1), 0), (1, Some(1), 0)]);
    assert_eq!(after(drive(-1, 0)), [(0, Some(1), 0), (1, Some(2), 3)]);
    assert_eq!(after(Action::Retire), [(1, Some(1), 0), (0, None, 0)]);
}

#[test]
fn losses_raise_the_suggested_handicap_and_wins_lower_it() {
    let mut setup = GameSetup::default();
    setup.players[0].name = "Sara".to_owned();
    let suggested = |places: &[Option<usize>]| {
        let mut roster = Roster::default();
        for &place in places {
            let result = RaceResult {
                track: String::new(),
                place,
                cars: 3,
                moves: 30,
                unknown: UnknownFields::default(),
            };
            roster.find_or_add("sara").history.push(result);
        }
        suggested_handicap(&roster, &setup.players[0]).and_then(Handicap::level)
    };
    assert_eq!(suggested(&[]), None);
    assert_eq!(suggested(&[Some(2)]), Some(0));
    assert_eq!(suggested(&[Some(3), None]), Some(2));
    assert_eq!(suggested(&[None; 9]), Some(4));
    assert_eq!(suggested(&[None, None, None, None, Some(1)]), Some(2));
}

#[test]
fn the_computer_drives_on_from_any_moment_under_the_house_rules() {
    use proptest::strategy::{Strategy, ValueTree};
    let mut runner = proptest::test_runner::TestRunner::new(crate::testing::seeded(1));
    let races = std::iter::repeat_with(|| random_race().new_tree(&mut runner).unwrap().current());
    let has_repairs =
        |race: &Race| race.lineup().rules().repairs > 0 && race.lineup().rules().garage;
    for race in races.filter(has_repairs).take(8) {
        let mut game = Game::resume(race, Phase::Racing, false, None);
        for _ in 0..10 {
            let Some(command) = game.command_of_driver(Driver::CLUB, 0, &|_| true) else { break };
            give(&mut game, command);
        }
        assert!(game.race().state().cars.iter().all(|car| car.status != Status::Wrecked));
    }
}
