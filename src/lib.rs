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
//!
//! The default feature `gui` is the window. Without it, the library and the commands need no
//! graphics crates.

// Much below the window is there for the window alone, such as the editor.
#![cfg_attr(not(feature = "gui"), expect(dead_code, unused_imports))]

mod api;
mod base;
#[cfg(feature = "bench")]
pub mod bench;
mod classroom;
mod cli;
mod design;
mod engine;
mod files;
mod net;
mod play;
mod render;
#[cfg(feature = "gui")]
mod ui;

pub use api::{Car, Error, Level, Preset, Problem, Race, Track};

/// Does what the process's arguments ask for, as the `racetrack` program does.
///
/// The exit code is 0 when done, 1 for a bad file or a "no", and 2 for a wrong call.
#[must_use]
pub fn run() -> std::process::ExitCode {
    #[cfg(feature = "gui")]
    let open_window = ui::open_window;
    #[cfg(not(feature = "gui"))]
    let open_window = |_| Err(base::language::message!("terminal-no-window"));
    cli::run(open_window)
}

#[cfg(test)]
mod testing;
