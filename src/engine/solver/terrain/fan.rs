//! The 64 moves by one step from the points of a tile, tested against a segment all at once.
//!
//! A move touches a segment if each has the ends of the other on both sides. Over a tile, either
//! condition holds between two parallel lines, so the test is additions in short rows,
//! which the compiler turns into vector instructions. It is as exact as [`Segment::first_touch`].

use super::tile::{Points, SIDE, Tile};
use crate::base::geometry::{Point, SQUARE, Segment, Vector};

/// A number for each point of a row. Eight of these fill one vector register.
type Row = [u16; SIDE as usize];

pub struct Fan {
    tile: Tile,
    step: Vector,
    /// For each point, zero once its move has touched a segment.
    misses: [Row; SIDE as usize],
    /// The points that were tested one by one, and touch.
    singled_out: Points,
}

impl Fan {
    pub fn new(tile: Tile, step: Vector) -> Self {
        Self { tile, step, misses: [[1; 8]; 8], singled_out: Points::NONE }
    }

    /// The points whose move touches any segment that was tried.
    pub fn touching(&self) -> Points {
        self.singled_out | Points::zeros(&self.misses)
    }

    #[inline]
    pub fn try_segment(&mut self, segment: Segment) {
        let (origin, step) =
            (Point::from(self.tile.corner()), Point::new(self.step.x, self.step.y));
        let (from, to) = (segment.from - origin, segment.to - origin);
        let Some(beside) = Band::between(step, from.cross(step), to.cross(step)) else { return };
        // Only its direction counts, and the long walls of a grid need not make large numbers.
        let run = match segment.offset() {
            Point { x, y } if x == 0 || y == 0 => Point::new(x.signum(), y.signum()),
            run => run,
        };
        let turn = step.cross(run) * i64::from(SQUARE);
        let Some(before) = Band::between(run, from.cross(run), from.cross(run) - turn) else {
            return;
        };
        if turn != 0 && beside.is_small() && before.is_small() {
            beside.mark(&before, &mut self.misses);
        } else {
            self.single_out(segment, &beside, &before);
        }
    }

    /// For a very long segment, or a parallel one, whose bands say only which moves lie on its line.
    #[cold]
    fn single_out(&mut self, segment: Segment, beside: &Band, before: &Band) {
        let (corner, step) = (self.tile.corner(), self.step);
        self.singled_out |= self.tile.those(Points::ALL, |from| {
            beside.holds(from - corner)
                && before.holds(from - corner)
                && Segment::new(from, from + step).touches(segment)
        });
    }
}

/// The points `[x, y]` of a tile for which `across * x + down * y` is from `least` to `most`.
struct Band {
    across: i32,
    down: i32,
    least: i32,
    most: i32,
}

impl Band {
    /// The points whose cross product with `direction`, in hundredths, is between two bounds.
    /// There is no band if that rules out the whole tile.
    #[inline]
    fn between(direction: Point, one: i64, other: i64) -> Option<Self> {
        let (across, down, square) = (direction.y, -direction.x, i64::from(SQUARE));
        let lowest = i64::from((SIDE - 1) * (across.min(0) + down.min(0)));
        let highest = i64::from((SIDE - 1) * (across.max(0) + down.max(0)));
        // Counted from the lowest, neither is negative, and dividing is quicker.
        let [from, to] = [one.min(other), one.max(other)].map(|bound| bound - lowest * square);
        let least = lowest + (from.max(0) as u64).div_ceil(SQUARE as u64) as i64;
        let most = highest.min(lowest + (u64::try_from(to).ok()? / SQUARE as u64) as i64);
        (least <= most).then_some(Self { across, down, least: least as i32, most: most as i32 })
    }

    fn holds(&self, Vector { x, y }: Vector) -> bool {
        (self.least..=self.most).contains(&(self.across * x + self.down * y))
    }

    /// Whether no two points of the tile have the same 16 bits and other numbers.
    fn is_small(&self) -> bool {
        (SIDE - 1) * (self.across.abs() + self.down.abs()) <= u16::MAX.into()
    }

    /// Zeroes the number of each point that lies in both bands.
    #[inline]
    fn mark(&self, other: &Self, misses: &mut [Row; SIDE as usize]) {
        let top_row = |band: &Self| -> Row {
            std::array::from_fn(|x| {
                (band.across as u16).wrapping_mul(x as u16).wrapping_sub(band.least as u16)
            })
        };
        let (mut own, mut theirs) = (top_row(self), top_row(other));
        let [own_width, their_width] = [self, other].map(|band| (band.most - band.least) as u16);
        for row in misses {
            for x in 0..SIDE as usize {
                let beyond =
                    own[x].saturating_sub(own_width) | theirs[x].saturating_sub(their_width);
                row[x] = if beyond == 0 { 0 } else { row[x] };
                own[x] = own[x].wrapping_add(self.down as u16);
                theirs[x] = theirs[x].wrapping_add(other.down as u16);
            }
        }
    }
}
