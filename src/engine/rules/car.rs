//! One car during a race.

use super::{Item, Kit, Lineup, Progress, ShopItem};
use crate::base::geometry::{Fraction, GridPoint, Vector};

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
    /// Whether the last drive's path touched a slick.
    pub(super) skidded: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Racing,
    /// `share` is how much of its last move it needed.
    Finished {
        round: u32,
        share: Fraction,
    },
    Wrecked,
    Retired,
}

impl Car {
    pub const FULL_COAL: u32 = 6;
    pub const PASSENGERS_NEEDED: u32 = 2;

    pub(super) fn on_the_grid(lineup: &Lineup, car: usize) -> Self {
        let (rules, entry) = (lineup.rules(), lineup.entry(car));
        let mut kit = Kit::default();
        let armour = if rules.garage {
            for (ware, count) in entry.purchases.0 {
                if let Some(item) = ware.item() {
                    kit[item] = count;
                }
            }
            Some(entry.purchases.0[ShopItem::Armour])
        } else {
            kit[Item::Brake] = rules.brakes;
            kit[Item::Turbo] = rules.turbos;
            rules.armour
        };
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
            skidded: false,
        }
    }

    pub fn is_racing(&self) -> bool {
        self.status == Status::Racing
    }

    /// Where it would go without a change.
    pub fn coasts_to(&self) -> GridPoint {
        self.at + self.velocity
    }

    pub(super) fn halt(&mut self) {
        self.velocity = Vector::ZERO;
        self.skidded = false;
    }
}
