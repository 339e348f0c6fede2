//! Takes a receiver's noise out of a line.
//!
//! Noise makes short steps swing left and right in turn, where a road keeps bending one way. That
//! holds at any scale and any sampling rate, so a line of few, clean points is left as it is.
//! A receiver that stands still leaves a knot of points, which is taken out separately.

use super::extent;
use super::trail::are_aligned;
use crate::base::geometry::{Point, polyline};

/// The cosine of 15 degrees. A gentler turn is no swing.
const STRAIGHT_ON: f64 = 0.966;
/// A line jitters if more of its length than this is in zigzags.
const MAX_ZIGZAG_SHARE: f64 = 0.2;
/// A step that is longer than this share of the line's extent was meant.
const MAX_NOISY_STEP: f64 = 1.0 / 16.0;
/// In a line of fewer points each was placed on purpose, as at the street corners of a route.
const MIN_NOISY_POINTS: usize = 100;

/// Averaged over more and more neighbours, but no more than it takes to stop the jitter.
/// There is none if the line has no jitter.
pub fn smoothed(line: &[Point]) -> Option<Vec<Point>> {
    if line.len() < MIN_NOISY_POINTS || !jitters(line) {
        return None;
    }
    let mut line = line.to_vec();
    for neighbours in [1, 2, 4, 8, 16, 32, 64] {
        line = polyline::steadied(&line, neighbours);
        if !jitters(&line) {
            break;
        }
    }
    Some(line)
}

fn jitters(line: &[Point]) -> bool {
    let longest_step = MAX_NOISY_STEP * extent(line);
    let mut zigzag_length = 0.0;
    for &[a, b, c, d] in line.array_windows() {
        let before = b - a;
        let step = c - b;
        let after = d - c;
        let is_zigzag = (before.cross(step) > 0) != (step.cross(after) > 0)
            && !are_aligned(before, step, STRAIGHT_ON)
            && !are_aligned(step, after, STRAIGHT_ON);
        if is_zigzag && b.distance(c) < longest_step {
            zigzag_length += b.distance(c);
        }
    }
    zigzag_length > MAX_ZIGZAG_SHARE * polyline::length(line)
}

/// Without its wiggles that are smaller than a hundredth of it, if they add much to its length.
pub fn without_knots(line: Vec<Point>) -> Vec<Point> {
    let gap = extent(&line) / 100.0;
    let mut thinned = line.clone();
    thinned.dedup_by(|point, before| point.distance(*before) < gap);
    thinned.extend(line.last());
    thinned.dedup();
    if polyline::length(&line) > 1.03 * polyline::length(&thinned) { thinned } else { line }
}
