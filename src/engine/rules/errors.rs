//! Why the rules say no: to an action, or to a race that is being set up.
//!
//! Both are plain enums, so that a caller can tell the causes apart, or point to the car or the player
//! that is at fault. They become a [`Message`] only where they are shown.

use super::{Item, MAX_ACTIONS, MAX_CARS, MAX_LAPS, ShopItem};
use crate::base::geometry::GridPoint;
use crate::base::language::{Message, message};

/// Why an action is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalAction {
    RaceOver,
    /// The race has [`MAX_ACTIONS`] already.
    TooManyActions,
    /// A missile in flight has to move before its car does anything else.
    MissileMustMove,
    NoMissileToMove,
    /// A sliding car must repeat its move exactly.
    Sliding,
    /// A car at rest has only free changes.
    AtRest,
    /// The change is not free, and no item gives it.
    ChangeTooLarge,
    /// The change is neither free nor a turbo.
    MissileChange,
    NoneLeft(Item),
    /// Oil goes behind a car, so one that has never moved cannot spray it.
    NoHeading,
    /// No missile is launched and no oil sprayed in the first rounds.
    Truce,
}

impl From<IllegalAction> for Message {
    fn from(illegal: IllegalAction) -> Self {
        match illegal {
            IllegalAction::RaceOver => message!("illegal-race-over"),
            IllegalAction::TooManyActions => message!("limit-actions", limit = MAX_ACTIONS),
            IllegalAction::MissileMustMove => message!("illegal-missile-must-move"),
            IllegalAction::NoMissileToMove => message!("illegal-no-missile-to-move"),
            IllegalAction::Sliding => message!("illegal-sliding"),
            IllegalAction::AtRest => message!("illegal-at-rest"),
            IllegalAction::ChangeTooLarge => message!("illegal-change"),
            IllegalAction::MissileChange => message!("illegal-missile-change"),
            IllegalAction::NoneLeft(item) => message!("illegal-none-left", item = item.one()),
            IllegalAction::NoHeading => message!("illegal-no-heading"),
            IllegalAction::Truce => message!("illegal-truce"),
        }
    }
}

/// Why a race cannot begin. Players and cars are counted from 0, in turn order.
#[derive(Clone, Debug, PartialEq)]
pub enum SetupError {
    /// There are no cars, or more than [`MAX_CARS`].
    CarCount(usize),
    NoCar {
        player: usize,
    },
    /// There are no laps, or more than [`MAX_LAPS`].
    Laps(u32),
    LapsOnSprint,
    /// Not even one boat could find the passengers that it needs to finish.
    NoPassengers {
        track: Message,
    },
    TooFewPlaces {
        track: Message,
        cars: usize,
        places: usize,
    },
    /// The point is not one of the track's start places.
    NotAPlace {
        car: usize,
        at: GridPoint,
    },
    /// The start place is off the road, or touches a wall.
    PlaceBlocked {
        car: usize,
        at: GridPoint,
    },
    PlaceTaken {
        car: usize,
        at: GridPoint,
    },
    /// Something was bought, though the rules have no garage.
    NoGarage {
        car: usize,
    },
    NotOnSale {
        car: usize,
        item: ShopItem,
    },
    /// `car` is the one whose purchases first exceed the funds.
    Overspent {
        player: usize,
        car: usize,
        spending: u32,
        funds: u32,
    },
}

impl From<SetupError> for Message {
    fn from(error: SetupError) -> Self {
        match error {
            SetupError::CarCount(cars) => {
                message!("setup-car-count", cars = cars, limit = MAX_CARS)
            }
            SetupError::NoCar { player } => message!("setup-no-car", player = player + 1),
            SetupError::Laps(laps) => message!("setup-laps", laps = laps, limit = MAX_LAPS),
            SetupError::LapsOnSprint => message!("setup-laps-on-sprint"),
            SetupError::NoPassengers { track } => message!("setup-no-passengers", track = track),
            SetupError::TooFewPlaces { track, cars, places } => {
                message!("setup-too-few-places", track = track, cars = cars, places = places)
            }
            SetupError::NotAPlace { car, at } => {
                message!("setup-not-a-place", car = car + 1, x = at.x, y = at.y)
            }
            SetupError::PlaceBlocked { car, at } => {
                message!("setup-place-blocked", car = car + 1, x = at.x, y = at.y)
            }
            SetupError::PlaceTaken { car, at } => {
                message!("setup-place-taken", car = car + 1, x = at.x, y = at.y)
            }
            SetupError::NoGarage { car } => message!("setup-no-garage", car = car + 1),
            SetupError::NotOnSale { car, item } => {
                message!("setup-not-on-sale", car = car + 1, ware = item.name())
            }
            SetupError::Overspent { player, car, spending, funds } => message!(
                "setup-overspent",
                player = player + 1,
                car = car + 1,
                spending = spending,
                funds = funds
            ),
        }
    }
}
