//! How closely the outline follows a track that has a great many points.
//!
//! An ordinary track is followed in full. But a road with a point at every hundredth has pieces
//! that each overlap hundreds of others, and one with 100,000 sharp bends would have millions of
//! corners. Such a road loses the knots that make no visible difference. If many are left even so,
//! it is drawn with a pen of fewer corners.
//!
//! The choice depends on nothing but the shapes, so a track always has the same outline. Changing a
//! number here changes the outlines of tracks that people have saved.

use super::band::RoadPen;
use super::curve::{self, Knot, MAX_STEPS};
use crate::base::geometry::{Bounds, Point, Segment};
use crate::engine::track::{Shape, ShapeKind, Track};

/// In all the curves of a track together.
const MAX_CURVE_STEPS: usize = 400_000;
/// In all the roads of a track together.
const MAX_KNOTS_FOR_FINE_PEN: usize = 10_000;
const MAX_KNOTS_FOR_MEDIUM_PEN: usize = 50_000;
/// Pairs of pieces whose bounds overlap, in the roads of an ordinary track.
const MAX_OVERLAPS: usize = 150_000;
/// In hundredths. Rounding alone can put a knot nearly this far from the line through two others.
const MIN_TOLERANCE: f64 = 1.5;
/// Thinning may take quadratic time, so it is given this many steps at once.
const THINNING_RUN: usize = 128;

/// Into how many steps each span of a curve may be cut, among these `shapes`.
pub fn max_steps(shapes: &[Shape]) -> u32 {
    let curves = shapes.iter().filter(|shape| shape.smooth);
    let spans: usize = curves.map(|shape| shape.points.len()).sum();
    ((MAX_CURVE_STEPS / spans.max(1)) as u32).clamp(2, MAX_STEPS)
}

/// The shapes of the `wanted` kinds, each with the line that the outline takes it to have.
pub fn lines(
    track: &Track,
    wanted: impl Fn(&ShapeKind) -> bool,
) -> impl Iterator<Item = (&ShapeKind, Vec<Point>)> {
    let max_steps = max_steps(&track.shapes);
    track.shapes.iter().filter(move |shape| wanted(&shape.kind)).map(move |shape| {
        let knots = curve::knots(shape, max_steps);
        (&shape.kind, knots.iter().map(|knot| knot.at).collect())
    })
}

/// Whether the pieces of these roads can all be laid over each other in a moment.
pub fn are_ordinary(roads: &[Vec<Knot>]) -> bool {
    if knot_count(roads) > MAX_KNOTS_FOR_FINE_PEN {
        return false;
    }
    let steps = roads.iter().flat_map(|road| road.array_windows());
    let mut pieces: Vec<Bounds> = steps
        .map(|[from, to]| Bounds::between(from.at, to.at).grown(from.width.max(to.width) / 2))
        .collect();
    pieces.sort_unstable_by_key(|piece| piece.min.x);
    let mut overlaps = 0;
    for (index, piece) in pieces.iter().enumerate() {
        let near = pieces[index + 1..].iter().take_while(|other| other.min.x <= piece.max.x);
        overlaps += near.filter(|other| other.overlaps(*piece)).count();
        if overlaps > MAX_OVERLAPS {
            return false;
        }
    }
    true
}

/// The finest pen that is quick enough for the `roads`, and their lines without the knots that
/// matter less than that pen's own error.
pub fn simplified(roads: &[Vec<Knot>]) -> (RoadPen, Vec<Vec<Knot>>) {
    let thinned_by = |share_of_width: f64| -> Vec<Vec<Knot>> {
        roads.iter().map(|road| thinned(road, share_of_width)).collect()
    };
    let lines = thinned_by(0.0);
    if knot_count(&lines) <= MAX_KNOTS_FOR_FINE_PEN {
        return (RoadPen::fine(), lines);
    }
    let lines = thinned_by(0.01);
    if knot_count(&lines) <= MAX_KNOTS_FOR_MEDIUM_PEN {
        return (RoadPen::medium(), lines);
    }
    (RoadPen::coarse(), thinned_by(0.04))
}

fn knot_count(roads: &[Vec<Knot>]) -> usize {
    roads.iter().map(Vec::len).sum()
}

/// `line` without the knots whose loss moves the road's edge by less than a share of its width.
fn thinned(line: &[Knot], share_of_width: f64) -> Vec<Knot> {
    let mut kept = Vec::from_iter(line.first().copied());
    for first in (0..line.len().saturating_sub(1)).step_by(THINNING_RUN) {
        let last = (first + THINNING_RUN).min(line.len() - 1);
        thin_run(&line[first..=last], share_of_width, &mut kept);
    }
    kept
}

/// Adds the knots that `run` needs after its first, by the method of Douglas and Peucker: one step
/// will do if no knot is far from it, and else the run is cut in two at the furthest.
fn thin_run(run: &[Knot], share_of_width: f64, kept: &mut Vec<Knot>) {
    let last = run.len() - 1;
    let mut furthest = None;
    let mut worst_excess = 0.0;
    for (index, &knot) in run.iter().enumerate().take(last).skip(1) {
        let tolerance = (share_of_width * f64::from(knot.width)).max(MIN_TOLERANCE);
        let excess = error_without(knot, run[0], run[last]) - tolerance;
        if excess > worst_excess {
            furthest = Some(index);
            worst_excess = excess;
        }
    }
    if let Some(cut) = furthest {
        thin_run(&run[..=cut], share_of_width, kept);
        thin_run(&run[cut..], share_of_width, kept);
    } else {
        kept.push(run[last]);
    }
}

/// How far the road's edge moves at `knot` if the road goes straight `from` one knot `to` another.
fn error_without(knot: Knot, from: Knot, to: Knot) -> f64 {
    let step = Segment::new(from.at, to.at);
    let share = step.share_nearest_to(knot.at);
    let aside = knot.at - from.at;
    let x = f64::from(aside.x) - share * f64::from(step.offset().x);
    let y = f64::from(aside.y) - share * f64::from(step.offset().y);
    let width = f64::from(from.width) + share * f64::from(to.width - from.width);
    (x * x + y * y).sqrt() + (width - f64::from(knot.width)).abs() / 2.0
}
