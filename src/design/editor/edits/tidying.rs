//! Smooths and straightens shapes.
//!
//! Both fit a new shape of few points to the line of the old one. It keeps all else of the old:
//! its kind, its widths, and the fields of its file that this release does not know.

use crate::base::geometry::polyline;
use crate::engine::track::layout::fitting;
use crate::engine::track::{Shape, ShapeKind, Width};

/// A line is smoothed in steps of this many hundredths, unless it would take too many.
const STEP: f64 = 25.0;
const MAX_STEPS: f64 = 200_000.0;

/// Irons out what is smaller than a square or so, such as the staircase of a grid.
pub fn smoothed(shape: &Shape) -> Shape {
    let line = shape.line();
    let dense = polyline::resampled(&line, STEP.max(polyline::length(&line) / MAX_STEPS));
    let has_few_corners = !shape.smooth && dense.len() > 16 * shape.points.len();
    // What is smooth already, or has long sides, needs more to show any change.
    let reach = if shape.smooth || has_few_corners { 8 } else { 4 };
    let line = polyline::steadied(&polyline::steadied(&dense, reach), reach / 2);
    in_place_of(shape, fitting::curved(shape.kind.clone(), &line, 20.0))
}

/// Straight sides, with a slope in place of each staircase.
pub fn straightened(shape: &Shape) -> Shape {
    let line = Shape { smooth: false, ..shape.clone() }.line();
    in_place_of(shape, fitting::cornered(shape.kind.clone(), &line, 90.0))
}

/// Each new point takes the width at the nearest old one. A shape that would vanish stays.
fn in_place_of(old: &Shape, mut new: Shape) -> Shape {
    if new.points.len() < old.kind.fewest_points() || new.is_closed() != old.is_closed() {
        return Shape { smooth: new.smooth, ..old.clone() };
    }
    if let ShapeKind::Road(Width::AtEachPoint(widths)) = &mut new.kind {
        let nearest = |&point| {
            let pairs = old.points.iter().zip(widths.iter());
            pairs
                .min_by_key(|(own, _)| own.distance(point) as i64)
                .map_or(Width::DEFAULT, |(_, &width)| width)
        };
        *widths = new.points.iter().map(nearest).collect();
    }
    Shape { unknown: old.unknown.clone(), ..new }
}
