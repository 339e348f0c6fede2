//! Parts of the sheet that can be joined and cut.

use i_overlay::core::{fill_rule::FillRule, overlay::Overlay, overlay_rule::OverlayRule};
use i_overlay::i_float::int::point::IntPoint;

use super::{Bounds, Point, Polygon, Segment};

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

    /// `to` must not mirror, and must keep straight lines straight.
    pub fn moved(&self, to: impl Fn(Point) -> Point) -> Self {
        let moved =
            |ring: &Polygon| Polygon::new(ring.corners().iter().copied().map(&to).collect());
        Self { rings: self.rings.iter().map(moved).collect() }
    }

    /// In square hundredths.
    pub fn area(&self) -> f64 {
        self.rings.iter().map(Polygon::signed_double_area).sum::<i64>() as f64 / 2.0
    }

    /// That of a band with the same area and the same length of edge, in hundredths.
    pub fn usual_width(&self) -> f64 {
        2.0 * self.area()
            / self.rings.iter().flat_map(Polygon::sides).map(Segment::length).sum::<f64>().max(1.0)
    }

    /// The ring around most of it, and its largest hole if that is more than an islet.
    pub fn banks(&self) -> Option<(&Polygon, Option<&Polygon>)> {
        let outer = self.rings.iter().max_by_key(|ring| ring.signed_double_area())?;
        let hole = self.rings.iter().min_by_key(|ring| ring.signed_double_area());
        Some((
            outer,
            hole.filter(|hole| -25 * hole.signed_double_area() > outer.signed_double_area()),
        ))
    }

    pub fn is_empty(&self) -> bool {
        self.rings.is_empty()
    }

    pub fn bounds(&self) -> Option<Bounds> {
        Bounds::around(self.rings.iter().flat_map(|ring| [ring.bounds().min, ring.bounds().max]))
    }

    /// The same part of the plane, cut along lines of the grid so that no piece has a hole.
    pub fn pieces(&self) -> Vec<Polygon> {
        let is_wide = |ring: &&Polygon| ring.bounds().max.x - ring.bounds().min.x > 1;
        let hole = self.rings.iter().filter(is_wide).find(|ring| ring.signed_double_area() < 0);
        let (Some(hole), Some(all)) = (hole.map(Polygon::bounds), self.bounds()) else {
            return self
                .rings
                .iter()
                .filter(|ring| ring.signed_double_area() > 0)
                .cloned()
                .collect();
        };
        let on_grid = Point::from(hole.centre().nearest_grid_point()).x;
        let cut =
            if hole.min.x < on_grid && on_grid < hole.max.x { on_grid } else { hole.centre().x };
        let left = Self::from(Polygon::from(Bounds::between(all.min, Point::new(cut, all.max.y))));
        [self.within(&left).pieces(), self.without(&left).pieces()].concat()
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
