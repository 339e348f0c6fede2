//! A line whose places are named by how far along it they lie.
//!
//! Distances are in hundredths from its first point. Past its ends, a closed line goes round again
//! and an open one stops. Like [`super::polyline`], it gives the same on every machine.

use super::{Point, Segment, segments};

#[derive(Clone, Debug)]
pub struct MeasuredLine {
    /// At least two.
    points: Vec<Point>,
    /// Of each point.
    distances: Vec<f64>,
    is_closed: bool,
}

impl MeasuredLine {
    /// A closed line repeats its first point.
    pub fn new(mut points: Vec<Point>, is_closed: bool) -> Self {
        if points.len() < 2 {
            points = vec![points.first().copied().unwrap_or_default(); 2];
        }
        let mut distances = vec![0.0];
        let mut passed = 0.0;
        for piece in segments(&points) {
            passed += piece.length();
            distances.push(passed);
        }
        Self { points, distances, is_closed }
    }

    pub fn points(&self) -> &[Point] {
        &self.points
    }

    /// How far along each point lies.
    pub fn distances(&self) -> &[f64] {
        &self.distances
    }

    pub fn length(&self) -> f64 {
        self.distances[self.distances.len() - 1]
    }

    /// The same place, named by a distance from zero to the length.
    pub fn in_range(&self, distance: f64) -> f64 {
        if self.is_closed && self.length() > 0.0 {
            distance.rem_euclid(self.length())
        } else {
            distance.clamp(0.0, self.length())
        }
    }

    pub fn at(&self, distance: f64) -> Point {
        let (index, share) = Self::locate(&self.distances, self.in_range(distance));
        Segment::new(self.points[index], self.points[index + 1]).along(share)
    }

    /// Between which two of at least two rising `marks` a distance lies: the index of the first,
    /// and the share of the way to the second.
    pub fn locate(marks: &[f64], distance: f64) -> (usize, f64) {
        let index = marks.partition_point(|&mark| mark <= distance).clamp(1, marks.len() - 1) - 1;
        let gap = marks[index + 1] - marks[index];
        (index, if gap > 0.0 { (distance - marks[index]) / gap } else { 0.0 })
    }

    /// The line from one distance to a greater one, at most once round.
    pub fn between(&self, from: f64, to: f64) -> Vec<Point> {
        let start = self.in_range(from);
        let end = start + (to - from);
        let mut line = vec![self.at(from)];
        let laps: &[f64] = if self.is_closed { &[0.0, self.length()] } else { &[0.0] };
        for lap in laps {
            let first = self.distances.partition_point(|distance| lap + distance <= start);
            let last = self.distances.partition_point(|distance| lap + distance < end);
            line.extend(&self.points[first..last.max(first)]);
        }
        line.push(self.at(to));
        line.dedup();
        line
    }

    /// How far along it comes nearest to `point`, if that is no further from it than `reach`.
    pub fn nearest_within(&self, point: Point, reach: i32) -> Option<f64> {
        let near = Segment::standing(point).bounds().grown(reach);
        let pieces = segments(&self.points).zip(&self.distances);
        let (piece, passed) = pieces
            .filter(|(piece, _)| piece.bounds().overlaps(near))
            .min_by_key(|(piece, _)| {
                let gap = piece.nearest_to(point) - point;
                gap.dot(gap)
            })?;
        let is_near = piece.distance_to(point) <= f64::from(reach);
        is_near.then(|| passed + piece.share_nearest_to(point) * piece.length())
    }

    /// How far along it comes nearest to `point`.
    pub fn nearest(&self, point: Point) -> f64 {
        let reach = self.points[0].distance(point) as i32 + 2;
        self.nearest_within(point, reach).unwrap_or(0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn points<const N: usize>(pairs: [(i32, i32); N]) -> Vec<Point> {
        pairs.map(|(x, y)| Point::new(x, y)).into()
    }

    #[test]
    fn a_closed_line_goes_round_again_and_an_open_one_stops() {
        let square = points([(0, 0), (100, 0), (100, 100), (0, 100), (0, 0)]);
        let closed = MeasuredLine::new(square.clone(), true);
        assert_eq!(closed.between(-50.0, 150.0), points([(0, 50), (0, 0), (100, 0), (100, 50)]));
        let open = MeasuredLine::new(square, false);
        assert_eq!(open.between(350.0, 550.0), points([(0, 50), (0, 0)]));
        assert_eq!(open.nearest_within(Point::new(130, 40), 30), Some(140.0));
        assert_eq!(open.nearest_within(Point::new(130, 40), 29), None);
    }
}
