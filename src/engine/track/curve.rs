//! The curve of a smooth shape: a centripetal Catmull-Rom spline, in straight pieces.
//!
//! This is part of the track format. It uses only `+ - * /` and square roots, which IEEE 754
//! defines to the last bit, so it gives the same points on every machine.

use crate::base::geometry::Point;

/// How far a piece may stray from the true curve, in hundredths of a square.
const TOLERANCE: f64 = 1.0;
const MAX_PIECES: f64 = 64.0;

/// A point of a line, with the width of the road there.
#[derive(Clone, Copy, Debug)]
pub struct Knot {
    pub at: Point,
    pub width: i32,
}

/// The curve through at least two knots, no two in a row at one place. If it is `closed`, the
/// last repeats the first.
pub fn through(knots: &[Knot], closed: bool) -> Vec<Knot> {
    let last = knots.len() - 1;
    // An open curve goes straight on at its ends.
    let beyond = |end: usize, inner: usize| knots[end].at + (knots[end].at - knots[inner].at);
    let before = if closed { knots[last - 1].at } else { beyond(0, 1) };
    let after = if closed { knots[1].at } else { beyond(last, last - 1) };
    let guides: Vec<Point> =
        [before].into_iter().chain(knots.iter().map(|knot| knot.at)).chain([after]).collect();

    let mut line = vec![knots[0]];
    for (ends, &guides) in knots.windows(2).zip(guides.array_windows()) {
        let [xs, ys] = bezier(guides);
        let pieces = pieces(xs, ys);
        line.extend((1..=pieces).map(|piece| {
            let share = f64::from(piece) / f64::from(pieces);
            // The width eases in and out, or the walls would have a kink at each point.
            let widening =
                f64::from(ends[1].width - ends[0].width) * evaluate([0.0, 0.0, 1.0, 1.0], share);
            Knot {
                at: Point::rounded(evaluate(xs, share), evaluate(ys, share)),
                width: ends[0].width + widening.round() as i32,
            }
        }));
    }
    line.dedup_by_key(|knot| knot.at);
    line
}

/// For each axis, the Bézier control values of the span between the two middle guides.
fn bezier(guides: [Point; 4]) -> [[f64; 4]; 2] {
    let [lead, span, tail] =
        [0, 1, 2].map(|index| guides[index].distance(guides[index + 1]).sqrt());
    [guides.map(|guide| guide.x), guides.map(|guide| guide.y)].map(|values| {
        let [before, from, to, after] = values.map(f64::from);
        let leaving = (from - before) / lead - (to - before) / (lead + span) + (to - from) / span;
        let arriving = (to - from) / span - (after - from) / (span + tail) + (after - to) / tail;
        [from, from + leaving * span / 3.0, to - arriving * span / 3.0, to]
    })
}

/// Wang's bound on the even steps that keep a cubic within the tolerance.
fn pieces(xs: [f64; 4], ys: [f64; 4]) -> u32 {
    let bend = |index: usize| {
        let [x, y] = [xs, ys].map(|axis| axis[index] - 2.0 * axis[index + 1] + axis[index + 2]);
        (x * x + y * y).sqrt()
    };
    (0.75 * bend(0).max(bend(1)) / TOLERANCE).sqrt().ceil().clamp(1.0, MAX_PIECES) as u32
}

fn evaluate(controls: [f64; 4], share: f64) -> f64 {
    let rest = 1.0 - share;
    rest * rest * (rest * controls[0] + 3.0 * share * controls[1])
        + share * share * (3.0 * rest * controls[2] + share * controls[3])
}
