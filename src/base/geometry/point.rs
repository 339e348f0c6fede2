//! Places on the sheet, exact to a hundredth of a square, and rectangles of them.
//!
//! The origin is the top left corner, and `y` grows downwards. Products are taken in 64 bits, so
//! within the limits of a track nothing overflows.

use std::ops::{Add, Sub};

use super::GridPoint;

/// The side of a square, in the unit of [`Point`].
pub const SQUARE: i32 = 100;

/// A place on the sheet, or the offset between two, in hundredths of a square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The point nearest to a place given in hundredths.
    pub fn rounded(x: f64, y: f64) -> Self {
        Self::new(x.round() as i32, y.round() as i32)
    }

    /// The point nearest to a place given in squares.
    pub fn from_squares(x: f64, y: f64) -> Self {
        Self::rounded(x * f64::from(SQUARE), y * f64::from(SQUARE))
    }

    pub fn in_squares(self) -> [f64; 2] {
        [self.x, self.y].map(|hundredths| f64::from(hundredths) / f64::from(SQUARE))
    }

    pub fn nearest_grid_point(self) -> GridPoint {
        let nearest = |hundredths: i32| (hundredths + SQUARE / 2).div_euclid(SQUARE);
        GridPoint::new(nearest(self.x), nearest(self.y))
    }

    /// Positive if `other` points to the right of this offset, and zero if they are parallel.
    pub fn cross(self, other: Self) -> i64 {
        i64::from(self.x) * i64::from(other.y) - i64::from(self.y) * i64::from(other.x)
    }

    pub fn dot(self, other: Self) -> i64 {
        i64::from(self.x) * i64::from(other.x) + i64::from(self.y) * i64::from(other.y)
    }

    /// The offset in the same direction that is `length` hundredths long. Zero stays zero.
    pub fn with_length(self, length: f64) -> Self {
        let factor = length / Self::default().distance(self).max(1.0);
        Self::rounded(f64::from(self.x) * factor, f64::from(self.y) * factor)
    }

    /// The offset after a quarter turn clockwise.
    pub fn to_the_right(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// In hundredths. For laying out and picking, never for a ruling.
    pub fn distance(self, other: Self) -> f64 {
        let offset = other - self;
        (offset.dot(offset) as f64).sqrt()
    }
}

impl From<GridPoint> for Point {
    fn from(point: GridPoint) -> Self {
        Self::new(point.x * SQUARE, point.y * SQUARE)
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

/// An upright rectangle, its edges included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub min: Point,
    pub max: Point,
}

impl Bounds {
    pub fn between(a: Point, b: Point) -> Self {
        Self {
            min: Point::new(a.x.min(b.x), a.y.min(b.y)),
            max: Point::new(a.x.max(b.x), a.y.max(b.y)),
        }
    }

    pub fn around(points: impl IntoIterator<Item = Point>) -> Option<Self> {
        Self::around_all(points.into_iter().map(|point| Self { min: point, max: point }))
    }

    pub fn around_all(parts: impl IntoIterator<Item = Self>) -> Option<Self> {
        parts.into_iter().reduce(|a, b| Self {
            min: Point::new(a.min.x.min(b.min.x), a.min.y.min(b.min.y)),
            max: Point::new(a.max.x.max(b.max.x), a.max.y.max(b.max.y)),
        })
    }

    pub fn grown(self, margin: i32) -> Self {
        let margin = Point::new(margin, margin);
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub fn centre(self) -> Point {
        Point::new(self.min.x.midpoint(self.max.x), self.min.y.midpoint(self.max.y))
    }

    pub fn size(self) -> Point {
        self.max - self.min
    }

    /// The largest factor at which it fits within `room`.
    pub fn scale_to_fit(self, room: Self) -> f64 {
        let ratio = |room: i32, own: i32| f64::from(room) / f64::from(own.max(1));
        ratio(room.size().x, self.size().x).min(ratio(room.size().y, self.size().y))
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min.x <= other.max.x
            && other.min.x <= self.max.x
            && self.min.y <= other.max.y
            && other.min.y <= self.max.y
    }

    pub fn contains(self, point: Point) -> bool {
        self.overlaps(Self::between(point, point))
    }

    /// The nearest point that lies within.
    pub fn clamp(self, point: Point) -> Point {
        Point::new(point.x.clamp(self.min.x, self.max.x), point.y.clamp(self.min.y, self.max.y))
    }

    pub fn grid_points(self) -> impl Iterator<Item = GridPoint> {
        let lines =
            |min: i32, max: i32| (min + SQUARE - 1).div_euclid(SQUARE)..=max.div_euclid(SQUARE);
        lines(self.min.y, self.max.y)
            .flat_map(move |y| lines(self.min.x, self.max.x).map(move |x| GridPoint::new(x, y)))
    }
}
