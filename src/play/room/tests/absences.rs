//! It is never nobody's turn: clocks, and what the host does about those who have gone.

use super::*;
use crate::base::geometry::Vector;
use crate::engine::rules::{Action, Event, Status};

const SECOND: Duration = Duration::from_secs(1);

#[test]
fn nothing_that_a_guest_does_within_a_turn_winds_its_clock() {
    let mut rig = Rig::racing(Preset::Garage);
    rig.wait(TURN_TIME.saturating_sub(SECOND));
    rig.send(Request::Join(guest(0))).unwrap();
    rig.wish(0, Wish::Give(Command::Buy(rig.room.game(0).suggested_purchases(0)))).unwrap();
    assert_eq!(rig.room.time_left(0, rig.now), Some(SECOND));

    rig.wait(SECOND);
    assert_eq!(rig.room.time_left(0, rig.now), Some(TURN_TIME));
    rig.wait(TURN_TIME);
    assert_eq!(rig.room.stage(0), Stage::Racing);
    assert!(rig.room.game(0).lineup().players()[1].spending() > 0);
}

#[test]
fn a_car_whose_time_is_up_coasts_and_brakes_before_a_wall() {
    let mut rig = Rig::new(room_for(short_game(Preset::Beginner, &[Driver::Human], 1), None), 1);
    rig.send(Request::Host(Order::SetTurnTime(Some(TURN_TIME)))).unwrap();
    rig.drive(0, 0, 1).unwrap();
    let late = act_of(0, rig.room.revision(), Wish::Give(Command::Play(drive(1, 0))));
    for _ in 0..4 {
        rig.wait(TURN_TIME);
    }
    let race = rig.room.game(0).race();
    let actions: Vec<Action> = race.steps().iter().map(|step| step.action).collect();
    assert_eq!(actions, [drive(0, 1), drive(0, 0), drive(0, 0), drive(0, -1), drive(0, 0)]);
    assert!(!race.events().any(Event::is_accident));
    assert_eq!(race.state().cars[0].velocity, Vector::ZERO);
    assert_eq!(rig.send(late), Err(Denial::OutOfDate));
}

#[test]
fn a_guest_is_told_of_a_missed_turn_until_they_play_again() {
    let mut rig = Rig::racing(Preset::Beginner);
    rig.order(0, SeatOrder::Skip);
    rig.drive(1, 1, 0).unwrap();
    assert_eq!([0, 1].map(|seat| rig.room.has_missed_turn(seat)), [true, false]);
    rig.drive(0, 1, 0).unwrap();
    assert!(!rig.room.has_missed_turn(0));
}

#[test]
fn the_computer_drives_for_a_guest_until_they_are_back() {
    let mut rig = Rig::racing(Preset::Beginner);
    rig.order(0, SeatOrder::HandToComputer);
    assert!(rig.room.awaits_computer(0) && rig.room.next_deadline().is_none());
    let command = rig.room.computer_command(0, &|_| true);
    let answer = Request::Computer { table: 0, revision: rig.room.revision(), command };
    rig.send(answer.clone()).unwrap();
    rig.order(1, SeatOrder::Skip);
    rig.send(answer).unwrap();
    assert_eq!(rig.steps(), 2);

    rig.wish(0, Wish::ComeBack).unwrap();
    rig.drive(0, 0, 0).unwrap();
}

#[test]
fn a_removed_guest_retires_and_a_freed_seat_goes_to_the_next_device() {
    let mut rig = Rig::racing(Preset::Beginner);
    rig.order(0, SeatOrder::Remove);
    assert_eq!(rig.room.game(0).race().state().cars[0].status, Status::Retired);
    assert_eq!(rig.send(Request::Join(guest(0))), Err(Denial::NoFreeSeat));

    rig.order(1, SeatOrder::Free);
    assert_eq!(rig.drive(1, 1, 0), Err(Denial::UnknownToken));
    rig.send(Request::Join(guest(5))).unwrap();
    let wish = Wish::Give(Command::Play(drive(1, 0)));
    rig.send(act_of(5, rig.room.revision(), wish)).unwrap();
}

#[test]
fn one_guest_who_has_gone_cannot_hold_up_the_next_race() {
    let mut rig = Rig::racing(Preset::Beginner);
    rig.finish_race(0);
    rig.wait(TURN_TIME * 10);
    assert_eq!(rig.room.stage(0), Stage::Over);
    rig.wish(0, Wish::RaceAgain).unwrap();
    rig.wait(TURN_TIME);
    assert_eq!((rig.room.stage(0), rig.steps()), (Stage::Racing, 0));
}
