//! What undo goes back to.
//!
//! A race follows from its lineup and its actions, so an [`UndoPoint`] holds no copy of it: only
//! the lineup, the phase, and how many actions had been played. The list of points is not saved.
//! In a game that was opened from a file, undo takes back one action or one phase at a time.

use std::sync::Arc;

use super::Phase;
use crate::engine::rules::{Lineup, Race};

#[derive(Clone, Debug)]
pub(super) struct UndoPoint {
    pub phase: Phase,
    lineup: Arc<Lineup>,
    actions: usize,
}

impl UndoPoint {
    pub fn new(race: &Race, phase: Phase) -> Self {
        Self { phase, lineup: Arc::clone(race.lineup()), actions: race.steps().len() }
    }

    /// The point one action or one phase earlier, if there is one.
    pub fn previous(self, picks_places: bool) -> Option<Self> {
        if self.actions > 0 {
            return Some(Self { actions: self.actions - 1, ..self });
        }
        let phase = self.phase.previous(&self.lineup, picks_places)?;
        Some(Self { phase, ..self })
    }

    /// Whether it comes before the moment at which the race had this many actions.
    pub fn is_before(&self, actions: usize) -> bool {
        self.phase != Phase::Racing || self.actions < actions
    }

    /// What `race` was at this point.
    pub fn restore(&self, race: &Race) -> Race {
        if self.actions == 0 {
            // Places or purchases may have changed since.
            Race::new(Arc::clone(&self.lineup))
        } else {
            race.rewound(self.actions)
        }
    }
}
