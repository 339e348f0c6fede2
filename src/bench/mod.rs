//! The insides that `examples/benchmark.rs` times. This needs the `bench` feature, and is outside
//! the promise that exports stay as they are.

mod tasks;

pub use tasks::{Task, tasks};

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::language::Language;
use crate::rules::{Driver, Pencil, Player, Preset, Rules, Setup, Steering};
use crate::solver::{self, Budget, Par, Terrain};
use crate::storage;
use crate::track::Course;

/// A track that is ready to be timed.
pub struct Subject(Arc<Course>);

impl Subject {
    /// Opens a file or a built-in track.
    ///
    /// # Errors
    /// Says why it cannot be opened.
    pub fn open(track: &Path) -> Result<Self, String> {
        let opened = storage::open(track, &crate::sources::Wishes::default(), Language::default())
            .map_err(|cause| Language::default().say(&cause))?;
        Ok(Self(Arc::new(opened.course())))
    }

    /// Proves par from nothing but the course's outline.
    #[must_use]
    pub fn par(&self, eight_ways: bool) -> Option<usize> {
        let rules = Rules {
            steering: if eight_ways { Steering::Eight } else { Steering::Four },
            ..Rules::default()
        };
        match solver::par(
            &Terrain::new(&self.0),
            &rules,
            &mut Budget::new(Budget::USUAL, &|_| true),
        ) {
            Par::Proven(line) => Some(line.changes.len()),
            Par::Unproven(_) | Par::Impossible(_) => None,
        }
    }

    /// The longest that any decision takes in a race of the three levels under each preset.
    #[must_use]
    pub fn slowest_decision(&self) -> Duration {
        let mut slowest = Duration::ZERO;
        for preset in Preset::ALL {
            let Ok(mut game) = three_levels(preset).begin(&self.0, &[], 0) else { continue };
            let terrain = Terrain::for_a_race(&self.0);
            while let Some(level) = game.whose_turn().map(|player| player.driver) {
                let began = Instant::now();
                let decision = solver::decide(&terrain, &game, level, 0, &|_| true);
                slowest = slowest.max(began.elapsed());
                if decision.is_none_or(|decision| decision.carry_out(&mut game).is_err()) {
                    break;
                }
            }
        }
        slowest
    }
}

/// A race between a driver of each level.
fn three_levels(preset: Preset) -> Setup {
    let levels = [Driver::Novice, Driver::Club, Driver::Expert].into_iter().zip(Pencil::ALL);
    let players = levels.map(|(driver, pencil)| Player { driver, ..Player::new(pencil) }).collect();
    Setup { rules: preset.rules(), players, picks_places: true, ..Setup::default() }
}
