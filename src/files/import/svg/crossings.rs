//! Tells quickly whether polygons are too tangled to fill.
//!
//! Filling makes a corner at every crossing, and a scribble of 3,000 sides has a million. So they
//! are counted first, and the count stops at the limit.

use std::ops::ControlFlow;

use crate::base::geometry::sweep::{self, SweepEvent};
use crate::base::geometry::{Polygon, Segment};

const MAX_CROSSINGS: usize = 10_000;

pub fn are_too_many(polygons: &[Polygon]) -> bool {
    let sides: Vec<Segment> = polygons.iter().flat_map(Polygon::sides).collect();
    let mut crossings = 0;
    let outcome = sweep::sweep(&sides, |event| {
        if matches!(event, SweepEvent::Crossing(..)) {
            crossings += 1;
        }
        if crossings > MAX_CROSSINGS { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    outcome.is_break()
}
