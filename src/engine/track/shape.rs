//! The figures that a track is drawn with.

use super::band;
use super::curve::{self, Knot};
use crate::base::geometry::{Point, Polygon, Region, SQUARE};
use crate::base::unknown_fields::UnknownFields;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shape {
    pub kind: ShapeKind,
    pub points: Vec<Point>,
    /// A curve through the points in place of straight sides.
    pub smooth: bool,
    /// Joins the ends of a road or a wall. The other kinds are always closed.
    pub closed: bool,
    /// What its file had that this release does not know.
    pub unknown: UnknownFields,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ShapeKind {
    /// Paves a band around its points.
    Road(Width),
    /// Paves its inside.
    Area,
    /// Cuts its inside out of what is paved so far.
    Island,
    /// A barrier without thickness.
    Wall,
    Slick,
}

impl ShapeKind {
    pub fn is_polygon(&self) -> bool {
        matches!(self, Self::Area | Self::Island | Self::Slick)
    }

    pub fn paves(&self) -> bool {
        matches!(self, Self::Road(_) | Self::Area)
    }

    pub fn fewest_points(&self) -> usize {
        if self.is_polygon() { 3 } else { 2 }
    }
}

/// The width of a road, in hundredths of a square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Width {
    Even(i32),
    AtEachPoint(Vec<i32>),
}

impl Width {
    pub const DEFAULT: i32 = 5 * SQUARE;

    pub fn at(&self, index: usize) -> i32 {
        match self {
            Self::Even(width) => *width,
            Self::AtEachPoint(widths) => widths.get(index).copied().unwrap_or(Self::DEFAULT),
        }
    }
}

impl Shape {
    /// An open shape with straight sides.
    pub fn straight(kind: ShapeKind, points: Vec<Point>) -> Self {
        Self { kind, points, smooth: false, closed: false, unknown: UnknownFields::default() }
    }

    /// Areas and islands that pave exactly `region`, made from its rings by `fit`.
    pub fn paving(region: &Region, fit: impl Fn(ShapeKind, &Polygon) -> Self) -> Vec<Self> {
        let mut rings: Vec<&Polygon> = region.rings().iter().collect();
        // Whatever lies inside another ring is smaller, and has to be applied after it.
        rings.sort_by_cached_key(|ring| -ring.signed_double_area().abs());
        let kind = |ring: &Polygon| {
            if ring.signed_double_area() > 0 { ShapeKind::Area } else { ShapeKind::Island }
        };
        let shapes = rings.into_iter().map(|ring| fit(kind(ring), ring));
        shapes.filter(|shape| shape.points.len() > 2).collect()
    }

    pub fn of_polygon(kind: ShapeKind, polygon: &Polygon) -> Self {
        Self::straight(kind, polygon.corners().to_vec())
    }

    /// Adds a point before the one with this `index`. A road is as wide there as on either side.
    pub fn insert_point(&mut self, index: usize, point: Point) {
        if let ShapeKind::Road(Width::AtEachPoint(widths)) = &mut self.kind {
            widths.insert(
                index,
                widths[index.saturating_sub(1)].midpoint(widths[index % widths.len()]),
            );
        }
        self.points.insert(index, point);
    }

    pub fn remove_point(&mut self, index: usize) {
        if let ShapeKind::Road(Width::AtEachPoint(widths)) = &mut self.kind {
            widths.remove(index);
        }
        self.points.remove(index);
    }

    /// Sets a road's width at one point, or else all along.
    pub fn set_width(&mut self, point: Option<usize>, new: i32) {
        let ShapeKind::Road(width) = &mut self.kind else { return };
        let at =
            |index| if point.is_none_or(|point| point == index) { new } else { width.at(index) };
        let widths: Vec<i32> = (0..self.points.len()).map(at).collect();
        *width = if widths.iter().all(|&each| each == new) {
            Width::Even(new)
        } else {
            Width::AtEachPoint(widths)
        };
    }

    pub fn is_closed(&self) -> bool {
        self.closed || self.kind.is_polygon()
    }

    /// The line through the points, in straight pieces. A closed one repeats its first point.
    pub fn line(&self) -> Vec<Point> {
        self.flattened().into_iter().map(|knot| knot.at).collect()
    }

    /// The figure that the line encloses.
    pub fn polygon(&self) -> Polygon {
        let mut corners = self.line();
        if self.is_closed() {
            corners.pop();
        }
        Polygon::new(corners)
    }

    /// What the shape covers.
    pub fn region(&self) -> Region {
        match self.kind {
            ShapeKind::Road(_) => band::along(&self.flattened()),
            ShapeKind::Wall => Region::default(),
            ShapeKind::Area | ShapeKind::Island | ShapeKind::Slick => self.polygon().into(),
        }
    }

    /// The line in stretches, each with the road's width along it to a tenth of a square.
    pub fn stretches(&self) -> Vec<(Vec<Point>, i32)> {
        let (knots, mut stretches) = (self.flattened(), Vec::<(Vec<Point>, i32)>::new());
        for &[from, to] in knots.array_windows() {
            let width = (from.width + to.width + 10) / 20 * 10;
            match stretches.last_mut() {
                Some((line, own)) if *own == width => line.push(to.at),
                _ => stretches.push((vec![from.at, to.at], width)),
            }
        }
        stretches
    }

    fn flattened(&self) -> Vec<Knot> {
        let width = |index| match &self.kind {
            ShapeKind::Road(width) => width.at(index),
            _ => 0,
        };
        let mut knots: Vec<Knot> = self
            .points
            .iter()
            .enumerate()
            .map(|(index, &at)| Knot { at, width: width(index) })
            .collect();
        knots.dedup_by_key(|knot| knot.at);
        let Some(&first) = knots.first() else { return knots };
        if knots.len() == 1 {
            return vec![first; 2];
        }
        if self.is_closed() && knots.last().is_some_and(|last| last.at != first.at) {
            knots.push(first);
        }
        if self.smooth { curve::through(&knots, self.is_closed()) } else { knots }
    }
}
