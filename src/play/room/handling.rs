//! How a request changes a room.
//!
//! It is carried out on a copy, which replaces the room once it has been stored. So no step here
//! has to take care to leave things as they were when it fails.

use std::time::Instant;

use super::{Absence, Act, Denial, Guest, Holder, Request, Room, Wish, fresh_run};
use crate::base::language::Message;
use crate::play::{Command, Refusal, Seat};

/// Whether a request had anything left to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effect {
    Changed,
    Unchanged,
}

impl Room {
    /// Carries out a request, and has the result stored by `keep`. If either fails, nothing changes.
    pub fn handle(
        &mut self,
        request: Request,
        now: Instant,
        keep: &mut dyn FnMut(&Self) -> Result<(), Message>,
    ) -> Result<(), Denial> {
        let mut next = self.clone();
        next.revision += 1;
        let effect = match request {
            Request::Join(guest) => next.join(guest)?,
            Request::Act { token, act } => next.act(&token, act)?,
            Request::Host(order) => next.obey(order).map(|()| Effect::Changed)?,
            Request::Computer { table, revision, command } => {
                next.play_for_computer(table, revision, command)?
            }
            Request::CheckClocks => next.play_overdue_turns(now),
        };
        if effect == Effect::Changed {
            next.retire_removed_players();
            next.wind_clocks(now);
            keep(&next).map_err(Denial::NotKept)?;
            *self = next;
        }
        Ok(())
    }

    fn join(&mut self, guest: Guest) -> Result<Effect, Denial> {
        if self.seat_with_ticket(guest.ticket.reveal()).is_some() {
            return Ok(Effect::Unchanged);
        }
        let number = self.seats.iter().position(super::RoomSeat::is_free);
        let number = number.ok_or(Denial::NoFreeSeat)?;
        let table = self.table_of(Some(number));
        let seat = &mut self.seats[number];
        if !guest.name.is_empty() {
            self.tables[table].game.rename(seat.pencil, &guest.name, seat.pencil);
        }
        seat.holder = Holder::Guest(guest);
        seat.absence = None;
        self.touch(table);
        if !self.has_begun && !self.has_free_seat() {
            self.begin();
        }
        Ok(Effect::Changed)
    }

    fn act(&mut self, token: &str, act: Act) -> Result<Effect, Denial> {
        let seat = self.seat_with_token(token).ok_or(Denial::UnknownToken)?;
        let table = self.table_of(Some(seat));
        if self.seats[seat].guest().is_some_and(|guest| guest.last_act.as_ref() == Some(&act)) {
            return Ok(Effect::Unchanged);
        }
        match &act.wish {
            Wish::Give(command) => {
                self.check_revision(table, act.revision)?;
                self.give_as(seat, command.clone())?;
            }
            Wish::RaceAgain => {
                self.check_revision(table, act.revision)?;
                self.vote(seat)?;
            }
            // The computer may move faster than a person can answer, so any revision will do.
            Wish::ComeBack if self.seats[seat].absence.is_none() => return Ok(Effect::Unchanged),
            Wish::ComeBack => {
                self.seats[seat].absence = None;
                self.touch(table);
            }
        }
        if let Some(guest) = self.seats[seat].guest_mut() {
            guest.last_act = Some(act);
        }
        Ok(Effect::Changed)
    }

    pub(super) fn check_revision(&self, table: usize, seen: u64) -> Result<(), Denial> {
        // The room's own revision is that of the change being made, which nobody has seen yet.
        let is_current = (self.changed_at(table)..self.revision).contains(&seen);
        if is_current { Ok(()) } else { Err(Denial::OutOfDate) }
    }

    /// Gives a command of the person in `seat`.
    pub(super) fn give_as(&mut self, seat: usize, command: Command) -> Result<(), Denial> {
        if !self.has_begun {
            return Err(Denial::NotBegun);
        }
        if command.is_for_host() {
            return Err(Refusal::HostOnly.into());
        }
        if !self.awaits(seat) {
            return Err(Refusal::NotYourTurn.into());
        }
        self.missed_turn.remove(&seat);
        Ok(self.give(self.table_of(Some(seat)), command)?)
    }

    /// Gives a command from whichever seat it is for.
    pub(super) fn give(&mut self, table: usize, command: Command) -> Result<(), Refusal> {
        self.tables[table].game.apply_at_shared_screen(command)?;
        self.touch(table);
        Ok(())
    }

    /// Puts all earlier decisions at the table out of date.
    pub(super) fn touch(&mut self, table: usize) {
        self.tables[table].changed_at = self.revision;
    }

    pub(super) fn begin(&mut self) {
        self.has_begun = true;
        for table in 0..self.tables.len() {
            self.touch(table);
        }
    }

    /// In a ghost race, puts the car of this seat back to the start.
    pub(super) fn restart_run(&mut self, seat: usize) {
        if let Some(start) = &self.ghost_start {
            self.tables[seat].game = fresh_run(start, &self.seats[seat]);
            self.tables[seat].clock = None;
            self.touch(seat);
        }
    }

    fn vote(&mut self, seat: usize) -> Result<(), Refusal> {
        if !self.takes_votes() {
            let is_guests_choice = self.options.is_unattended && !self.is_ghost_race();
            return Err(if is_guests_choice { Refusal::NotOverYet } else { Refusal::HostOnly });
        }
        if let Some(guest) = self.seats[seat].guest_mut() {
            guest.is_ready = true;
        }
        if self.seats.iter().filter_map(|seat| seat.guest()).all(|guest| guest.is_ready) {
            self.race_again()?;
        }
        Ok(())
    }

    pub(super) fn race_again(&mut self) -> Result<(), Refusal> {
        let game = &mut self.tables[0].game;
        game.apply(Seat::Host, if game.is_over() { Command::Rematch } else { Command::NextRace })?;
        for guest in self.seats.iter_mut().filter_map(|seat| seat.guest_mut()) {
            guest.is_ready = false;
        }
        self.touch(0);
        Ok(())
    }

    fn play_for_computer(
        &mut self,
        table: usize,
        revision: u64,
        command: Option<Command>,
    ) -> Result<Effect, Refusal> {
        if revision < self.changed_at(table) || !self.awaits_computer(table) {
            return Ok(Effect::Unchanged);
        }
        let is_played = command.is_some_and(|command| self.give(table, command).is_ok());
        if !is_played {
            self.give(table, self.game(table).command_for_failed_driver())?;
        }
        Ok(Effect::Changed)
    }

    /// Nobody would take their turns.
    fn retire_removed_players(&mut self) {
        while let Some(seat) = self.seat_in_turn(0)
            && self.seats[seat].absence == Some(Absence::Removed)
        {
            if self.give(0, self.game(0).command_for_failed_driver()).is_err() {
                break;
            }
        }
    }
}
