//! The time that a person has for a turn.
//!
//! A clock belongs to a turn, not to a connection or a command. It starts when the turn does, and
//! nothing that a guest does within the turn winds it again. Clocks are not stored: nobody could
//! act while the host was away, so after a restart the turn has its whole time.

use std::time::{Duration, Instant};

use super::Room;
use super::handling::Effect;
use crate::play::{Refusal, Turn};

#[derive(Clone, Copy, Debug)]
pub(super) struct Clock {
    turn: Turn,
    /// There is none if it has run out, and the turn could not be played.
    deadline: Option<Instant>,
}

impl Room {
    /// When the first clock runs out.
    pub fn next_deadline(&self) -> Option<Instant> {
        self.tables.iter().filter_map(|table| table.clock?.deadline).min()
    }

    pub fn time_left(&self, table: usize, now: Instant) -> Option<Duration> {
        Some(self.tables[table].clock?.deadline?.saturating_duration_since(now))
    }

    /// Starts the clock of each turn that has just begun, and stops those that have ended.
    pub fn wind_clocks(&mut self, now: Instant) {
        for number in 0..self.tables.len() {
            let time = self.options.turn_time.filter(|_| self.is_waiting_for_person(number));
            let table = &mut self.tables[number];
            let turn = table.game.turn();
            let running = table.clock.filter(|clock| clock.turn == turn);
            table.clock =
                time.map(|time| running.unwrap_or(Clock { turn, deadline: Some(now + time) }));
        }
    }

    /// Once one guest has asked to race again, the others have a turn's time to read the results.
    fn is_waiting_for_person(&self, table: usize) -> bool {
        if self.takes_votes() {
            return self.seats.iter().filter_map(|seat| seat.guest()).any(|guest| guest.is_ready);
        }
        self.seat_in_turn(table).is_some_and(|seat| self.awaits(seat))
    }

    pub(super) fn play_overdue_turns(&mut self, now: Instant) -> Effect {
        let mut effect = Effect::Unchanged;
        for table in 0..self.tables.len() {
            if self.time_left(table, now) != Some(Duration::ZERO) {
                continue;
            }
            effect = Effect::Changed;
            let played =
                if self.takes_votes() { self.race_again() } else { self.play_out_turn(table) };
            if let (Err(_), Some(clock)) = (played, &mut self.tables[table].clock) {
                clock.deadline = None;
            }
        }
        effect
    }

    /// Plays what is left of a person's turn for them.
    pub(super) fn play_out_turn(&mut self, table: usize) -> Result<(), Refusal> {
        let turn = self.game(table).turn();
        self.missed_turn.extend(self.seat_in_turn(table));
        while self.game(table).turn() == turn {
            self.give(table, self.game(table).command_for_absent_player())?;
        }
        Ok(())
    }
}
