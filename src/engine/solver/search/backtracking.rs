//! Reads the line back from its last move, once a car has finished.
//!
//! The search keeps no links from car to car, only its old frontiers. To find what came before a
//! move, it looks in the frontier before for a car that stood where the move began and could have
//! steered into it. That car's velocity is the move before, and so on back to the start.

use super::frontier::{Frontier, FrontierKey, Group};
use super::{CarMove, RacingLine, Search};
use crate::base::geometry::Vector;

impl Search<'_> {
    /// It is `None` if the moves lead back to a stand-in of `pruning`, and not to a start.
    pub(super) fn line_ending_with(&self, last_move: CarMove) -> Option<RacingLine> {
        let mut changes = Vec::new();
        let mut car_move = last_move;
        for frontier in self.history.iter().rev() {
            let (key, velocity) = self.car_that_made(car_move, frontier)?;
            changes.push(car_move.velocity - velocity);
            let at = car_move.from;
            let Some(group) = key.came_from else {
                changes.reverse();
                let start_index = self.starts.iter().position(|start| {
                    start.at == at && start.velocity == velocity && Group::of(start) == key.group
                })?;
                return Some(RacingLine { start_index, start: at, velocity, changes });
            };
            car_move = CarMove { group, from: at + -velocity, velocity };
        }
        None
    }

    /// The first car in `frontier` that could have made the move: its key and its velocity.
    fn car_that_made(
        &self,
        car_move: CarMove,
        frontier: &Frontier,
    ) -> Option<(FrontierKey, Vector)> {
        for (&key, list) in frontier {
            // The cost that would turn this group into the one that made the move.
            let mut costs = key.group.supplies().affordable_costs();
            let payment = costs.find(|&(_, left)| key.group.with_supplies(left) == car_move.group);
            let Some((paid, _)) = payment else { continue };

            for cars in list.iter().filter(|cars| cars.has_car_on(car_move.from)) {
                let old = cars.velocity();
                let new = car_move.velocity;
                if self.constraints.cost(self.rules.steering, old, new, cars.sliding) == Some(paid)
                {
                    return Some((key, old));
                }
            }
        }
        None
    }
}
