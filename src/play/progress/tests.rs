//! Help, medals, the gap to a ghost, and who is who.

use std::sync::Arc;

use super::*;
use crate::engine::rules::tests::{drive, lineup, players};
use crate::engine::rules::{Pencil, Preset, Rules};
use crate::engine::track::Course;
use crate::files::builtin::Builtin;
use crate::play::tests::{give, play_out};
use crate::play::{Coaching, Command, Game, GameSetup, Ghost};
use crate::testing::{places, strip};

struct Watched {
    game: Game,
    log: AidLog,
}

impl Watched {
    fn new(cars: usize) -> Self {
        let game = Game::begin(lineup(strip(), Rules::default(), players(cars)), false, None);
        let mut log = AidLog::default();
        log.watch(&game, Coaching::default());
        Self { game, log }
    }

    fn give(&mut self, command: Command) -> &mut Self {
        give(&mut self.game, command);
        self.log.watch(&self.game, Coaching::default());
        self
    }

    fn drive(&mut self) -> &mut Self {
        self.give(Command::Play(drive(1, 0)))
    }

    fn aids(&self, player: usize) -> Vec<Aid> {
        self.log.of(player).0.into_iter().collect()
    }

    fn finish(&mut self) -> FinishedRace {
        play_out(&mut self.game);
        self.log.watch(&self.game, Coaching::default());
        FinishedRace { game: self.game.clone(), aids: self.log.clone() }
    }
}

#[test]
fn undo_and_hints_count_against_the_player_who_took_them() {
    let mut race = Watched::new(2);
    race.drive().drive().give(Command::Undo);
    assert_eq!([race.aids(0), race.aids(1)], [vec![], vec![Aid::Undo]]);
    race.drive();
    race.log.note(&race.game, Aid::Hint);
    assert_eq!(race.aids(0), [Aid::Hint]);
    assert!(race.finish().runs().iter().all(|run| !run.counts_for_medal));
}

#[test]
fn starting_again_is_a_new_try_without_help() {
    let mut race = Watched::new(1);
    race.drive();
    race.log.watch(&race.game, Coaching { ghost: Ghost::Par, ..Coaching::default() });
    assert_eq!(race.aids(0), [Aid::ParGhost]);
    race.give(Command::Rewind(0));
    assert!(race.finish().runs()[0].counts_for_medal);
}

#[test]
fn a_race_that_is_joined_half_way_had_unknown_help() {
    let mut race = Watched::new(1);
    race.drive().log = AidLog::default();
    assert_eq!(race.drive().aids(0), [Aid::Unknown]);
}

#[test]
fn a_race_that_is_taken_back_from_its_end_does_not_count_twice() {
    let mut race = Watched::new(1);
    assert!(!race.finish().is_second_ending());
    assert!(race.give(Command::Undo).finish().is_second_ending());
}

#[test]
fn a_car_that_starts_with_turbos_earns_no_medal() {
    let mut game = Game::begin(lineup(strip(), Preset::Advanced.rules(), players(1)), false, None);
    play_out(&mut game);
    assert!(!FinishedRace { game, aids: AidLog::default() }.runs()[0].counts_for_medal);
}

#[test]
fn medals_follow_from_par_and_never_share_a_target() {
    let targets = MedalTargets { par: 29 };
    assert_eq!(Medal::ALL.map(|medal| targets.moves_for(medal)), [30, 34, 43]);
    let medals = [25, 30, 31, 43, 44].map(|moves| targets.medal_for(moves));
    let [gold, silver, bronze] = Medal::ALL.map(Some);
    assert_eq!(medals, [gold, gold, silver, bronze, None]);
    assert_eq!(Medal::ALL.map(|medal| MedalTargets { par: 1 }.moves_for(medal)), [1, 2, 3]);
}

#[test]
fn a_river_has_medals_that_allow_for_fetching_the_passengers() {
    let course = Arc::new(Course::new(Builtin::find("builtin:lagoon").unwrap().track()));
    let par = |rules| MedalTargets::on(&course, &rules, &|_| true).unwrap().par;
    assert!(par(Preset::Riverboat.rules()) > par(Rules::default()));
}

#[test]
fn the_gap_is_in_moves_and_ignores_the_way_back_beside_the_way_out() {
    let out_and_back = [0, 1, 3, 6, 8, 9, 9, 8, 6, 3, 1].map(|x| (x, 0));
    let ghost = places(&out_and_back);
    let gap = |own: &[(i32, i32)]| gap_to_ghost(&places(own), &ghost);
    assert_eq!(gap(&out_and_back), 0);
    assert_eq!(gap(&[(0, 0), (0, 0), (0, 0), (1, 0)]), 2);
    assert_eq!(gap(&[(0, 0), (3, 0), (8, 0)]), -2);
    assert_eq!(gap(&[(0, 0)]), 0);
}

#[test]
fn a_name_is_one_player_whatever_its_case_and_cannot_be_taken_twice() {
    let mut roster = Roster::default();
    roster.choose("Sara");
    roster.choose(" sara ");
    assert_eq!(roster.profiles().len(), 2);
    assert!(!roster.rename("", "SARA"));
    assert!(!roster.rename("Sara", " "));
    assert!(roster.rename("", "Ali"));
    roster.remove("sara");
    assert_eq!(roster.current().name, "Ali");
    roster.remove("Ali");
    assert_eq!(roster, Roster::default());
}

#[test]
fn the_last_results_are_a_named_players_races_against_others() {
    let mut roster = Roster::default();
    for (cars, moves) in [(2, 10), (1, 20), (2, 30)] {
        let result = RaceResult { moves, ..Watched::new(cars).finish().runs()[0].result.clone() };
        for name in ["", "Sara"] {
            roster.find_or_add(name).apply(&ProfileChange::Raced(result.clone()));
        }
    }
    let moves: Vec<u32> = roster.last_results("sara").map(|result| result.moves).collect();
    assert_eq!(moves, [30, 10]);
    assert_eq!(roster.last_results("").count(), 0);
}

#[test]
fn the_current_player_gets_one_seat_in_the_set_up() {
    let mut roster = Roster::default();
    roster.choose("Sara");
    roster.find_or_add("Sara").pencil = Pencil::Teal;
    let mut setup = GameSetup::default();
    setup.players[1].name = "sara".to_owned();
    roster.seat_current(&mut setup);
    let seats: Vec<_> = setup.players.iter().map(|seat| (&*seat.name, seat.pencil)).collect();
    assert_eq!(seats, [("", Pencil::Red), ("Sara", Pencil::Teal)]);
}
