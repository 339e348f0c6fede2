//! One car during a race: where it is, how it moves, and what it has.
//!
//! A [`Car`] is plain data, and cheap to copy. One that has left the race stays in the list with its
//! last values, so a car keeps its number from start to finish.

use super::{Item, Kit, Lineup, Progress, ShopItem};
use crate::base::geometry::{Fraction, GridPoint, Segment, Vector};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Car {
    pub status: Status,
    pub at: GridPoint,
    pub velocity: Vector,
    /// The last completed move that went anywhere.
    pub heading: Option<Vector>,
    /// Drives so far, crashes included.
    pub moves: u32,
    pub progress: Progress,
    pub damage: u32,
    /// `None` is unlimited.
    pub armour: Option<u32>,
    pub kit: Kit,
    /// The turns that it has yet to miss for repairs.
    pub waits: u32,
    /// Whether the last drive's path touched a slick.
    pub(super) skidded: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Racing,
    Finished {
        round: u32,
        /// How much of its last move it needed to reach the finish.
        share: Fraction,
    },
    /// Damage has put it out.
    Wrecked,
    Retired,
}

impl Car {
    /// What a boat starts with, and what a depot refills it to.
    pub const FULL_COAL: u32 = 6;
    /// A boat finishes only with this many aboard, and takes no more.
    pub const PASSENGERS_NEEDED: u32 = 2;

    pub(super) fn at_start(lineup: &Lineup, car: usize) -> Self {
        let rules = lineup.rules();
        let entry = lineup.entry(car);
        let mut kit = Kit::default();
        let mut armour = rules.armour;
        if rules.garage {
            kit = entry.purchases.kit();
            armour = Some(entry.purchases.0[ShopItem::Armour]);
        } else {
            kit[Item::Brake] = rules.brakes;
            kit[Item::Turbo] = rules.turbos;
        }
        let handicap = lineup.player_of(car).handicap;
        armour = armour.map(|armour| armour + handicap.armour);
        kit[Item::Brake] += handicap.brakes;
        kit[Item::Turbo] += handicap.turbos;
        if rules.riverboat {
            kit[Item::Coal] = Self::FULL_COAL;
        }
        Self {
            status: Status::Racing,
            at: entry.start,
            velocity: Vector::ZERO,
            heading: None,
            moves: 0,
            progress: Progress::at_start(lineup.course(), entry.start),
            damage: 0,
            armour,
            kit,
            waits: 0,
            skidded: false,
        }
    }

    pub fn is_racing(&self) -> bool {
        self.status == Status::Racing
    }

    /// Such a car misses its turns, and takes no damage.
    pub fn is_being_repaired(&self) -> bool {
        self.waits > 0
    }

    /// Where it would go without a change.
    pub fn coasts_to(&self) -> GridPoint {
        self.at + self.velocity
    }

    /// Whether it has taken more damage than its armour can stand.
    pub fn is_armour_broken(&self) -> bool {
        self.armour.is_some_and(|armour| self.damage > armour)
    }

    /// How much more damage it can stand, unless its armour is unlimited.
    pub fn spare_armour(&self) -> Option<u32> {
        Some(self.armour?.saturating_sub(self.damage))
    }

    /// The car after a move to `to` that heeds no rule, for a referee who lets a slip stand. It
    /// passes the gates on its way, and takes nothing.
    pub fn carried_to(self, lineup: &Lineup, to: GridPoint) -> Self {
        let laps = lineup.rules().laps;
        let path = Segment::new(self.at, to);
        let progress = self.progress.after(lineup.course(), laps, true, path, None);
        let moves = self.moves + 1;
        let status = if progress.laps >= laps {
            Status::Finished { round: moves, share: Fraction::START }
        } else {
            Status::Racing
        };
        let velocity = to - self.at;
        let skidded = lineup.rules().slicks && lineup.course().touches_slick(path);
        Self { status, at: to, velocity, moves, progress, skidded, ..self }
    }

    /// Stops it dead, which also ends a slide.
    pub(super) fn stop(&mut self) {
        self.velocity = Vector::ZERO;
        self.skidded = false;
    }
}
