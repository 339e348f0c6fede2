//! Changes to a track, as plain functions that know nothing of the pointer or of undo.

pub mod brush;
pub mod drawing;
pub mod lines;
pub mod tidying;
