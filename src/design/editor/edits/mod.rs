//! Changes to a track, as plain functions that know nothing of the pointer or of undo.
//!
//! The editor runs them inside an edit of its document, which refuses the result if it is past a
//! limit. A change that needs the outline of its own result must look at the limits first.

pub mod brush;
pub mod cutting;
pub mod drawing;
pub mod following;
pub mod joining;
pub mod lines;
pub mod piece;
pub mod pushing;
pub mod route;
pub mod stamps;
pub mod tidying;
pub mod way;
