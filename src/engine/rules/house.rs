//! The house rules, for fair and kind races: a truce, repairs and handicaps.
//!
//! With repairs, an action is played as if damage did put a car out. Only when it is over is the car
//! mended, so no other rule needs to know of them. A missed turn is passed over like that of a car
//! which has left the race, so there is no action for it.

use super::{Lineup, State, Status};
use crate::base::language::{Join, Message, message};

pub const MAX_TRUCE: u32 = 9;
pub const MAX_REPAIRS: u32 = 3;

/// What each of a player's cars has on top of what the rules or the garage give it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Handicap {
    pub armour: u32,
    pub brakes: u32,
    pub turbos: u32,
}

impl Handicap {
    pub const NONE: Self = Self::of_level(0);
    pub const MAX_LEVEL: u32 = 4;
    const ARMOUR_IN_A_LEVEL: u32 = 3;

    /// The usual mix, in steps from 0 to [`Self::MAX_LEVEL`].
    pub const fn of_level(level: u32) -> Self {
        Self { armour: level * Self::ARMOUR_IN_A_LEVEL, brakes: level, turbos: level }
    }

    /// It has none if it is a mix of its own.
    pub fn level(self) -> Option<u32> {
        (0..=Self::MAX_LEVEL).find(|&level| Self::of_level(level) == self)
    }

    /// What it gives, if it gives anything.
    pub fn extras(self) -> Option<Message> {
        let extras = [
            (self.armour, message!("handicap-armour", count = self.armour)),
            (self.brakes, message!("stock-brakes", count = self.brakes)),
            (self.turbos, message!("stock-turbos", count = self.turbos)),
        ];
        let given = extras.into_iter().filter(|&(count, _)| count > 0);
        Message::joined(given.map(|(_, words)| words), Join::Items)
    }
}

impl State {
    /// Whether weapons are held in this round.
    pub fn is_truce(&self, lineup: &Lineup) -> bool {
        self.round <= lineup.rules().truce
    }

    /// Puts the cars that an action has wrecked back in the race, if the rules have repairs.
    pub(super) fn repair_wrecks(&mut self, lineup: &Lineup) {
        let turns = lineup.rules().repairs;
        if turns == 0 {
            return;
        }
        for car in self.cars.iter_mut().filter(|car| car.status == Status::Wrecked) {
            car.status = Status::Racing;
            car.damage = 0;
            car.waits = turns;
            car.stop();
        }
    }
}
