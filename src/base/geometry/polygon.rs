//! Closed figures with straight sides.

use super::{Bounds, Fraction, Point, Segment};

/// A ring of corners. Where it overlaps itself, inside and outside alternate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Polygon {
    corners: Vec<Point>,
    bounds: Bounds,
}

impl Polygon {
    pub fn new(corners: Vec<Point>) -> Self {
        let nowhere = Segment::standing(Point::default()).bounds();
        Self { bounds: Bounds::around(corners.iter().copied()).unwrap_or(nowhere), corners }
    }

    /// The smallest convex figure around `points`, by Andrew's monotone chain.
    pub fn convex_hull(mut points: Vec<Point>) -> Self {
        points.sort_unstable_by_key(|point| (point.x, point.y));
        let mut corners = Vec::new();
        for _ in 0..2 {
            let mut chain: Vec<Point> = Vec::new();
            for &point in &points {
                while chain
                    .last_chunk()
                    .is_some_and(|&[a, b]| !Segment::new(a, b).has_behind(point))
                {
                    chain.pop();
                }
                chain.push(point);
            }
            chain.pop();
            corners.extend(chain);
            points.reverse();
        }
        Self::new(corners)
    }

    pub fn corners(&self) -> &[Point] {
        &self.corners
    }

    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    /// The corners, and the first once more.
    pub fn closed_line(&self) -> Vec<Point> {
        self.corners.iter().chain(self.corners.first()).copied().collect()
    }

    pub fn sides(&self) -> impl Iterator<Item = Segment> {
        let next = self.corners.iter().cycle().skip(1);
        self.corners.iter().zip(next).map(|(&from, &to)| Segment::new(from, to))
    }

    /// Twice the area: positive if the corners run clockwise on the sheet.
    pub fn signed_double_area(&self) -> i64 {
        self.sides().map(|side| side.from.cross(side.to)).sum()
    }

    /// Whether `point` is inside. On a side, the answer may be either.
    pub fn surrounds(&self, point: Point) -> bool {
        self.bounds.contains(point)
            && self.sides().filter(|side| side.passes_east_of(point)).count() % 2 == 1
    }

    /// How far along `path` it first meets the inside or a side.
    pub fn first_touch(&self, path: Segment) -> Option<Fraction> {
        if !self.bounds.overlaps(path.bounds()) {
            None
        } else if self.surrounds(path.from) {
            Some(Fraction::START)
        } else {
            self.sides().filter_map(|side| path.first_touch(side)).min()
        }
    }
}

impl From<Bounds> for Polygon {
    fn from(Bounds { min, max }: Bounds) -> Self {
        Self::new(vec![min, Point::new(max.x, min.y), max, Point::new(min.x, max.y)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_touches_the_inside_and_the_edge() {
        let square = Polygon::from(Bounds::between(Point::new(100, 100), Point::new(300, 300)));
        let touch = |from: (i32, i32), to: (i32, i32)| {
            let path = Segment::new(Point::new(from.0, from.1), Point::new(to.0, to.1));
            square.first_touch(path).map(Fraction::approximate)
        };
        assert_eq!(touch((200, 200), (200, 200)), Some(0.0));
        assert_eq!(touch((300, 300), (300, 300)), Some(0.0));
        assert_eq!(touch((0, 200), (400, 200)), Some(0.25));
        assert_eq!(touch((0, 199), (199, 0)), None);
    }
}
