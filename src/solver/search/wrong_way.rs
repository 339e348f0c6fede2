//! Halves the work on a circuit, without giving up the proof.
//!
//! A plain search follows cars the wrong way round for as long as the lap takes, in case one comes
//! back over the line with a better run-up. All that such a car could ever bring is one of the
//! moves over the line. So after a few turns those cars are dropped, and *every* such move is made
//! at once by a supposed car, sooner than a real one could. If no supposed car wins, no real one
//! would have. If one does, the search is run again in full.

use super::level::{BATCH, Workbench};
use super::{Arrival, Search};
use crate::geometry::{GridPoint, SQUARE, Segment, Vector};
use crate::rules::Progress;

/// On a very wide road, the supposed cars would take more memory than the real ones.
const MOST_PAIRS: usize = 4_000_000;

pub fn is_wrong_way(progress: Progress) -> bool {
    progress.laps == 0 && progress.crossings < 0
}

impl Search<'_> {
    /// After this many moves, a flying start is seldom worth more than the moves that it took.
    pub(super) fn patience(&self) -> u32 {
        self.stages.fastest().longer_side() / 2 + 3
    }

    /// The supposed cars all come from the trail's step `origin`.
    pub(super) fn drop_wrong_way(
        &mut self,
        origin: u32,
        bench: &mut Workbench,
        next: &mut Vec<Arrival>,
    ) {
        let course = self.terrain.course();
        let is_behind = |arrival: &Arrival| is_wrong_way(self.stages.progress(arrival.stage));
        // With no car behind the line there is nothing to gain, and with none past it, too much to suppose.
        let is_worthwhile = next.iter().any(is_behind) && !next.iter().all(is_behind);
        // Cars are supposed on one road only.
        let road = next.first().map(Arrival::at).unwrap_or_default();
        let is_worthwhile =
            is_worthwhile && next.iter().all(|arrival| self.terrain.may_join(road, arrival.at()));
        let Some(line) = course.track().start.line.filter(|_| is_worthwhile) else { return };

        let fastest = self.stages.fastest();
        let reach = fastest.longer_side() as i32 * SQUARE;
        let nearby = line
            .bounds()
            .grown(reach)
            .grid_points()
            .filter(|&point| self.terrain.may_join(road, point));
        let (behind, past): (Vec<GridPoint>, Vec<GridPoint>) =
            nearby.partition(|&point| line.has_behind(point.into()));
        if behind.len() * past.len() > MOST_PAIRS {
            return;
        }
        next.retain(|arrival| !is_behind(arrival));
        self.wrong_way_dropped = true;

        let stage = self.stages.number(Progress { crossings: -1, ..Progress::default() }, 0);
        let mut supposed = Vec::new();
        for &from in &behind {
            for velocity in past.iter().map(|&to| to - from) {
                // The move before it must have begun on the road too.
                let has_run_up = || {
                    Vector::within(1)
                        .any(|change| self.terrain.may_join(from, from + (change - velocity)))
                };
                let is_possible = velocity.x.abs() <= fastest.x && velocity.y.abs() <= fastest.y;
                if is_possible && line.touches(Segment::new(from, from + velocity)) && has_run_up()
                {
                    // Sliding, so that it makes just that move.
                    supposed.push(Arrival {
                        sliding: true,
                        ..Arrival::new(from, velocity, stage, origin)
                    });
                }
            }
        }
        for batch in supposed.chunks(BATCH) {
            self.drive_on(batch, self.patience(), bench, next);
        }
    }
}
