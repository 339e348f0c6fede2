//! Makes one clean lap of a line that may jitter, lead in, go round many times or break off.

use crate::base::geometry::{Bounds, Point, Segment, polyline, segments};
use crate::base::language::message;
use crate::files::formats::WithWarnings;

/// So many places along a line are tried as the start of a lap.
const STARTS: usize = 32;

/// A closed line ends on its first point.
pub fn one_lap(line: Vec<Point>) -> WithWarnings<Vec<Point>> {
    let size = Bounds::around(line.iter().copied()).map_or(0.0, |all| all.min.distance(all.max));
    let near = size / 100.0;
    let (mut line, mut warnings) = (line, Vec::new());
    if jitters(&line, near) {
        line = calmed(line, near);
        warnings.push(message!("import-calmed"));
    }

    let mut starts = (0..line.len()).step_by(line.len().div_ceil(STARTS));
    let lap = starts.find_map(|start| {
        let end = start + end_of_lap(&line[start..], size)?;
        (start == 0 || is_repeated(&line[start..], end - start, size)).then_some(start..=end)
    });
    if let Some(lap) = lap {
        let whole = polyline::length(&line);
        line = line[lap].to_vec();
        let is_much_left = polyline::length(&line) < 0.9 * whole;
        warnings.extend(is_much_left.then(|| message!("import-first-lap")));
    } else if !ends_meet(&line, size) {
        if !ends_face_each_other(&line, size) {
            warnings.push(message!("import-sprint"));
            return WithWarnings { content: line, warnings };
        }
        warnings.push(message!("import-gap-closed"));
    }
    line.push(line[0]);
    line.dedup();
    WithWarnings { content: line, warnings }
}

/// Its ends, and between them each point that is `gap` away from the one kept before.
fn thinned(line: &[Point], gap: f64) -> Vec<Point> {
    let mut kept = line.to_vec();
    kept.dedup_by(|point, before| point.distance(*before) < gap);
    kept.extend(line.last());
    kept
}

/// Whether much of its length is in wiggles that are smaller than `near`.
fn jitters(line: &[Point], near: f64) -> bool {
    polyline::length(line) > 1.05 * polyline::length(&thinned(line, near))
}

fn calmed(mut line: Vec<Point>, near: f64) -> Vec<Point> {
    for reach in [2, 4, 8] {
        line = polyline::steadied(&line, reach);
        if !jitters(&line, near) {
            break;
        }
    }
    thinned(&line, near / 2.0)
}

/// The way that `line` sets off in, looking past what is nearer than `near`.
fn heading(mut line: impl Iterator<Item = Point>, near: f64) -> Option<Point> {
    let first = line.next()?;
    Some(line.find(|point| point.distance(first) > near)? - first)
}

fn are_alike(one: Point, other: Point, least_cosine: f64) -> bool {
    one.with_length(100.0).dot(other.with_length(100.0)) as f64 > 10_000.0 * least_cosine
}

/// The last point before the line passes its start again, going the same way.
fn end_of_lap(line: &[Point], size: f64) -> Option<usize> {
    let (first, near) = (line[0], size / 100.0);
    let away = line.iter().position(|point| point.distance(first) > size / 8.0)?;
    let setting_off = heading(line.iter().copied(), near)?;
    let passes = |piece: Segment| {
        piece.distance_to(first) < near
            && are_alike(piece.offset(), setting_off, 0.8)
            && (piece.to - first).dot(setting_off) >= 0
    };
    Some(away + segments(&line[away..]).position(passes)?)
}

/// Whether the line keeps to its first lap for a good way after `end`, as parallel roads do not.
fn is_repeated(line: &[Point], end: usize, size: f64) -> bool {
    let further = line[end..].iter().find(|point| point.distance(line[0]) > size / 8.0);
    further.is_some_and(|&point| polyline::distance(&line[..=end], point) < size / 100.0)
}

fn ends_meet(line: &[Point], size: f64) -> bool {
    let longest_step = segments(line).map(Segment::length).fold(0.0, f64::max);
    let gap = (size / 25.0).max((1.5 * longest_step).min(size / 4.0));
    line.len() > 3 && line[0].distance(line[line.len() - 1]) <= gap
}

/// Whether it looks like a loop with a short part missing.
fn ends_face_each_other(line: &[Point], size: f64) -> bool {
    let (gap, near) = (Segment::new(line[line.len() - 1], line[0]), size / 100.0);
    let goes = |heading: Option<Point>, way| heading.is_some_and(|own| are_alike(own, way, 0.5));
    gap.length() < polyline::length(line) / 8.0
        && goes(heading(line.iter().copied(), near), gap.offset())
        && goes(heading(line.iter().rev().copied(), near), gap.reversed().offset())
}
