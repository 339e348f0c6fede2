//! Closed figures with straight sides.
//!
//! A polygon is a ring of corners that may run either way round, and may cross itself. Slicks and
//! the areas of gates are polygons, so what a path touches of one is a ruling, and is exact.

use std::sync::OnceLock;

use super::{Bounds, Fraction, Point, RowIndex, Segment};

/// With more corners than this, trying every side for each point would be slow.
const MAX_CORNERS_WITHOUT_INDEX: usize = 256;

/// A ring of corners. Where it overlaps itself, inside and outside alternate.
#[derive(Clone, Debug)]
pub struct Polygon {
    corners: Vec<Point>,
    bounds: Bounds,
    /// Made when a polygon with many corners is first asked what it surrounds.
    index: OnceLock<Box<RowIndex>>,
}

impl PartialEq for Polygon {
    fn eq(&self, other: &Self) -> bool {
        self.corners == other.corners
    }
}

impl Eq for Polygon {}

impl Polygon {
    pub fn new(corners: Vec<Point>) -> Self {
        let nowhere = Segment::standing(Point::default()).bounds();
        let bounds = Bounds::around(corners.iter().copied()).unwrap_or(nowhere);
        Self { corners, bounds, index: OnceLock::new() }
    }

    /// From a line whose last point repeats its first.
    pub fn from_closed_line(mut line: Vec<Point>) -> Self {
        line.pop();
        Self::new(line)
    }

    /// The smallest convex figure around `points`, by Andrew's monotone chain. It runs clockwise.
    pub fn convex_hull(mut points: Vec<Point>) -> Self {
        points.sort_unstable_by_key(|point| (point.x, point.y));
        let northern = half_hull(points.iter().copied());
        let southern = half_hull(points.iter().copied().rev());
        Self::new([northern, southern].concat())
    }

    pub fn corners(&self) -> &[Point] {
        &self.corners
    }

    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    pub fn moved(&self, to: impl Fn(Point) -> Point) -> Self {
        Self::new(self.corners.iter().copied().map(to).collect())
    }

    /// The corners, and the first once more.
    pub fn closed_line(&self) -> Vec<Point> {
        self.corners.iter().chain(self.corners.first()).copied().collect()
    }

    pub fn sides(&self) -> impl Iterator<Item = Segment> {
        let next = self.corners.iter().cycle().skip(1);
        self.corners.iter().zip(next).map(|(&from, &to)| Segment::new(from, to))
    }

    /// Whether every side is level or upright.
    pub fn follows_grid(&self) -> bool {
        self.sides().all(|side| side.offset().x == 0 || side.offset().y == 0)
    }

    /// Twice the area: positive if the corners run clockwise on the sheet.
    pub fn signed_double_area(&self) -> i64 {
        self.sides().map(|side| side.from.cross(side.to)).sum()
    }

    /// Whether `point` is inside. On a side, the answer may be either.
    pub fn surrounds(&self, point: Point) -> bool {
        if !self.bounds.contains(point) {
            false
        } else if self.corners.len() > MAX_CORNERS_WITHOUT_INDEX {
            self.index.get_or_init(|| Box::new(RowIndex::new(self.sides()))).surrounds(point)
        } else {
            self.sides().filter(|side| side.passes_east_of(point)).count() % 2 == 1
        }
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

/// Those of the sorted `points` at which a string pulled tight along them turns right, but the last.
fn half_hull(points: impl Iterator<Item = Point>) -> Vec<Point> {
    let mut chain: Vec<Point> = Vec::new();
    for point in points {
        while let [.., before, last] = chain[..]
            && (last - before).cross(point - before) <= 0
        {
            chain.pop();
        }
        chain.push(point);
    }
    chain.pop();
    chain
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
