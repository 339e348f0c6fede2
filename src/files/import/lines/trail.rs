//! A line as evenly spaced marks, so that its sampling rate no longer matters.
//!
//! Each mark is one step from the last, as the crow flies. A long side gets many, and the knot that
//! a standing receiver leaves gets none. So a number of marks is a distance along the road.

use std::collections::HashSet;
use std::ops::Range;

use crate::base::geometry::{Point, segments};

/// That is hundreds of laps. The rest of a longer line is not looked at.
const MAX_MARKS: usize = 50_000;
/// In steps. Two passes that are no further apart are on the same road.
const ROAD_REACH: f64 = 2.5;
/// In steps. So far may one pass get ahead of another at each mark.
const LOOK_AHEAD: usize = 4;

pub struct MarkedLine<'a> {
    line: &'a [Point],
    pub step: f64,
    pub marks: Vec<Point>,
    /// For each mark, the index of the line's next point.
    next_points: Vec<usize>,
}

impl<'a> MarkedLine<'a> {
    /// `line` is not empty.
    pub fn new(line: &'a [Point], step: f64) -> Self {
        // Points are whole numbers, so a finer step might not move at all.
        let step = step.max(4.0);
        let mut last = line[0];
        let mut marks = vec![last];
        let mut next_points = vec![1];
        for (index, side) in segments(line).enumerate() {
            while last.distance(side.to) >= step && marks.len() < MAX_MARKS {
                last = last + (side.to - last).with_length(step);
                marks.push(last);
                next_points.push(index + 1);
            }
        }
        Self { line, step, marks, next_points }
    }

    /// Whether the marks reach the end of the line.
    pub fn is_whole(&self) -> bool {
        self.marks.len() < MAX_MARKS
    }

    /// The line's own points, from the first to the last of these marks. There is at least one.
    pub fn points(&self, marks: Range<usize>) -> Vec<Point> {
        let last = marks.end - 1;
        let mut points = vec![self.marks[marks.start]];
        points.extend(&self.line[self.next_points[marks.start]..self.next_points[last]]);
        points.push(self.marks[last]);
        points.dedup();
        points
    }

    /// The way that the line goes at a mark.
    pub fn heading(&self, mark: usize) -> Point {
        self.marks[(mark + 2).min(self.marks.len() - 1)] - self.marks[mark.saturating_sub(2)]
    }

    /// For how many marks `follower` keeps to `leader`, in its order.
    pub fn marks_followed(&self, leader: &[Point], follower: &[Point]) -> usize {
        let mut reached = 0;
        for (count, &mark) in follower.iter().enumerate() {
            let ahead = reached..leader.len().min(reached + LOOK_AHEAD + 1);
            match ahead.min_by_key(|&index| leader[index].distance(mark) as i64) {
                Some(index) if leader[index].distance(mark) < ROAD_REACH * self.step => {
                    reached = index;
                }
                _ => return count,
            }
        }
        follower.len()
    }

    /// The share of all marks that lie on the same road as these.
    pub fn share_along(&self, marks: Range<usize>) -> f64 {
        let side = (1.5 * self.step) as i32;
        let cell = |mark: &Point| (mark.x.div_euclid(side), mark.y.div_euclid(side));
        let mut road = HashSet::new();
        for (column, row) in self.marks[marks].iter().map(cell) {
            for across in -1..=1 {
                road.extend((-1..=1).map(|down| (column + across, row + down)));
            }
        }
        let on_road = self.marks.iter().filter(|mark| road.contains(&cell(mark))).count();
        on_road as f64 / self.marks.len() as f64
    }
}

/// Whether the angle between two directions has a cosine above `min_cosine`.
pub fn are_aligned(one: Point, other: Point, min_cosine: f64) -> bool {
    let length = |direction| Point::default().distance(direction);
    one.dot(other) as f64 > length(one) * length(other) * min_cosine
}
