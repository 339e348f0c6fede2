//! Rounds off the tips of verge that a road leaves inside its tight bends.
//!
//! A round pen makes the outside of a bend round, but its inside a spike. So are the tips between
//! two roads that fork or cross. Each tip is cut back along both of its walls, until an arc of the
//! wanted radius fits between them. Only the tip changes, so a thin verge between two parts of the
//! road stays, however close they come.
//!
//! This is part of version 2 of the track format, and gives the same on every machine.

use std::ops::Range;

use super::curve::{self, MAX_STEPS};
use crate::base::geometry::{MeasuredLine, Point, Polygon, Region};

// Lengths are in hundredths of a square.
const RADIUS: f64 = 150.0;
/// How far a tip may be cut back, and in what steps that is tried.
const MAX_CUT: f64 = 300.0;
const CUT_STEP: f64 = 10.0;
/// The radius that a cut must gain for each unit of its length. Between parallel walls it gains none.
const MIN_GAIN: f64 = 0.08;
/// The direction of a wall is taken over this length, as its shortest sides point anywhere.
const SIGHT: f64 = 40.0;
/// A wall that turns by more than this within sight, in radians or nearly, is part of a tip.
const MIN_TURN: f64 = 0.3;
/// A little over a right angle, so that an arc may be half a circle.
const MAX_TURN_TO_CHORD: f64 = 1.55;
/// Tips that are nearer to each other than this have no room for an arc each, and count as one.
const MIN_GAP: f64 = 150.0;
/// A figure with more corners is a scribble, and is left as it is.
const MAX_CORNERS: usize = 100_000;

pub fn rounded(paved: Region) -> Region {
    if paved.corner_count() > MAX_CORNERS {
        return paved;
    }
    let rings: Vec<Polygon> = paved.rings().iter().map(rounded_ring).collect();
    // An arc across a tip may also cut off an end of the road that juts into it.
    Region::union(&[Region::covered_by(&rings), paved])
}

fn rounded_ring(ring: &Polygon) -> Polygon {
    let wall = MeasuredLine::new(ring.closed_line(), true);
    let tips = tips(&wall);
    let mut cuts = Vec::new();
    for (index, tip) in tips.iter().enumerate() {
        // Two tips share the wall between them.
        let before = &tips[(index + tips.len() - 1) % tips.len()];
        let after = &tips[(index + 1) % tips.len()];
        let gap = |from: f64, to: f64| wall.length() - wall.in_range(from - to);
        let room = gap(before.end, tip.start).min(gap(tip.end, after.start)) / 2.0;
        cuts.extend(best_cut(&wall, tip, room.min(wall.length() / 4.0).min(MAX_CUT)));
    }
    let Some(last) = cuts.last() else { return ring.clone() };
    let mut corners = Vec::new();
    let mut passed = last.end - wall.length();
    for cut in &cuts {
        corners.extend(wall.between(passed, cut.start));
        corners.extend(arc(&wall, cut));
        passed = cut.end;
    }
    corners.dedup();
    Polygon::from_closed_line(corners)
}

/// The stretches of `wall` that turn sharply around the verge, which lies on their left.
fn tips(wall: &MeasuredLine) -> Vec<Range<f64>> {
    let mut tips: Vec<Range<f64>> = Vec::new();
    for &distance in &wall.distances()[1..] {
        let [arriving, leaving] = directions(wall, &(distance..distance));
        if arriving.cross(leaving) > 0 || turn(arriving, leaving) < MIN_TURN {
            continue;
        }
        match tips.last_mut() {
            Some(tip) if distance - tip.end <= MIN_GAP => tip.end = distance,
            _ => tips.push(distance..distance),
        }
    }
    if let [first, .., last] = &mut tips[..]
        && first.start + wall.length() - last.end <= MIN_GAP
    {
        first.start = last.start - wall.length();
        tips.pop();
    }
    // An island that is all tip is round already.
    tips.retain(|tip| tip.end - tip.start < wall.length() / 2.0);
    tips
}

/// The stretch that an arc takes the place of. There is none if no arc fits.
fn best_cut(wall: &MeasuredLine, tip: &Range<f64>, room: f64) -> Option<Range<f64>> {
    let mut best = None;
    let mut best_worth = 0.0;
    for step in 0..=(room / CUT_STEP) as u32 {
        let length = CUT_STEP * f64::from(step);
        let cut = tip.start - length..tip.end + length;
        let worth = radius(wall, &cut) - MIN_GAIN * length;
        if worth > best_worth {
            best_worth = worth;
            best = Some(cut);
        }
    }
    best
}

/// Of the arc across a cut, or the wanted radius if it is greater.
fn radius(wall: &MeasuredLine, cut: &Range<f64>) -> f64 {
    let [arriving, leaving] = directions(wall, cut);
    let chord = wall.at(cut.end) - wall.at(cut.start);
    // An arc across the neck of a keyhole would cut off its head.
    if turn(arriving, chord).max(turn(chord, leaving)) > MAX_TURN_TO_CHORD {
        return 0.0;
    }
    (Point::default().distance(chord) / turn(arriving, leaving).max(MIN_GAIN)).min(RADIUS)
}

fn arc(wall: &MeasuredLine, cut: &Range<f64>) -> Vec<Point> {
    let [arriving, leaving] = directions(wall, cut);
    let from = wall.at(cut.start);
    let to = wall.at(cut.end);
    let backwards = Point::default() - leaving;
    let controls = [
        curve::control_at(from),
        curve::arc_control(from, arriving, to),
        curve::arc_control(to, backwards, from),
        curve::control_at(to),
    ];
    curve::flattened(controls, MAX_STEPS).map(|(_, at)| at).collect()
}

/// In which the wall comes to a stretch, and goes on from it.
fn directions(wall: &MeasuredLine, stretch: &Range<f64>) -> [Point; 2] {
    let arriving = wall.at(stretch.start) - wall.at(stretch.start - SIGHT);
    let leaving = wall.at(stretch.end + SIGHT) - wall.at(stretch.end);
    [arriving, leaving]
}

/// Twice the sine of half the angle between two directions, which needs no trigonometry.
fn turn(one: Point, other: Point) -> f64 {
    const UNIT: f64 = 10_000.0;
    one.with_length(UNIT).distance(other.with_length(UNIT)) / UNIT
}
