//! Parts of the sheet that can be joined and cut.

use i_overlay::core::{fill_rule::FillRule, overlay::Overlay, overlay_rule::OverlayRule};
use i_overlay::i_float::int::point::IntPoint;

use super::{Point, Polygon};

/// Any part of the plane, as rings that do not cross. A hole runs against the ring around it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Region {
    rings: Vec<Polygon>,
}

type Contour = Vec<IntPoint<i32>>;

impl Region {
    /// What lies inside an odd number of times.
    pub fn inside<'a>(polygons: impl IntoIterator<Item = &'a Polygon>) -> Self {
        Self::overlay(&contours(polygons), &[], OverlayRule::Subject, FillRule::EvenOdd)
    }

    /// What any of `polygons` covers. They must all run the same way round.
    pub fn covered_by<'a>(polygons: impl IntoIterator<Item = &'a Polygon>) -> Self {
        Self::overlay(&contours(polygons), &[], OverlayRule::Subject, FillRule::NonZero)
    }

    pub fn union(parts: &[Self]) -> Self {
        Self::covered_by(parts.iter().flat_map(Self::rings))
    }

    pub fn without(&self, other: &Self) -> Self {
        self.combine(other, OverlayRule::Difference)
    }

    pub fn within(&self, other: &Self) -> Self {
        self.combine(other, OverlayRule::Intersect)
    }

    pub fn rings(&self) -> &[Polygon] {
        &self.rings
    }

    /// Whether `point` is inside. On the edge, the answer may be either.
    pub fn surrounds(&self, point: Point) -> bool {
        self.rings.iter().filter(|ring| ring.surrounds(point)).count() % 2 == 1
    }

    fn combine(&self, other: &Self, rule: OverlayRule) -> Self {
        Self::overlay(&contours(&self.rings), &contours(&other.rings), rule, FillRule::NonZero)
    }

    fn overlay(subject: &[Contour], clip: &[Contour], rule: OverlayRule, fill: FillRule) -> Self {
        let shapes = Overlay::from_subj_and_clip(subject, clip).overlay(rule, fill);
        let ring = |contour: Contour| {
            Polygon::new(contour.into_iter().map(|point| Point::new(point.x, point.y)).collect())
        };
        Self { rings: shapes.into_iter().flatten().map(ring).collect() }
    }
}

impl From<Polygon> for Region {
    fn from(polygon: Polygon) -> Self {
        Self::inside([&polygon])
    }
}

fn contours<'a>(polygons: impl IntoIterator<Item = &'a Polygon>) -> Vec<Contour> {
    let contour =
        |polygon: &Polygon| polygon.corners().iter().map(|p| IntPoint::new(p.x, p.y)).collect();
    polygons.into_iter().map(contour).collect()
}
