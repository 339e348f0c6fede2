//! The state of a room, as programs are told it. Fields may be added, but none may change.

use serde_json::{Value, json};

use crate::files::formats::{Keyword, StateReport};
use crate::play::Seat;
use crate::play::room::{Absence, Holder, Room, Stage};

/// `viewer` is the seat of whoever asks.
pub fn state(room: &Room, viewer: Option<usize>) -> Value {
    let table = room.table_of(viewer);
    let game = room.game(table);
    let in_turn = match game.current_seat().filter(|_| room.is_playing(table)) {
        Some(Seat::Player(_)) if room.is_ghost_race() => Some(table),
        Some(Seat::Player(player)) => Some(player),
        Some(Seat::Host) | None => None,
    };
    let seats = room.seats().iter().enumerate().map(|(number, seat)| {
        json!({
            "seat": room.public_number(number),
            "colour": seat.pencil.keyword(),
            "name": seat.guest().map(|guest| &guest.name),
            "taken": seat.holder != Holder::Nobody,
            "computer": seat.absence == Some(Absence::Replaced),
            "missed_turn": room.has_missed_turn(number),
        })
    });
    json!({
        "revision": room.revision_for(viewer),
        "phase": phase(room.stage(table)),
        "seat": in_turn,
        "race": StateReport::from(game.race()),
        "you": viewer.map(|seat| room.public_number(seat)),
        "seats": seats.collect::<Value>(),
        "places": game.free_places().iter().map(|at| json!([at.x, at.y])).collect::<Value>(),
    })
}

pub fn phase(stage: Stage) -> &'static str {
    match stage {
        Stage::Lobby => "lobby",
        Stage::Placing => "placing",
        Stage::Shopping => "shopping",
        Stage::Racing => "racing",
        Stage::Over => "over",
    }
}
