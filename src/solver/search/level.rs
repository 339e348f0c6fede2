//! One level of the search: from the cars after some number of moves to those after one more.
//!
//! It goes in three short loops over a batch, where one long loop would stall on each branch:
//! list the moves that are new, find what each touches, and carry out those that are safe.

use super::{Arrival, CHANGE_BITS, CHANGES, NO_CHANGE, Search, wrong_way};
use crate::geometry::{GridPoint, Segment, Vector};
use crate::rules::Progress;
use crate::solver::terrain::Touched;

/// Small enough for a batch and its moves to stay in the processor's cache.
pub const BATCH: usize = 512;

/// For each set of changes, their numbers, and how many they are.
static MEMBERS: [([u16; 9], u8); 512] = {
    let mut table = [([0; 9], 0); 512];
    let mut entry = 0;
    while entry < 512 * 9 {
        let (set, change) = (entry / 9, entry % 9);
        if set >> change & 1 == 1 {
            table[set].0[table[set].1 as usize] = change as u16;
            table[set].1 += 1;
        }
        entry += 1;
    }
    table
};

/// Room for the moves of one batch. A move is its arrival's place in the batch, above its change.
pub struct Workbench {
    moves: Vec<u16>,
    touched: Vec<Touched>,
}

impl Default for Workbench {
    fn default() -> Self {
        Self { moves: vec![0; 9 * BATCH], touched: Vec::new() }
    }
}

impl Search<'_> {
    /// Makes every new move from `batch`. Returns whether one finishes, as the trail's last step.
    pub(super) fn drive_on(
        &mut self,
        batch: &[Arrival],
        depth: u32,
        bench: &mut Workbench,
        next: &mut Vec<Arrival>,
    ) -> bool {
        let count = self.list_moves(batch, depth, &mut bench.moves);
        let unpack = |entry: u16| {
            (&batch[usize::from(entry) >> CHANGE_BITS], u32::from(entry) % (1 << CHANGE_BITS))
        };

        let (moves, terrain) = (&mut bench.moves[..count], self.terrain);
        let path = |&entry: &u16| {
            let (arrival, change) = unpack(entry);
            (arrival.at(), arrival.velocity() + CHANGES[change as usize])
        };
        bench.touched.clear();
        if self.verdicts.is_empty() {
            bench
                .touched
                .extend(moves.iter().map(path).map(|(from, step)| terrain.touched(from, step)));
        } else {
            bench
                .touched
                .extend(moves.iter().map(path).map(|(from, step)| self.recall(from, step)));
        }

        // Moves into a wall are dropped by not counting them, which needs no branch.
        let mut kept = 0;
        for index in 0..count {
            let touched = bench.touched[index];
            (moves[kept], bench.touched[kept]) = (moves[index], touched);
            kept += usize::from(touched != Touched::WALL);
        }

        let is_plain = self.errand.river.is_none() && self.errand.oil.is_empty();
        for (entry, &touched) in moves[..kept].iter().zip(&bench.touched) {
            let ((arrival, change), (from, velocity)) = (unpack(*entry), path(entry));
            let (place, step) = (self.trail.len() as u32, arrival.step << CHANGE_BITS | change);
            if is_plain && touched == Touched::default() {
                self.trail.push(step);
                next.push(Arrival::new(from + velocity, velocity, arrival.stage, place));
            } else if let Some(after) = self.meet(arrival, velocity, touched) {
                self.trail.push(step);
                if self.stages.progress(after.stage).laps == self.rules.laps {
                    return true;
                }
                next.push(after);
            }
        }
        false
    }

    /// Returns how many moves it has written.
    fn list_moves(&mut self, batch: &[Arrival], depth: u32, moves: &mut [u16]) -> usize {
        let is_restricted = self.errand.restricts(depth);
        let mut count = 0;
        for (arrival, place) in batch.iter().zip(0_u16..) {
            let (from, old) = (arrival.at(), arrival.velocity());
            if old == Vector::ZERO {
                self.note_rest(from, self.stages.progress(arrival.stage));
            }
            let mut changes = if arrival.sliding { NO_CHANGE } else { self.free_changes };
            if is_restricted {
                let allows = |&index: &usize| {
                    self.errand.allows(
                        from,
                        old,
                        old + CHANGES[index],
                        arrival.cargo,
                        arrival.sliding,
                        depth,
                    )
                };
                changes &= (0..9).filter(allows).map(|index| 1 << index).sum::<u32>();
            }
            let (members, size) = &MEMBERS
                [self.stages.claim(arrival.stage, self.terrain.index(from), old, changes) as usize];
            // All nine are written, and the spare ones are written over.
            for (slot, change) in moves[count..count + 9].iter_mut().zip(members) {
                *slot = place << CHANGE_BITS | change;
            }
            count += usize::from(*size);
        }
        count
    }

    /// With checkpoints the same move comes up in many stages, so recent verdicts are kept.
    fn recall(&mut self, from: GridPoint, step: Vector) -> Touched {
        let key = (self.terrain.index(from) as u64) << 32
            | u64::from(step.x as u16) << 16
            | u64::from(step.y as u16);
        let slot = (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize % self.verdicts.len();
        match self.verdicts[slot] {
            Some((known, touched)) if known == key => touched,
            _ => self.verdicts[slot].insert((key, self.terrain.touched(from, step))).1,
        }
    }

    /// The car after a move that may meet walls, gates, slicks or cargo, if it is worth following.
    #[inline(never)]
    fn meet(&mut self, before: &Arrival, velocity: Vector, touched: Touched) -> Option<Arrival> {
        let (from, to, course) = (before.at(), before.at() + velocity, self.terrain.course());

        let cargo = self.errand.carry(before.cargo, from, before.velocity(), velocity);
        let mut stage = before.stage;
        if touched.has(Touched::GATE) || cargo.passengers != before.cargo.passengers {
            let path = Segment::new(from, to);
            let wall = touched.has(Touched::WALL).then(|| course.first_wall(path)).flatten();
            let may_finish = self.errand.may_finish(before.cargo);
            let progress =
                self.stages.progress(stage).after(course, self.rules.laps, may_finish, path, wall);
            if progress.laps < self.rules.laps && (wall.is_some() || !self.is_sensible(progress)) {
                return None;
            }
            stage = self.stages.number(progress, cargo.passengers);
        } else if touched.has(Touched::WALL) {
            return None;
        }
        let slips =
            (self.rules.slicks && touched.has(Touched::SLICK)) || self.errand.is_oily(from, to);
        Some(Arrival {
            sliding: slips && from != to,
            cargo,
            ..Arrival::new(to, velocity, stage, self.trail.len() as u32)
        })
    }

    /// Circling the finish line could go on for ever. Two spare turns either way, and one for each
    /// checkpoint, are more than a quickest line takes.
    fn is_sensible(&self, progress: Progress) -> bool {
        let spare = 2 + self.terrain.course().track().checkpoints.len() as i32;
        (-spare..=self.rules.laps as i32 + spare).contains(&progress.crossings)
            && !(self.wrong_way_dropped && wrong_way::is_wrong_way(progress))
    }
}
