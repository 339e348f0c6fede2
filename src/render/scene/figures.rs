//! Common figures, as paths.
//!
//! A scene has only straight pieces and solid lines, so circles, dashes and hatching are made of
//! those here. That way they look the same on the screen and on paper. A ring does not repeat its
//! first corner: fill it as it is, and pass it through [`closed`] to stroke it.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use super::{Frame, Path, Spot, Unit};
use crate::base::geometry::{Point, Region};

const CIRCLE_CORNERS: u32 = 24;
const HALF_CIRCLE_PIECES: u8 = 10;
/// How far the barbs of an arrow spread to each side, as a share of their length.
const BARB_SPREAD: f32 = 0.7;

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
    regular(centre, radius, CIRCLE_CORNERS, 0.0)
}

/// A regular polygon, with its first corner `turn` radians clockwise from the north.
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
    let right_end = (frame.max.x - radius, -FRAC_PI_2);
    let left_end = (frame.min.x + radius, FRAC_PI_2);
    let mut ring = Vec::new();
    for (x, first_angle) in [right_end, left_end] {
        let centre = Spot::new(x, frame.centre().y);
        for step in 0..=HALF_CIRCLE_PIECES {
            let angle = first_angle + PI * f32::from(step) / f32::from(HALF_CIRCLE_PIECES);
            ring.push(centre + Spot::direction(angle) * radius);
        }
    }
    ring
}

/// The two barbs of an arrow that points along `direction`.
pub fn arrowhead<U: Unit>(tip: Spot<U>, direction: Spot<U>, size: f32) -> Path<U> {
    let back = direction.normalised() * -size;
    let aside = back.to_the_right() * BARB_SPREAD;
    vec![tip + back + aside, tip, tip + back - aside]
}

/// `path` in dashes and gaps, each `length` long.
pub fn dashes<U: Unit>(path: &[Spot<U>], length: f32) -> Vec<Path<U>> {
    let mut dashes = Vec::new();
    // The dash that is being drawn. There is none within a gap.
    let mut dash: Option<Path<U>> = path.first().map(|&start| vec![start]);
    // How far from the start of the current piece the dash or the gap ends.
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
    lines_within(rings, &|spot| (spot.x + spot.y) / spacing)
}

/// The parts inside `rings` of the parallel lines on which `line_number` is whole.
///
/// Going along a line, the places where it crosses the rings lead in and out by turns, so each
/// pair of them bounds one stroke.
pub fn lines_within<U: Unit>(
    rings: &[Path<U>],
    line_number: &dyn Fn(Spot<U>) -> f32,
) -> Vec<Path<U>> {
    let slope = |step: Spot<U>| line_number(step) - line_number(Spot::default());
    let is_upright = slope(Spot::new(0.0, 1.0)) == 0.0;
    let along = |spot: &Spot<U>| if is_upright { spot.y } else { spot.x };
    let mut crossings: Vec<(i32, Spot<U>)> = Vec::new();
    for ring in rings {
        for (&from, &to) in ring.iter().zip(ring.iter().cycle().skip(1)) {
            let start = line_number(from);
            let end = line_number(to);
            for line in start.min(end).ceil() as i32..start.max(end).ceil() as i32 {
                crossings.push((line, from.towards(to, (line as f32 - start) / (end - start))));
            }
        }
    }
    crossings.sort_by(|(line, spot), (other_line, other_spot)| {
        line.cmp(other_line).then(along(spot).total_cmp(&along(other_spot)))
    });
    let spots: Vec<Spot<U>> = crossings.into_iter().map(|(_, spot)| spot).collect();
    spots.chunks_exact(2).map(<[_]>::to_vec).collect()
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
