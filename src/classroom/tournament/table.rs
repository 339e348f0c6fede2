//! Who goes on to the final, and who stands where.
//!
//! Heats are compared by the place in them, and then by moves. The final takes the best by that: as
//! many as there are heats, or as a heat has cars if that is more. Whoever is level with the last of
//! them is taken too, as far as there is room.

use super::{Outcome, Stage, Tournament};
use crate::base::language::{Message, message};
use crate::engine::rules::MAX_CARS;

pub struct TableRow {
    pub pupil: usize,
    /// From 1, once they have finished a race. Those who are level share it.
    pub place: Option<usize>,
    pub is_finalist: bool,
}

/// A place and the moves. The lesser is the better.
type Merit = (usize, u32);
const NO_MERIT: Merit = (usize::MAX, u32::MAX);

impl Tournament {
    /// From 1, if the pupil has finished. Those who are level share it.
    pub fn place(&self, stage: Stage, pupil: usize) -> Option<usize> {
        let own = self.outcome(stage, pupil).filter(|&own| own != Outcome::Unfinished)?;
        let outcomes = self.entrants(stage).into_iter().filter_map(|it| self.outcome(stage, it));
        Some(outcomes.filter(|&other| other < own).count() + 1)
    }

    /// The finalists by the final, and then the others by their heats.
    pub fn table(&self) -> Vec<TableRow> {
        let finalists = self.finalists();
        let mut ranked = Vec::new();
        for pupil in 0..self.pupils.len() {
            let is_finalist = finalists.contains(&pupil);
            let in_final = self.pupils[pupil].in_final.filter(|_| is_finalist);
            // A final that was finished says all.
            let in_heat = match in_final {
                Some(Outcome::Finished { .. }) => (0, 0),
                _ => self.merit(pupil),
            };
            let rank = (!is_finalist, in_final.unwrap_or(Outcome::Unfinished), in_heat);
            ranked.push((rank, pupil));
        }
        ranked.sort_unstable();

        let mut rows = Vec::new();
        for &(rank @ (is_no_finalist, _, in_heat), pupil) in &ranked {
            let ahead = ranked.iter().take_while(|(other, _)| *other < rank).count();
            let place = (in_heat != NO_MERIT).then_some(ahead + 1);
            rows.push(TableRow { pupil, place, is_finalist: !is_no_finalist });
        }
        rows
    }

    /// Those of the table on paper, and in a spreadsheet.
    pub fn table_headings() -> [Message; 5] {
        [
            message!("tournament-place"),
            message!("tournament-name"),
            message!("tournament-heat-column"),
            message!("tournament-in-heat"),
            message!("tournament-in-final"),
        ]
    }

    /// How many cars the largest race will have, ties aside.
    pub fn largest_field(&self) -> usize {
        let sizes = (0..self.heat_count()).map(|heat| self.entrants(Stage::Heat(heat)).len());
        sizes.max().unwrap_or(0).max(self.heat_count())
    }

    pub(super) fn finalists(&self) -> Vec<usize> {
        if self.heat_count() < 2 || self.pupils.iter().any(|pupil| pupil.in_heat.is_none()) {
            return Vec::new();
        }
        let mut best: Vec<(Merit, usize)> =
            (0..self.pupils.len()).map(|it| (self.merit(it), it)).collect();
        best.retain(|&(merit, _)| merit != NO_MERIT);
        best.sort_unstable();
        let last = best.get(self.largest_field() - 1).map_or(NO_MERIT, |&(merit, _)| merit);
        let qualified = best.into_iter().take_while(|&(merit, _)| merit <= last);
        qualified.take(MAX_CARS).map(|(_, pupil)| pupil).collect()
    }

    fn merit(&self, pupil: usize) -> Merit {
        let place = self.place(Stage::Heat(self.pupils[pupil].heat), pupil);
        let moves = self.pupils[pupil].in_heat.and_then(Outcome::moves);
        place.zip(moves).unwrap_or(NO_MERIT)
    }
}
