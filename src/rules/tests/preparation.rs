//! Start places, the garage, and undo through them.

use super::*;
use crate::testing::strip;

fn prepared_game() -> Game {
    Game::begin(contest(strip(), Preset::Garage.rules(), players(2)), true, None)
}

#[test]
fn a_place_that_was_only_lent_can_be_picked() {
    let mut game = prepared_game();
    game.pick_place(GridPoint::new(2, 4)).unwrap();
    assert_eq!(game.free_places(), places(&[(2, 5), (2, 6), (2, 3)]));
    assert_eq!(
        game.pick_place(GridPoint::new(2, 4)),
        Err(SetupFault::PlaceTaken { car: 1, at: GridPoint::new(2, 4) })
    );
    game.pick_place(GridPoint::new(2, 3)).unwrap();
    assert_eq!(game.phase(), Phase::Shopping { player: 0 });
    assert_eq!(
        game.race().state().cars.iter().map(|car| car.at).collect::<Vec<_>>(),
        places(&[(2, 4), (2, 3)])
    );
}

#[test]
fn undo_leads_back_from_the_race_through_the_garage_to_the_places() {
    let mut game = prepared_game();
    let mut moments = Vec::new();
    let mut step = |change: &dyn Fn(&mut Game)| {
        moments.push((game.phase(), game.race().state().clone()));
        change(&mut game);
    };
    step(&|game| game.pick_place(GridPoint::new(2, 3)).unwrap());
    step(&|game| game.pick_place(GridPoint::new(2, 5)).unwrap());
    step(&|game| game.buy(&[Purchases::suggested(game.contest().rules(), 100)]).unwrap());
    step(&Game::leave_garage);
    step(&Game::leave_garage);
    step(&|game| game.play(drive(1, 0)).unwrap());
    step(&Game::end_early);
    assert!(game.is_over());
    while let Some(moment) = moments.pop() {
        game.undo();
        assert_eq!((game.phase(), game.race().state().clone()), moment);
    }
    assert!(!game.can_undo());
}

#[test]
fn a_resumed_game_undoes_into_the_garage_too() {
    let race = prepared_game().race().clone();
    let mut game = Game::resume(race, Phase::Racing, false, None);
    game.undo();
    assert_eq!(game.phase(), Phase::Shopping { player: 1 });
    game.undo();
    assert_eq!((game.phase(), game.can_undo()), (Phase::Shopping { player: 0 }, false));
}

#[test]
fn a_suggested_build_has_armour_and_uses_the_money() {
    for rules in [Preset::Garage.rules(), Preset::Agent.rules()] {
        for money in [5, 33, 100, 1_000_000] {
            let build = Purchases::suggested(&rules, money);
            assert!(build.0[Ware::Armour] > 0 && (money - 4..=money).contains(&build.cost()));
            assert!(build.0.iter().all(|(ware, &count)| count == 0 || ware.is_on_sale(&rules)));
        }
    }
}

#[test]
fn a_shuffle_depends_on_its_seed_alone() {
    let setup = Setup { players: players(4), shuffled: true, ..Setup::default() };
    let order = |seed| {
        setup
            .begin(&Arc::new(Course::new(strip())), &[], seed)
            .unwrap()
            .contest()
            .players()
            .to_vec()
    };
    assert_eq!(order(1), order(1));
    assert!((2..6).any(|seed| order(seed) != order(1)));
}
