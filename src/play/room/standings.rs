//! The live table of a ghost race.
//!
//! Guests drive at their own pace, so being quick with the thumb counts for nothing. Those who
//! have finished are ranked by their moves, and equal numbers share a place.

use std::cmp::Reverse;

use super::Room;
use crate::base::language::{Join, Message, message};
use crate::engine::rules::{Car, Race, Status, narration};

/// One guest's race.
pub struct Run<'a> {
    pub seat: usize,
    pub race: &'a Race,
    /// From 1, once they have finished. It slips when someone else needs fewer moves.
    pub place: Option<usize>,
}

impl Room {
    /// The finishers first, then those who are racing, and last those who are out.
    pub fn runs(&self) -> Vec<Run<'_>> {
        let taken = (0..self.seats.len()).filter(|&seat| self.seats[seat].guest().is_some());
        let run =
            |seat| Run { seat, race: self.game(self.table_of(Some(seat))).race(), place: None };
        let mut runs: Vec<Run> = taken.map(run).collect();
        let results: Vec<u32> = runs.iter().filter_map(Run::result).collect();
        for run in &mut runs {
            let place_of = |own| 1 + results.iter().filter(|&&other| other < own).count();
            run.place = run.result().map(place_of);
        }
        runs.sort_by_key(|run| {
            let car = run.car();
            (run.place.unwrap_or(usize::MAX), !car.is_racing(), Reverse(car.moves))
        });
        runs
    }

    /// Who has won, once nobody is racing any more.
    pub fn winners(&self) -> Option<Message> {
        if (0..self.tables.len()).any(|table| self.is_playing(table)) {
            return None;
        }
        let first = self.runs().into_iter().filter(|run| run.place == Some(1));
        let names = Message::joined(first.map(|run| run.name()), Join::Items)?;
        Some(message!("ghosts-winners", names = names))
    }
}

impl Run<'_> {
    pub fn name(&self) -> Message {
        self.race.lineup().car_name(0)
    }

    /// Their place and moves, or how far they are.
    pub fn status(&self) -> Message {
        let moves = self.car().moves;
        if let Some(place) = self.place {
            return message!("status-finished", place = narration::place(place), moves = moves);
        }
        let so_far = message!("ghosts-move", number = moves);
        Join::Facts.of(so_far, narration::status(self.race, 0))
    }

    fn car(&self) -> &Car {
        &self.race.state().cars[0]
    }

    /// The moves in which they have finished.
    fn result(&self) -> Option<u32> {
        matches!(self.car().status, Status::Finished { .. }).then_some(self.car().moves)
    }
}
