//! What lies ahead of one car, from any moment of a race.
//!
//! Puzzles, medals and the daily result all ask this. The answers are those that the coach and the
//! review work with: free changes only, and no notice taken of other cars.

use super::planner::Planner;
use super::search::RacingLine;
use super::terrain::Terrain;
use crate::engine::rules::{Lineup, State, Status};

/// The first car of a lineup, and the means to look ahead for it.
#[derive(Clone, Copy)]
pub struct Outlook<'a>(Planner<'a>);

impl<'a> Outlook<'a> {
    pub fn new(
        terrain: &'a Terrain,
        lineup: &'a Lineup,
        keep_going: &'a dyn Fn(u64) -> bool,
    ) -> Self {
        Self(Planner { terrain, lineup, car: 0, keep_going })
    }

    /// The fewest moves to the finish. There are none if the car is bound to crash.
    pub fn moves_to_go(self, state: &State) -> Option<u32> {
        match state.cars[0].status {
            Status::Finished { .. } => Some(0),
            _ if !state.cars[0].is_racing() => None,
            _ => self.0.moves_to_go(&self.0.start_state(state, &self.0.constraints(state))),
        }
    }

    /// The quickest line that can be found. A boat's line fetches its passengers.
    pub fn line(self, state: &State) -> Option<RacingLine> {
        let constraints = self.0.constraints(state);
        let start = self.0.start_state(state, &constraints);
        self.0.best_line(&[start], &constraints).line().cloned()
    }
}
