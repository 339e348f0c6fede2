//! Turns a line of many points into a shape with few, which can be edited by hand.
//!
//! Straight sides are the corners that the Douglas-Peucker method keeps. A curve begins with fewer
//! of those, and gains a point wherever it strays too far from the line, until it strays nowhere.

use crate::base::geometry::{Point, polyline};
use crate::engine::track::{Shape, ShapeKind};

/// Fitting stops here, so that a scribble cannot take long.
const MAX_REFINEMENTS: usize = 24;

/// A stroke is resampled in steps of this many hundredths.
const STEP: f64 = 25.0;

/// A shaky stroke of the hand. It closes if it comes back to where it began.
pub fn freehand(kind: ShapeKind, stroke: &[Point], smooth: bool) -> Shape {
    let tolerance = if kind.is_road() { 45.0 } else { 22.0 };
    let mut line = polyline::resampled(stroke, STEP);
    if let Some(end) = end_of_loop(&line, closing_gap(&kind)) {
        line.truncate(end);
        line.push(line[0]);
    } else if kind.is_polygon() {
        line.extend(line.first().copied());
    }
    if smooth {
        // A wide road needs wide bends, and hides more of the shake.
        let reach = if matches!(kind, ShapeKind::Road(_)) { 6 } else { 2 };
        curved(kind, &polyline::steadied(&polyline::resampled(&line, STEP), reach), tolerance)
    } else {
        cornered(kind, &line, 2.0 * tolerance)
    }
}

/// Whether [`freehand`] takes the stroke for a loop.
pub fn comes_back(kind: &ShapeKind, stroke: &[Point]) -> bool {
    end_of_loop(&polyline::resampled(stroke, STEP), closing_gap(kind)).is_some()
}

fn closing_gap(kind: &ShapeKind) -> f64 {
    if let ShapeKind::Road(width) = kind { f64::from(width.at(0)).max(200.0) } else { 150.0 }
}

/// Straight sides that stay within `tolerance` hundredths of `line`, which may be closed.
pub fn cornered(kind: ShapeKind, line: &[Point], tolerance: f64) -> Shape {
    through(kind, line, &polyline::corners(line, tolerance), false)
}

/// A curve that stays within `tolerance` hundredths of `line`, whose points are close together.
pub fn curved(kind: ShapeKind, line: &[Point], tolerance: f64) -> Shape {
    let mut kept = polyline::corners(line, 3.0 * tolerance);
    if line.first() == line.last() && kept.len() < 4 && line.len() > 4 {
        kept = (0..=4).map(|quarter| (line.len() - 1) * quarter / 4).collect();
    }
    for _ in 0..MAX_REFINEMENTS {
        let strays = strays(line, &kept, &through(kind.clone(), line, &kept, true).line());
        // A new point also mends the spans beside it, so only the worst of neighbours gets one.
        let stray = |span: usize| strays.get(span).map_or(0.0, |&(_, stray)| stray);
        let is_worst = |&span: &usize| {
            stray(span) > tolerance
                && stray(span) >= stray(span + 1)
                && stray(span) > stray(span.wrapping_sub(1))
        };
        let before = kept.len();
        kept.extend((0..strays.len()).filter(is_worst).map(|span| strays[span].0));
        kept.sort_unstable();
        kept.dedup();
        if kept.len() == before {
            break;
        }
    }
    through(kind, line, &kept, true)
}

/// For each span between kept points, the point of `line` that is furthest from `curve`, and how far.
fn strays(line: &[Point], kept: &[usize], mut curve: &[Point]) -> Vec<(usize, f64)> {
    let worst = |&[from, to]: &[usize; 2]| {
        // The curve passes through each kept point, so its part for this span ends at `line[to]`.
        let end = match curve.iter().skip(1).position(|&point| point == line[to]) {
            Some(between) => between + 2,
            None => curve.len(),
        };
        let span = &curve[..end];
        curve = &curve[end.saturating_sub(1)..];
        // Near either end, a new point would put a kink in the curve.
        let margin = (to - from) / 4;
        let gaps = (from..to).map(|index| (index, polyline::distance(span, line[index])));
        let (index, gap) = gaps.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((from, 0.0));
        (index.clamp(from + margin, to - margin), gap)
    };
    kept.array_windows().map(worst).collect()
}

fn through(kind: ShapeKind, line: &[Point], kept: &[usize], smooth: bool) -> Shape {
    let mut points: Vec<Point> = kept.iter().map(|&index| line[index]).collect();
    let is_loop = points.len() > 3 && points.first() == points.last();
    if is_loop {
        points.pop();
    }
    Shape { closed: is_loop && !kind.is_polygon(), smooth, ..Shape::straight(kind, points) }
}

/// How many points make one round, if the stroke comes back to within `gap` of its start.
fn end_of_loop(stroke: &[Point], gap: f64) -> Option<usize> {
    let from_start = |&index: &usize| stroke[index].distance(stroke[0]);
    let went_away = (0..stroke.len()).find(|index| from_start(index) > 1.5 * gap)?;
    let tail = went_away.max(stroke.len() * 3 / 4)..stroke.len();
    let nearest = tail.min_by(|a, b| from_start(a).total_cmp(&from_start(b)))?;
    if from_start(&nearest) > gap {
        return None;
    }
    let mut end = nearest;
    // Ends that pass each other side by side are joined from further back, with no step between them.
    if nearest + 1 < stroke.len() {
        let steps_apart = (from_start(&nearest) / STEP) as usize;
        end -= (2 * steps_apart).min(nearest / 8);
    }
    Some(end.max(1))
}
