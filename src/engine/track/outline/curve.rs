//! The line of a shape, in straight steps.
//!
//! A smooth shape is the centripetal Catmull-Rom spline through its points, which makes no loop or
//! cusp between two of them. Each span from one point to the next is written as a cubic Bézier
//! curve, and cut into even steps that stay within a hundredth of a square of it.
//!
//! At a corner, the spline ends and another begins. A span that is marked as straight is one step,
//! and unless there is a corner between them, a curve leaves it in its direction.
//!
//! This is part of the track format. It uses only `+ - * /` and square roots, which IEEE 754
//! defines to the last bit, so it gives the same points on every machine.

use crate::base::geometry::Point;
use crate::engine::track::{Node, Shape};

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

impl From<Node> for Knot {
    fn from(node: Node) -> Self {
        Self { at: node.at, width: node.width }
    }
}

/// A control point of a Bézier curve, which is not rounded.
type Control = [f64; 2];

/// The line of `shape`. A closed one repeats its first knot, and so does one of a single point.
pub fn knots(shape: &Shape, max_steps: u32) -> Vec<Knot> {
    let mut nodes = shape.nodes();
    nodes.dedup_by(|next, node| {
        let is_repeated = next.at == node.at;
        if is_repeated {
            node.absorb(*next);
        }
        is_repeated
    });
    match &mut nodes[..] {
        [] => return Vec::new(),
        [only] => return vec![Knot::from(*only); 2],
        [first, .., last] if shape.is_closed() && last.at == first.at => {
            last.absorb(*first);
            first.is_corner = last.is_corner;
        }
        &mut [first, ..] if shape.is_closed() => nodes.push(first),
        _ => {}
    }
    spline(&nodes, shape.is_closed(), max_steps)
}

/// The line through at least two nodes, no two in a row at one place.
fn spline(nodes: &[Node], is_closed: bool, max_steps: u32) -> Vec<Knot> {
    // A span is shaped by its own two nodes, the one before and the one after.
    let mut neighbours = vec![is_closed.then_some(nodes[nodes.len() - 2])];
    neighbours.extend(nodes.iter().copied().map(Some));
    neighbours.push(is_closed.then_some(nodes[1]));

    let mut line = vec![Knot::from(nodes[0])];
    for (&[from, to], &[before, _, _, after]) in
        nodes.array_windows().zip(neighbours.array_windows())
    {
        if from.is_straight {
            line.push(to.into());
            continue;
        }
        for (share, at) in flattened(controls(before, from, to, after), max_steps) {
            // The width eases in and out, or the walls would have a kink at each point.
            let widening = f64::from(to.width - from.width) * evaluate([0.0, 0.0, 1.0, 1.0], share);
            line.push(Knot { at, width: from.width + widening.round() as i32 });
        }
    }
    line.dedup_by_key(|knot| knot.at);
    line
}

/// Of the curved span `from` one node `to` the next.
fn controls(before: Option<Node>, from: Node, to: Node, after: Option<Node>) -> [Control; 4] {
    let before = before.filter(|_| !from.is_corner);
    let after = after.filter(|_| !to.is_corner);
    // With no neighbour, the line is taken to go straight on.
    let first_guide = before.map_or(from.at + (from.at - to.at), |before| before.at);
    let last_guide = after.map_or(to.at + (to.at - from.at), |after| after.at);
    let [xs, ys] = bezier([first_guide, from.at, to.at, last_guide]);
    let mut controls = [0, 1, 2, 3].map(|index| [xs[index], ys[index]]);
    if before.is_some_and(|before| before.is_straight) {
        controls[1] = arc_control(from.at, from.at - first_guide, to.at);
    }
    if after.is_some() && to.is_straight {
        controls[2] = arc_control(to.at, to.at - last_guide, from.at);
    }
    controls
}

pub fn control_at(point: Point) -> Control {
    [point.x.into(), point.y.into()]
}

/// The control point beside `end` of an arc of a circle that leaves it in `direction` for `other`.
pub fn arc_control(end: Point, direction: Point, other: Point) -> Control {
    let chord = end.distance(other).max(1.0);
    let length = Point::default().distance(direction).max(1.0);
    let cosine = (direction.dot(other - end) as f64 / (length * chord)).max(0.0);
    let factor = 2.0 * chord / (3.0 * (1.0 + cosine)) / length;
    let [x, y] = control_at(end);
    [x + factor * f64::from(direction.x), y + factor * f64::from(direction.y)]
}

/// The end of each step of a cubic Bézier curve, with its share of the way.
pub fn flattened(controls: [Control; 4], max_steps: u32) -> impl Iterator<Item = (f64, Point)> {
    let xs = controls.map(|[x, _]| x);
    let ys = controls.map(|[_, y]| y);
    let steps = steps_needed(xs, ys).clamp(1, max_steps);
    (1..=steps).map(move |step| {
        let share = f64::from(step) / f64::from(steps);
        (share, Point::rounded(evaluate(xs, share), evaluate(ys, share)))
    })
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
