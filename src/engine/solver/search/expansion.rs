//! One step of the search: from the cars after some number of moves to those after one more.
//!
//! It is done for one group at a time, in two passes. First every set of cars tries every change of
//! velocity, and the moves that are new go into the queue. Then the queue is carried out, batch by
//! batch. Nearly all moves are plain, and whole masks of them are shifted into the next frontier.
//! Only the few that touch the finish, a checkpoint or a token are put to the rules one by one.

use std::ops::ControlFlow;

use super::budget::STEPS_BETWEEN_REPORTS;
use super::frontier::{CarSet, Frontier, FrontierKey, Group};
use super::queue::QueueWriter;
use super::supplies::ChangeCost;
use super::{Budget, CarMove, Search, SearchStop, pruning, stop_unless};
use crate::base::geometry::{Segment, Vector};
use crate::engine::rules::{Progress, Steering};
use crate::engine::solver::terrain::PointMask;

/// How many crossings of the finish line a car may be ahead or behind, besides one for each
/// checkpoint. Without a limit, circling one end of the line would make new states for ever. That
/// no quickest line needs more is the one thing that the search takes on trust.
const SPARE_CROSSINGS: i32 = 2;

impl Search<'_> {
    /// Makes every new move of a group's cars, and adds them to the `next` frontier.
    pub(super) fn expand(
        &mut self,
        group: Group,
        lists: &[&[CarSet]],
        next: &mut Frontier,
        budget: &mut Budget,
    ) -> ControlFlow<SearchStop> {
        // Cars that spend something end up in another group, so each cost is a round of its own.
        for (cost, supplies_left) in group.supplies().affordable_costs() {
            let after_paying = group.with_supplies(supplies_left);
            self.queue_changes(after_paying, lists, cost, budget)?;
            self.make_queued_moves(after_paying, next, budget)?;
        }
        ControlFlow::Continue(())
    }

    /// Queues the moves that these cars can make at exactly this `cost`.
    fn queue_changes(
        &mut self,
        group: Group,
        lists: &[&[CarSet]],
        cost: ChangeCost,
        budget: &mut Budget,
    ) -> ControlFlow<SearchStop> {
        let constraints = self.constraints;
        let steering = self.rules.steering;
        let changes = changes_of_that_size(steering, cost);
        let is_first_move = self.history.is_empty();
        let blocked = if is_first_move { &constraints.blocked_at_first[..] } else { &[] };
        // This is the usual case, and spares working out the cost of each change.
        let all_are_free = cost == ChangeCost::default() && !constraints.restricts_steering();

        let steer = |queue: &mut QueueWriter, cars: &CarSet| {
            let tile = cars.tile;
            let old = cars.velocity();
            for &change in &changes {
                let new = old + change;
                if (all_are_free && !cars.sliding)
                    || constraints.cost(steering, old, new, cars.sliding) == Some(cost)
                {
                    queue.add(tile, new, cars.points & !tile.leading_to(blocked, new));
                }
            }
        };
        self.fill_queue(group, |queue| {
            for chunk in lists.iter().flat_map(|list| list.chunks(STEPS_BETWEEN_REPORTS)) {
                for cars in chunk {
                    steer(queue, cars);
                }
                stop_unless(budget.tick(chunk.len()))?;
            }
            ControlFlow::Continue(())
        })
    }

    /// Lets `fill` queue moves for a group.
    pub(super) fn fill_queue<R>(
        &mut self,
        group: Group,
        fill: impl FnOnce(&mut QueueWriter) -> R,
    ) -> R {
        // The rank is no part of the key: a move that one start has made is of no use to another.
        let key = (group.progress, group.supplies().as_visited_key());
        let visited = self.visited.entry(key).or_default();
        let old_len = visited.len();
        let result =
            fill(&mut QueueWriter { queue: &mut self.queue, batches: &mut self.batches, visited });
        self.bytes += (visited.len() - old_len) * size_of::<PointMask>();
        result
    }

    /// Makes the moves that are queued for a group, and adds the cars to the `next` frontier. It
    /// stops at the first move that finishes the race.
    pub(super) fn make_queued_moves(
        &mut self,
        group: Group,
        next: &mut Frontier,
        budget: &mut Budget,
    ) -> ControlFlow<SearchStop> {
        let batch_count = self.queue.start_taking();
        // The cars that stay in the group. Those of one batch mostly land on a tile or two.
        let mut staying = Vec::with_capacity(2 * batch_count);
        for place in 0..batch_count {
            let (number, points) = self.queue.take(place);
            let batch = self.batches.get(number);
            self.unpaid_states += u64::from((points & (batch.plain | batch.eventful)).count());
            batch.move_cars(points & batch.plain, &mut staying);

            for from in batch.tile.points(points & batch.eventful) {
                stop_unless(budget.tick(1))?;
                let car = batch.tile.mask_of(from);
                let car_move = CarMove { group, from, velocity: batch.velocity };
                let hits_wall = car.overlaps(batch.hits_wall);
                let Some(after) = self.group_after(car_move, hits_wall) else { continue };
                if after.progress.laps == self.rules.laps {
                    return ControlFlow::Break(SearchStop::Finish(car_move));
                }
                if after == group {
                    batch.move_cars(car, &mut staying);
                } else {
                    let key = FrontierKey { group: after, came_from: Some(group) };
                    batch.move_cars(car, next.entry(key).or_default());
                }
            }
        }
        if !staying.is_empty() {
            // Every frontier is kept until the search ends, so spare room would add up.
            staying.shrink_to_fit();
            next.entry(FrontierKey { group, came_from: Some(group) })
                .and_modify(|cars| cars.append(&mut staying))
                .or_insert(staying);
        }
        ControlFlow::Continue(())
    }

    /// The group of a car after an eventful move, unless it crashes or is not worth following.
    fn group_after(&self, car_move: CarMove, hits_wall: bool) -> Option<Group> {
        let CarMove { group, from, velocity } = car_move;
        let course = self.terrain.course();
        let path = Segment::new(from, from + velocity);
        let wall = if hits_wall { course.first_wall(path) } else { None };
        let may_finish = self.constraints.may_finish(group.supplies());
        let progress = group.progress.after(course, self.rules.laps, may_finish, path, wall);

        let has_finished = progress.laps == self.rules.laps;
        if !has_finished && (hits_wall || !self.is_worth_following(progress)) {
            return None;
        }
        let supplies = self.constraints.pick_up(group.supplies(), from, velocity);
        Some(Group::new(group.rank, progress, supplies))
    }

    fn is_worth_following(&self, progress: Progress) -> bool {
        if self.has_pruned && pruning::is_backward(progress) {
            return false;
        }
        let spare = SPARE_CROSSINGS + self.terrain.course().track().checkpoints.len() as i32;
        (-spare..=self.rules.laps as i32 + spare).contains(&progress.crossings)
    }
}

/// The changes that might have this cost: those of size 2 for a turbo or a super brake, and
/// otherwise the free ones.
fn changes_of_that_size(steering: Steering, cost: ChangeCost) -> Vec<Vector> {
    let sizes = if cost.boost.is_some() { 2..=2 } else { 0..=1 };
    Vector::within(2).filter(|&change| sizes.contains(&steering.size(change))).collect()
}
