//! What an action brought about.
//!
//! One action gives a list of events, in the order in which they happened. Previews, trails and the log
//! are all read from these, so none of them has to know the rules. Cars are named by their number in
//! turn order, from 0.

use super::Item;
use crate::base::geometry::{GridPoint, Point};
use crate::engine::track::Token;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Spent {
        car: usize,
        item: Item,
    },
    /// `to` is where the move aimed, and `lap` counts the laps completed before it.
    Drove {
        car: usize,
        from: GridPoint,
        to: GridPoint,
        lap: u32,
        end: DriveEnd,
    },
    Took {
        car: usize,
        token: Token,
    },
    PassedCheckpoint {
        car: usize,
        checkpoint: usize,
    },
    /// Any lap but the last.
    CompletedLap {
        car: usize,
        lap: u32,
    },
    /// A missile of the car `owner` moved. `missile` is its [`number`](super::Missile::number).
    Flew {
        owner: usize,
        missile: u32,
        from: GridPoint,
        to: GridPoint,
        end: FlightEnd,
    },
    MissileHit {
        owner: usize,
        car: usize,
        at: GridPoint,
        damage: u32,
    },
    /// A car sprayed oil.
    Sprayed {
        car: usize,
        centre: GridPoint,
    },
    /// The guns of `car` hit the car `target`.
    Fired {
        car: usize,
        target: usize,
        from: GridPoint,
        to: GridPoint,
        damage: u32,
    },
    /// Damage put a car out.
    Wrecked {
        car: usize,
    },
    /// Damage stopped a car for repairs, which take so many of its `turns`.
    BrokeDown {
        car: usize,
        turns: u32,
    },
    Retired {
        car: usize,
    },
}

impl Event {
    /// Whether it is a drive that ends in a crash or a collision.
    pub fn is_accident(&self) -> bool {
        matches!(
            self,
            Self::Drove { end: DriveEnd::Crashed { .. } | DriveEnd::Collided { .. }, .. }
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DriveEnd {
    Moved,
    /// It moved, and will slide in its next turn.
    Skidded,
    Finished {
        at: Point,
    },
    /// It touched a wall at `at`, and stays where it was.
    Crashed {
        at: Point,
        damage: u32,
    },
    /// It would have ended on another car. It stays where it was, and each takes the `damage`.
    Collided {
        with: usize,
        damage: u32,
    },
}

/// How a missile's move ends. Whatever it hits, it is gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FlightEnd {
    FliesOn,
    Wall { at: Point },
    Car,
    Missile,
}
