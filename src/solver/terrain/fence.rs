//! A straight line near a grid point that has every nearby piece on its far side.
//!
//! A short stretch of a move that stays on the near side touches nothing. Along a smooth wall that
//! settles nearly every move, with a few multiplications and no branch.

use crate::geometry::{GridPoint, Point, Segment, Vector};

/// A fence speaks for what lies within this many squares of its point.
pub const REACH: f32 = 2.7;
/// So it answers for a stretch of up to twice this length, in eighths of a square, whose middle is
/// nearer to the point than to any other.
pub const LONGEST_HALF: i32 = 15;
/// The length of a fence's normal, more or less.
const NORMAL: f32 = 100.0;

#[derive(Clone, Copy)]
pub struct Fence {
    normal: [i8; 2],
    /// No piece within reach has a smaller product with the normal, measured from the point.
    limit: i16,
}

impl Fence {
    /// `pieces` are those near `point`, the nearest first.
    pub fn new(point: GridPoint, pieces: impl Iterator<Item = Segment>) -> Self {
        let mut fence = Self { normal: [0, 0], limit: (REACH * NORMAL) as i16 };
        for (index, chord) in pieces
            .map(|piece| Chord::new(piece, point))
            .filter(|chord| chord.distance < REACH)
            .enumerate()
        {
            if index == 0 {
                fence.normal = chord
                    .at(chord.foot)
                    .map(|part| (part * NORMAL / chord.distance.max(0.01)) as i8);
            }
            for [x, y] in chord.ends_within(REACH) {
                // One less, for the rounding of floats.
                let product = (x * f32::from(fence.normal[0]) + y * f32::from(fence.normal[1]))
                    .floor() as i16
                    - 1;
                fence.limit = fence.limit.min(product);
            }
        }
        fence
    }

    /// Whether a stretch stays on the near side. Its `middle`, from the point, and its `half` are
    /// in units of `1 / 2 ^ halvings` squares.
    #[inline]
    pub fn clears(self, middle: Vector, half: Vector, halvings: u32) -> bool {
        let normal = Vector::new(self.normal[0].into(), self.normal[1].into());
        normal.dot(middle) + normal.dot(half).abs() < i32::from(self.limit) << halvings
    }
}

/// A piece as seen from a grid point, in squares.
pub struct Chord {
    from: [f32; 2],
    run: [f32; 2],
    /// The share of the piece at which it is nearest.
    foot: f32,
    pub distance: f32,
}

impl Chord {
    pub fn new(piece: Segment, point: GridPoint) -> Self {
        let squares =
            |offset: Point| [offset.x, offset.y].map(|hundredths| hundredths as f32 * 0.01);
        let mut chord = Self {
            from: squares(piece.from - point.into()),
            run: squares(piece.offset()),
            foot: 0.0,
            distance: 0.0,
        };
        chord.foot = chord.square_to_line().clamp(0.0, 1.0);
        let nearest = chord.at(chord.foot);
        chord.distance = dot(nearest, nearest).sqrt();
        chord
    }

    fn at(&self, share: f32) -> [f32; 2] {
        [0, 1].map(|axis| self.from[axis] + self.run[axis] * share)
    }

    /// The share at which the piece's endless line is nearest.
    fn square_to_line(&self) -> f32 {
        -dot(self.from, self.run) / dot(self.run, self.run).max(1e-6)
    }

    /// The ends of the part that lies within `reach`.
    fn ends_within(&self, reach: f32) -> [[f32; 2]; 2] {
        let middle = self.square_to_line();
        let nearest = self.at(middle);
        let spread = ((reach * reach - dot(nearest, nearest)).max(0.0)
            / dot(self.run, self.run).max(1e-6))
        .sqrt();
        [middle - spread, middle + spread].map(|share| self.at(share.clamp(0.0, 1.0)))
    }
}

fn dot(a: [f32; 2], b: [f32; 2]) -> f32 {
    a[0] * b[0] + a[1] * b[1]
}
