//! What the host of a room may do: begin, play, and deal with those who have gone.

use super::{Absence, Denial, Holder, Order, Room, SeatOrder};
use crate::play::{Command, Phase, Refusal};

impl Room {
    pub(super) fn obey(&mut self, order: Order) -> Result<(), Denial> {
        match order {
            Order::Begin => self.begin_without_waiting(),
            Order::Give { command, .. } if self.is_ghost_race() => self.give_to_ghosts(&command)?,
            Order::Give { command, .. } if command.is_for_host() => self.give(0, command)?,
            Order::Give { revision, command } => {
                self.check_revision(0, revision)?;
                let seat = self.seat_in_turn(0);
                let own = seat.filter(|&seat| self.seats[seat].holder == Holder::Host);
                self.give_as(own.ok_or(Refusal::NotYourTurn)?, command)?;
            }
            Order::ForSeat(seat, order) if self.orders_for(seat).contains(&order) => {
                self.obey_for_seat(seat, order)?;
            }
            Order::ForSeat(..) => return Err(Denial::OutOfDate),
            Order::SetTurnTime(time) => {
                self.options.turn_time = time;
                for table in &mut self.tables {
                    table.clock = None;
                }
            }
        }
        Ok(())
    }

    /// What the host may do about this seat just now.
    pub fn orders_for(&self, number: usize) -> Vec<SeatOrder> {
        let Some(seat) = self.seats.get(number) else { return Vec::new() };
        let has_guest = seat.guest().is_some();
        let is_removed = seat.absence == Some(Absence::Removed);
        let is_replaced = seat.absence == Some(Absence::Replaced);
        let is_in_race = self.has_begun && (has_guest || !self.is_ghost_race()) && !is_removed;
        let possible = [
            (SeatOrder::Skip, self.awaits(number)),
            (SeatOrder::HandToComputer, is_in_race && !is_replaced),
            (SeatOrder::HandBack, is_replaced && seat.holder != Holder::Nobody),
            (SeatOrder::Free, has_guest || is_removed),
            (SeatOrder::Remove, is_in_race && seat.holder != Holder::Host),
        ];
        possible.into_iter().filter(|&(_, is_possible)| is_possible).map(|(it, _)| it).collect()
    }

    fn obey_for_seat(&mut self, number: usize, order: SeatOrder) -> Result<(), Refusal> {
        let table = self.table_of(Some(number));
        let is_ghost_race = self.is_ghost_race();
        let seat = &mut self.seats[number];
        match order {
            SeatOrder::Skip => self.play_out_turn(table)?,
            SeatOrder::HandToComputer => seat.absence = Some(Absence::Replaced),
            SeatOrder::HandBack => seat.absence = None,
            SeatOrder::Remove if !is_ghost_race => {
                seat.holder = Holder::Nobody;
                seat.absence = Some(Absence::Removed);
            }
            SeatOrder::Remove | SeatOrder::Free => {
                seat.holder = Holder::Nobody;
                seat.absence = None;
                if !self.has_begun {
                    self.tables[table].game.rename(seat.pencil, "", seat.pencil);
                }
                if order == SeatOrder::Remove {
                    self.restart_run(number);
                }
            }
        }
        self.touch(table);
        Ok(())
    }

    fn begin_without_waiting(&mut self) {
        if !self.is_ghost_race() {
            for seat in self.seats.iter_mut().filter(|seat| seat.is_free()) {
                seat.absence = Some(Absence::Replaced);
            }
        }
        self.begin();
    }

    /// A ghost race can be ended, and run again.
    fn give_to_ghosts(&mut self, command: &Command) -> Result<(), Refusal> {
        for table in 0..self.tables.len() {
            match command {
                Command::Rematch => self.restart_run(table),
                Command::EndRace if self.is_playing(table) => {
                    if self.game(table).phase() != Phase::Racing {
                        self.give(table, Command::StartRace)?;
                    }
                    self.give(table, Command::EndRace)?;
                }
                Command::EndRace => {}
                _ => return Err(Refusal::NotYourTurn),
            }
        }
        Ok(())
    }
}
