//! Points, segments, polygons and regions.
//!
//! Cars stand on a [`GridPoint`]. All else is made of [`Point`]s, which are whole hundredths of a
//! square. Whether and where two things touch is worked out in integers and their ratios, so a
//! ruling is the same on every machine. Lengths and distances are floating-point numbers, and
//! serve only for laying out and picking.

mod grid;
mod measured_line;
mod point;
mod polygon;
pub mod polyline;
mod region;
mod row_index;
mod segment;
mod segment_index;
pub mod sweep;
mod transform;

pub use grid::{GridPoint, Vector};
pub use measured_line::MeasuredLine;
pub use point::{Bounds, Point, SQUARE};
pub use polygon::Polygon;
pub use region::Region;
pub use row_index::RowIndex;
pub use segment::{Fraction, Segment, segments};
pub use segment_index::SegmentIndex;
pub use transform::Transform;
