//! Drives in which several rules meet: items, crashes, collisions, tokens, checkpoints and the finish.
//!
//! Each test is one short race on a straight strip or a small ring, and pins down which rule comes
//! first.

use super::*;
use crate::engine::track::Gate;
use crate::play::Game;
use crate::play::tests::play_out;
use crate::testing::{across, english, rectangle, ring};

#[test]
fn a_turbo_is_spent_even_if_the_move_crashes() {
    let mut race = race(strip_with_wall(4.5), Preset::Advanced.rules(), &[(2, 5)], &[]);
    play(&mut race, &[EAST, drive(2, 0)]);
    let car = race.state().cars[0];
    assert_eq!(car.kit[Item::Turbo], 1);
    assert_eq!(car.damage, 3);
    assert_eq!(car.heading, Some(Vector::new(1, 0)));
}

#[test]
fn with_eight_way_steering_a_knights_change_is_a_turbo() {
    let rules = Rules { steering: Steering::Eight, ..Preset::Advanced.rules() };
    let mut race = race(strip(), rules, &[(2, 5)], &[]);
    play(&mut race, &[EAST, drive(2, -1)]);
    assert_eq!(race.state().cars[0].kit[Item::Turbo], 1);
}

#[test]
fn a_booster_cannot_slow_a_car() {
    let mut race = race(strip(), agents(), &[(2, 5)], &[(ShopItem::Booster, 1)]);
    play(&mut race, &[EAST, EAST, EAST]);
    assert_eq!(race.play(drive(-3, 0)), Err(IllegalAction::ChangeTooLarge));
}

#[test]
fn a_collision_takes_no_token_and_can_put_both_cars_out() {
    let rules = Rules { armour: Some(1), ..Rules::default() };
    let mut race =
        race(strip_with(&[token(TokenKind::Repair, 4, 5)]), rules, &[(2, 5), (5, 5)], &[]);
    play(&mut race, &[EAST, COAST, EAST]);
    assert!(race.is_over());
    assert_eq!(race.state().tokens.len(), 1);
    assert!(race.state().cars.iter().all(|car| car.status == Status::Wrecked && car.damage == 2));
}

#[test]
fn a_car_that_has_left_is_no_obstacle() {
    let mut race = race(strip(), Rules::default(), &[(3, 5), (2, 5)], &[]);
    play(&mut race, &[Action::Retire, EAST]);
    assert_eq!(race.state().cars[1].at, GridPoint::new(3, 5));
    assert_eq!(race.state().round, 2);
}

#[test]
fn finishing_comes_before_a_collision_and_leaves_later_tokens() {
    let tokens = [token(TokenKind::Money(7), 4, 5), token(TokenKind::Money(9), 5, 5)];
    let track = Track { finish: Some(Gate::Line(across(4.0))), ..strip_with(&tokens) };
    let mut race = race(track, Rules::default(), &[(2, 5), (5, 5)], &[]);
    play(&mut race, &[EAST, COAST, EAST]);
    let state = race.state();
    assert_eq!(state.place(race.lineup(), 0), Some(1));
    assert_eq!(state.cars[1].damage, 0);
    assert_eq!(state.money(race.lineup(), 0), 7);
}

#[test]
fn a_checkpoint_on_the_finish_line_counts_first() {
    let line = Gate::Line(across(3.0));
    let track = Track { finish: Some(line.clone()), checkpoints: vec![line], ..strip() };
    let mut race = race(track, Rules::default(), &[(2, 5)], &[]);
    play(&mut race, &[EAST]);
    assert!(race.is_over());
}

#[test]
fn checkpoints_are_due_again_in_each_lap() {
    let mut track = ring();
    track.checkpoints =
        vec![Gate::Areas(vec![rectangle(ShapeKind::Area, (11.5, 7.5), (12.5, 8.5)).polygon()])];
    let mut game =
        Game::begin(lineup(track, Rules { laps: 2, ..Rules::default() }, players(1)), false, None);
    play_out(&mut game);
    let events = game.race().events();
    assert_eq!(events.filter(|event| matches!(event, Event::PassedCheckpoint { .. })).count(), 2);
    assert_eq!(game.race().state().cars[0].progress.laps, 2);
}

#[test]
fn unlimited_armour_outlasts_any_crash() {
    let mut race = race(strip(), Rules { armour: None, ..Rules::default() }, &[(2, 5)], &[]);
    play(&mut race, &[drive(-1, 0); 20]);
    assert_eq!(race.state().cars[0].status, Status::Racing);
    assert_eq!(race.state().cars[0].damage, 20);
}

/// A car at rest on open paper has 5 or 9 drives in every turn, and each leads somewhere else.
#[test]
fn the_counts_of_all_move_sequences_are_powers_of_the_free_changes() {
    fn sequences(race: &Race, depth: u32) -> usize {
        let drives = race.choices().into_iter().filter(|choice| choice.action != Action::Retire);
        let follow = |choice: Choice| {
            let mut race = race.clone();
            race.play(choice.action).unwrap();
            sequences(&race, depth - 1)
        };
        if depth == 1 { drives.count() } else { drives.map(follow).sum() }
    }
    let open = |rules| race(Track::default(), rules, &[(18, 20)], &[]);
    assert_eq!(sequences(&open(Rules::default()), 4), 625);
    assert_eq!(sequences(&open(Preset::Classic.rules()), 3), 729);
    // At speed 1, five of the eight changes of size 2 are turbos, and none is a brake.
    assert_eq!(sequences(&open(Preset::Advanced.rules()), 2), 5 + 4 * (5 + 5));
}

#[test]
fn damage_beyond_the_armour_is_not_told_as_a_part_of_it() {
    let mut car = race(strip(), Rules::default(), &[(2, 5)], &[]).state().cars[0];
    car.armour = Some(6);
    car.damage = 6;
    assert_eq!(english(&narration::damage(&car)), "Damage 6 of 6");
    car.damage = 9;
    assert_eq!(english(&narration::damage(&car)), "Damage 9, armour only 6");
}
