//! Bends a route of right angles into straights, sweepers and hairpins, by trying small changes
//! and keeping those that leave room for the road.

use rand::RngExt;
use rand_pcg::Pcg32;

use super::lattice::Lattice;
use crate::base::geometry::{Bounds, Point, Segment, polyline};

/// What stays between two parts of the road, in hundredths.
const VERGE: f64 = 110.0;
const TRIES_FOR_A_CORNER: usize = 14;
const PIECES_OF_A_BEND: u8 = 10;

#[derive(Clone, Copy)]
struct Corner {
    at: Point,
    /// That of its bend, if there is room.
    radius: f64,
    /// An end of the main straight, or of the whole route.
    is_fixed: bool,
}

/// The centre line. A closed one repeats its first point.
pub fn sculpt(
    route: &[Point],
    is_closed: bool,
    lattice: &Lattice,
    random: &mut Pcg32,
) -> Option<Vec<Point>> {
    let (count, pitch) = (route.len(), lattice.pitch());
    let longest =
        (0..count).max_by_key(|&index| route[index].distance(route[(index + 1) % count]) as i64)?;
    let fixed = if is_closed { [longest, (longest + 1) % count] } else { [0, count - 1] };
    let mut corners: Vec<Corner> = (0..count)
        .map(|index| Corner {
            at: route[index],
            radius: pitch / 2.0,
            is_fixed: fixed.contains(&index),
        })
        .collect();
    let mut line = rounded(&corners, is_closed, lattice.width)?;
    let (shortest, span) = (
        polyline::length(&line) * (0.74 + 0.1 * lattice.twistiness),
        Bounds::around(route.iter().copied())?.size(),
    );
    for _ in 0..TRIES_FOR_A_CORNER * count.max(10) {
        let (mut tried, index) =
            (corners.clone(), random.random_range(0..corners.len() as u32) as usize);
        let mut jolt = || {
            Point::rounded(
                random.random_range(-0.6..0.6) * pitch,
                random.random_range(-0.6..0.6) * pitch,
            )
        };
        let (offset, next) = (jolt(), tried[(index + 1) % tried.len()].at);
        match random.random_range(0..10_u32) {
            0..2 if !tried[index].is_fixed && tried.len() > 5 => _ = tried.remove(index),
            2..6 if !tried[index].is_fixed => {
                tried[index].at = lattice.room.clamp(tried[index].at + offset);
            }
            // A kink in a long side, but never in the main straight.
            6 if !tried[index].is_fixed && tried[index].at.distance(next) > 1.8 * pitch => {
                let at = lattice.room.clamp(Segment::new(tried[index].at, next).middle() + offset);
                tried.insert(index + 1, Corner { at, radius: 1.5 * pitch, is_fixed: false });
            }
            _ => tried[index].radius = pitch * random.random_range(0.5..2.2),
        }
        let fills_sheet = |line: &[Point]| {
            let size = Bounds::around(line.iter().copied()).map(Bounds::size).unwrap_or_default();
            polyline::length(line) > shortest
                && 100 * size.x > 92 * span.x
                && 100 * size.y > 92 * span.y
        };
        if let Some(better) = rounded(&tried, is_closed, lattice.width)
            .filter(|line| fills_sheet(line) && has_room(line, lattice.width + VERGE))
        {
            (corners, line) = (tried, better);
        }
    }
    Some(line)
}

/// With an arc in each corner. There is none if a bend would be too tight for a road of this `width`.
fn rounded(corners: &[Corner], is_closed: bool, width: f64) -> Option<Vec<Point>> {
    let count = corners.len();
    let side =
        |index: usize| Segment::new(corners[index % count].at, corners[(index + 1) % count].at);
    let is_end = |index: usize| !is_closed && (index == 0 || index == count - 1);
    // The cosine of each corner's turn, and the tangent of half of it.
    let turn = |index: usize| {
        let (into, out) = (side(index + count - 1), side(index));
        let cosine = (into.offset().dot(out.offset()) as f64
            / (into.length() * out.length()).max(1.0))
        .clamp(-0.99, 1.0);
        if is_end(index % count) {
            (1.0, 0.0)
        } else {
            (cosine, ((1.0 - cosine) / (1.0 + cosine)).sqrt())
        }
    };
    let wanted = |index: usize| corners[index % count].radius * turn(index).1;
    // An open road keeps a straight at either end, for its start and its finish.
    let kept = |index: usize| {
        if is_end(index % count) || is_end((index + 1) % count) { 0.7 * width } else { 0.0 }
    };
    let share = |index: usize| {
        ((side(index).length() - kept(index)) / (wanted(index) + wanted(index + 1)).max(1.0))
            .min(1.0)
    };
    let mut line = Vec::new();
    for (index, corner) in corners.iter().enumerate() {
        let ((cosine, tangent), share) = (turn(index), share(index + count - 1).min(share(index)));
        if is_end(index) || tangent == 0.0 {
            line.push(corner.at);
            continue;
        }
        if corner.radius * share < width / 2.0 + 15.0 || cosine < -0.8 {
            return None;
        }
        let reach = wanted(index) * share;
        let (back, on) = (
            side(index + count - 1).offset().with_length(-reach),
            side(index).offset().with_length(reach),
        );
        line.extend((0..=PIECES_OF_A_BEND).map(|piece| {
            corner.at + on_arc(back, on, cosine, f64::from(piece) / f64::from(PIECES_OF_A_BEND))
        }));
    }
    line.extend(line.first().copied().filter(|_| is_closed));
    Some(line)
}

/// An arc is a rational Bézier curve whose middle control, here the origin, weighs the cosine of half its turn.
fn on_arc(from: Point, to: Point, cosine: f64, share: f64) -> Point {
    let weights = [
        (1.0 - share) * (1.0 - share),
        2.0 * share * (1.0 - share) * f64::midpoint(1.0, cosine).sqrt(),
        share * share,
    ];
    let axis = |from: i32, to: i32| {
        (weights[0] * f64::from(from) + weights[2] * f64::from(to)) / weights.iter().sum::<f64>()
    };
    Point::rounded(axis(from.x, to.x), axis(from.y, to.y))
}

fn has_room(line: &[Point], gap: f64) -> bool {
    let (points, is_closed) = (polyline::resampled(line, gap / 4.0), line.first() == line.last());
    let is_one_bend = |(one, other): (usize, usize)| {
        other - one < 7 || (is_closed && points.len() - 1 - (other - one) < 7)
    };
    polyline::close_pairs(&points, gap).into_iter().all(is_one_bend)
}
