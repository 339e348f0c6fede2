//! Which of the 64 moves at one velocity from a tile touch a segment, found all at once.
//!
//! A move touches a segment when two things hold: the line of the move passes between the
//! segment's ends, and the line of the segment passes between the move's ends. Each is a question
//! about a cross product, and since all 64 moves are parallel, that product is a linear function
//! `a * x + b * y` of the point `[x, y]` where the move begins. So each condition holds in a strip
//! between two parallel lines, and the moves that touch begin where the two strips overlap.
//!
//! From one row of the tile to the next, the function just grows by `b`. So a whole row is tested
//! by a few additions and comparisons, which the compiler turns into vector instructions. All is
//! done in whole numbers, and the answer is exactly that of [`Segment::touches`].

use super::tile::{PointMask, SIDE, Tile, TileRow};
use crate::base::geometry::{Point, SQUARE, Segment, Vector};

/// Collects, over any number of segments, the moves that touch one of them.
pub struct TouchTest {
    tile: Tile,
    velocity: Vector,
    /// For each point, 1 at first, and 0 once its move has touched a segment.
    is_clear: [TileRow; SIDE as usize],
    /// The points whose move was found to touch by the slow test.
    found_slowly: PointMask,
}

impl TouchTest {
    pub fn new(tile: Tile, velocity: Vector) -> Self {
        Self { tile, velocity, is_clear: [[1; 8]; 8], found_slowly: PointMask::NONE }
    }

    /// The points whose move touches any of the segments that were added.
    pub fn touching(&self) -> PointMask {
        self.found_slowly | PointMask::where_zero(&self.is_clear)
    }

    #[inline]
    pub fn add_segment(&mut self, segment: Segment) {
        let origin = Point::from(self.tile.corner());
        let from = segment.from - origin;
        let to = segment.to - origin;
        // The cross product is defined on `Point`. This one is in squares, not in hundredths.
        let velocity = Point::new(self.velocity.x, self.velocity.y);

        // The moves whose line passes between the segment's ends.
        let Some(aimed_at) = Strip::new(velocity, from.cross(velocity), to.cross(velocity)) else {
            return;
        };

        // The moves that begin on one side of the segment's line and end on the other.
        let direction = direction_of(segment);
        let on_the_line = from.cross(direction);
        let one_move = velocity.cross(direction) * i64::from(SQUARE);
        let Some(within_reach) = Strip::new(direction, on_the_line, on_the_line - one_move) else {
            return;
        };

        let is_parallel = one_move == 0;
        if !is_parallel && aimed_at.fits_16_bits() && within_reach.fits_16_bits() {
            aimed_at.clear_overlap(&within_reach, &mut self.is_clear);
        } else {
            self.test_one_by_one(segment, &aimed_at, &within_reach);
        }
    }

    /// For a very long segment, whose numbers are too large for the quick test, and for one that
    /// is parallel to the moves, whose strips say only which moves lie on its line.
    #[cold]
    fn test_one_by_one(&mut self, segment: Segment, aimed_at: &Strip, within_reach: &Strip) {
        let corner = self.tile.corner();
        let velocity = self.velocity;
        self.found_slowly |= self.tile.filter(PointMask::ALL, |from| {
            aimed_at.contains(from - corner)
                && within_reach.contains(from - corner)
                && Segment::new(from, from + velocity).touches(segment)
        });
    }
}

/// A vector along the segment. Its length makes no difference to a strip, so for the long level
/// and upright walls of a text grid it is 1, which keeps their numbers within 16 bits.
#[inline]
fn direction_of(segment: Segment) -> Point {
    let offset = segment.offset();
    if offset.x == 0 || offset.y == 0 {
        Point::new(offset.x.signum(), offset.y.signum())
    } else {
        offset
    }
}

/// The points `[x, y]` of a tile between two parallel lines: those whose value
/// `per_x * x + per_y * y` is in `min..=max`.
struct Strip {
    per_x: i32,
    per_y: i32,
    min: i32,
    max: i32,
}

impl Strip {
    /// The points whose cross product with `direction` lies between two limits, which are in
    /// hundredths and in either order. It is `None` if the strip misses the tile.
    #[inline]
    fn new(direction: Point, limit: i64, other_limit: i64) -> Option<Self> {
        let per_x = direction.y;
        let per_y = -direction.x;
        // The tile's lowest and highest values are at two of its corners.
        let lowest = i64::from((SIDE - 1) * (per_x.min(0) + per_y.min(0)));
        let highest = i64::from((SIDE - 1) * (per_x.max(0) + per_y.max(0)));

        // The limits are rounded inwards to whole squares. Counted from the lowest value they
        // need no sign, and dividing is quicker without one.
        let low_limit = limit.min(other_limit) - lowest * i64::from(SQUARE);
        let high_limit = limit.max(other_limit) - lowest * i64::from(SQUARE);
        if high_limit < 0 {
            return None;
        }
        let min = lowest + (low_limit.max(0) as u64).div_ceil(SQUARE as u64) as i64;
        let max = highest.min(lowest + (high_limit as u64 / SQUARE as u64) as i64);
        if min > max {
            return None;
        }
        Some(Self { per_x, per_y, min: min as i32, max: max as i32 })
    }

    fn contains(&self, Vector { x, y }: Vector) -> bool {
        (self.min..=self.max).contains(&(self.per_x * x + self.per_y * y))
    }

    /// Whether the tile's values are so close together that their low 16 bits tell them apart.
    fn fits_16_bits(&self) -> bool {
        (SIDE - 1) * (self.per_x.abs() + self.per_y.abs()) <= u16::MAX.into()
    }

    /// For each point of the tile's top row, how far its value is above `min`. A value below
    /// `min` wraps round to a large number, so one comparison with the width tests both limits.
    #[inline]
    fn top_row(&self) -> TileRow {
        std::array::from_fn(|x| {
            (self.per_x as u16).wrapping_mul(x as u16).wrapping_sub(self.min as u16)
        })
    }

    /// Sets to 0 the flag of each point that lies in both strips.
    ///
    /// The solver spends much of its time here. The inner loop has a fixed length and no branch,
    /// so that it becomes a handful of vector instructions: measure before changing its shape.
    #[inline]
    fn clear_overlap(&self, other: &Self, flags: &mut [TileRow; SIDE as usize]) {
        let mut values = self.top_row();
        let mut other_values = other.top_row();
        let width = (self.max - self.min) as u16;
        let other_width = (other.max - other.min) as u16;
        for row in flags {
            for x in 0..SIDE as usize {
                let outside =
                    values[x].saturating_sub(width) | other_values[x].saturating_sub(other_width);
                row[x] = if outside == 0 { 0 } else { row[x] };
                values[x] = values[x].wrapping_add(self.per_y as u16);
                other_values[x] = other_values[x].wrapping_add(other.per_y as u16);
            }
        }
    }
}
