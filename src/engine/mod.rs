//! The game itself: what a track is, what the rules allow, and how to get round it quickest.
//!
//! Everything here is exact and repeatable. It knows nothing of windows, files or seats.

pub mod check;
pub mod rules;
pub mod solver;
pub mod track;
