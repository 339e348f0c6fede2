//! Bronze, silver and gold, set from par.
//!
//! Gold allows a fifteenth more moves than par, silver a fifth, and bronze a half. So every track
//! has medals, also one that was drawn a minute ago. Boats have no par, and are measured against
//! the quickest line that fetches two passengers.

use std::sync::Arc;

use crate::base::language::{Message, message};
use crate::engine::rules::{Lineup, Pencil, Player, Rules, State};
use crate::engine::solver::{self, Budget, Outlook, Terrain};
use crate::engine::track::Course;

/// The greater is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    /// The best first.
    pub const ALL: [Self; 3] = [Self::Gold, Self::Silver, Self::Bronze];

    pub fn name(self) -> Message {
        match self {
            Self::Bronze => message!("medal-bronze"),
            Self::Silver => message!("medal-silver"),
            Self::Gold => message!("medal-gold"),
        }
    }
}

/// The moves that each medal takes, on one track under one set of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MedalTargets {
    pub par: u32,
}

impl MedalTargets {
    /// There are none if par cannot be proven while someone is waiting.
    pub fn on(
        course: &Arc<Course>,
        rules: &Rules,
        keep_going: &dyn Fn(u64) -> bool,
    ) -> Option<Self> {
        let terrain = Terrain::new(course);
        let line = if rules.has_par() {
            let mut budget = Budget::new(Budget::QUICK, keep_going);
            solver::par(&terrain, rules, &mut budget).proven()?.clone()
        } else {
            let boat = Lineup::in_order(course, *rules, vec![Player::new(Pencil::Red)]).ok()?;
            Outlook::new(&terrain, &boat, keep_going).line(&State::at_start(&boat))?
        };
        Some(Self { par: line.changes.len() as u32 })
    }

    /// The most moves that still earn it. Each is at least a move from the next.
    pub fn moves_for(self, medal: Medal) -> u32 {
        let allowance = match medal {
            Medal::Gold => self.par / 15,
            Medal::Silver => (self.par / 5).max(1),
            Medal::Bronze => (self.par / 2).max(2),
        };
        self.par + allowance
    }

    pub fn medal_for(self, moves: u32) -> Option<Medal> {
        Medal::ALL.into_iter().find(|&medal| moves <= self.moves_for(medal))
    }
}
