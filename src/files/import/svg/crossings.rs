//! Tells quickly whether polygons are too tangled to fill.
//!
//! Filling makes a corner at every crossing, and a scribble of 3,000 sides has a million. So they
//! are counted first. The sides are sorted into a tree of boxes, and only those whose boxes overlap
//! are compared. The count gives up at a limit on crossings, and also at one on comparisons, as
//! long sides can lie thick without crossing.

use std::ops::ControlFlow;

use crate::base::geometry::{Bounds, Point, Polygon, Segment};

const MAX_CROSSINGS: usize = 10_000;
/// A smooth outline with as many points as a track may have takes a small part of this.
const MAX_COMPARISONS: usize = 30_000_000;
const MAX_SIDES_IN_A_LEAF: usize = 8;

pub fn are_too_many(polygons: &[Polygon]) -> bool {
    let mut sides: Vec<Segment> =
        polygons.iter().flat_map(Polygon::sides).filter(|side| side.from != side.to).collect();
    CrossingCount::default().within(&BoxTree::new(&mut sides)).is_break()
}

struct BoxTree<'a> {
    bounds: Bounds,
    content: BoxContent<'a>,
}

enum BoxContent<'a> {
    Sides(&'a [Segment]),
    Halves(Box<[BoxTree<'a>; 2]>),
}

impl<'a> BoxTree<'a> {
    /// Halves the sides across the longer direction of their box, again and again.
    fn new(sides: &'a mut [Segment]) -> Self {
        let ends = sides.iter().flat_map(|side| [side.from, side.to]);
        let bounds = Bounds::around(ends).unwrap_or(Segment::standing(Point::default()).bounds());
        if sides.len() <= MAX_SIDES_IN_A_LEAF {
            return Self { bounds, content: BoxContent::Sides(sides) };
        }
        let is_wide = bounds.size().x > bounds.size().y;
        let half = sides.len() / 2;
        sides.select_nth_unstable_by_key(half, |side| {
            if is_wide { side.middle().x } else { side.middle().y }
        });
        let (first, second) = sides.split_at_mut(half);
        let halves = Box::new([Self::new(first), Self::new(second)]);
        Self { bounds, content: BoxContent::Halves(halves) }
    }
}

/// Each method breaks off once a limit is passed.
#[derive(Default)]
struct CrossingCount {
    crossings: usize,
    comparisons: usize,
}

impl CrossingCount {
    fn within(&mut self, tree: &BoxTree) -> ControlFlow<()> {
        match &tree.content {
            BoxContent::Sides(sides) => {
                for (index, &side) in sides.iter().enumerate() {
                    self.compare(side, &sides[..index])?;
                }
                ControlFlow::Continue(())
            }
            BoxContent::Halves(halves) => {
                self.within(&halves[0])?;
                self.within(&halves[1])?;
                self.between(&halves[0], &halves[1])
            }
        }
    }

    fn between(&mut self, one: &BoxTree, other: &BoxTree) -> ControlFlow<()> {
        if !one.bounds.overlaps(other.bounds) {
            return ControlFlow::Continue(());
        }
        match (&one.content, &other.content) {
            // The two change places, so that they are split in turn.
            (BoxContent::Halves(halves), _) => {
                self.between(other, &halves[0])?;
                self.between(other, &halves[1])
            }
            (BoxContent::Sides(_), BoxContent::Halves(_)) => self.between(other, one),
            (BoxContent::Sides(sides), BoxContent::Sides(others)) => {
                for &side in *sides {
                    self.compare(side, others)?;
                }
                ControlFlow::Continue(())
            }
        }
    }

    fn compare(&mut self, side: Segment, others: &[Segment]) -> ControlFlow<()> {
        self.comparisons += others.len();
        self.crossings += others.iter().filter(|&&other| cross(side, other)).count();
        if self.crossings > MAX_CROSSINGS || self.comparisons > MAX_COMPARISONS {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }
}

/// Whether each passes through the other. To share an end, as neighbours do, is no crossing.
fn cross(one: Segment, other: Segment) -> bool {
    let parts_the_ends = |line: Segment, ends: Segment| {
        let side_of = |end: Point| line.offset().cross(end - line.from).signum();
        side_of(ends.from) * side_of(ends.to) < 0
    };
    parts_the_ends(one, other) && parts_the_ends(other, one)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(100))]

        #[test]
        fn the_tree_finds_the_crossings_that_trying_all_finds(
            corners in prop::collection::vec((0..40, 0..40), 0..80),
        ) {
            let polygon = Polygon::new(corners.into_iter().map(|(x, y)| Point::new(x, y)).collect());
            let mut sides: Vec<Segment> = polygon.sides().collect();
            let mut expected = 0;
            for (index, &side) in sides.iter().enumerate() {
                expected += sides[..index].iter().filter(|&&other| cross(side, other)).count();
            }
            let mut count = CrossingCount::default();
            prop_assert!(count.within(&BoxTree::new(&mut sides)).is_continue());
            prop_assert_eq!(count.crossings, expected);
        }
    }
}
