//! What an action brought about. Previews, trails and the log are all read from these.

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
    Sprayed {
        car: usize,
        centre: GridPoint,
    },
    Fired {
        car: usize,
        target: usize,
        from: GridPoint,
        to: GridPoint,
        damage: u32,
    },
    Wrecked {
        car: usize,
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
    Crashed {
        at: Point,
        damage: u32,
    },
    Collided {
        with: usize,
        damage: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FlightEnd {
    FliesOn,
    Wall { at: Point },
    Car,
    Missile,
}
