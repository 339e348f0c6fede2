//! The window. This is the only code that knows of egui.
//!
//! Each screen owns its state and posts [`command::AppCommand`]s, which the [`app::App`] carries
//! out once the frame is drawn.

mod app;
mod autosave;
#[cfg(feature = "bench")]
pub mod bench;
mod canvas;
mod command;
mod design;
mod files;
mod home;
mod job;
mod keys;
mod lessons;
mod memory;
mod notices;
mod popups;
mod preferences;
mod print;
mod race;
mod theme;
mod top_bar;
mod track_list;
mod widgets;
mod window;
mod workspace;

pub use window::open_window;

#[cfg(test)]
mod tests;
