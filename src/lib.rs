//! Racetrack: design, print and play the pen-and-paper racing game.
//!
//! Whatever is exported here is promised for good, so that is only the program's entry point.
//! `docs/architecture.md` describes the modules.

#[cfg(feature = "bench")]
pub mod bench;
mod check;
mod cli;
mod draw;
mod editor;
mod formats;
mod geometry;
mod language;
mod print;
mod rules;
mod scene;
mod solver;
mod sources;
mod storage;
mod track;
mod ui;

pub use cli::run;

#[cfg(test)]
mod testing;
