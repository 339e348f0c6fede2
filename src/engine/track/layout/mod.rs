//! Laying out a track, for the editor, the generator and the importers alike.
//!
//! Only `+ - * /` and square roots are used, so that a seed gives the same track on every machine.

mod centre;
pub mod fitting;
mod lines;
mod places;
mod route;
mod scatter;

pub use centre::CentreLine;
pub use lines::{facing_forwards, line_across, line_like, refitted, spans_road};
pub use places::{DEFAULT_PLACES, start_at};
pub use route::{StartAt, checkpoints_for, finish_for, lay_route, loop_count};
pub use scatter::scatter;

#[cfg(test)]
mod tests;
