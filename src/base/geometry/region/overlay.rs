//! Lays two sets of rings over each other, and gives the rings of the part that a rule keeps.
//!
//! `i_overlay` does the work, and how it rounds crossings is part of the track format. It tries
//! each two sides that come near each other, which is too many for a comb of thousands of long
//! teeth. If no two sides of such a figure touch, [`super::nesting`] gives the same answer at once.

use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay::{Overlay, ShapeType};
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::core::solver::Solver;
use i_overlay::i_float::int::point::IntPoint;

use super::nesting;
use crate::base::geometry::{Bounds, Point, Polygon};

/// With fewer sides than this, trying every pair takes no time to speak of.
const FEW_SIDES: usize = 1000;
/// In cells: see [`OverlayInput::mean_side`].
const LONG_SIDE: f64 = 3.0;
/// `i_overlay` cuts every side where it passes into another column of cells, and each fragment
/// takes some 40 bytes. It may make about this many.
const MAX_FRAGMENTS: f64 = 8e6;

/// What to lay over what, and which part to keep.
pub struct OverlayInput<'a> {
    pub subject: Vec<&'a Polygon>,
    pub clip: Vec<&'a Polygon>,
    pub rule: OverlayRule,
    pub fill: FillRule,
}

impl OverlayInput<'_> {
    /// Each outer ring, followed by its holes.
    pub fn rings(&self) -> Vec<Polygon> {
        let sides = self.polygons().map(|polygon| polygon.corners().len()).sum();
        if sides <= FEW_SIDES {
            return self.rings_by(Solver::AUTO);
        }
        let [across, down] = self.mean_side(sides);
        if across.max(down) > LONG_SIDE
            && let Some(rings) = nesting::rings_if_apart(self)
        {
            return rings;
        }
        if across * sides as f64 <= MAX_FRAGMENTS {
            self.rings_by(Solver::AUTO)
        } else if down * sides as f64 <= MAX_FRAGMENTS {
            self.rings_when_turned()
        } else {
            // Slow, but it makes no fragments, and so cannot run out of memory.
            self.rings_by(Solver::LIST)
        }
    }

    pub fn polygons(&self) -> impl Iterator<Item = &Polygon> {
        self.subject.iter().chain(&self.clip).copied()
    }

    pub fn rings_by(&self, solver: Solver) -> Vec<Polygon> {
        let mut overlay = Overlay::new(self.polygons().map(|ring| ring.corners().len()).sum());
        overlay.solver = solver;
        for (polygons, role) in [(&self.subject, ShapeType::Subject), (&self.clip, ShapeType::Clip)]
        {
            for polygon in polygons {
                let corners = polygon.corners().iter();
                overlay.add_path_iter(corners.map(|at| IntPoint::new(at.x, at.y)), role);
            }
        }
        let shapes = overlay.overlay(self.rule, self.fill);
        let ring = |corners: Vec<IntPoint<i32>>| {
            Polygon::new(corners.into_iter().map(|at| Point::new(at.x, at.y)).collect())
        };
        shapes.into_iter().flatten().map(ring).collect()
    }

    /// After a quarter turn, sides that ran across many columns stay within one.
    fn rings_when_turned(&self) -> Vec<Polygon> {
        let turned: Vec<Polygon> =
            self.polygons().map(|polygon| polygon.moved(Point::to_the_right)).collect();
        let (subject, clip) = turned.split_at(self.subject.len());
        let input = OverlayInput {
            subject: subject.iter().collect(),
            clip: clip.iter().collect(),
            ..*self
        };
        let turn_back = |point: Point| Point::new(point.y, -point.x);
        input.rings_by(Solver::AUTO).iter().map(|ring| ring.moved(turn_back)).collect()
    }

    /// How many cells a side passes on average, across and down, if the bounds of the whole figure
    /// are cut into as many cells as it has `sides`.
    fn mean_side(&self, sides: usize) -> [f64; 2] {
        let Some(bounds) = Bounds::around_all(self.polygons().map(Polygon::bounds)) else {
            return [0.0; 2];
        };
        let mut across = 0.0;
        let mut down = 0.0;
        for side in self.polygons().flat_map(Polygon::sides) {
            across += f64::from(side.offset().x.abs());
            down += f64::from(side.offset().y.abs());
        }
        let in_cells = |sum: f64, whole: i32| sum / f64::from(whole.max(1)) / (sides as f64).sqrt();
        [in_cells(across, bounds.size().x), in_cells(down, bounds.size().y)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::geometry::Region;

    #[test]
    fn turning_the_rings_and_back_keeps_the_same_ground() {
        let square =
            |from, to| Polygon::from(Bounds::between(Point::new(from, 0), Point::new(to, to)));
        let polygons = [square(0, 40), square(10, 20)];
        let input = OverlayInput {
            subject: vec![&polygons[0]],
            clip: vec![&polygons[1]],
            rule: OverlayRule::Difference,
            fill: FillRule::NonZero,
        };
        let turned = input.rings_when_turned();
        assert!(turned[0].signed_double_area() > 0);
        assert_eq!(Region::inside(&turned).rings(), input.rings());
    }
}
