//! Tells whether a point is inside rings with many sides, without trying every side.
//!
//! A point is inside if a ray that runs east from it crosses an odd number of sides. Only the
//! sides at the point's own height matter, so they are filed by rows. A row is about as high as an
//! average side, which keeps the index at two or three entries a side, however long they are.

use super::{Point, Segment};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RowIndex {
    top: i32,
    row_height: i32,
    rows: Vec<Vec<Segment>>,
}

impl RowIndex {
    /// `sides` are those of closed rings.
    pub fn new(sides: impl Iterator<Item = Segment>) -> Self {
        // The ray crosses no level side.
        let sides: Vec<Segment> = sides.filter(|side| side.offset().y != 0).collect();
        let top = sides.iter().map(|side| side.bounds().min.y).min().unwrap_or(0);
        let bottom = sides.iter().map(|side| side.bounds().max.y).max().unwrap_or(0);
        let heights: i64 = sides.iter().map(|side| i64::from(side.bounds().size().y)).sum();
        let row_height = 1 + (heights.max((bottom - top).into()) / (sides.len() as i64 + 1)) as i32;
        let row_at = |y: i32| ((y - top) / row_height) as usize;
        let mut rows = vec![Vec::new(); row_at(bottom) + 1];
        for side in sides {
            for row in &mut rows[row_at(side.bounds().min.y)..=row_at(side.bounds().max.y - 1)] {
                row.push(side);
            }
        }
        Self { top, row_height, rows }
    }

    /// Whether `point` is inside an odd number of the rings. On a side, the answer may be either.
    pub fn surrounds(&self, point: Point) -> bool {
        if point.y < self.top {
            return false;
        }
        let Some(row) = self.rows.get(((point.y - self.top) / self.row_height) as usize) else {
            return false;
        };
        row.iter().filter(|side| side.passes_east_of(point)).count() % 2 == 1
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::base::geometry::Polygon;

    proptest! {
        #![proptest_config(crate::testing::seeded(1000))]

        #[test]
        fn it_agrees_with_trying_every_side(
            corners in prop::collection::vec((-9..9, -9..9), 0..12),
            (x, y) in (-10..10, -10..10),
        ) {
            let ring = Polygon::new(corners.into_iter().map(|(x, y)| Point::new(x, y)).collect());
            let point = Point::new(x, y);
            let crossed = ring.sides().filter(|side| side.passes_east_of(point)).count();
            prop_assert_eq!(RowIndex::new(ring.sides()).surrounds(point), crossed % 2 == 1);
        }
    }
}
