//! Exact geometry. Everything is an integer or a ratio of integers, so a ruling is the same on
//! every machine.

mod grid;
mod point;
mod polygon;
pub mod polyline;
mod region;
mod segment;
mod segment_index;
mod transform;

pub use grid::{GridPoint, Vector};
pub use point::{Bounds, Point, SQUARE};
pub use polygon::Polygon;
pub use region::Region;
pub use segment::{Fraction, Segment, segments};
pub use segment_index::SegmentIndex;
pub use transform::Transform;
