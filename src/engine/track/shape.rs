//! The figures that a track is drawn with: roads, areas, islands, walls and slicks.
//!
//! A shape is only its author's points and a few switches, which is what the editor changes and a
//! file stores. Its line and what it covers are worked out from them when asked for.

use std::slice;

use super::Node;
use super::outline::{self, Knot};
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
    /// The points at which a smooth line may turn at once, by their indices, in order.
    pub corners: Vec<usize>,
    /// The sides of a smooth line that are straight, by the indices of their first points, in order.
    pub straights: Vec<usize>,
    /// Whether the inside of a road's tight bends is rounded off.
    pub round: bool,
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

    /// Whether it adds to the road or cuts into it. Walls and slicks only lie on it.
    pub fn changes_paving(&self) -> bool {
        self.paves() || *self == Self::Island
    }

    pub fn is_road(&self) -> bool {
        matches!(self, Self::Road(_))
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

    /// From the width at each point.
    pub fn of(widths: Vec<i32>) -> Self {
        match widths.first() {
            Some(&first) if widths.iter().all(|&width| width == first) => Self::Even(first),
            _ => Self::AtEachPoint(widths),
        }
    }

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
        Self {
            kind,
            points,
            smooth: false,
            closed: false,
            corners: Vec::new(),
            straights: Vec::new(),
            round: false,
            unknown: UnknownFields::default(),
        }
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

    /// Adds a point in the side before the one with this `index`. A road's width there is between
    /// that of its neighbours.
    pub fn insert_point(&mut self, index: usize, at: Point) {
        self.change_nodes(|nodes| {
            let before = nodes[index.saturating_sub(1)];
            let width = before.width.midpoint(nodes[index % nodes.len()].width);
            nodes.insert(index, Node { at, width, is_corner: false, ..before });
        });
    }

    /// The two sides at that point become one, which is straight if both were.
    pub fn remove_point(&mut self, index: usize) {
        self.change_nodes(|nodes| {
            let removed = nodes.remove(index);
            let before = (index + nodes.len() - 1) % nodes.len();
            nodes[before].is_straight &= removed.is_straight;
        });
    }

    /// Sets a road's width at some points, or with none given, all along.
    pub fn set_width(&mut self, points: &[usize], width: i32) {
        self.change_nodes(|nodes| {
            for (index, node) in nodes.iter_mut().enumerate() {
                if points.is_empty() || points.contains(&index) {
                    node.width = width;
                }
            }
        });
    }

    pub fn is_closed(&self) -> bool {
        self.closed || self.kind.is_polygon()
    }

    /// The line through the points, in straight pieces. A closed one repeats its first point.
    pub fn line(&self) -> Vec<Point> {
        self.knots().into_iter().map(|knot| knot.at).collect()
    }

    /// The figure that the line encloses.
    pub fn polygon(&self) -> Polygon {
        if self.is_closed() {
            Polygon::from_closed_line(self.line())
        } else {
            Polygon::new(self.line())
        }
    }

    /// What the shape covers.
    pub fn region(&self) -> Region {
        if self.kind == ShapeKind::Wall { Region::default() } else { outline::covered_by(self) }
    }

    /// The line in stretches, each with the road's width along it to a tenth of a square.
    pub fn stretches(&self) -> Vec<(Vec<Point>, i32)> {
        let mut stretches: Vec<(Vec<Point>, i32)> = Vec::new();
        for &[from, to] in self.knots().array_windows() {
            let width = (from.width + to.width + 10) / 20 * 10;
            match stretches.last_mut() {
                Some((line, own)) if *own == width => line.push(to.at),
                _ => stretches.push((vec![from.at, to.at], width)),
            }
        }
        stretches
    }

    fn knots(&self) -> Vec<Knot> {
        outline::knots(self, outline::max_steps(slice::from_ref(self)))
    }
}
