//! Who takes part, and with what.
//!
//! A [`Player`] is a person or a computer driver, with a colour and one or more cars. All of it is
//! unchecked data, as a form or a file gives it, until a [`Lineup`](super::Lineup) is made from it.

use super::{Driver, Handicap, Purchases, Rules};
use crate::base::geometry::GridPoint;
use crate::base::language::{Message, message};
use crate::base::unknown_fields::UnknownFields;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub name: String,
    pub pencil: Pencil,
    /// Without one, the player is a team of one.
    pub team: Option<String>,
    /// Money from earlier races of a championship.
    pub savings: u32,
    pub driver: Driver,
    pub seating: Seating,
    pub handicap: Handicap,
    pub cars: Vec<CarEntry>,
    /// What its file had that this release does not know.
    pub unknown: UnknownFields,
}

impl Player {
    /// A person with one car, which has yet to be given its start place.
    pub fn new(pencil: Pencil) -> Self {
        Self {
            name: String::new(),
            pencil,
            team: None,
            savings: 0,
            driver: Driver::Human,
            seating: Seating::Here,
            handicap: Handicap::NONE,
            cars: vec![CarEntry::default()],
            unknown: UnknownFields::default(),
        }
    }

    /// A player without a name goes by their colour.
    pub fn title(&self) -> Message {
        let name = self.name.trim();
        if !name.is_empty() {
            Message::name(name)
        } else if self.driver == Driver::Human {
            self.pencil.name()
        } else {
            message!("player-computer", colour = self.pencil.name(), level = self.driver.name())
        }
    }

    /// The money at hand before shopping.
    pub fn funds(&self, rules: &Rules) -> u32 {
        let budget = if rules.garage { rules.budget } else { 0 };
        self.savings + budget
    }

    pub fn spending(&self) -> u32 {
        self.cars.iter().map(|car| car.purchases.cost()).sum()
    }
}

/// Where a person is, as seen from one screen. It changes no ruling, and is in no file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seating {
    Here,
    OtherDevice,
    ByMessage,
}

/// A car as it is entered for a race.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CarEntry {
    pub start: GridPoint,
    pub purchases: Purchases,
}

/// The colour that a player draws with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pencil {
    Red,
    Blue,
    Green,
    Orange,
    Purple,
    Pink,
    Teal,
    Brown,
    Navy,
    Olive,
    Sky,
    Grey,
}

impl Pencil {
    pub const ALL: [Self; 12] = [
        Self::Red,
        Self::Blue,
        Self::Green,
        Self::Orange,
        Self::Purple,
        Self::Pink,
        Self::Teal,
        Self::Brown,
        Self::Navy,
        Self::Olive,
        Self::Sky,
        Self::Grey,
    ];

    /// The first pencil that is not `taken`.
    pub fn first_free(taken: &[Self]) -> Self {
        Self::ALL.into_iter().find(|pencil| !taken.contains(pencil)).unwrap_or(Self::Grey)
    }

    pub fn name(self) -> Message {
        match self {
            Self::Red => message!("pencil-red"),
            Self::Blue => message!("pencil-blue"),
            Self::Green => message!("pencil-green"),
            Self::Orange => message!("pencil-orange"),
            Self::Purple => message!("pencil-purple"),
            Self::Pink => message!("pencil-pink"),
            Self::Teal => message!("pencil-teal"),
            Self::Brown => message!("pencil-brown"),
            Self::Navy => message!("pencil-navy"),
            Self::Olive => message!("pencil-olive"),
            Self::Sky => message!("pencil-sky"),
            Self::Grey => message!("pencil-grey"),
        }
    }
}
