//! What every other layer builds on. It knows nothing of the game.

pub mod geometry;
pub mod language;
pub mod unknown_fields;
