//! The rules of the game: which actions are legal, and what each does.
//!
//! A [`Lineup`] is all that is settled before a race: the course, the [`Rules`] and the players. A
//! [`State`] is the race at one moment. [`State::apply`] carries out an [`Action`] and returns the
//! [`Event`]s that it brought about, and a [`Race`] keeps the list of them. Play, previews, replays and
//! computer drivers all go through that one function, so they cannot disagree.
//!
//! Every ruling is exact and nothing is random, so the same actions always give the same race. Nothing
//! here knows of the screen or of files. `docs/rules.md` has the same rules for players.

mod action;
mod car;
mod championship;
mod driver;
mod driving;
mod errors;
mod event;
mod garage;
mod house;
mod kit;
mod lineup;
pub mod narration;
mod options;
mod pickups;
mod player;
mod progress;
mod race;
mod scoring;
mod state;
mod weapons;

pub use action::{Action, MAX_CHANGE, Steering};
pub use car::{Car, Status};
pub use championship::{Championship, MAX_RACES, Rewards};
pub use driver::{Character, Driver, Skill};
pub use driving::{boost_for, burns_coal};
pub use errors::{IllegalAction, SetupError};
pub use event::{DriveEnd, Event, FlightEnd};
pub use garage::{Purchases, ShopItem};
pub use house::{Handicap, MAX_REPAIRS, MAX_TRUCE};
pub use kit::{Item, Kit};
pub use lineup::{Lineup, MAX_CARS};
pub use options::{MAX_LAPS, Preset, Rules};
pub use pickups::items_in;
pub use player::{CarEntry, Pencil, Player, Seating};
pub use progress::{Landmark, Progress, gates_on, in_order_before};
pub use race::{Choice, MAX_ACTIONS, Race, Step};
pub use scoring::Standing;
pub use state::State;
pub use weapons::{MISSILE_DAMAGE, Missile, missile_can_change, oil_slick};

#[cfg(test)]
pub mod tests;
