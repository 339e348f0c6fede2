//! Numbers, and points as pairs of them.
//!
//! JSON has one kind of number, so a file may have `3.0` where we would write `3`. Every number is
//! parsed as a [`Number`], and only then checked for being whole or within range. That way the
//! message is ours, and names the range.

use std::fmt;

use serde::de::Visitor;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::base::geometry::{GridPoint, Point, Vector};

/// Any JSON number. A whole one is written without a point.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(inline, description = ""))]
pub struct Number(pub f64);

/// A point or a vector, in squares.
pub type Pair = [Number; 2];

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.fract() == 0.0 {
            serializer.serialize_i64(self.0 as i64)
        } else {
            serializer.serialize_f64(self.0)
        }
    }
}

impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // `f64` would do, but its errors say "expected f64".
        struct AnyNumber;
        impl Visitor<'_> for AnyNumber {
            type Value = Number;
            fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
                formatter.write_str("a number")
            }
            fn visit_f64<E>(self, value: f64) -> Result<Number, E> {
                Ok(Number(value))
            }
            fn visit_i64<E>(self, value: i64) -> Result<Number, E> {
                Ok(Number(value as f64))
            }
            fn visit_u64<E>(self, value: u64) -> Result<Number, E> {
                Ok(Number(value as f64))
            }
        }
        deserializer.deserialize_f64(AnyNumber)
    }
}

impl From<u32> for Number {
    fn from(count: u32) -> Self {
        Self(count.into())
    }
}

impl Number {
    pub fn point(point: Point) -> Pair {
        point.in_squares().map(Self)
    }

    pub fn points(points: &[Point]) -> Vec<Pair> {
        points.iter().copied().map(Self::point).collect()
    }

    pub fn grid_point(point: GridPoint) -> Pair {
        Self::point(point.into())
    }

    pub fn vector(vector: Vector) -> Pair {
        [vector.x, vector.y].map(|component| Self(component.into()))
    }
}
