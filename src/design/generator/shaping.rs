//! Turns a route of right angles into straights, sweepers and hairpins.
//!
//! Again and again, one corner is changed at random: it is dropped, moved or given another radius,
//! or a new one is put after it. The change is kept if the road still has room and still fills the
//! sheet. Nothing is optimised. The route just drifts away from the lattice, by steps that are
//! each known to be sound.

use rand::RngExt;
use rand_pcg::Pcg32;

use super::bends::{RoundedRoute, RouteCorner};
use super::lattice::Lattice;
use crate::base::geometry::{Bounds, Point, Segment, polyline};

/// What stays unpaved between two parts of the road, in hundredths.
const VERGE: f64 = 110.0;
const CHANGES_PER_CORNER: usize = 14;
/// A route with fewer corners gets as many changes as one with this many.
const FEW_CORNERS: usize = 10;
/// No corner is dropped from a route that has only this many.
const MIN_CORNERS: usize = 5;
/// How much of the route's first width and height must be left.
const MIN_SPAN_PERCENT: i32 = 92;

/// A closed one repeats its first point. There is none if the lattice is too fine for any bend.
pub fn centre_line(
    route: &[Point],
    is_closed: bool,
    lattice: &Lattice,
    random: &mut Pcg32,
) -> Option<Vec<Point>> {
    let rounded = |corners: &[RouteCorner]| {
        RoundedRoute { corners, is_closed, road_width: lattice.road_width }.line()
    };
    let mut corners = first_corners(route, is_closed, lattice)?;
    let mut line = rounded(&corners)?;

    // Most changes cut a corner, so without these the route would shrink to a small oval.
    let min_length = polyline::length(&line) * (0.74 + 0.1 * lattice.twistiness);
    let first_span = span(route);
    let fills_sheet = |line: &[Point]| {
        let span = span(line);
        polyline::length(line) > min_length
            && 100 * span.x > MIN_SPAN_PERCENT * first_span.x
            && 100 * span.y > MIN_SPAN_PERCENT * first_span.y
    };

    for _ in 0..CHANGES_PER_CORNER * route.len().max(FEW_CORNERS) {
        let mut changed = corners.clone();
        change_a_corner(&mut changed, lattice, random);
        if let Some(changed_line) = rounded(&changed)
            && fills_sheet(&changed_line)
            && has_room(&changed_line, lattice.road_width + VERGE)
        {
            corners = changed;
            line = changed_line;
        }
    }
    Some(line)
}

/// A circuit's longest side is fixed, as its main straight. Of a sprint, the two ends are.
fn first_corners(route: &[Point], is_closed: bool, lattice: &Lattice) -> Option<Vec<RouteCorner>> {
    let count = route.len();
    let next = |index: usize| (index + 1) % count;
    let longest =
        (0..count).max_by_key(|&index| route[index].distance(route[next(index)]) as i64)?;
    let fixed = if is_closed { [longest, next(longest)] } else { [0, count - 1] };
    let corner = |index: usize| RouteCorner {
        at: route[index],
        radius: lattice.spacing() / 2.0,
        is_fixed: fixed.contains(&index),
    };
    Some((0..count).map(corner).collect())
}

fn change_a_corner(corners: &mut Vec<RouteCorner>, lattice: &Lattice, random: &mut Pcg32) {
    let spacing = lattice.spacing();
    // Not as a `usize`, whose size differs between machines.
    let index = random.random_range(0..corners.len() as u32) as usize;
    let right = random.random_range(-0.6..0.6) * spacing;
    let down = random.random_range(-0.6..0.6) * spacing;
    let shifted = |point: Point| lattice.room.clamp(point + Point::rounded(right, down));

    let RouteCorner { at, is_fixed, .. } = corners[index];
    let next_side = Segment::new(at, corners[(index + 1) % corners.len()].at);
    match random.random_range(0..10_u32) {
        0..2 if !is_fixed && corners.len() > MIN_CORNERS => {
            corners.remove(index);
        }
        2..6 if !is_fixed => corners[index].at = shifted(at),
        // A gentle kink in a long side.
        6 if !is_fixed && next_side.length() > 1.8 * spacing => {
            let at = shifted(next_side.middle());
            corners.insert(index + 1, RouteCorner { at, radius: 1.5 * spacing, is_fixed: false });
        }
        _ => corners[index].radius = spacing * random.random_range(0.5..2.2),
    }
}

/// The width and the height.
fn span(line: &[Point]) -> Point {
    Bounds::around(line.iter().copied()).map(Bounds::size).unwrap_or_default()
}

/// Whether all parts of `line` keep `gap` from each other.
fn has_room(line: &[Point], gap: f64) -> bool {
    const STEPS_PER_GAP: f64 = 4.0;
    /// Points that are fewer steps apart along the line are close because they share a bend.
    const STEPS_PER_BEND: usize = 7;

    let is_closed = line.first() == line.last();
    let points = polyline::resampled(line, gap / STEPS_PER_GAP);
    let share_a_bend = |(one, other): (usize, usize)| {
        let steps = other - one;
        let steps_the_other_way = points.len() - 1 - steps;
        steps < STEPS_PER_BEND || (is_closed && steps_the_other_way < STEPS_PER_BEND)
    };
    polyline::close_pairs(&points, gap).into_iter().all(share_a_bend)
}
