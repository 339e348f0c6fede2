//! Why the rules say no.

use super::{Item, MOST_ACTIONS, MOST_CARS, MOST_LAPS, Ware};
use crate::geometry::GridPoint;
use crate::language::{Message, message};

/// Why an action is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    RaceOver,
    TooManyActions,
    MissileMustMove,
    NoMissileToMove,
    Sliding,
    AtRest,
    /// The change is not free, and no item gives it.
    ChangeTooLarge,
    /// The change is neither free nor a turbo.
    MissileChange,
    NoneLeft(Item),
    NoHeading,
}

impl From<Illegal> for Message {
    fn from(illegal: Illegal) -> Self {
        match illegal {
            Illegal::RaceOver => message!("illegal-race-over"),
            Illegal::TooManyActions => message!("limit-actions", limit = MOST_ACTIONS),
            Illegal::MissileMustMove => message!("illegal-missile-must-move"),
            Illegal::NoMissileToMove => message!("illegal-no-missile-to-move"),
            Illegal::Sliding => message!("illegal-sliding"),
            Illegal::AtRest => message!("illegal-at-rest"),
            Illegal::ChangeTooLarge => message!("illegal-change"),
            Illegal::MissileChange => message!("illegal-missile-change"),
            Illegal::NoneLeft(item) => message!("illegal-none-left", item = item.one()),
            Illegal::NoHeading => message!("illegal-no-heading"),
        }
    }
}

/// Why a race cannot begin. Players and cars are counted from 0, in turn order.
#[derive(Clone, Debug, PartialEq)]
pub enum SetupFault {
    CarCount(usize),
    NoCar {
        player: usize,
    },
    Laps(u32),
    LapsOnSprint,
    TooFewPlaces {
        track: Message,
        cars: usize,
        places: usize,
    },
    NotAPlace {
        car: usize,
        at: GridPoint,
    },
    PlaceBlocked {
        car: usize,
        at: GridPoint,
    },
    PlaceTaken {
        car: usize,
        at: GridPoint,
    },
    NoGarage {
        car: usize,
    },
    NotOnSale {
        car: usize,
        ware: Ware,
    },
    /// `car` is the one whose purchases first exceed the funds.
    Overspent {
        player: usize,
        car: usize,
        spending: u32,
        funds: u32,
    },
}

impl From<SetupFault> for Message {
    fn from(fault: SetupFault) -> Self {
        match fault {
            SetupFault::CarCount(cars) => {
                message!("setup-car-count", cars = cars, limit = MOST_CARS)
            }
            SetupFault::NoCar { player } => message!("setup-no-car", player = player + 1),
            SetupFault::Laps(laps) => message!("setup-laps", laps = laps, limit = MOST_LAPS),
            SetupFault::LapsOnSprint => message!("setup-laps-on-sprint"),
            SetupFault::TooFewPlaces { track, cars, places } => {
                message!("setup-too-few-places", track = track, cars = cars, places = places)
            }
            SetupFault::NotAPlace { car, at } => {
                message!("setup-not-a-place", car = car + 1, x = at.x, y = at.y)
            }
            SetupFault::PlaceBlocked { car, at } => {
                message!("setup-place-blocked", car = car + 1, x = at.x, y = at.y)
            }
            SetupFault::PlaceTaken { car, at } => {
                message!("setup-place-taken", car = car + 1, x = at.x, y = at.y)
            }
            SetupFault::NoGarage { car } => message!("setup-no-garage", car = car + 1),
            SetupFault::NotOnSale { car, ware } => {
                message!("setup-not-on-sale", car = car + 1, ware = ware.name())
            }
            SetupFault::Overspent { player, car, spending, funds } => message!(
                "setup-overspent",
                player = player + 1,
                car = car + 1,
                spending = spending,
                funds = funds
            ),
        }
    }
}
