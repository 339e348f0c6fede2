//! Quickest lines, and all that is made from them: par, computer drivers, the coach and the review.
//!
//! `terrain` prepares a course, and `bulk` moves many cars at once on it. With that, `search` finds
//! the quickest line forwards, and `table` the moves to go from everywhere, backwards. Where those
//! would take too long, `guided` finds a good line.
//!
//! `par` asks for a line from the start places, and `near_par` for all the good ones. `planner` asks from the middle of a race, on behalf
//! of `drivers`, `coach` and `review`.
//!
//! Nothing here looks at the clock, so the same question always gets the same answer. Whatever may
//! take long is given a `keep_going` function, which cancels the work by returning false.
//! `docs/solver.md` explains the method.

mod bulk;
pub mod coach;
mod conditions;
mod distance_map;
mod drivers;
mod fair_grid;
mod guided;
mod near_par;
mod one_car;
mod outlook;
mod par;
mod planner;
pub mod review;
mod search;
mod shared;
mod table;
mod terrain;

pub use distance_map::DistanceMap;
pub use drivers::ComputerDriver;
pub use fair_grid::fair_grid;
pub use near_par::NearPar;
pub use outlook::Outlook;
pub use par::{
    Par, any_line, crawl, moves_from_rest, par, par_by_table, par_from, par_from_table, proven_par,
};
pub use search::{Budget, RacingLine, SearchResult, Stuck};
pub use terrain::Terrain;

#[cfg(test)]
mod tests;
