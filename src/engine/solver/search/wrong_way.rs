//! Halves the work on a circuit, without giving up the proof.
//!
//! A plain search follows cars the wrong way round for as long as the lap takes, in case one comes
//! back over the line with a better run-up. All that such a car could ever bring is one of the
//! moves over the line. So after a few turns those cars are dropped, and *every* such move is made
//! at once by a supposed car, sooner than a real one could. If no supposed car wins, no real one
//! would have. If one does, the search is run again in full.

use std::cmp::Reverse;

use super::level::{Level, Pack};
use super::{Cargo, Search};
use crate::base::geometry::{GridPoint, SQUARE, Segment, Vector};
use crate::engine::rules::Progress;
use crate::engine::solver::terrain::Tile;

/// On a very wide road, the supposed cars would be more work than the real ones.
const MAX_PAIRS: usize = 4_000_000;
/// Supposed cars lose every tie, and no line leads back from them.
const SUPPOSED: u16 = u16::MAX;

pub fn is_wrong_way(progress: Progress) -> bool {
    progress.laps == 0 && progress.crossings < 0
}

impl Search<'_> {
    /// After this many moves, a flying start is seldom worth more than the moves that it took.
    pub(super) fn patience(&self) -> usize {
        self.atlas.fastest().longer_side() as usize / 2 + 3
    }

    pub(super) fn drop_wrong_way(&mut self, next: &mut Level) {
        let terrain = self.terrain;
        let behind = next.keys().filter(|(pack, _)| is_wrong_way(pack.progress)).count();
        let mut points = next.values().flatten().flat_map(|cars| cars.tile.each(cars.points));
        let (Some(road), Some(line)) = (points.next(), terrain.course().track().start.line) else {
            return;
        };
        // With no car behind the line there is nothing to gain, and with none past it, too much
        // to suppose. Cars are supposed on one road only.
        if behind == 0 || behind == next.len() || !points.all(|at| terrain.may_join(road, at)) {
            return;
        }
        drop(points);

        let fastest = self.atlas.fastest();
        let reach = line.bounds().grown(fastest.longer_side() as i32 * SQUARE);
        let nearby = reach.grid_points().filter(|&point| terrain.may_join(road, point));
        let (behind, past): (Vec<GridPoint>, Vec<GridPoint>) =
            nearby.partition(|&point| line.has_behind(point.into()));
        if behind.len() * past.len() > MAX_PAIRS {
            return;
        }
        next.retain(|(pack, _), _| !is_wrong_way(pack.progress));
        self.wrong_way_dropped = true;

        let progress = Progress { crossings: -1, ..Progress::default() };
        let supposed = Pack { rank: SUPPOSED, progress, cargo: Reverse(Cargo::default()) };
        self.plan(supposed, |plan| {
            for &from in &behind {
                for step in past.iter().map(|&to| to - from) {
                    // The move before it must have begun on the road too.
                    let has_run_up = || {
                        Vector::within(1)
                            .any(|change| terrain.may_join(from, from + (change - step)))
                    };
                    let is_possible = step.x.abs() <= fastest.x && step.y.abs() <= fastest.y;
                    if is_possible && line.touches(Segment::new(from, from + step)) && has_run_up()
                    {
                        plan.add(Tile::holding(from), step, Tile::holding(from).only(from));
                    }
                }
            }
        });
        // None finishes, as it is only now back at the start.
        self.carry_out(supposed, next);
    }
}
