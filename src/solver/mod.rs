//! One exact search, and what is made from it: par, computer drivers and the coach.
//! `docs/solver.md` has the method and the measured speeds.

pub mod coach;
mod drivers;
mod outlook;
mod par;
pub mod review;
mod search;
mod spread;
mod terrain;

pub use drivers::{Decision, decide, race_to_the_end};
pub use par::{Par, any_line, crawl, par};
pub use search::{Budget, Line, Outcome, Stuck};
pub use spread::Spread;
pub use terrain::Terrain;

#[cfg(test)]
mod tests;
