//! What a car carries: things to spend, guns, and a boat's coal and passengers.
//!
//! A [`Kit`] is a count of each [`Item`], wherever it came from: the rules, the garage or a token.
//! Armour is no item, as it may be unlimited and is never spent.

use enum_map::{Enum, EnumMap};

use crate::base::language::{Message, message};

pub type Kit = EnumMap<Item, u32>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum Item {
    /// A super brake.
    Brake,
    Turbo,
    Missile,
    /// An oil sprayer.
    Oil,
    /// A rocket booster.
    Booster,
    Gun,
    Coal,
    Passenger,
}

impl Item {
    /// Whether it buys a change of velocity that is not free.
    pub fn is_boost(self) -> bool {
        matches!(self, Self::Brake | Self::Turbo | Self::Booster)
    }

    /// As it stands in a sentence: "a turbo".
    pub fn one(self) -> Message {
        match self {
            Self::Brake => message!("one-brake"),
            Self::Turbo => message!("one-turbo"),
            Self::Missile => message!("one-missile"),
            Self::Oil => message!("one-oil"),
            Self::Booster => message!("one-booster"),
            Self::Gun => message!("one-gun"),
            Self::Coal => message!("one-coal"),
            Self::Passenger => message!("one-passenger"),
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::Brake => message!("item-brake"),
            Self::Turbo => message!("item-turbo"),
            Self::Missile => message!("item-missile"),
            Self::Oil => message!("item-oil"),
            Self::Booster => message!("item-booster"),
            Self::Gun => message!("item-gun"),
            Self::Coal => message!("item-coal"),
            Self::Passenger => message!("item-passenger"),
        }
    }
}
