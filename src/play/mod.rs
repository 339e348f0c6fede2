//! Playing a game, with no window.
//!
//! A [`GameSetup`] is what the players agree on, and it starts a [`Game`]. The game is the one
//! controller behind every way of playing: the window, the lessons, `racetrack race` and the
//! library. A [`Seat`] gives it a [`Command`], and gets back [`GameEvent`]s or a [`Refusal`].
//!
//! The rules of a single race are in `engine::rules`. This layer adds what surrounds them: whose
//! turn it is to pick a place or to shop, undo, the next race, and the computer's turns.

mod advice;
pub mod career;
mod command;
mod computer;
mod correspondence;
pub mod daily;
mod game;
mod handicap;
mod history;
pub mod lessons;
mod phase;
mod positions;
pub mod progress;
pub mod puzzles;
mod refusal;
mod results;
pub mod room;
mod setup;

pub use advice::{ActionKind, Mover};
pub use command::{Command, GameEvent, Seat};
#[cfg(test)]
pub use correspondence::LetterFault;
pub use correspondence::{Correspondence, Letter, Opening};
pub use game::{Game, Turn};
pub use handicap::suggested_handicap;
pub use phase::Phase;
pub use positions::{Position, positions};
pub use refusal::Refusal;
pub use setup::{Coaching, GameSetup, Ghost};

#[cfg(test)]
pub mod tests;
