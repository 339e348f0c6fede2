//! Smooths and straightens shapes, or some of their points.
//!
//! For a whole shape, a new one of few points is fitted to its line. It keeps all else of the old:
//! its kind, its widths, and the fields of its file that this release does not know.

use crate::base::geometry::{Segment, polyline};
use crate::engine::track::layout::fitting;
use crate::engine::track::{Node, Shape, ShapeKind, Width};

/// A line is smoothed in steps of this many hundredths, unless it would take too many.
const STEP: f64 = 25.0;
const MAX_STEPS: f64 = 200_000.0;
/// What share of the way to the line between its neighbours a point goes when it is smoothed.
const SMOOTHING: f64 = 0.35;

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
    let line = with_curves(shape, false).line();
    in_place_of(shape, fitting::cornered(shape.kind.clone(), &line, 90.0))
}

/// Each new point takes the width at the nearest old one. A shape that would vanish stays.
fn in_place_of(old: &Shape, mut new: Shape) -> Shape {
    if new.points.len() < old.kind.fewest_points() || new.is_closed() != old.is_closed() {
        return with_curves(old, new.smooth);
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
    Shape { round: old.round, unknown: old.unknown.clone(), ..new }
}

/// The same points, with all sides curved or all straight.
pub fn with_curves(shape: &Shape, smooth: bool) -> Shape {
    Shape { smooth, corners: Vec::new(), straights: Vec::new(), ..shape.clone() }
}

/// Makes corners of some `points`, or lets the line curve through them.
pub fn set_corners(shape: &mut Shape, points: &[usize], are_corners: bool) {
    shape.change_nodes(|nodes| {
        for &point in points {
            nodes[point].is_corner = are_corners;
        }
        if !are_corners {
            curve_sides(nodes, points);
        }
    });
}

/// The sides between `points` become curves. So do the two at a point that would be a corner else.
fn curve_sides(nodes: &mut [Node], points: &[usize]) {
    let count = nodes.len();
    for &point in points.iter().filter(|&point| points.contains(&((point + 1) % count))) {
        nodes[point].is_straight = false;
    }
    for &point in points {
        let before = (point + count - 1) % count;
        if nodes[before].is_straight && nodes[point].is_straight {
            nodes[before].is_straight = false;
            nodes[point].is_straight = false;
        }
    }
}

/// Eases some `points` towards the line between their neighbours, and curves the line through them.
pub fn smooth_points(shape: &mut Shape, points: &[usize]) {
    set_corners(shape, points, false);
    let old = shape.points.clone();
    let count = old.len();
    for &point in points {
        if shape.is_closed() || (1..count - 1).contains(&point) {
            let chord = Segment::new(old[(point + count - 1) % count], old[(point + 1) % count]);
            shape.points[point] =
                Segment::new(old[point], chord.nearest_to(old[point])).along(SMOOTHING);
        }
    }
}

/// Makes one straight of each run of `points`, and returns the points that are left of them.
pub fn straighten_points(shape: &mut Shape, points: &[usize]) -> Vec<usize> {
    let count = shape.points.len();
    let side_count = shape.side_count();
    let is_chosen = |point: usize| points.binary_search(&(point % count)).is_ok();
    let is_straightened = |side: usize| side < side_count && is_chosen(side) && is_chosen(side + 1);
    let is_needed =
        |&point: &usize| !(is_straightened((point + count - 1) % count) && is_straightened(point));
    let mut left: Vec<usize> = (0..count).filter(is_needed).collect();
    if left.len() < shape.kind.fewest_points().max(if shape.closed { 3 } else { 0 }) {
        left = (0..count).collect();
    }
    shape.change_nodes(|nodes| {
        let node = |&point: &usize| Node {
            is_straight: nodes[point].is_straight || is_straightened(point),
            ..nodes[point]
        };
        *nodes = left.iter().map(node).collect();
    });
    (0..left.len()).filter(|&index| is_chosen(left[index])).collect()
}
