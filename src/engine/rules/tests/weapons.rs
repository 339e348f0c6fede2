//! Missiles, oil and guns, where they meet each other and the other rules.
//!
//! The cars here have only what the test buys for them, so one without armour is out at the first
//! hit.

use super::*;

fn launch(x: i32, y: i32) -> Action {
    Action::Launch(Vector::new(x, y))
}

#[test]
fn new_armour_counts_against_a_missile_in_the_same_drive() {
    let track = strip_with(&[token(TokenKind::Repair, 3, 5)]);
    let mut race = race(track, agents(), &[(2, 5)], &[(ShopItem::Missile, 1)]);
    play(&mut race, &[launch(1, 0), EAST]);
    let car = race.state().cars[0];
    assert_eq!(car.status, Status::Racing);
    assert_eq!(car.damage, 3);
    assert_eq!(car.armour, Some(5));
}

#[test]
fn a_car_that_its_own_missile_wrecks_loses_its_turn_and_its_missiles() {
    let mut race = race(strip(), agents(), &[(2, 5), (2, 3)], &[(ShopItem::Missile, 2)]);
    play(&mut race, &[launch(1, 0), launch(0, 0)]);
    assert_eq!(race.state().next, Some(1));
    assert_eq!(race.state().missiles.len(), 0);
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
    assert_eq!(race.state().cars[1].damage, 1);
    assert!(!race.state().is_sliding(race.lineup(), 1));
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
