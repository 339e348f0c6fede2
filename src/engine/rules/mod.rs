//! The rules of the game: which actions are legal, and what each does. Nothing here knows of the
//! screen or of files. `docs/rules.md` has the same rules for players.

mod action;
mod car;
mod championship;
mod driving;
mod event;
mod garage;
mod illegal;
mod kit;
mod lineup;
pub mod narration;
mod options;
mod player;
mod progress;
mod race;
mod scoring;
mod state;
mod weapons;

pub use action::{Action, Steering};
pub use car::{Car, Status};
pub use championship::{Championship, MAX_RACES, Rewards};
pub use driving::{boost_for, burns_coal};
pub use event::{DriveEnd, Event, FlightEnd};
pub use garage::{Purchases, ShopItem};
pub use illegal::{IllegalAction, SetupError};
pub use kit::{Item, Kit};
pub use lineup::{Lineup, MAX_CARS};
pub use options::{MAX_LAPS, Preset, Rules};
pub use player::{CarEntry, Driver, Pencil, Player};
pub use progress::Progress;
pub use race::{Choice, MAX_ACTIONS, Race, Step};
pub use scoring::Standing;
pub use state::State;
pub use weapons::{Missile, oil_slick};

#[cfg(test)]
pub mod tests;
