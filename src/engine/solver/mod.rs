//! One exact search, and all that is made from it: par, computer drivers, the coach and the review.
//!
//! `terrain` prepares a course, and `search` finds the quickest line on it. `par` asks for that line
//! from the start places. `planner` asks for it from the middle of a race, on behalf of `drivers`,
//! `coach` and `review`.
//!
//! Nothing here looks at the clock, so the same question always gets the same answer. Whatever may
//! take long is given a `keep_going` function, which cancels the work by returning false.
//! `docs/solver.md` explains the method.

pub mod coach;
mod distance_map;
mod drivers;
mod many_orders;
mod par;
mod planner;
pub mod review;
mod search;
mod terrain;

pub use distance_map::DistanceMap;
pub use drivers::ComputerDriver;
pub use par::{Par, any_line, crawl, par};
pub use search::{Budget, RacingLine, SearchResult, Stuck};
pub use terrain::Terrain;

#[cfg(test)]
mod tests;
