//! Finds the first of many segments that a path touches, without trying them all.
//!
//! The sheet is cut into square cells, and each segment is filed in every cell that it passes. A
//! path is tried only against the segments in its own cells. The answer is exactly that of trying
//! them all.

use super::{Fraction, Point, SQUARE, Segment};

const MIN_CELL_SIDE: i32 = 4 * SQUARE;
/// Very long walls get larger cells, so as to be filed about this often at most.
const MAX_ENTRIES: f64 = 1e6;

#[derive(Clone, Debug)]
pub struct SegmentIndex {
    cells: CellGrid,
    /// For each cell, the segments that pass it.
    filed: Vec<Vec<Segment>>,
}

impl SegmentIndex {
    /// An index that is quickest between the origin and `far_corner`.
    pub fn new(far_corner: Point, segments: impl Iterator<Item = Segment> + Clone) -> Self {
        let length: f64 = segments.clone().map(Segment::length).sum();
        let side = MIN_CELL_SIDE.max((length / MAX_ENTRIES) as i32);
        let cells =
            CellGrid { side, columns: far_corner.x / side + 1, rows: far_corner.y / side + 1 };
        let mut filed = vec![Vec::new(); (cells.columns * cells.rows) as usize];
        for segment in segments {
            for cell in cells.along(segment) {
                filed[cell].push(segment);
            }
        }
        Self { cells, filed }
    }

    pub fn first_touch(&self, path: Segment) -> Option<Fraction> {
        let near = self.cells.along(path).flat_map(|cell| &self.filed[cell]);
        near.filter_map(|&segment| path.first_touch(segment)).min()
    }
}

/// How the sheet is cut up. The outer cells reach on without end.
#[derive(Clone, Copy, Debug)]
struct CellGrid {
    side: i32,
    columns: i32,
    rows: i32,
}

impl CellGrid {
    /// The number of every cell that `segment` touches, and perhaps of a few beside them.
    fn along(self, segment: Segment) -> impl Iterator<Item = usize> {
        let Segment { from: top, to: bottom } =
            if segment.from.y <= segment.to.y { segment } else { segment.reversed() };
        let x_at = move |y: i32| {
            let run = i64::from(bottom.x - top.x) * i64::from(y - top.y);
            top.x + (run / i64::from(bottom.y - top.y)) as i32
        };
        let first_row = self.row_at(top.y);
        let last_row = self.row_at(bottom.y);
        (first_row..=last_row).flat_map(move |row| {
            let enters = if row == first_row { top.x } else { x_at(row * self.side) };
            let leaves = if row == last_row { bottom.x } else { x_at((row + 1) * self.side) };
            // One hundredth more on each side makes up for the rounded division.
            let first_column = self.column_at(enters.min(leaves) - 1);
            let last_column = self.column_at(enters.max(leaves) + 1);
            (first_column..=last_column).map(move |column| (row * self.columns + column) as usize)
        })
    }

    fn column_at(self, x: i32) -> i32 {
        (x / self.side).clamp(0, self.columns - 1)
    }

    fn row_at(self, y: i32) -> i32 {
        (y / self.side).clamp(0, self.rows - 1)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Ends on a coarse lattice, so that touches on the borders of cells are common.
    fn segment() -> impl Strategy<Value = Segment> {
        let point = || (-4..16, -4..16).prop_map(|(x, y)| Point::new(x * 200, y * 200));
        (point(), point()).prop_map(|(from, to)| Segment::new(from, to))
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(2000))]

        #[test]
        fn it_agrees_with_trying_every_segment(
            walls in prop::collection::vec(segment(), 0..6),
            path in segment(),
        ) {
            let index = SegmentIndex::new(Point::new(2000, 2000), walls.iter().copied());
            let plain = walls.iter().filter_map(|&wall| path.first_touch(wall)).min();
            prop_assert_eq!(index.first_touch(path), plain);
            prop_assert_eq!(walls.iter().any(|&wall| path.touches(wall)), plain.is_some());
        }
    }
}
