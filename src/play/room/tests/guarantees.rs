//! Nothing is lost or played twice, and nobody acts for another.

use super::*;
use crate::base::language::message;

#[test]
fn the_game_begins_when_the_last_seat_is_taken_and_a_lost_answer_costs_no_seat() {
    let mut rig = Rig::new(room_for(short_game(Preset::Beginner, &[Driver::Human; 2], 1), None), 1);
    assert_eq!(rig.drive(0, 1, 0), Err(Denial::NotBegun));
    let again = Guest { token: secret("another"), ..guest(0) };
    rig.send(Request::Join(again)).unwrap();
    assert_eq!(rig.room.stage(0), Stage::Lobby);
    assert_eq!(rig.room.seats()[0].guest(), Some(&guest(0)));

    rig.send(Request::Join(guest(1))).unwrap();
    assert_eq!(rig.room.stage(0), Stage::Racing);
    assert_eq!(rig.room.game(0).lineup().players()[1].name, "Guest 1");
    assert_eq!(rig.send(Request::Join(guest(2))), Err(Denial::NoFreeSeat));
}

#[test]
fn a_request_that_comes_again_or_late_plays_nothing() {
    let mut rig = Rig::racing(Preset::Beginner);
    let first = act_of(0, rig.room.revision(), Wish::Give(Command::Play(drive(1, 0))));
    let second_tap = act_of(0, rig.room.revision(), Wish::Give(Command::Play(drive(0, 0))));
    rig.send(first.clone()).unwrap();
    rig.drive(1, 1, 0).unwrap();
    assert_eq!(rig.send(first.clone()), Ok(()));
    assert_eq!(rig.send(second_tap), Err(Denial::OutOfDate));
    assert_eq!(rig.steps(), 2);

    let from_the_future =
        act_of(0, rig.room.revision() + 1, Wish::Give(Command::Play(drive(0, 0))));
    assert_eq!(rig.send(from_the_future), Err(Denial::OutOfDate));
    rig.drive(0, 1, 0).unwrap();
    rig.drive(1, 1, 0).unwrap();
    assert_eq!(rig.send(first), Err(Denial::OutOfDate));
    assert_eq!(rig.steps(), 4);
}

#[test]
fn a_move_that_cannot_be_stored_is_not_made() {
    let mut rig = Rig::racing(Preset::Beginner);
    let request = act_of(0, rig.room.revision(), Wish::Give(Command::Play(drive(1, 0))));
    let outcome = rig.room.handle(request.clone(), rig.now, &mut |_| Err(message!("disk-full")));
    assert_eq!(outcome, Err(Denial::NotKept(message!("disk-full"))));
    assert_eq!(rig.steps(), 0);
    rig.send(request).unwrap();
    assert_eq!(rig.steps(), 1);
}

#[test]
fn nobody_moves_the_car_of_another_or_gives_the_hosts_commands() {
    let mut rig = Rig::racing(Preset::Beginner);
    assert_eq!(rig.drive(1, 1, 0), Err(Refusal::NotYourTurn.into()));
    let stranger = act_of(7, rig.room.revision(), Wish::Give(Command::Play(drive(1, 0))));
    assert_eq!(rig.send(stranger), Err(Denial::UnknownToken));
    assert_eq!(rig.wish(0, Wish::Give(Command::EndRace)), Err(Refusal::HostOnly.into()));
    let command = Command::Play(drive(1, 0));
    let by_host = Order::Give { revision: rig.room.revision(), command };
    assert_eq!(rig.send(Request::Host(by_host)), Err(Refusal::NotYourTurn.into()));
    assert_eq!(rig.steps(), 0);
}

#[test]
fn a_guest_keeps_their_car_when_the_order_of_turns_moves_on() {
    let game = short_game(Preset::Beginner, &[Driver::Human; 2], 2);
    let mut rig = Rig::new(room_for(game, None), 2);
    rig.finish_race(0);
    let seen = rig.room.revision();
    rig.send(act_of(0, seen, Wish::RaceAgain)).unwrap();
    assert_eq!(rig.room.stage(0), Stage::Over);
    rig.send(act_of(1, seen, Wish::RaceAgain)).unwrap();
    assert_eq!((rig.room.public_number(0), rig.room.public_number(1)), (1, 0));
    assert_eq!(rig.drive(0, 1, 0), Err(Refusal::NotYourTurn.into()));
    rig.drive(1, 1, 0).unwrap();
    assert_eq!(rig.room.game(0).lineup().players()[0].name, "Guest 1");
}

#[test]
fn a_name_cannot_break_a_line_or_turn_the_text() {
    let name = |typed: &str| Guest::new(typed, secret("token"), secret("ticket")).name;
    assert_eq!(name(" <b>Sara</b>\n\u{202e}\u{1b}[2J "), "<b>Sara</b> [2J");
    assert_eq!(name("علی\u{200c}رضا"), "علی\u{200c}رضا");
    assert_eq!(name(&"ß".repeat(5000)).chars().count(), 32);
}

#[test]
fn secrets_are_drawn_afresh_and_match_only_themselves() {
    let key = Secret::new_key().unwrap();
    assert_ne!(key, Secret::new_key().unwrap());
    assert!(key.is(key.reveal()));
    assert!(!key.is(&key.reveal()[..9]) && !key.is(""));
    assert_eq!(Secret::read("../../etc/passwd"), None);
}
