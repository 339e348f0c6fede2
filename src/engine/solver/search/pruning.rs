//! Stops following the cars that go round a circuit backwards. That halves the work, and the line
//! that is found is still proven to be the quickest.
//!
//! Such a car cannot simply be dropped: it may turn round, and come over the line so fast that it
//! wins. But whatever it does back there, all that it can bring to the race is one move forwards
//! over the line. So after a few turns the backward cars are replaced by *stand-ins*, which make
//! every such move at once, no later than any real car could.
//!
//! If a real car still finishes first, no dropped car would have beaten it. If a stand-in does,
//! nothing is known, and the search is run again without pruning.

use std::ops::ControlFlow;

use super::frontier::{Frontier, Group};
use super::{Budget, Constraints, Search, SearchStop, StartState, Supplies, stop_unless};
use crate::base::geometry::{GridPoint, SQUARE, Segment, Vector};
use crate::engine::rules::Progress;
use crate::engine::solver::terrain::{Terrain, Tile};

/// With more pairs of points on either side of the line, as on a very wide road, the stand-ins
/// would be more work than the cars that they replace.
const MAX_POINT_PAIRS: usize = 4_000_000;
/// Stand-ins have the last rank, so that a real car wins a tie.
const STAND_IN_RANK: u16 = u16::MAX;

/// Whether a car is on the wrong side of the start line, and has yet to begin its first lap.
pub fn is_backward(progress: Progress) -> bool {
    progress.laps == 0 && progress.crossings < 0
}

/// The argument holds if a backward car can gain nothing but speed, and nothing but the walls
/// limits its moves.
pub fn is_allowed(terrain: &Terrain, starts: &[StartState], constraints: &Constraints) -> bool {
    let track = terrain.course().track();
    track.is_circuit()
        && track.checkpoints.is_empty()
        && !constraints.restricts_steering()
        && constraints.blocked.is_empty()
        && starts.iter().all(|start| start.supplies == Supplies::default())
}

impl Search<'_> {
    /// After this many moves, a flying start is seldom worth more than the moves that it took.
    /// With fewer, a stand-in would often win. Any number gives a right answer.
    pub(super) fn moves_before_pruning(&self) -> usize {
        self.batches.max_velocity().longer_side() as usize / 2 + 3
    }

    /// Replaces the backward cars in `frontier` with stand-ins, if that is worth while.
    pub(super) fn prune_backward_cars(
        &mut self,
        frontier: &mut Frontier,
        budget: &mut Budget,
    ) -> ControlFlow<SearchStop> {
        let Some(LineSurroundings { line, behind, past }) = self.room_for_stand_ins(frontier)
        else {
            return ControlFlow::Continue(());
        };
        frontier.retain(|key, _| !is_backward(key.group.progress));
        self.has_pruned = true;

        let terrain = self.terrain;
        let max_velocity = self.batches.max_velocity();
        let behind_the_line = Progress { crossings: -1, ..Progress::default() };
        let stand_ins = Group::new(STAND_IN_RANK, behind_the_line, Supplies::default());
        self.fill_queue(stand_ins, |queue| {
            for &from in &behind {
                let tile = Tile::containing(from);
                for &to in &past {
                    let velocity = to - from;
                    if velocity.x.abs() <= max_velocity.x
                        && velocity.y.abs() <= max_velocity.y
                        && line.touches(Segment::new(from, to))
                        && has_run_up(terrain, from, velocity)
                    {
                        queue.add(tile, velocity, tile.mask_of(from));
                    }
                }
                stop_unless(budget.tick(past.len()))?;
            }
            ControlFlow::Continue(())
        })?;
        self.make_queued_moves(stand_ins, frontier, budget)
    }

    /// Where the stand-ins would make their moves. It is `None` if pruning would not pay.
    fn room_for_stand_ins(&self, frontier: &Frontier) -> Option<LineSurroundings> {
        let terrain = self.terrain;
        let line = terrain.course().track().start.line?;
        // With no car behind the line there is nothing to gain. With none past it yet, the
        // stand-ins would be far ahead of every real car.
        let backward = frontier.keys().filter(|key| is_backward(key.group.progress)).count();
        if backward == 0 || backward == frontier.len() {
            return None;
        }
        let on_the_road = point_on_the_only_road(terrain, frontier)?;

        let longest_move = self.batches.max_velocity().longer_side() as i32;
        let around_the_line = line.bounds().grown(longest_move * SQUARE);
        let (behind, past): (Vec<GridPoint>, Vec<GridPoint>) = around_the_line
            .grid_points()
            .filter(|&point| terrain.may_be_connected(on_the_road, point))
            .partition(|&point| line.has_behind(point.into()));
        if behind.len() * past.len() > MAX_POINT_PAIRS {
            return None;
        }
        Some(LineSurroundings { line, behind, past })
    }
}

/// The start line, and the points of the road that are within one move of it on either side.
struct LineSurroundings {
    line: Segment,
    behind: Vec<GridPoint>,
    past: Vec<GridPoint>,
}

/// The point of some car, unless closed walls part the cars. Stand-ins are put on one road only.
fn point_on_the_only_road(terrain: &Terrain, frontier: &Frontier) -> Option<GridPoint> {
    let mut points = frontier.values().flatten().flat_map(|cars| cars.tile.points(cars.points));
    let first = points.next()?;
    points.all(|point| terrain.may_be_connected(first, point)).then_some(first)
}

/// Whether the move before this one could have begun on the road.
fn has_run_up(terrain: &Terrain, from: GridPoint, velocity: Vector) -> bool {
    Vector::within(1).any(|change| {
        let earlier_velocity = velocity - change;
        terrain.may_be_connected(from, from + -earlier_velocity)
    })
}
