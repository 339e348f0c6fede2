//! Eases apart the parts of a line that would merge once they are as wide as a road.
//!
//! The line is sampled at even steps. Two samples that are close on the sheet but far apart along
//! the line push each other away, a little in each round, until all have room. Neighbours share
//! each push, so that the line bends and does not dent. Where the line truly crosses itself, as a
//! figure of eight does, it is left alone. All lengths are in hundredths of a square.

use std::collections::HashMap;

use crate::base::geometry::{Bounds, Point, Segment, Transform, polyline};
use crate::files::import::progress::{ImportCancelled, ProgressSpan};

/// From one sample to the next.
const STEP: f64 = 75.0;
const MAX_ROUNDS: usize = 150;
/// How much of the gap may still be missing at the end.
const SLACK: f64 = 25.0;
/// How far a sample moves in one round, at most.
const MAX_MOVE: f64 = 20.0;
/// A line that crosses itself more often is left as it is, for no easing would untangle it.
const MAX_CROSSINGS_TO_EASE: usize = 64;
/// Of the line, with each part counted once for every part that runs through the same place.
const MAX_CROWDED_LENGTH: f64 = 4_000_000.0;

// These are multiples of the gap that is to be kept.
/// A loop that is shorter vanishes in the road, and so is no crossing.
const MIN_LOOP_LENGTH: f64 = 1.5;
/// Samples that are nearer along the line are only the two ends of one bend.
const MAX_BEND_LENGTH: f64 = 1.6;
/// So far along the line from a crossing, its two roads may still overlap.
const CROSSING_REACH: f64 = 1.7;
/// A line still looks like itself if its samples have moved less than this on average,
const FAITHFUL_MEAN_MOVE: f64 = 0.14;
/// and if none has moved this far.
const FAITHFUL_MAX_MOVE: f64 = 0.62;

pub struct SampledLine {
    /// A closed line repeats its first point.
    points: Vec<Point>,
    is_closed: bool,
    /// What is to be kept between two parts of the line.
    gap: f64,
    /// For each, the indices of the two steps that cross.
    crossings: Vec<(usize, usize)>,
}

pub struct EasedLine {
    pub points: Vec<Point>,
    pub has_moved: bool,
    /// Whether there is room everywhere, and the line still looks like itself.
    pub is_faithful: bool,
}

impl SampledLine {
    /// There is none if the line is so crowded that even to list its close pairs would take long.
    pub fn new(line: &[Point], gap: f64) -> Option<Self> {
        let points = polyline::resampled(line, STEP);
        if crowded_length(&points, gap) > MAX_CROWDED_LENGTH {
            return None;
        }
        let is_closed = points.first() == points.last();
        let mut sampled = Self { points, is_closed, gap, crossings: Vec::new() };
        sampled.crossings = sampled.find_crossings();
        Some(sampled)
    }

    /// The line with its gap between any two parts but where they cross, and still within `room`.
    pub fn eased_apart(
        &self,
        room: Bounds,
        progress: ProgressSpan,
    ) -> Result<EasedLine, ImportCancelled> {
        let mut points = self.points.clone();
        if self.crossings.len() > MAX_CROSSINGS_TO_EASE {
            return Ok(EasedLine { points, has_moved: false, is_faithful: false });
        }
        let mut unpushed = self.points.clone();
        for round in 0..MAX_ROUNDS {
            progress.begin_part(round, MAX_ROUNDS)?;
            let Some(pushes) = self.pushes(&points) else {
                let is_faithful = self.is_faithful(&points, &unpushed);
                return Ok(EasedLine { points, has_moved: round > 0, is_faithful });
            };
            for (point, push) in points.iter_mut().zip(self.shared(&self.shared(&pushes))) {
                let length = Point::default().distance(push).min(MAX_MOVE);
                *point = *point + push.with_length(length);
            }
            // The pushes may have made it outgrow its room. The unpushed line shrinks with it,
            // so that this does not count as a change of shape.
            let bounds = Bounds::around(points.iter().copied()).unwrap_or(room);
            let scale = bounds.scale_to_fit(room).min(1.0);
            let fit = Transform::pinning(bounds.centre(), room.centre(), scale);
            for point in points.iter_mut().chain(&mut unpushed) {
                *point = fit.point(*point);
            }
        }
        Ok(EasedLine { points, has_moved: true, is_faithful: false })
    }

    fn find_crossings(&self) -> Vec<(usize, usize)> {
        let last = self.points.len() - 1;
        let step =
            |index: usize| Segment::new(self.points[index], self.points[last.min(index + 1)]);
        // Steps that cross begin at most two steps apart, and a little more for rounding.
        let mut pairs = polyline::close_pairs(&self.points, 2.0 * STEP + 2.0);
        pairs.retain(|&(one, other)| {
            self.length_between(one, other) > MIN_LOOP_LENGTH * self.gap
                && step(one).touches(step(other))
        });
        pairs
    }

    /// The push on each of `points`. There are none once all have room.
    fn pushes(&self, points: &[Point]) -> Option<Vec<Point>> {
        let mut pushes = vec![Point::default(); points.len()];
        let mut is_spaced = true;
        for (one, other) in polyline::close_pairs(points, self.gap) {
            let is_one_bend = self.length_between(one, other) <= MAX_BEND_LENGTH * self.gap;
            if is_one_bend || self.are_at_a_crossing(one, other) {
                continue;
            }
            let missing = self.gap - points[one].distance(points[other]);
            is_spaced &= missing < SLACK;
            // Each push is gentle, as a sample gets one from every sample across from it.
            let push = (points[one] - points[other]).with_length(missing.min(60.0) / 5.0);
            pushes[one] = pushes[one] + push;
            pushes[other] = pushes[other] - push;
        }
        if is_spaced { None } else { Some(pushes) }
    }

    /// Each push averaged with those of its neighbours.
    fn shared(&self, pushes: &[Point]) -> Vec<Point> {
        const NEIGHBOURS: isize = 3;
        let last = pushes.len() as isize - 1;
        let push_at = |index: isize| {
            let index =
                if self.is_closed { index.rem_euclid(last.max(1)) } else { index.clamp(0, last) };
            pushes[index as usize]
        };
        let mean_at = |index: isize| {
            let around = index - NEIGHBOURS..=index + NEIGHBOURS;
            let sum = around.map(push_at).fold(Point::default(), |sum, push| sum + push);
            let count = (2 * NEIGHBOURS + 1) as f64;
            Point::rounded(f64::from(sum.x) / count, f64::from(sum.y) / count)
        };
        (0..=last).map(mean_at).collect()
    }

    fn is_faithful(&self, pushed: &[Point], unpushed: &[Point]) -> bool {
        let moves: Vec<f64> =
            pushed.iter().zip(unpushed).map(|(&to, &from)| to.distance(from) / self.gap).collect();
        let mean = moves.iter().sum::<f64>() / moves.len() as f64;
        mean < FAITHFUL_MEAN_MOVE && moves.iter().all(|&moved| moved < FAITHFUL_MAX_MOVE)
    }

    /// Whether two samples lie on the two roads of one crossing.
    fn are_at_a_crossing(&self, one: usize, other: usize) -> bool {
        let is_near = |a, b| self.length_between(a, b) < CROSSING_REACH * self.gap;
        self.crossings.iter().any(|&(first, second)| {
            (is_near(one, first) && is_near(other, second))
                || (is_near(one, second) && is_near(other, first))
        })
    }

    /// Along the line, and round a closed one the shorter way.
    fn length_between(&self, one: usize, other: usize) -> f64 {
        let mut steps = one.abs_diff(other);
        if self.is_closed {
            steps = steps.min(self.points.len() - 1 - steps);
        }
        STEP * steps as f64
    }
}

/// The line's length, with each part counted once for every part that runs through the same place.
/// The number of close pairs grows in step with it, yet it takes only one pass to find.
fn crowded_length(samples: &[Point], gap: f64) -> f64 {
    let cell_side = gap as i32;
    let mut length_in_cell: HashMap<(i32, i32), f64> = HashMap::new();
    for sample in samples {
        let cell = (sample.x.div_euclid(cell_side), sample.y.div_euclid(cell_side));
        *length_in_cell.entry(cell).or_default() += STEP;
    }
    // One part of the line leaves about `gap` of length in a cell that it runs through.
    length_in_cell.values().map(|length| length * length).sum::<f64>() / gap
}
