//! Shifting, turning, scaling and mirroring.
//!
//! A transform is worked out in floating point, and each result is rounded to hundredths. It is for
//! editing and importing: the rounded points are what is saved, and what the rules see.

use super::{GridPoint, Point, Segment};

/// Takes the point `from` to `to`, and the steps east and south from it to `axes`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    from: Point,
    to: Point,
    axes: [[f64; 2]; 2],
}

impl Transform {
    pub fn shift(offset: Point) -> Self {
        Self { to: offset, ..Self::scale(Point::default(), 1.0, 1.0) }
    }

    /// A negative factor mirrors.
    pub fn scale(centre: Point, across: f64, down: f64) -> Self {
        Self { from: centre, to: centre, axes: [[across, 0.0], [0.0, down]] }
    }

    /// Takes `from` to `to`, and scales about it.
    pub fn pinning(from: Point, to: Point, factor: f64) -> Self {
        Self { to, ..Self::scale(from, factor, factor) }
    }

    /// Clockwise.
    pub fn turn(centre: Point, degrees: f64) -> Self {
        let (sine, cosine) = degrees.to_radians().sin_cos();
        Self { from: centre, to: centre, axes: [[cosine, sine], [-sine, cosine]] }
    }

    /// Shifts, turns and scales so that one segment comes to lie on another.
    pub fn carrying(from: Segment, to: Segment) -> Self {
        let old = from.offset();
        let new = to.offset();
        let square = old.dot(old).max(1) as f64;
        let cosine = old.dot(new) as f64 / square;
        let sine = old.cross(new) as f64 / square;
        Self { from: from.from, to: to.from, axes: [[cosine, sine], [-sine, cosine]] }
    }

    /// This one, and after it `next`.
    pub fn then(self, next: Self) -> Self {
        let [east, south] = next.axes;
        let axes = self.axes.map(|[x, y]| [0, 1].map(|xy| x * east[xy] + y * south[xy]));
        Self { from: self.from, to: next.point(self.to), axes }
    }

    /// What undoes it. It must not squash everything onto a line.
    pub fn inverse(self) -> Self {
        let [east, south] = self.axes;
        let determinant = east[0] * south[1] - east[1] * south[0];
        let axes = [[south[1], -east[1]], [-south[0], east[0]]];
        Self {
            from: self.to,
            to: self.from,
            axes: axes.map(|axis| axis.map(|it| it / determinant)),
        }
    }

    fn mirrors(self) -> bool {
        let [east, south] = self.axes;
        east[0] * south[1] < east[1] * south[0]
    }

    pub fn point(self, point: Point) -> Point {
        let [east, south] = self.axes;
        let offset = point - self.from;
        // However large the factor, the sum cannot overflow. It is then refused as past the limits.
        let axis = |axis: usize| {
            (east[axis] * f64::from(offset.x) + south[axis] * f64::from(offset.y)).clamp(-1e8, 1e8)
        };
        self.to + Point::rounded(axis(0), axis(1))
    }

    /// It is still crossed forwards by a car that is moved along with it, and keeps some length.
    pub fn line(self, line: Segment) -> Segment {
        let mut moved = Segment::new(self.point(line.from), self.point(line.to));
        if moved.from == moved.to {
            moved.to.x += 1;
        }
        if self.mirrors() { moved.reversed() } else { moved }
    }

    pub fn grid_point(self, point: GridPoint) -> GridPoint {
        self.point(point.into()).nearest_grid_point()
    }
}
