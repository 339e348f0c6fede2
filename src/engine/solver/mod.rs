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

pub use drivers::ComputerDriver;
pub use par::{Par, any_line, crawl, par};
pub use search::{Budget, RacingLine, SearchResult, Stuck};
pub use spread::DistanceMap;
pub use terrain::Terrain;

#[cfg(test)]
mod tests;
