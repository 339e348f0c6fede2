//! The riverboat rules: coal for turning, and passengers to finish.

use super::*;
use crate::testing::{plain_search, ring};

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
    assert_eq!(kit[Item::Coal], 5);
    assert_eq!(kit[Item::Passenger], 1);
    assert_eq!(kit[Item::Turbo], 0);

    let mut car = race(track, Rules::default(), &[(2, 5)], &[]);
    play(&mut car, &[EAST, EAST]);
    assert_eq!(car.state().cars[0].kit[Item::Passenger], 0);
    assert_eq!(car.state().cars[0].kit[Item::Turbo], 2);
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
    assert_eq!(race.state().cars[0].status, Status::Racing);
    assert_eq!(race.state().cars[0].progress.laps, 1);
}
