//! Racetrack: design, print and play the pen-and-paper racing game.
//!
//! The library opens, checks, solves, races and prints tracks. Whatever it exports keeps working
//! in later versions.
//!
//! ```
//! use racetrack::{Level, Preset, Race, Track};
//!
//! let track = Track::open("builtin:hill-climb")?;
//! let mut race = Race::new(&track, Preset::Beginner, 2)?;
//! race.drive([1, 0])?;
//! race.play_computer(Level::Club, 7)?;
//! assert_eq!(race.cars()[0].velocity, [1, 0]);
//! assert!(track.to_pdf()?.starts_with(b"%PDF"));
//! # Ok::<(), racetrack::Error>(())
//! ```

mod api;
#[cfg(feature = "bench")]
pub mod bench;
mod check;
mod cli;
mod draw;
mod editor;
mod formats;
mod geometry;
mod language;
mod lesson;
mod press;
mod print;
mod rules;
mod scene;
mod solver;
mod sources;
mod storage;
mod track;
mod ui;

pub use api::{Car, Error, Level, Preset, Problem, Race, Track};
pub use cli::run;

#[cfg(test)]
mod testing;
