//! A game whose players sit at other devices, with no network in it.
//!
//! A [`Room`] knows who holds which seat, and referees for them. [`Room::handle`] is the only way
//! to change one. It has the changed room stored before it takes effect, so nothing is ever
//! acknowledged that a crash could lose, and it is told the time, so tests need not wait.
//!
//! Each change gives the room a new revision. A guest says at which revision they decided, so a
//! request that comes twice, or late, is never played in another turn than it was meant for.
//!
//! Usually all sit at one table. In a ghost race each guest has a table and a game of their own.

mod clock;
mod handling;
mod orders;
mod request;
mod seat;
mod secret;
mod standings;

use std::collections::BTreeSet;
use std::time::Duration;

pub use request::{Act, Denial, Order, Request, SeatOrder, Wish};
pub use seat::{Absence, Guest, Holder, RoomSeat};
pub use secret::Secret;
pub use standings::Run;

use self::clock::Clock;
use super::{Command, Game, Phase, Refusal};
use crate::engine::rules::{Driver, Pencil};

/// In a ghost race.
pub const MAX_GUESTS: usize = 40;

/// It is cheap to copy.
#[derive(Clone, Debug)]
pub struct Room {
    /// Whoever knows it may watch, and take a free seat.
    pub key: Secret,
    pub options: RoomOptions,
    revision: u64,
    has_begun: bool,
    /// What each guest of a ghost race begins from.
    ghost_start: Option<Game>,
    tables: Vec<Table>,
    /// One for each person. In a ghost race, each has the table of the same number.
    seats: Vec<RoomSeat>,
    /// The seats whose last turn was played for them. It only serves to tell them, so is not stored.
    missed_turn: BTreeSet<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RoomOptions {
    pub turn_time: Option<Duration>,
    /// With nobody at the host's side, the guests agree among themselves when to race again.
    pub is_unattended: bool,
    /// Where it was last served, so that its links work again after a restart.
    pub port: Option<u16>,
}

#[derive(Clone, Debug)]
struct Table {
    game: Game,
    /// The room's revision when this table last changed. An older decision is out of date.
    changed_at: u64,
    clock: Option<Clock>,
}

/// How far the game at a table has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Lobby,
    Placing,
    Shopping,
    Racing,
    /// The race is, though a championship may go on.
    Over,
}

/// Opening a room.
impl Room {
    /// The players with the colours of the `guests` are awaited. Other people sit with the host.
    pub fn at_table(key: Secret, game: Game, guests: &[Pencil], options: RoomOptions) -> Self {
        let people = game.lineup().players().iter().filter(|player| player.driver == Driver::Human);
        let seats = people.map(|player| {
            let holder =
                if guests.contains(&player.pencil) { Holder::Nobody } else { Holder::Host };
            RoomSeat::new(player.pencil, holder)
        });
        let seats = seats.collect();
        Self::new(key, options, vec![Table::new(game)], seats)
    }

    /// A ghost race, in which each of the `guests` plays `start`, a game of one car.
    pub fn for_ghosts(key: Secret, start: Game, guests: usize, options: RoomOptions) -> Self {
        let pencils = Pencil::ALL.into_iter().cycle().take(guests.clamp(1, MAX_GUESTS));
        let seats: Vec<_> = pencils.map(|pencil| RoomSeat::new(pencil, Holder::Nobody)).collect();
        let tables = seats.iter().map(|seat| Table::new(fresh_run(&start, seat))).collect();
        Self { ghost_start: Some(start), ..Self::new(key, options, tables, seats) }
    }

    fn new(key: Secret, options: RoomOptions, tables: Vec<Table>, seats: Vec<RoomSeat>) -> Self {
        Self {
            key,
            options,
            revision: 0,
            has_begun: false,
            ghost_start: None,
            tables,
            seats,
            missed_turn: BTreeSet::new(),
        }
    }

    /// Puts a room that has just been opened back as it was stored. A ghost race has as many
    /// `runs` as `seats`: the commands that each guest has given.
    pub fn restore(
        &mut self,
        revision: u64,
        has_begun: bool,
        seats: Vec<RoomSeat>,
        runs: Vec<Vec<Command>>,
    ) -> Result<(), Refusal> {
        if let Some(start) = &self.ghost_start {
            self.tables.clear();
            for (seat, commands) in seats.iter().zip(runs) {
                let mut game = fresh_run(start, seat);
                for command in commands {
                    game.apply_at_shared_screen(command)?;
                }
                self.tables.push(Table::new(game));
            }
        }
        for table in &mut self.tables {
            table.changed_at = revision;
        }
        self.revision = revision;
        self.has_begun = has_begun;
        self.seats = seats;
        Ok(())
    }
}

/// Asking about a room. A viewer is the number of a seat, or `None` for a spectator.
impl Room {
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// It goes up with each change that concerns the viewer. A guest in a ghost race is not
    /// disturbed by the others' moves until their own race is over.
    pub fn revision_for(&self, viewer: Option<usize>) -> u64 {
        let table = self.table_of(viewer);
        let is_alone = self.is_ghost_race() && viewer.is_some() && self.is_playing(table);
        if is_alone { self.tables[table].changed_at } else { self.revision }
    }

    pub fn has_begun(&self) -> bool {
        self.has_begun
    }

    pub fn is_ghost_race(&self) -> bool {
        self.ghost_start.is_some()
    }

    /// The game at the one table, or that which a ghost race begins from.
    pub fn common_game(&self) -> &Game {
        self.ghost_start.as_ref().unwrap_or(&self.tables[0].game)
    }

    pub fn seats(&self) -> &[RoomSeat] {
        &self.seats
    }

    pub fn seat_with_token(&self, token: &str) -> Option<usize> {
        self.seats.iter().position(|seat| seat.guest().is_some_and(|guest| guest.token.is(token)))
    }

    pub fn seat_with_ticket(&self, ticket: &str) -> Option<usize> {
        self.seats.iter().position(|seat| seat.guest().is_some_and(|guest| guest.ticket.is(ticket)))
    }

    pub fn has_missed_turn(&self, seat: usize) -> bool {
        self.missed_turn.contains(&seat) && self.is_playing(self.table_of(Some(seat)))
    }

    pub fn has_free_seat(&self) -> bool {
        self.seats.iter().any(RoomSeat::is_free)
    }

    /// The number by which others know a seat: its player's in this race, or in a ghost race its own.
    pub fn public_number(&self, seat: usize) -> usize {
        if self.is_ghost_race() {
            return seat;
        }
        self.common_game().player_with(self.seats[seat].pencil).unwrap_or(seat)
    }

    pub fn table_count(&self) -> usize {
        self.tables.len()
    }

    pub fn table_of(&self, viewer: Option<usize>) -> usize {
        viewer.filter(|_| self.is_ghost_race()).unwrap_or(0)
    }

    pub fn game(&self, table: usize) -> &Game {
        &self.tables[table].game
    }

    pub fn changed_at(&self, table: usize) -> u64 {
        self.tables[table].changed_at
    }

    pub fn stage(&self, table: usize) -> Stage {
        let game = self.game(table);
        match game.phase() {
            _ if !self.has_begun => Stage::Lobby,
            Phase::Placing { .. } => Stage::Placing,
            Phase::Shopping { .. } => Stage::Shopping,
            Phase::Racing if game.race().is_over() => Stage::Over,
            Phase::Racing => Stage::Racing,
        }
    }

    /// Whether a turn is due at the table. In a ghost race, none is until a guest sits there.
    pub fn is_playing(&self, table: usize) -> bool {
        let is_empty = self.is_ghost_race() && self.seats[table].guest().is_none();
        !is_empty && !matches!(self.stage(table), Stage::Lobby | Stage::Over)
    }

    /// The seat whose turn it is at the table. A computer driver of the game itself has none.
    pub fn seat_in_turn(&self, table: usize) -> Option<usize> {
        let player = self.game(table).current_player().filter(|_| self.is_playing(table))?;
        if self.is_ghost_race() {
            return Some(table);
        }
        self.seats.iter().position(|seat| seat.pencil == player.pencil)
    }

    /// Whether the person in this seat has to act now.
    pub fn awaits(&self, seat: usize) -> bool {
        let is_in_turn = self.seat_in_turn(self.table_of(Some(seat))) == Some(seat);
        is_in_turn && self.seats[seat].absence.is_none()
    }

    /// Whether the computer has to act at the table, for itself or for a person who has gone.
    pub fn awaits_computer(&self, table: usize) -> bool {
        match self.seat_in_turn(table) {
            Some(seat) => self.seats[seat].absence == Some(Absence::Replaced),
            None => self.is_playing(table),
        }
    }

    /// What the computer does at the table. It may take long to work out.
    pub fn computer_command(
        &self,
        table: usize,
        keep_going: &dyn Fn(u64) -> bool,
    ) -> Option<Command> {
        let game = self.game(table);
        if game.awaits_computer() {
            game.computer_command(keep_going)
        } else {
            game.command_of_driver(Driver::CLUB, 0, keep_going)
        }
    }

    /// Whether the guests may now ask for the next race or a rematch.
    pub fn takes_votes(&self) -> bool {
        self.options.is_unattended && !self.is_ghost_race() && self.stage(0) == Stage::Over
    }
}

impl Table {
    fn new(game: Game) -> Self {
        Self { game, changed_at: 0, clock: None }
    }
}

/// The `start` of a ghost race, with the colour of the `seat` and its guest's name.
fn fresh_run(start: &Game, seat: &RoomSeat) -> Game {
    let mut game = start.clone();
    let name = seat.guest().map_or("", |guest| &guest.name);
    game.rename(start.lineup().players()[0].pencil, name, seat.pencil);
    game
}

#[cfg(test)]
pub mod tests;
