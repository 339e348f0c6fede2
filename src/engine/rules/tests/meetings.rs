//! Where rules meet.

use super::*;
use crate::engine::track::{Gate, ShapeKind};
use crate::play::Game;
use crate::play::tests::play_out;
use crate::testing::plain_search;
use crate::testing::{across, rectangle, ring, shape, strip};

const EAST: Action = Action::Drive(Vector::new(1, 0));
const COAST: Action = Action::Drive(Vector::ZERO);

fn agents() -> Rules {
    Rules { budget: 1000, ..Preset::Agent.rules() }
}

fn launch(x: i32, y: i32) -> Action {
    Action::Launch(Vector::new(x, y))
}

fn strip_with_wall(x: f64) -> Track {
    let mut track = strip();
    track.shapes.push(shape(ShapeKind::Wall, &[(x, 1.0), (x, 9.0)]));
    track
}

fn strip_with(tokens: &[Token]) -> Track {
    Track { tokens: tokens.to_vec(), ..strip() }
}

#[test]
fn a_turbo_is_spent_even_if_the_move_crashes() {
    let mut race = race(strip_with_wall(4.5), Preset::Advanced.rules(), &[(2, 5)], &[]);
    play(&mut race, &[EAST, drive(2, 0)]);
    let car = race.state().cars[0];
    assert_eq!((car.kit[Item::Turbo], car.damage, car.heading), (1, 3, Some(Vector::new(1, 0))));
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
    assert_eq!((race.state().cars[1].at, race.state().round), (GridPoint::new(3, 5), 2));
}

#[test]
fn finishing_comes_before_a_collision_and_leaves_later_tokens() {
    let tokens = [token(TokenKind::Money(7), 4, 5), token(TokenKind::Money(9), 5, 5)];
    let track = Track { finish: Some(Gate::Line(across(4.0))), ..strip_with(&tokens) };
    let mut race = race(track, Rules::default(), &[(2, 5), (5, 5)], &[]);
    play(&mut race, &[EAST, COAST, EAST]);
    let state = race.state();
    assert_eq!((state.place(race.lineup(), 0), state.cars[1].damage), (Some(1), 0));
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
    let events = game.race().steps().iter().flat_map(|step| &step.events);
    assert_eq!(events.filter(|event| matches!(event, Event::PassedCheckpoint { .. })).count(), 2);
    assert_eq!(game.race().state().cars[0].progress.laps, 2);
}

#[test]
fn new_armour_counts_against_a_missile_in_the_same_drive() {
    let track = strip_with(&[token(TokenKind::Repair, 3, 5)]);
    let mut race = race(track, agents(), &[(2, 5)], &[(ShopItem::Missile, 1)]);
    play(&mut race, &[launch(1, 0), EAST]);
    let car = race.state().cars[0];
    assert_eq!((car.status, car.damage, car.armour), (Status::Racing, 3, Some(5)));
}

#[test]
fn a_car_that_its_own_missile_wrecks_loses_its_turn_and_its_missiles() {
    let mut race = race(strip(), agents(), &[(2, 5), (2, 3)], &[(ShopItem::Missile, 2)]);
    play(&mut race, &[launch(1, 0), launch(0, 0)]);
    assert_eq!((race.state().next, race.state().missiles.len()), (Some(1), 0));
}

#[test]
fn missiles_move_oldest_first_and_die_on_walls() {
    let mut race = race(strip_with_wall(5.5), agents(), &[(2, 5)], &[(ShopItem::Missile, 2)]);
    play(&mut race, &[launch(2, 0), launch(0, 1), COAST, Action::Missile(Vector::ZERO)]);
    assert_eq!(
        race.state().missiles.iter().map(|missile| missile.at).collect::<Vec<_>>(),
        [GridPoint::new(2, 6)]
    );
    assert_eq!(race.play(Action::Oil), Err(IllegalAction::MissileMustMove));
    play(&mut race, &[Action::Missile(Vector::ZERO)]);
    assert_eq!(race.play(Action::Missile(Vector::ZERO)), Err(IllegalAction::NoMissileToMove));
}

#[test]
fn oil_works_with_slicks_off_and_a_crash_ends_the_slide() {
    let rules = Rules { slicks: false, ..agents() };
    let mut race =
        race(strip(), rules, &[(6, 2), (5, 3)], &[(ShopItem::Oil, 1), (ShopItem::Armour, 5)]);
    play(&mut race, &[EAST, drive(0, -1), Action::Oil, COAST]);
    assert!(race.state().is_sliding(race.lineup(), 1));
    assert_eq!(
        race.choices().iter().filter(|choice| matches!(choice.action, Action::Drive(_))).count(),
        1
    );
    play(&mut race, &[COAST]);
    assert_eq!(
        (race.state().cars[1].damage, race.state().is_sliding(race.lineup(), 1)),
        (1, false)
    );
}

#[test]
fn cars_back_to_back_fire_at_once() {
    let mut race = race(strip(), agents(), &[(4, 5), (5, 4)], &[(ShopItem::Gun, 1)]);
    play(&mut race, &[EAST, drive(-1, 0)]);
    assert!(race.state().cars.iter().all(|car| car.status == Status::Wrecked));
}

#[test]
fn abreast_is_not_behind() {
    let mut race = race(strip(), agents(), &[(4, 6), (5, 4)], &[(ShopItem::Gun, 1)]);
    play(&mut race, &[EAST, drive(0, 1)]);
    assert!(race.state().cars.iter().all(|car| car.damage == 0));
}

#[test]
fn a_wall_stops_gunfire_but_a_crash_does_not() {
    let mut track = strip();
    track.shapes.push(shape(ShapeKind::Wall, &[(1.0, 4.5), (9.0, 4.5)]));
    let mut walled = race(track, agents(), &[(4, 5), (4, 4)], &[(ShopItem::Gun, 1)]);
    play(&mut walled, &[EAST]);
    assert_eq!(walled.state().cars[1].damage, 0);

    let mut crashed = race(
        strip_with_wall(5.5),
        agents(),
        &[(4, 5), (4, 4)],
        &[(ShopItem::Gun, 1), (ShopItem::Armour, 9)],
    );
    play(&mut crashed, &[EAST, COAST, COAST]);
    assert_eq!(crashed.state().cars.iter().map(|car| car.damage).collect::<Vec<_>>(), [1, 3]);
}

#[test]
fn a_boat_without_coal_can_only_keep_its_way_or_slow_down() {
    let mut race = race(strip(), Preset::Riverboat.rules(), &[(2, 2)], &[]);
    play(&mut race, &[EAST, EAST]);
    for _ in 0..3 {
        play(&mut race, &[drive(0, 1), drive(0, -1)]);
    }
    assert_eq!(race.state().cars[0].kit[Item::Coal], 0);
    assert_eq!(race.play(drive(0, 1)), Err(IllegalAction::NoneLeft(Item::Coal)));
    play(&mut race, &[drive(-1, 0), drive(0, 1)]);
}

#[test]
fn coal_burns_in_a_crash_and_boat_tokens_ignore_the_token_switch() {
    let mut track = strip_with_wall(6.0);
    track.tokens = vec![token(TokenKind::Passenger, 3, 5), token(TokenKind::Turbos, 4, 5)];
    let rules = Rules { tokens: false, ..Preset::Riverboat.rules() };
    let mut boat = race(track.clone(), rules, &[(2, 5)], &[]);
    play(&mut boat, &[EAST, EAST, drive(0, 1)]);
    let kit = boat.state().cars[0].kit;
    assert_eq!((kit[Item::Coal], kit[Item::Passenger], kit[Item::Turbo]), (5, 1, 0));

    let mut car = race(track, Rules::default(), &[(2, 5)], &[]);
    play(&mut car, &[EAST, EAST]);
    assert_eq!(
        (car.state().cars[0].kit[Item::Passenger], car.state().cars[0].kit[Item::Turbo]),
        (0, 2)
    );
}

#[test]
fn a_boat_needs_its_passengers_only_for_the_last_lap() {
    let line =
        plain_search(&race(ring(), Rules { laps: 2, ..Rules::default() }, &[(6, 4)], &[])).unwrap();
    let mut track = ring();
    track.tokens =
        track.size.bounds().grid_points().map(|at| Token { at, kind: TokenKind::Coal }).collect();
    let mut race = race(track, Rules { laps: 2, ..Preset::Riverboat.rules() }, &[(6, 4)], &[]);
    play(&mut race, &line.into_iter().map(Action::Drive).collect::<Vec<_>>());
    assert_eq!(
        (race.state().cars[0].status, race.state().cars[0].progress.laps),
        (Status::Racing, 1)
    );
}

#[test]
fn unlimited_armour_outlasts_any_crash() {
    let mut race = race(strip(), Rules { armour: None, ..Rules::default() }, &[(2, 5)], &[]);
    play(&mut race, &[drive(-1, 0); 20]);
    assert_eq!((race.state().cars[0].status, race.state().cars[0].damage), (Status::Racing, 20));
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
