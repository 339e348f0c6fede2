//! What a road paves: all that a round pen covers along its centre line.
//!
//! The pen is a regular polygon. On one straight step it covers the convex hull of its imprints at
//! the two ends, and the road is the union of those pieces. Most corners of an imprint lie deep
//! inside the next piece or the last, and are left out. Enough stay for the pieces to overlap well.
//!
//! Shifting the line to either side would be less work. But rounded to hundredths that leaves
//! slivers on the road, and each would be a wall that nobody can see.

use super::Knot;
use crate::base::geometry::{Point, Region};

/// A road that widens by more than this for each unit of its length may show any corner of the pen.
const GENTLE_WIDENING: f64 = 0.15;

/// A step of length 1.
type Direction = [f64; 2];

pub struct RoadPen {
    /// Seen from its middle.
    corners: Vec<Direction>,
    /// How far past square to the line a piece reaches into the next, as the sine of the angle.
    /// It takes in at least one corner.
    overlap: f64,
}

impl RoadPen {
    /// The pen of the track format, with 64 corners.
    pub fn fine() -> Self {
        Self::new(64, 0.15)
    }

    /// With 16 corners. A road may come out 2% too narrow.
    pub fn medium() -> Self {
        Self::new(16, 0.42)
    }

    /// With 8 corners. A road may come out 8% too narrow.
    pub fn coarse() -> Self {
        Self::new(8, 0.72)
    }

    fn new(corner_count: usize, overlap: f64) -> Self {
        // Halving angles needs only square roots, which are the same on every machine. Sines are not.
        let mut corners = vec![[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]];
        while corners.len() < corner_count {
            let sides = corners.iter().zip(corners.iter().cycle().skip(1));
            corners = sides.flat_map(|(a, b)| [*a, unit([a[0] + b[0], a[1] + b[1]])]).collect();
        }
        Self { corners, overlap }
    }

    /// What it covers on each step of `line`.
    pub fn pieces(&self, line: &[Knot]) -> Vec<Region> {
        let imprints: Vec<Vec<Point>> =
            (0..line.len()).map(|index| self.imprint(line, index)).collect();
        imprints.windows(2).map(|ends| Region::convex_hull(ends.concat())).collect()
    }

    /// Its corners at one knot, without those that lie deep inside the road anyway.
    fn imprint(&self, line: &[Knot], index: usize) -> Vec<Point> {
        let knot = line[index];
        let arriving = line[..index].last().and_then(|&before| direction(before, knot));
        let leaving = line.get(index + 1).and_then(|&after| direction(knot, after));
        let may_show = |corner: &&Direction| {
            let Some((arriving, leaving)) = arriving.zip(leaving) else { return true };
            let [before, after] = [arriving, leaving].map(|[x, y]| x * corner[0] + y * corner[1]);
            let is_far_ahead = before.min(after) > self.overlap;
            let is_far_behind = before.max(after) < -self.overlap;
            !is_far_ahead && !is_far_behind
        };
        let radius = f64::from(knot.width) / 2.0;
        let shown = self.corners.iter().filter(may_show);
        shown.map(|[x, y]| knot.at + Point::rounded(x * radius, y * radius)).collect()
    }
}

/// The direction of a step, unless its width changes too fast for its sides to follow it.
fn direction(from: Knot, to: Knot) -> Option<Direction> {
    let widening = f64::from((to.width - from.width).abs());
    if widening >= GENTLE_WIDENING * from.at.distance(to.at) {
        return None;
    }
    let offset = to.at - from.at;
    Some(unit([offset.x.into(), offset.y.into()]))
}

fn unit([x, y]: [f64; 2]) -> Direction {
    let length = (x * x + y * y).sqrt();
    [x / length, y / length]
}
