//! What a teacher needs, with no window: worksheets, a referee for races on paper, and a tournament.
//!
//! Whatever a pupil reads or writes here is a [`Pair`](crate::engine::track::Pair), with north up.
//! Every answer and every ruling comes from the engine, so a key cannot disagree with the game.

pub mod referee;
pub mod tournament;
pub mod worksheet;
