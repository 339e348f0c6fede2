//! What a review finds.
//!
//! Each [`Finding`] is an incident of the race, with the turns that it lost or gained. They are
//! plain data, which the window puts into words.

use std::sync::Arc;

use crate::base::geometry::GridPoint;
use crate::engine::rules::Item;
use crate::engine::solver::RacingLine;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub car: usize,
    /// The quickest line from the car's own start place, with free changes only.
    pub ideal: Option<RacingLine>,
    /// The car's speed after each of its moves.
    pub speeds: Vec<u32>,
    /// The losses and the gains, in the order of the race.
    pub findings: Vec<Finding>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub incident: Incident,
    pub impact: Impact,
}

/// What an incident did to the car's race.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Impact {
    TurnsLost(u32),
    TurnsGained(u32),
    /// The car never had a way to the finish again.
    RaceLost,
}

/// Something that took a car off the quickest line that it had.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Incident {
    /// The car's move in which it happened, or else the next one, from 1.
    pub move_number: u32,
    /// How many actions of the race came before that move.
    pub actions_before: usize,
    /// Where the move aimed, or where the car stood if it happened between its moves.
    pub at: GridPoint,
    pub reason: Reason,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The driver chose another move than the first of the `better` line.
    Steering { better: Arc<RacingLine> },
    /// Another car stood where the `better` line led, so the driver was not at fault.
    Blocked { better: Arc<RacingLine> },
    /// A turbo, a super brake or a rocket booster was spent, whether bought or from a token.
    Boost(Item),
    /// The car hit a wall or a car, and so stopped sooner than it could have by braking.
    LuckyAccident,
    /// Another car ran into it, which stopped it.
    Rammed,
    /// Oil was sprayed.
    Oil,
    /// Another boat took a passenger.
    PassengerTaken,
    /// The car did better than the line. That can be where the line was not proven the quickest.
    QuickerWay,
}

impl Review {
    pub fn turns_lost(&self) -> u32 {
        let turns = |finding: &Finding| match finding.impact {
            Impact::TurnsLost(turns) => turns,
            Impact::TurnsGained(_) | Impact::RaceLost => 0,
        };
        self.findings.iter().map(turns).sum()
    }

    pub fn turns_gained(&self) -> u32 {
        let turns = |finding: &Finding| match finding.impact {
            Impact::TurnsGained(turns) => turns,
            Impact::TurnsLost(_) | Impact::RaceLost => 0,
        };
        self.findings.iter().map(turns).sum()
    }
}
