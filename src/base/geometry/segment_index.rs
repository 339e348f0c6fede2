//! Finds the first of many segments that a path touches, without trying them all.

use super::{Fraction, Point, SQUARE, Segment};

const CELL: i32 = 4 * SQUARE;

/// Segments filed by the cells that they pass. The outer cells reach on without end.
#[derive(Clone, Debug)]
pub struct SegmentIndex {
    columns: i32,
    rows: i32,
    cells: Vec<Vec<Segment>>,
}

impl SegmentIndex {
    /// An index that is quickest between the origin and `far_corner`.
    pub fn new(far_corner: Point, segments: impl IntoIterator<Item = Segment>) -> Self {
        let (columns, rows) = (far_corner.x / CELL + 1, far_corner.y / CELL + 1);
        let mut cells = vec![Vec::new(); (columns * rows) as usize];
        for segment in segments {
            for cell in cells_along(segment, columns, rows) {
                cells[cell].push(segment);
            }
        }
        Self { columns, rows, cells }
    }

    pub fn first_touch(&self, path: Segment) -> Option<Fraction> {
        cells_along(path, self.columns, self.rows)
            .flat_map(|cell| &self.cells[cell])
            .filter_map(|&segment| path.first_touch(segment))
            .min()
    }
}

/// Every cell that `segment` touches, and perhaps a few beside them.
fn cells_along(segment: Segment, columns: i32, rows: i32) -> impl Iterator<Item = usize> {
    let Segment { from: top, to: bottom } =
        if segment.from.y <= segment.to.y { segment } else { segment.reversed() };
    let cell = |hundredths: i32, count: i32| hundredths.div_euclid(CELL).clamp(0, count - 1);
    let x_at = move |y: i32| {
        let run = i64::from(bottom.x - top.x) * i64::from(y - top.y);
        top.x + (run / i64::from(bottom.y - top.y)) as i32
    };
    let (first_row, last_row) = (cell(top.y, rows), cell(bottom.y, rows));
    (first_row..=last_row).flat_map(move |row| {
        let enters = if row == first_row { top.x } else { x_at(row * CELL) };
        let leaves = if row == last_row { bottom.x } else { x_at((row + 1) * CELL) };
        // One more on each side makes up for the rounded division.
        (cell(enters.min(leaves) - 1, columns)..=cell(enters.max(leaves) + 1, columns))
            .map(move |column| (row * columns + column) as usize)
    })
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
