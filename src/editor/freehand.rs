//! Turns a shaky stroke into a shape with few points.

use crate::geometry::{Point, Segment, segments};
use crate::track::{Shape, ShapeKind, Width};

/// How far the shape may stray from the stroke, in hundredths of a square.
const ROAD_TOLERANCE: f64 = 45.0;
const LINE_TOLERANCE: f64 = 22.0;
/// Fitting stops here, so that a scribble cannot take long.
const MOST_REFINEMENTS: usize = 60;

pub fn shape(kind: ShapeKind, stroke: &[Point], smooth: bool) -> Shape {
    let (tolerance, closing_gap) = match kind {
        ShapeKind::Road(Width::Even(width)) => (ROAD_TOLERANCE, f64::from(width).max(200.0)),
        _ => (LINE_TOLERANCE, 120.0),
    };
    let end_of_loop = end_of_loop(stroke, closing_gap);
    let stroke = &stroke[..end_of_loop.unwrap_or(stroke.len())];
    let stroke = if smooth { steadied(stroke) } else { stroke.to_vec() };
    let mut shape = Shape {
        closed: end_of_loop.is_some() && !kind.is_polygon(),
        smooth,
        kind,
        points: Vec::new(),
    };

    let mut kept = corners(&stroke, if smooth { 3.0 * tolerance } else { 2.0 * tolerance });
    // A loop's last point is next to its first, and would put a kink there.
    if end_of_loop.is_some() && kept.len() > 3 {
        kept.pop();
    }
    for _ in 0..MOST_REFINEMENTS {
        shape.points = kept.iter().map(|&index| stroke[index]).collect();
        let line = shape.line();
        let stray = |index: usize| {
            segments(&line).map(|piece| piece.distance_to(stroke[index])).fold(f64::MAX, f64::min)
        };
        match furthest(0..stroke.len(), stray, tolerance)
            .map(|index| (index, kept.binary_search(&index)))
        {
            Some((index, Err(place))) if smooth => kept.insert(place, index),
            _ => break,
        }
    }
    shape
}

/// How many points make one round, if the stroke comes back to within `gap` of its start.
fn end_of_loop(stroke: &[Point], gap: f64) -> Option<usize> {
    let from_start = |&index: &usize| stroke[index].distance(stroke[0]);
    let went_away = (0..stroke.len()).find(|index| from_start(index) > 1.5 * gap)?;
    let tail = went_away.max(stroke.len() * 3 / 4)..stroke.len();
    let nearest = tail.min_by(|a, b| from_start(a).total_cmp(&from_start(b)))?;
    (from_start(&nearest) <= gap).then_some(nearest + 1)
}

/// Each inner point, averaged with its neighbours.
fn steadied(stroke: &[Point]) -> Vec<Point> {
    let mut steady = stroke.to_vec();
    for (index, &[before, own, after]) in stroke.array_windows().enumerate() {
        steady[index + 1] = Segment::new(Segment::new(before, after).middle(), own).middle();
    }
    steady
}

/// The indices that the Douglas-Peucker method keeps, in order.
fn corners(stroke: &[Point], tolerance: f64) -> Vec<usize> {
    let Some(last) = stroke.len().checked_sub(1) else { return Vec::new() };
    let mut kept = vec![0, last];
    let mut spans = vec![(0, last)];
    while let Some((from, to)) = spans.pop() {
        let chord = Segment::new(stroke[from], stroke[to]);
        if let Some(index) = furthest(from..to, |index| chord.distance_to(stroke[index]), tolerance)
        {
            kept.push(index);
            spans.extend([(from, index), (index, to)]);
        }
    }
    kept.sort_unstable();
    kept.dedup();
    kept
}

fn furthest(
    indices: impl Iterator<Item = usize>,
    stray: impl Fn(usize) -> f64,
    tolerance: f64,
) -> Option<usize> {
    let strays = indices.map(|index| (index, stray(index))).filter(|&(_, stray)| stray > tolerance);
    strays.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}
