//! Common figures, as paths.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use super::{Frame, Path, Spot, Unit};
use crate::base::geometry::{Point, Region};

pub fn path(points: &[Point]) -> Path<super::Squares> {
    points.iter().map(|&point| point.into()).collect()
}

pub fn rings(region: &Region) -> impl Iterator<Item = Path<super::Squares>> {
    region.rings().iter().map(|ring| path(ring.corners()))
}

/// A ring as a stroke that ends where it began.
pub fn closed<U: Unit>(mut ring: Path<U>) -> Path<U> {
    ring.extend(ring.first().copied());
    ring
}

pub fn circle<U: Unit>(centre: Spot<U>, radius: f32) -> Path<U> {
    regular(centre, radius, 24, 0.0)
}

/// With its first corner `turn` radians clockwise from the north.
pub fn regular<U: Unit>(centre: Spot<U>, radius: f32, corners: u32, turn: f32) -> Path<U> {
    let angle = |corner: u32| TAU * corner as f32 / corners as f32 + turn - FRAC_PI_2;
    (0..corners).map(|corner| centre + Spot::direction(angle(corner)) * radius).collect()
}

/// `waist` is the radius between the points, as a share of `radius`.
pub fn star<U: Unit>(centre: Spot<U>, radius: f32, points: u32, waist: f32, turn: f32) -> Path<U> {
    let mut corners = regular(centre, radius, 2 * points, turn);
    for corner in corners.iter_mut().skip(1).step_by(2) {
        *corner = centre.towards(*corner, waist);
    }
    corners
}

/// A rectangle whose short sides are half circles.
pub fn pill<U: Unit>(frame: Frame<U>) -> Path<U> {
    let radius = frame.size().y / 2.0;
    let end = |x: f32, first: f32| {
        let centre = Spot::new(x, frame.centre().y);
        (0..=10_u8)
            .map(move |step| centre + Spot::direction(first + PI * f32::from(step) / 10.0) * radius)
    };
    end(frame.max.x - radius, -FRAC_PI_2).chain(end(frame.min.x + radius, FRAC_PI_2)).collect()
}

/// The two barbs of an arrow that points along `direction`.
pub fn arrowhead<U: Unit>(tip: Spot<U>, direction: Spot<U>, size: f32) -> Path<U> {
    let back = direction.normalised() * -size;
    vec![tip + back + back.to_the_right() * 0.7, tip, tip + back - back.to_the_right() * 0.7]
}

/// `path` in dashes and gaps, each `length` long.
pub fn dashes<U: Unit>(path: &[Spot<U>], length: f32) -> Vec<Path<U>> {
    let mut dashes = Vec::new();
    let mut dash: Option<Path<U>> = path.first().map(|&start| vec![start]);
    let mut until_change = length;
    for &[from, to] in path.array_windows() {
        let piece = (to - from).length();
        while until_change < piece {
            let spot = from.towards(to, until_change / piece);
            match dash.take() {
                Some(done) => dashes.push([done, vec![spot]].concat()),
                None => dash = Some(vec![spot]),
            }
            until_change += length;
        }
        until_change -= piece;
        if let Some(dash) = &mut dash {
            dash.push(to);
        }
    }
    dashes.extend(dash);
    dashes
}

/// Slanting lines, `spacing` apart along a row, over the inside of `rings`.
pub fn hatching<U: Unit>(rings: &[Path<U>], spacing: f32) -> Vec<Path<U>> {
    // Line number `n` is where x + y = n * spacing.
    let level = |spot: Spot<U>| (spot.x + spot.y) / spacing;
    let mut crossings: Vec<(i32, Spot<U>)> = Vec::new();
    for ring in rings {
        for (&from, &to) in ring.iter().zip(ring.iter().cycle().skip(1)) {
            let (a, b) = (level(from), level(to));
            for line in a.min(b).ceil() as i32..a.max(b).ceil() as i32 {
                crossings.push((line, from.towards(to, (line as f32 - a) / (b - a))));
            }
        }
    }
    crossings.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.x.total_cmp(&b.1.x)));
    crossings.chunks_exact(2).map(|pair| vec![pair[0].1, pair[1].1]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::scene::Squares;

    fn spots(pairs: &[(f32, f32)]) -> Path<Squares> {
        pairs.iter().map(|&(x, y)| Spot::new(x, y)).collect()
    }

    #[test]
    fn dashes_go_on_around_a_corner() {
        assert_eq!(
            dashes(&spots(&[(0.0, 0.0), (5.0, 0.0), (5.0, 2.0)]), 2.0),
            [spots(&[(0.0, 0.0), (2.0, 0.0)]), spots(&[(4.0, 0.0), (5.0, 0.0), (5.0, 1.0)])]
        );
    }

    #[test]
    fn hatching_stays_inside() {
        let square = spots(&[(0.5, 0.0), (2.5, 0.0), (2.5, 2.0), (0.5, 2.0)]);
        assert_eq!(
            hatching(&[square], 2.0),
            [spots(&[(0.5, 1.5), (2.0, 0.0)]), spots(&[(2.0, 2.0), (2.5, 1.5)])]
        );
    }
}
