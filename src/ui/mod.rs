//! The window. This is the only code that knows of egui.
//!
//! Each screen owns what it shows, and posts [`command::AppCommand`]s, which the [`app::App`]
//! carries out once the frame is drawn. No rule of the game is here: a screen asks
//! [`Game`](crate::play::Game) what is so, and gives it commands. Whatever may take long runs in a
//! [`job::Job`].

mod activities;
mod app;
#[cfg(feature = "bench")]
pub mod bench;
mod canvas;
mod classroom;
mod collection;
mod command;
mod design;
mod double_click;
mod files;
mod home;
mod job;
mod keys;
mod lessons;
mod medals;
mod notices;
mod page;
mod popups;
mod preferences;
mod presenting;
mod print;
mod race;
mod sound;
mod theme;
mod thumbnail;
mod together;
mod touch;
mod track_list;
mod widgets;
mod window;
mod workspace;

pub use window::open_window;

#[cfg(test)]
mod tests;
