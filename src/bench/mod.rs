//! The insides that `examples/benchmark.rs` times. This needs the `bench` feature, and is outside
//! the promise that exports stay as they are.

mod tasks;

pub use tasks::{Task, tasks};

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::base::language::Language;
use crate::engine::rules::{Driver, Pencil, Player, Preset, Rules, Steering};
use crate::engine::solver::{self, Budget, Par, Terrain};
use crate::engine::track::Course;
use crate::files::storage;
use crate::play::GameSetup;

/// A track that is ready to be timed.
pub struct Subject(Arc<Course>);

impl Subject {
    /// Opens a file or a built-in track.
    ///
    /// # Errors
    /// Says why it cannot be opened.
    pub fn open(track: &Path) -> Result<Self, String> {
        let opened = storage::open(
            track,
            &crate::files::import::ImportOptions::default(),
            Language::default(),
        )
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
            &mut Budget::new(Budget::DEFAULT, &|_| true),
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
            while game.awaits_computer() {
                let began = Instant::now();
                let command = game.computer_command(&|_| true);
                slowest = slowest.max(began.elapsed());
                if command.is_none_or(|command| game.apply_at_shared_screen(command).is_err()) {
                    break;
                }
            }
        }
        slowest
    }
}

/// A race between a driver of each level.
fn three_levels(preset: Preset) -> GameSetup {
    let levels = [Driver::Novice, Driver::Club, Driver::Expert].into_iter().zip(Pencil::ALL);
    let players = levels.map(|(driver, pencil)| Player { driver, ..Player::new(pencil) }).collect();
    GameSetup { rules: preset.rules(), players, picks_places: true, ..GameSetup::default() }
}
