//! Places, rectangles and scales in a drawing.
//!
//! The unit is part of the type, so squares cannot pass for millimetres: only a [`Placement`]
//! leads from one unit to another. These are floating-point numbers, and for drawing only. The
//! rules use the exact types of `base::geometry`.

use std::fmt::Debug;
use std::marker::PhantomData;
use std::ops::{Add, Mul, Sub};

use crate::base::geometry::{Bounds, GridPoint, Point, Vector};

/// What a drawing is measured in.
pub trait Unit: Copy + Debug + Default + PartialEq {}

/// Squares of the graph paper.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Squares;
impl Unit for Squares {}

/// Millimetres from the top left corner of a page.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Millimetres;
impl Unit for Millimetres {}

/// A place, or the offset between two. `y` grows downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spot<U = Squares> {
    pub x: f32,
    pub y: f32,
    unit: PhantomData<U>,
}

impl<U: Unit> Spot<U> {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y, unit: PhantomData }
    }

    /// One unit long, `angle` radians clockwise from the east.
    pub fn direction(angle: f32) -> Self {
        Self::new(angle.cos(), angle.sin())
    }

    pub fn length(self) -> f32 {
        self.x.hypot(self.y)
    }

    /// One unit long. An offset of nothing points east.
    pub fn normalised(self) -> Self {
        if self.length() > 0.0 { self * (1.0 / self.length()) } else { Self::new(1.0, 0.0) }
    }

    /// A quarter turn clockwise.
    pub fn to_the_right(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// The place `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl<U: Unit> Add for Spot<U> {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl<U: Unit> Sub for Spot<U> {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl<U: Unit> Mul<f32> for Spot<U> {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl From<Point> for Spot {
    fn from(point: Point) -> Self {
        let [x, y] = point.in_squares();
        Self::new(x as f32, y as f32)
    }
}

impl From<GridPoint> for Spot {
    fn from(point: GridPoint) -> Self {
        Self::new(point.x as f32, point.y as f32)
    }
}

impl From<Vector> for Spot {
    fn from(vector: Vector) -> Self {
        Self::new(vector.x as f32, vector.y as f32)
    }
}

impl From<Spot> for Point {
    fn from(spot: Spot) -> Self {
        Self::from_squares(spot.x.into(), spot.y.into())
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame<U = Squares> {
    pub min: Spot<U>,
    pub max: Spot<U>,
}

impl<U: Unit> Frame<U> {
    pub fn new(corner: Spot<U>, size: Spot<U>) -> Self {
        Self { min: corner, max: corner + size }
    }

    pub fn centred(centre: Spot<U>, size: Spot<U>) -> Self {
        Self::new(centre - size * 0.5, size)
    }

    /// The smallest that holds all `spots`, if there are any.
    pub fn around(spots: &[Spot<U>]) -> Option<Self> {
        let (&first, others) = spots.split_first()?;
        let mut frame = Self { min: first, max: first };
        for spot in others {
            frame.min = Spot::new(frame.min.x.min(spot.x), frame.min.y.min(spot.y));
            frame.max = Spot::new(frame.max.x.max(spot.x), frame.max.y.max(spot.y));
        }
        Some(frame)
    }

    pub fn size(self) -> Spot<U> {
        self.max - self.min
    }

    pub fn centre(self) -> Spot<U> {
        self.min.towards(self.max, 0.5)
    }

    pub fn grown(self, margin: f32) -> Self {
        let margin = Spot::new(margin, margin);
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// As wide as this, but only `height` high, from this far below its top.
    pub fn band(self, from: f32, height: f32) -> Self {
        Self::new(self.min + Spot::new(0.0, from), Spot::new(self.size().x, height))
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min.x <= other.max.x
            && other.min.x <= self.max.x
            && self.min.y <= other.max.y
            && other.min.y <= self.max.y
    }

    pub fn contains(self, other: Self) -> bool {
        self.min.x <= other.min.x
            && other.max.x <= self.max.x
            && self.min.y <= other.min.y
            && other.max.y <= self.max.y
    }

    /// The place within the frame that is nearest to `spot`.
    pub fn nearest_to(self, spot: Spot<U>) -> Spot<U> {
        Spot::new(spot.x.clamp(self.min.x, self.max.x), spot.y.clamp(self.min.y, self.max.y))
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> Vec<Spot<U>> {
        vec![
            self.min,
            Spot::new(self.max.x, self.min.y),
            self.max,
            Spot::new(self.min.x, self.max.y),
        ]
    }
}

impl From<Bounds> for Frame {
    fn from(bounds: Bounds) -> Self {
        Self { min: bounds.min.into(), max: bounds.max.into() }
    }
}

/// How a drawing in one unit lies in another: scaled and shifted, never turned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement<From, To> {
    pub scale: f32,
    origin: Spot<To>,
    from: PhantomData<From>,
}

impl<From: Unit, To: Unit> Placement<From, To> {
    /// The placement that brings `spot` to `target`.
    pub fn pinning(spot: Spot<From>, target: Spot<To>, scale: f32) -> Self {
        Self { scale, origin: target - Spot::new(spot.x, spot.y) * scale, from: PhantomData }
    }

    /// The placement that makes `frame` as large as it can be within `target`, in its middle.
    pub fn fitting(frame: Frame<From>, target: Frame<To>) -> Self {
        let across = target.size().x / frame.size().x;
        let down = target.size().y / frame.size().y;
        Self::pinning(frame.centre(), target.centre(), across.min(down).max(f32::EPSILON))
    }

    pub fn spot(self, spot: Spot<From>) -> Spot<To> {
        self.origin + Spot::new(spot.x, spot.y) * self.scale
    }

    pub fn frame(self, frame: Frame<From>) -> Frame<To> {
        Frame { min: self.spot(frame.min), max: self.spot(frame.max) }
    }

    pub fn inverse(self) -> Placement<To, From> {
        Placement::pinning(self.origin, Spot::default(), 1.0 / self.scale)
    }
}
