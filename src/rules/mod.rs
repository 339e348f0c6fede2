//! The rules of the game: which actions are legal, and what each does. Nothing here knows of the
//! screen or of files. `docs/rules.md` has the same rules for players.

mod action;
mod car;
mod championship;
mod contest;
mod driving;
mod event;
mod game;
mod garage;
mod illegal;
mod kit;
pub mod narration;
mod options;
mod player;
mod progress;
mod race;
mod scoring;
mod setup;
mod state;
mod weapons;

pub use action::{Action, Steering};
pub use car::{Car, Status};
pub use championship::{Championship, MOST_RACES, Rewards};
pub use contest::{Contest, MOST_CARS};
pub use driving::{boost_for, burns_coal};
pub use event::{DriveEnd, Event, FlightEnd};
pub use game::{Game, Phase};
pub use garage::{Purchases, Ware};
pub use illegal::{Illegal, SetupFault};
pub use kit::{Item, Kit};
pub use options::{MOST_LAPS, Preset, Rules};
pub use player::{Driver, Entry, Pencil, Player};
pub use progress::Progress;
pub use race::{Choice, MOST_ACTIONS, Race, Step};
pub use scoring::Standing;
pub use setup::{Coaching, Ghost, Setup};
pub use state::State;
pub use weapons::{Missile, oil_slick};

#[cfg(test)]
pub mod tests;
