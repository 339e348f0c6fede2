//! What a search answers.
//!
//! It finds a line, or proves that there is none and says how far cars get, or runs out of budget
//! and knows nothing.

use crate::base::geometry::{GridPoint, Vector};
use crate::engine::rules::Progress;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SearchResult {
    Found(RacingLine),
    Impossible(Stuck),
    /// A search that was cancelled ends this way too.
    OutOfBudget,
}

impl SearchResult {
    pub fn line(self) -> Option<RacingLine> {
        match self {
            Self::Found(line) => Some(line),
            Self::Impossible(_) | Self::OutOfBudget => None,
        }
    }
}

/// A way to the finish.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RacingLine {
    /// Which of the search's start states it begins with. Among equally quick ones, it is one of
    /// the lowest rank.
    pub start_index: usize,
    pub start: GridPoint,
    /// The car's velocity before the first move.
    pub velocity: Vector,
    /// The change of velocity in each move. There is at least one.
    pub changes: Vec<Vector>,
}

impl RacingLine {
    /// Where the car stands at first, and after each move.
    pub fn points(&self) -> Vec<GridPoint> {
        let mut at = self.start;
        let mut velocity = self.velocity;
        let mut points = vec![at];
        for &change in &self.changes {
            velocity = velocity + change;
            at = at + velocity;
            points.push(at);
        }
        points
    }

    /// The velocity of its first move.
    pub fn first_move(&self) -> Vector {
        self.velocity + self.changes[0]
    }

    /// What is left of the line after its first move, unless that was the last.
    pub(crate) fn after_first_move(&self) -> Option<Self> {
        if self.changes.len() == 1 {
            return None;
        }
        Some(Self {
            start_index: self.start_index,
            start: self.start + self.first_move(),
            velocity: self.first_move(),
            changes: self.changes[1..].to_vec(),
        })
    }
}

/// As far as any car gets on a course that cannot be finished.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stuck {
    pub at: Option<GridPoint>,
    pub progress: Progress,
}
