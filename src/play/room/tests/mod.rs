//! The room's tests, and what tests elsewhere need to fill one.

mod absences;
mod ghosts;
mod guarantees;

use std::sync::Arc;
use std::time::Instant;

use super::*;
use crate::engine::rules::Preset;
use crate::engine::rules::tests::drive;
use crate::engine::track::{Course, Gate, Track};
use crate::play::GameSetup;
use crate::testing::{across, strip};

pub const TURN_TIME: Duration = Duration::from_secs(30);

pub fn secret(word: &str) -> Secret {
    Secret::read(&format!("{word:-<12}")).unwrap()
}

/// With fair play, on a sprint that takes four moves.
pub fn short_game(preset: Preset, drivers: &[Driver], races: usize) -> Game {
    let track = Track { finish: Some(Gate::Line(across(10.0))), ..strip() };
    let course = Arc::new(Course::new(track));
    let mut setup = GameSetup::for_drivers(preset.rules(), drivers).unwrap();
    setup.fair_play = races > 1;
    setup.picks_places = preset == Preset::Agent;
    setup.begin(&course, &vec![Arc::clone(&course); races - 1], 0).unwrap()
}

/// Full speed ahead, or whatever else is due.
pub fn next_command(game: &Game) -> Command {
    let faster = drive(1, 0);
    if game.race().is_over() {
        Command::NextRace
    } else if game.phase() == Phase::Racing
        && game.race().choices().iter().any(|choice| choice.action == faster)
    {
        Command::Play(faster)
    } else {
        game.command_for_absent_player()
    }
}

/// All of its people are guests.
pub fn room_for(game: Game, turn_time: Option<Duration>) -> Room {
    let options = RoomOptions { turn_time, is_unattended: true, port: None };
    Room::at_table(secret("key"), game, &Pencil::ALL, options)
}

pub fn guest(number: usize) -> Guest {
    let token = secret(&format!("token{number}"));
    Guest::new(&format!("Guest {number}"), token, secret(&format!("ticket{number}")))
}

pub fn act_of(number: usize, revision: u64, wish: Wish) -> Request {
    Request::Act { token: guest(number).token.reveal().to_owned(), act: Act { revision, wish } }
}

/// A room with a clock that only the test moves.
struct Rig {
    room: Room,
    now: Instant,
}

impl Rig {
    fn new(room: Room, guests: usize) -> Self {
        let mut rig = Self { room, now: Instant::now() };
        for number in 0..guests {
            rig.send(Request::Join(guest(number))).unwrap();
        }
        rig
    }

    /// Two guests, who have joined.
    fn racing(preset: Preset) -> Self {
        Self::new(room_for(short_game(preset, &[Driver::Human; 2], 1), Some(TURN_TIME)), 2)
    }

    fn send(&mut self, request: Request) -> Result<(), Denial> {
        self.room.handle(request, self.now, &mut |_| Ok(()))
    }

    fn wish(&mut self, guest: usize, wish: Wish) -> Result<(), Denial> {
        self.send(act_of(guest, self.room.revision_for(Some(guest)), wish))
    }

    fn drive(&mut self, guest: usize, x: i32, y: i32) -> Result<(), Denial> {
        self.wish(guest, Wish::Give(Command::Play(drive(x, y))))
    }

    fn order(&mut self, seat: usize, order: SeatOrder) {
        self.send(Request::Host(Order::ForSeat(seat, order))).unwrap();
    }

    fn wait(&mut self, time: Duration) {
        self.now += time;
        self.send(Request::CheckClocks).unwrap();
    }

    fn finish_race(&mut self, table: usize) {
        while let Some(seat) = self.room.seat_in_turn(table) {
            self.wish(seat, Wish::Give(next_command(self.room.game(table)))).unwrap();
        }
    }

    fn steps(&self) -> usize {
        self.room.game(0).race().steps().len()
    }
}
