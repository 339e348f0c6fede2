//! The line of a shape, in straight steps.
//!
//! A smooth shape is the centripetal Catmull-Rom spline through its points, which makes no loop or
//! cusp between two of them. Each span from one point to the next is written as a cubic Bézier
//! curve, and cut into even steps that stay within a hundredth of a square of it.
//!
//! This is part of the track format. It uses only `+ - * /` and square roots, which IEEE 754
//! defines to the last bit, so it gives the same points on every machine.

use crate::base::geometry::Point;
use crate::engine::track::{Shape, ShapeKind};

/// How far a step may stray from the true curve, in hundredths of a square.
const TOLERANCE: f64 = 1.0;
/// In one span.
pub const MAX_STEPS: u32 = 64;

/// A point of a line, with the width of the road there.
#[derive(Clone, Copy, Debug)]
pub struct Knot {
    pub at: Point,
    pub width: i32,
}

/// The line of `shape`. A closed one repeats its first knot, and so does one of a single point.
pub fn knots(shape: &Shape, max_steps: u32) -> Vec<Knot> {
    let knot = |(index, &at)| match &shape.kind {
        ShapeKind::Road(width) => Knot { at, width: width.at(index) },
        _ => Knot { at, width: 0 },
    };
    let mut knots: Vec<Knot> = shape.points.iter().enumerate().map(knot).collect();
    knots.dedup_by_key(|knot| knot.at);
    match knots[..] {
        [] => return knots,
        [only] => return vec![only; 2],
        [first, .., last] if shape.is_closed() && last.at != first.at => knots.push(first),
        _ => {}
    }
    if shape.smooth { spline(&knots, shape.is_closed(), max_steps) } else { knots }
}

/// The curve through at least two knots, no two in a row at one place.
fn spline(knots: &[Knot], is_closed: bool, max_steps: u32) -> Vec<Knot> {
    // A span is shaped by its own two points, the one before and the one after.
    let last = knots.len() - 1;
    let straight_on = |end: usize, inner: usize| knots[end].at + (knots[end].at - knots[inner].at);
    let mut guides = vec![if is_closed { knots[last - 1].at } else { straight_on(0, 1) }];
    guides.extend(knots.iter().map(|knot| knot.at));
    guides.push(if is_closed { knots[1].at } else { straight_on(last, last - 1) });

    let mut line = vec![knots[0]];
    for (&[from, to], &guides) in knots.array_windows().zip(guides.array_windows()) {
        let [xs, ys] = bezier(guides);
        let steps = steps_needed(xs, ys).clamp(1, max_steps);
        for step in 1..=steps {
            let share = f64::from(step) / f64::from(steps);
            // The width eases in and out, or the walls would have a kink at each point.
            let widening = f64::from(to.width - from.width) * evaluate([0.0, 0.0, 1.0, 1.0], share);
            line.push(Knot {
                at: Point::rounded(evaluate(xs, share), evaluate(ys, share)),
                width: from.width + widening.round() as i32,
            });
        }
    }
    line.dedup_by_key(|knot| knot.at);
    line
}

/// For each axis, the Bézier control values of the span between the two middle guides.
fn bezier(guides: [Point; 4]) -> [[f64; 4]; 2] {
    // "Centripetal" means that the time from point to point is the root of their distance.
    let lead = guides[0].distance(guides[1]).sqrt();
    let span = guides[1].distance(guides[2]).sqrt();
    let tail = guides[2].distance(guides[3]).sqrt();
    let controls = |values: [i32; 4]| {
        let [before, from, to, after] = values.map(f64::from);
        let leaving = (from - before) / lead - (to - before) / (lead + span) + (to - from) / span;
        let arriving = (to - from) / span - (after - from) / (span + tail) + (after - to) / tail;
        [from, from + leaving * span / 3.0, to - arriving * span / 3.0, to]
    };
    [controls(guides.map(|guide| guide.x)), controls(guides.map(|guide| guide.y))]
}

/// Wang's bound on the even steps that keep a cubic within the tolerance.
fn steps_needed(xs: [f64; 4], ys: [f64; 4]) -> u32 {
    let bend = |index: usize| {
        let [x, y] = [xs, ys].map(|axis| axis[index] - 2.0 * axis[index + 1] + axis[index + 2]);
        (x * x + y * y).sqrt()
    };
    (0.75 * bend(0).max(bend(1)) / TOLERANCE).sqrt().ceil() as u32
}

/// A cubic Bézier curve at `share` of its way.
fn evaluate(controls: [f64; 4], share: f64) -> f64 {
    let rest = 1.0 - share;
    rest * rest * (rest * controls[0] + 3.0 * share * controls[1])
        + share * share * (3.0 * rest * controls[2] + share * controls[3])
}
