//! Where cars stand, and the moves between those places.
//!
//! Both are in whole squares. They are types of their own, so that a place is never taken for a
//! move, nor either for a [`Point`](super::Point), which is in hundredths.

use std::ops::{Add, Mul, Neg, Sub};

/// A place where two lines of the graph paper cross. `y` grows downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GridPoint {
    pub x: i32,
    pub y: i32,
}

impl GridPoint {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

/// A move, a velocity or a change of velocity, in whole squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Vector {
    pub x: i32,
    pub y: i32,
}

impl Vector {
    pub const ZERO: Self = Self::new(0, 0);

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Squares across plus squares up or down.
    pub const fn speed(self) -> u32 {
        self.x.unsigned_abs() + self.y.unsigned_abs()
    }

    /// The larger of the two components, without its sign.
    pub fn longer_side(self) -> u32 {
        self.x.unsigned_abs().max(self.y.unsigned_abs())
    }

    /// The single step nearest in direction: a component counts if it is at least half the other.
    pub fn compass(self) -> Self {
        let sign =
            |own: i32, other: i32| if 2 * own.abs() >= other.abs() { own.signum() } else { 0 };
        Self::new(sign(self.x, self.y), sign(self.y, self.x))
    }

    pub const fn dot(self, other: Self) -> i32 {
        self.x * other.x + self.y * other.y
    }

    /// The offsets of the grid points that a move by it passes, both ends included.
    pub fn stops(self) -> impl Iterator<Item = Self> {
        let count = greatest_common_divisor(self.x.abs(), self.y.abs());
        let unit = Self::new(self.x / count.max(1), self.y / count.max(1));
        (0..=count).map(move |stop| unit * stop)
    }

    /// Every vector with neither component beyond `reach`, row by row.
    pub fn within(reach: i32) -> impl Iterator<Item = Self> {
        (-reach..=reach).flat_map(move |y| (-reach..=reach).map(move |x| Self::new(x, y)))
    }
}

fn greatest_common_divisor(a: i32, b: i32) -> i32 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

impl Add<Vector> for GridPoint {
    type Output = Self;
    fn add(self, step: Vector) -> Self {
        Self::new(self.x + step.x, self.y + step.y)
    }
}

impl Sub for GridPoint {
    type Output = Vector;
    fn sub(self, from: Self) -> Vector {
        Vector::new(self.x - from.x, self.y - from.y)
    }
}

impl Add for Vector {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vector {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Neg for Vector {
    type Output = Self;
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl Mul<i32> for Vector {
    type Output = Self;
    fn mul(self, factor: i32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_component_counts_from_half_of_the_other() {
        assert_eq!(Vector::new(5, 2).compass(), Vector::new(1, 0));
        assert_eq!(Vector::new(2, 1).compass(), Vector::new(1, 1));
        assert_eq!(Vector::new(-1, -3).compass(), Vector::new(0, -1));
        assert_eq!(Vector::ZERO.compass(), Vector::ZERO);
    }
}
