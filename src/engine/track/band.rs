//! What a road paves: all that a round pen covers along its centre line.
//!
//! This is part of the track format. The band is the union of convex pieces that overlap well.
//! An offset outline would be less work, but rounded to hundredths it leaves slivers on the road,
//! and each of those would be a wall that nobody can see.

use std::sync::LazyLock;

use super::curve::Knot;
use crate::base::geometry::{Point, Polygon, Region};

/// How far past square to the line a piece reaches into the next, as the sine of the angle.
const OVERLAP: f64 = 0.15;

/// The 64 corners of a pen of radius 1. Halving angles needs only square roots, which are the
/// same on every machine, as sines are not.
static PEN: LazyLock<Vec<[f64; 2]>> = LazyLock::new(|| {
    let mut corners = vec![[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]];
    for _ in 0..4 {
        let sides = corners.iter().zip(corners.iter().cycle().skip(1));
        corners = sides.flat_map(|(a, b)| [*a, unit([a[0] + b[0], a[1] + b[1]])]).collect();
    }
    corners
});

pub fn along(line: &[Knot]) -> Region {
    let imprints: Vec<Vec<Point>> = (0..line.len()).map(|index| imprint(line, index)).collect();
    let pieces: Vec<Polygon> =
        imprints.windows(2).map(|pair| Polygon::convex_hull(pair.concat())).collect();
    Region::covered_by(&pieces)
}

/// The pen's corners at one knot, without those that lie deep inside the band anyway.
fn imprint(line: &[Knot], index: usize) -> Vec<Point> {
    let knot = line[index];
    // There is no direction at an end, or where the width changes so fast that any corner may show.
    let direction = |other: Option<&Knot>, sign: f64| {
        let other = other.filter(|other| {
            f64::from((other.width - knot.width).abs()) < OVERLAP * other.at.distance(knot.at)
        })?;
        let offset = other.at - knot.at;
        Some(unit([sign * f64::from(offset.x), sign * f64::from(offset.y)]))
    };
    let arriving = direction(index.checked_sub(1).map(|before| &line[before]), -1.0);
    let directions = arriving.zip(direction(line.get(index + 1), 1.0));
    let may_show = |corner: &&[f64; 2]| {
        directions.is_none_or(|(arriving, leaving)| {
            let [before, after] = [arriving, leaving].map(|[x, y]| x * corner[0] + y * corner[1]);
            before.min(after) <= OVERLAP && before.max(after) >= -OVERLAP
        })
    };
    let radius = f64::from(knot.width) / 2.0;
    PEN.iter()
        .filter(may_show)
        .map(|[x, y]| knot.at + Point::rounded(x * radius, y * radius))
        .collect()
}

fn unit([x, y]: [f64; 2]) -> [f64; 2] {
    let length = (x * x + y * y).sqrt();
    [x / length, y / length]
}
