//! The file of a hosted game: a race or a championship file with one more field, `room`.
//!
//! So one atomic save keeps a move together with the record of who made it, and the file opens
//! like any other race. The field holds the secrets of the room and its seats. Whoever opens the
//! file as a race drops it, so that no copy, code or answer to a guest can carry it on.

use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use super::command_file::{read_commands, read_wish, write_commands, write_wish};
use super::{Content, Keyword, json};
use crate::base::language::{Message, message};
use crate::engine::rules::{Driver, Pencil};
use crate::play::Game;
use crate::play::room::{
    Absence, Act, Guest, Holder, MAX_GUESTS, Room, RoomOptions, RoomSeat, Secret,
};

pub(super) const ROOM: &str = "room";
const VERSION: u64 = 1;
/// The largest whole number that every reader of JSON keeps exact.
const MAX_REVISION: u64 = 1 << 53;

/// Nothing of the file but that field.
#[derive(Deserialize)]
struct WithRoom {
    #[serde(default)]
    room: Value,
}

pub fn write_room(room: &Room) -> String {
    let seats = room.seats().iter().enumerate().map(|(number, seat)| {
        let mut fields = write_seat(seat);
        if room.is_ghost_race() {
            fields["run"] = write_commands(&room.game(number).commands_of_lone_car());
        }
        fields
    });
    let fields = json!({
        "version": VERSION,
        "key": room.key.reveal(),
        "port": room.options.port,
        "turn_seconds": room.options.turn_time.map(|time| time.as_secs()),
        "unattended": room.options.is_unattended,
        "ghosts": room.is_ghost_race(),
        "begun": room.has_begun(),
        "revision": room.revision(),
        "seats": seats.collect::<Value>(),
    });
    let game = super::write_game(room.common_game());
    let game_fields = game.trim_end().strip_suffix('}').unwrap_or_default().trim_end();
    format!("{game_fields},\n  \"{ROOM}\": {fields}\n}}\n")
}

fn write_seat(seat: &RoomSeat) -> Value {
    let holder = match &seat.holder {
        Holder::Host => json!("host"),
        Holder::Nobody => Value::Null,
        Holder::Guest(guest) => json!({
            "name": guest.name,
            "token": guest.token.reveal(),
            "ticket": guest.ticket.reveal(),
            "last": guest.last_act.as_ref().map(write_act),
            "ready": guest.is_ready,
        }),
    };
    let absence = seat.absence.map(|absence| match absence {
        Absence::Replaced => "replaced",
        Absence::Removed => "removed",
    });
    json!({"colour": seat.pencil.keyword(), "holder": holder, "absence": absence})
}

/// As a guest sends it.
pub fn write_act(act: &Act) -> Value {
    json!({"revision": act.revision, "action": write_wish(&act.wish)})
}

pub fn read_room(text: &str) -> Result<Room, Message> {
    let Content::Game(game) = super::read(text)?.content else {
        return Err(message!("file-no-room"));
    };
    let WithRoom { room: fields } = json::parse(text)?;
    match fields["version"].as_u64() {
        None => Err(message!("file-no-room")),
        Some(version) if version > VERSION => {
            Err(message!("file-newer-version", version = version as f64))
        }
        Some(_) => restore(game, &fields).ok_or(message!("file-room-damaged")),
    }
}

fn restore(game: Game, fields: &Value) -> Option<Room> {
    let key = read_secret(&fields["key"])?;
    let turn_seconds = fields["turn_seconds"].as_u64().and_then(|it| u32::try_from(it).ok());
    let options = RoomOptions {
        turn_time: turn_seconds.map(|seconds| Duration::from_secs(seconds.max(1).into())),
        is_unattended: fields["unattended"].as_bool()?,
        port: fields["port"].as_u64().and_then(|port| port.try_into().ok()),
    };
    let listed = fields["seats"].as_array()?;
    let seats: Vec<RoomSeat> = listed.iter().map(read_seat).collect::<Option<_>>()?;
    let mut runs = Vec::new();
    let mut room = if fields["ghosts"].as_bool()? {
        if game.lineup().car_count() != 1 || !(1..=MAX_GUESTS).contains(&seats.len()) {
            return None;
        }
        for seat in listed {
            runs.push(read_commands(&seat["run"]).ok()?);
        }
        Room::for_ghosts(key, game, seats.len(), options)
    } else if has_seat_for_each_person(&game, &seats) {
        Room::at_table(key, game, &[], options)
    } else {
        return None;
    };
    let revision = fields["revision"].as_u64().filter(|&revision| revision < MAX_REVISION)?;
    room.restore(revision, fields["begun"].as_bool()?, seats, runs).ok()?;
    Some(room)
}

fn has_seat_for_each_person(game: &Game, seats: &[RoomSeat]) -> bool {
    let players = game.lineup().players().iter();
    let people: Vec<_> = players.filter(|player| player.driver == Driver::Human).collect();
    let is_seated = |pencil| seats.iter().any(|seat| seat.pencil == pencil);
    people.len() == seats.len() && people.iter().all(|person| is_seated(person.pencil))
}

fn read_seat(fields: &Value) -> Option<RoomSeat> {
    let holder = match &fields["holder"] {
        Value::Null => Holder::Nobody,
        Value::String(_) => Holder::Host,
        guest => Holder::Guest(read_guest(guest)?),
    };
    let absence = match fields["absence"].as_str() {
        None => None,
        Some("replaced") => Some(Absence::Replaced),
        Some("removed") => Some(Absence::Removed),
        Some(_) => return None,
    };
    Some(RoomSeat { pencil: Pencil::from_keyword(fields["colour"].as_str()?)?, holder, absence })
}

fn read_guest(fields: &Value) -> Option<Guest> {
    let token = read_secret(&fields["token"])?;
    let ticket = read_secret(&fields["ticket"])?;
    let mut guest = Guest::new(fields["name"].as_str()?, token, ticket);
    guest.is_ready = fields["ready"].as_bool()?;
    if let Some(revision) = fields["last"]["revision"].as_u64() {
        guest.last_act = Some(Act { revision, wish: read_wish(&fields["last"]["action"]).ok()? });
    }
    Some(guest)
}

fn read_secret(value: &Value) -> Option<Secret> {
    Secret::read(value.as_str()?)
}
