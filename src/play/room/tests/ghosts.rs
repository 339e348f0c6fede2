//! A class on one track.

use super::*;
use crate::files::formats::{read_room, write_room};

fn class(preset: Preset, guests: usize) -> Rig {
    let start = short_game(preset, &[Driver::Human], 1);
    let room = Room::for_ghosts(secret("key"), start, MAX_GUESTS, RoomOptions::default());
    Rig::new(room, guests)
}

#[test]
fn forty_guests_drive_the_same_line_without_meeting_or_waiting() {
    let mut rig = class(Preset::Beginner, MAX_GUESTS);
    assert_eq!(rig.send(Request::Join(guest(MAX_GUESTS))), Err(Denial::NoFreeSeat));
    let seen = rig.room.revision();
    for number in (0..MAX_GUESTS).rev() {
        assert_eq!(rig.room.revision_for(Some(number)), seen);
        rig.send(act_of(number, seen, Wish::Give(Command::Play(drive(1, 0))))).unwrap();
    }
    rig.drive(3, 0, 0).unwrap();
    for table in [3, 9, 5] {
        rig.finish_race(table);
    }
    let runs = rig.room.runs();
    let top: Vec<_> = runs.iter().take(4).map(|run| (run.seat, run.place)).collect();
    assert_eq!(top, [(5, Some(1)), (9, Some(1)), (3, Some(3)), (0, None)]);
}

#[test]
fn a_class_is_stored_with_each_guest_where_they_were() {
    let mut rig = class(Preset::Agent, 7);
    rig.send(Request::Host(Order::Begin)).unwrap();
    for seat in 0..7 {
        for _ in 0..seat {
            rig.wish(seat, Wish::Give(next_command(rig.room.game(seat)))).unwrap();
        }
    }
    let copy = read_room(&write_room(&rig.room)).unwrap();
    for table in 0..7 {
        assert_eq!(copy.game(table).moves_up_to(rig.room.game(table)), Some(Vec::new()));
    }

    let to_all = |command| Request::Host(Order::Give { revision: 0, command });
    rig.send(to_all(Command::EndRace)).unwrap();
    assert!((0..MAX_GUESTS).all(|table| !rig.room.is_playing(table)));
    rig.send(to_all(Command::Rematch)).unwrap();
    assert_eq!(rig.room.stage(6), Stage::Placing);
}
