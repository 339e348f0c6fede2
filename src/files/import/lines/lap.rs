//! Makes one clean lap of a line that may jitter, lead in, go round many times or break off.
//!
//! A lap ends where the line passes its start again, going the same way. A recording may begin in
//! the car park, which it never passes again, so later starts are tried too. A line with no whole
//! lap is closed if its ends meet or point at each other, and is a sprint if not.
//!
//! The file's unit is unknown, so every distance is a share of the line's own size.

use std::ops::RangeInclusive;

use crate::base::geometry::{Bounds, Point, Segment, polyline, segments};
use crate::base::language::message;
use crate::files::formats::WithWarnings;

/// So many places along a line are tried as the start of a lap.
const MAX_STARTS: usize = 32;
/// The cosine of 37 degrees. Headings that differ by less go the same way.
const SAME_WAY: f64 = 0.8;
/// The cosine of 60 degrees.
const ROUGHLY_SAME_WAY: f64 = 0.5;

/// What counts as near and as far, for a line of some size.
#[derive(Clone, Copy)]
struct Tolerances {
    /// Points within this are the same place on the road.
    near: f64,
    /// A point beyond this is on another part of the circuit.
    far: f64,
    /// Ends within this always meet.
    small_gap: f64,
    /// Ends beyond this never meet.
    large_gap: f64,
}

impl Tolerances {
    fn for_line(line: &[Point]) -> Self {
        let bounds = Bounds::around(line.iter().copied());
        let size = bounds.map_or(0.0, |bounds| bounds.min.distance(bounds.max));
        Self { near: size / 100.0, far: size / 8.0, small_gap: size / 25.0, large_gap: size / 4.0 }
    }
}

/// `line` is not empty. A closed result ends on its first point.
pub fn one_lap(mut line: Vec<Point>) -> WithWarnings<Vec<Point>> {
    let tolerances = Tolerances::for_line(&line);
    let mut warnings = Vec::new();
    if jitters(&line, tolerances.near) {
        line = smoothed(line, tolerances.near);
        warnings.push(message!("import-calmed"));
    }

    if let Some(lap) = first_lap(&line, tolerances) {
        // To lose a little overlap at the end is not worth a warning.
        if polyline::length(&line[lap.clone()]) < 0.9 * polyline::length(&line) {
            warnings.push(message!("import-first-lap"));
        }
        line = line[lap].to_vec();
    } else if !ends_meet(&line, tolerances) {
        if !ends_face_each_other(&line, tolerances.near) {
            warnings.push(message!("import-sprint"));
            return WithWarnings { content: line, warnings };
        }
        warnings.push(message!("import-gap-closed"));
    }
    line.push(line[0]);
    line.dedup();
    WithWarnings { content: line, warnings }
}

/// Whether a twentieth of its length is in wiggles that are smaller than `near`.
fn jitters(line: &[Point], near: f64) -> bool {
    polyline::length(line) > 1.05 * polyline::length(&thinned(line, near))
}

/// Averaged over more and more neighbours, but no more than it takes to stop the jitter.
fn smoothed(mut line: Vec<Point>, near: f64) -> Vec<Point> {
    for neighbours in [2, 4, 8] {
        line = polyline::steadied(&line, neighbours);
        if !jitters(&line, near) {
            break;
        }
    }
    thinned(&line, near / 2.0)
}

/// Its ends, and between them each point that is `gap` away from the one kept before.
fn thinned(line: &[Point], gap: f64) -> Vec<Point> {
    let mut kept = line.to_vec();
    kept.dedup_by(|point, before| point.distance(*before) < gap);
    kept.extend(line.last());
    kept
}

/// The indices of the first whole lap.
fn first_lap(line: &[Point], tolerances: Tolerances) -> Option<RangeInclusive<usize>> {
    for start in (0..line.len()).step_by(line.len().div_ceil(MAX_STARTS)) {
        let rest = &line[start..];
        if let Some(end) = end_of_lap(rest, tolerances)
            && (start == 0 || goes_round_again(rest, end, tolerances))
        {
            return Some(start..=start + end);
        }
    }
    None
}

/// The index of the last point before the line passes its start again, going the same way.
fn end_of_lap(line: &[Point], Tolerances { near, far, .. }: Tolerances) -> Option<usize> {
    let start = line[0];
    let gone_away = line.iter().position(|point| point.distance(start) > far)?;
    let first_heading = heading(line.iter().copied(), near)?;
    let passes_start = |step: Segment| {
        let ends_past_start = (step.to - start).dot(first_heading) >= 0;
        step.distance_to(start) < near
            && are_aligned(step.offset(), first_heading, SAME_WAY)
            && ends_past_start
    };
    Some(gone_away + segments(&line[gone_away..]).position(passes_start)?)
}

/// Whether the line keeps to its first lap for a good way after `end`. A road that only runs
/// beside another for a while does not.
fn goes_round_again(line: &[Point], end: usize, Tolerances { near, far, .. }: Tolerances) -> bool {
    let further_on = line[end..].iter().find(|point| point.distance(line[0]) > far);
    further_on.is_some_and(|&point| polyline::distance(&line[..=end], point) < near)
}

/// A line of few points may lack only its last side, so a gap like one of its steps is no gap.
fn ends_meet(line: &[Point], Tolerances { small_gap, large_gap, .. }: Tolerances) -> bool {
    let longest_step = segments(line).map(Segment::length).fold(0.0, f64::max);
    let allowed_gap = (1.5 * longest_step).clamp(small_gap, large_gap);
    line.len() > 3 && line[0].distance(line[line.len() - 1]) <= allowed_gap
}

/// Whether it looks like a loop with a short part missing.
fn ends_face_each_other(line: &[Point], near: f64) -> bool {
    let gap = Segment::new(line[line.len() - 1], line[0]);
    let Some(from_start) = heading(line.iter().copied(), near) else { return false };
    let Some(back_from_end) = heading(line.iter().rev().copied(), near) else { return false };
    gap.length() < polyline::length(line) / 8.0
        && are_aligned(from_start, gap.offset(), ROUGHLY_SAME_WAY)
        && are_aligned(back_from_end, gap.reversed().offset(), ROUGHLY_SAME_WAY)
}

/// The way that `line` sets off in, looking past what is nearer than `near`.
fn heading(mut line: impl Iterator<Item = Point>, near: f64) -> Option<Point> {
    let first = line.next()?;
    Some(line.find(|point| point.distance(first) > near)? - first)
}

/// Whether the angle between two directions has a cosine above `min_cosine`.
fn are_aligned(one: Point, other: Point, min_cosine: f64) -> bool {
    const LENGTH: f64 = 100.0;
    one.with_length(LENGTH).dot(other.with_length(LENGTH)) as f64 > LENGTH * LENGTH * min_cosine
}
