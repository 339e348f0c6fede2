//! How a flat sheet shows in a photo that was not taken from straight above.

use crate::base::geometry::Point;

/// How one direction of the paper shows.
#[derive(Clone, Copy)]
pub struct Axis {
    /// At the picture's middle, clockwise from east.
    pub degrees: f64,
    /// By what share the paper is further from the camera after each pixel along it.
    pub recession: f64,
}

impl Axis {
    pub fn level(degrees: f64) -> Self {
        Self { degrees, recession: 0.0 }
    }
}

/// A place on the paper is so far along each axis, in pixels as large as those at the middle.
#[derive(Clone, Copy)]
pub struct Perspective {
    middle: [f64; 2],
    directions: [[f64; 2]; 2],
    recessions: [f64; 2],
}

impl Perspective {
    pub fn new(middle: [f64; 2], axes: [Axis; 2]) -> Self {
        let direction = |axis: Axis| {
            let (sine, cosine) = axis.degrees.to_radians().sin_cos();
            [cosine, sine]
        };
        Self {
            middle,
            directions: axes.map(direction),
            recessions: axes.map(|axis| axis.recession),
        }
    }

    pub fn pixel(&self, [first, second]: [f64; 2]) -> [f64; 2] {
        let [one, other] = self.directions;
        let nearness = (1.0 + first * self.recessions[0] + second * self.recessions[1]).recip();
        [0, 1].map(|xy| self.middle[xy] + (first * one[xy] + second * other[xy]) * nearness)
    }

    /// The inverse of [`Self::pixel`], for a `point` in which a pixel is a square.
    pub fn place(&self, point: Point) -> [f64; 2] {
        let pixel = point.in_squares();
        let offset = [0, 1].map(|xy| pixel[xy] - self.middle[xy]);
        let [one, other] = [0, 1].map(|axis| {
            [0, 1].map(|xy| self.directions[axis][xy] - self.recessions[axis] * offset[xy])
        });
        let cross = |a: [f64; 2], b: [f64; 2]| a[0] * b[1] - a[1] * b[0];
        [cross(offset, other), cross(one, offset)].map(|part| part / cross(one, other))
    }
}
