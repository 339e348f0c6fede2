//! The insides that `examples/benchmark.rs` times. This needs the `bench` feature, and is outside
//! the promise that exports stay as they are.

mod contests;
mod crowd;
mod shaping;
mod tasks;

pub use contests::{Contests, seat_lines};
pub use crowd::Crowd;
pub use tasks::{TimedTask, tasks};

use std::path::Path;
use std::sync::Arc;

use crate::base::language::Language;
use crate::engine::rules::{Rules, Steering};
use crate::engine::solver::{self, Budget, Par, Terrain};
use crate::engine::track::Course;
use crate::files::import::ImportOptions;
use crate::files::storage;

/// A track that is ready to be timed.
pub struct TimedTrack(Arc<Course>);

impl TimedTrack {
    /// Opens a file or a built-in track.
    ///
    /// # Errors
    /// Says why it cannot be opened.
    pub fn open(track: &Path) -> Result<Self, String> {
        let opened = storage::open(track, &ImportOptions::default(), Language::default());
        let opened = opened.map_err(|cause| Language::default().say(&cause))?;
        Ok(Self(Arc::new(opened.course())))
    }

    /// Proves par from nothing but the course's outline.
    #[must_use]
    pub fn par(&self, eight_ways: bool) -> Option<usize> {
        let mut budget = Budget::new(Budget::DEFAULT, &|_| true);
        proven_moves(&solver::par(&Terrain::new(&self.0), &rules_for(eight_ways), &mut budget))
    }

    /// Builds the table of moves to go from nothing but the outline, and reads par from it.
    #[must_use]
    pub fn par_by_table(&self, eight_ways: bool) -> Option<usize> {
        let terrain = Terrain::new(&self.0);
        proven_moves(&solver::par_by_table(&terrain, &rules_for(eight_ways), &|_| true))
    }

    /// A line on how long the computer's drivers take to decide.
    #[must_use]
    pub fn decisions(&self) -> String {
        contests::time_decisions(&self.0)
    }
}

fn rules_for(eight_ways: bool) -> Rules {
    let steering = if eight_ways { Steering::Eight } else { Steering::Four };
    Rules { steering, ..Rules::default() }
}

fn proven_moves(par: &Par) -> Option<usize> {
    par.proven().map(|line| line.changes.len())
}
