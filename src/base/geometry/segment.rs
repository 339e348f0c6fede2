//! Straight segments, and how far along one something is first touched.
//!
//! A move, a piece of wall and a line across the road are all segments. Ends count as touching. The
//! place of a touch is an exact [`Fraction`], so it is never in doubt whether a wall or the finish
//! comes first.

use std::cmp::Ordering;

use super::{Bounds, Point};

/// An exact fraction of the way along a segment, from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub struct Fraction {
    part: i64,
    /// Always positive.
    whole: i64,
}

impl Fraction {
    pub const START: Self = Self { part: 0, whole: 1 };

    pub fn approximate(self) -> f64 {
        self.part as f64 / self.whole as f64
    }
}

impl Ord for Fraction {
    fn cmp(&self, other: &Self) -> Ordering {
        let scaled = |a: &Self, b: &Self| i128::from(a.part) * i128::from(b.whole);
        scaled(self, other).cmp(&scaled(other, self))
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Fraction {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Fraction {}

/// The straight way between two points, both included. They may be the same point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    pub from: Point,
    pub to: Point,
}

impl Segment {
    pub fn new(from: impl Into<Point>, to: impl Into<Point>) -> Self {
        Self { from: from.into(), to: to.into() }
    }

    /// The segment that goes nowhere.
    pub fn standing(at: impl Into<Point>) -> Self {
        let at = at.into();
        Self::new(at, at)
    }

    pub fn reversed(self) -> Self {
        Self::new(self.to, self.from)
    }

    pub fn offset(self) -> Point {
        self.to - self.from
    }

    pub fn bounds(self) -> Bounds {
        Bounds::between(self.from, self.to)
    }

    pub fn middle(self) -> Point {
        self.bounds().centre()
    }

    /// In hundredths.
    pub fn length(self) -> f64 {
        self.from.distance(self.to)
    }

    /// The nearest point to the place `share` of the way along. It may lie beyond either end.
    pub fn along(self, share: f64) -> Point {
        let offset = self.offset();
        self.from + Point::rounded(f64::from(offset.x) * share, f64::from(offset.y) * share)
    }

    /// How far along it comes nearest to `point`, from 0 to 1.
    pub fn share_nearest_to(self, point: Point) -> f64 {
        let offset = self.offset();
        let share = (point - self.from).dot(offset) as f64 / offset.dot(offset).max(1) as f64;
        share.clamp(0.0, 1.0)
    }

    pub fn nearest_to(self, point: Point) -> Point {
        self.along(self.share_nearest_to(point))
    }

    /// In hundredths.
    pub fn distance_to(self, point: Point) -> f64 {
        self.nearest_to(point).distance(point)
    }

    /// Whether a driver on `point` has yet to cross it forwards, that is with `from` on the left.
    /// A point on its line is not behind it.
    pub fn has_behind(self, point: Point) -> bool {
        self.offset().cross(point - self.from) > 0
    }

    /// Whether it crosses the ray that runs east from `point`. Its lower end does not count.
    pub fn passes_east_of(self, point: Point) -> bool {
        (self.from.y > point.y) != (self.to.y > point.y)
            && self.has_behind(point) == (self.to.y > self.from.y)
    }

    /// This or its reverse, whichever is crossed forwards by going in `direction`.
    pub fn facing(self, direction: Point) -> Self {
        if self.has_behind(self.from + direction) { self.reversed() } else { self }
    }

    /// The direction in which it is crossed forwards.
    pub fn forwards(self) -> Point {
        self.reversed().offset().to_the_right()
    }

    /// Whether [`Self::first_touch`] would find a point. It has no branch to mispredict.
    #[inline]
    pub fn touches(self, other: Self) -> bool {
        let straddles = |line: Self, ends: Self| {
            let [from, to] = [ends.from, ends.to].map(|end| line.offset().cross(end - line.from));
            (from.min(to) <= 0) & (from.max(to) >= 0)
        };
        (straddles(self, other) & straddles(other, self)) && self.bounds().overlaps(other.bounds())
    }

    /// How far along this segment it first shares a point with `other`.
    pub fn first_touch(self, other: Self) -> Option<Fraction> {
        if !self.bounds().overlaps(other.bounds()) {
            return None;
        }
        let own = self.offset();
        let theirs = other.offset();
        let gap = other.from - self.from;
        let turn = own.cross(theirs);
        if turn != 0 {
            // The two lines meet `part / whole` along this one, and `their_part / whole` along that.
            let whole = turn.abs();
            let [part, their_part] = [theirs, own].map(|side| gap.cross(side) * turn.signum());
            let on_both = (0..=whole).contains(&part) && (0..=whole).contains(&their_part);
            return on_both.then_some(Fraction { part, whole });
        }
        // Parallel, or one is a point. On one line, overlapping bounds mean that they touch.
        let on_one_line = gap.cross(own) == 0 && gap.cross(theirs) == 0;
        if !on_one_line {
            return None;
        }
        let nearer_end = gap.dot(own).min((other.to - self.from).dot(own));
        Some(Fraction { part: nearer_end.max(0), whole: own.dot(own).max(1) })
    }
}

/// The pieces of a line through `points`.
pub fn segments(points: &[Point]) -> impl Iterator<Item = Segment> + Clone {
    points.windows(2).map(|pair| Segment::new(pair[0], pair[1]))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn touch(path: [i32; 4], other: [i32; 4]) -> Option<f64> {
        let segment = |[a, b, c, d]: [i32; 4]| Segment::new(Point::new(a, b), Point::new(c, d));
        segment(path).first_touch(segment(other)).map(Fraction::approximate)
    }

    #[test]
    fn crossing_and_grazing_both_touch() {
        assert_eq!(touch([0, 0, 400, 0], [100, -50, 100, 50]), Some(0.25));
        assert_eq!(touch([0, 0, 400, 0], [400, 0, 400, 50]), Some(1.0));
        assert_eq!(touch([0, 0, 400, 0], [200, 1, 200, 50]), None);
    }

    #[test]
    fn along_one_line_the_nearer_end_is_touched_first() {
        assert_eq!(touch([0, 0, 400, 400], [300, 300, 200, 200]), Some(0.5));
        assert_eq!(touch([0, 0, 400, 400], [-100, -100, 100, 100]), Some(0.0));
        assert_eq!(touch([0, 0, 400, 400], [1, 0, 401, 400]), None);
    }

    #[test]
    fn points_are_segments_too() {
        assert_eq!(touch([0, 0, 400, 200], [200, 100, 200, 100]), Some(0.5));
        assert_eq!(touch([0, 0, 400, 200], [200, 101, 200, 101]), None);
        assert_eq!(touch([50, 50, 50, 50], [0, 0, 100, 100]), Some(0.0));
        assert_eq!(touch([50, 51, 50, 51], [0, 0, 100, 100]), None);
    }
}
