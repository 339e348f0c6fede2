//! Grid points by the 64: a tile of the sheet, and a set of its points in one word.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

use crate::base::geometry::{Bounds, GridPoint, Vector};

/// Points along a side of a tile.
pub const SIDE: i32 = 8;

/// Eight by eight grid points. The first tile has the sheet's corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub column: i16,
    pub row: i16,
}

impl Tile {
    pub fn holding(point: GridPoint) -> Self {
        Self { column: point.x.div_euclid(SIDE) as i16, row: point.y.div_euclid(SIDE) as i16 }
    }

    /// Its top left point.
    pub fn corner(self) -> GridPoint {
        GridPoint::new(i32::from(self.column) * SIDE, i32::from(self.row) * SIDE)
    }

    /// What all the moves by `step` from its points stay within.
    pub fn sweep(self, step: Vector) -> Bounds {
        let paths = Bounds::between(self.corner().into(), (self.corner() + step).into());
        let far_corner = paths.max + GridPoint::new(SIDE - 1, SIDE - 1).into();
        Bounds { max: far_corner, ..paths }
    }

    /// The set of just `point`, which is empty if it lies in another tile.
    pub fn only(self, point: GridPoint) -> Points {
        let Vector { x, y } = point - self.corner();
        let is_within = (0..SIDE).contains(&x) && (0..SIDE).contains(&y);
        if is_within { Points(1 << (y * SIDE + x)) } else { Points::NONE }
    }

    /// Row by row.
    pub fn each(self, Points(mut bits): Points) -> impl Iterator<Item = GridPoint> {
        std::iter::from_fn(move || {
            let index = (bits != 0).then(|| bits.trailing_zeros() as i32)?;
            bits &= bits - 1;
            Some(self.corner() + Vector::new(index % SIDE, index / SIDE))
        })
    }

    pub fn those(self, among: Points, is_wanted: impl Fn(GridPoint) -> bool) -> Points {
        let wanted = self.each(among).filter(|&point| is_wanted(point));
        wanted.fold(Points::NONE, |points, point| points | self.only(point))
    }

    /// Where `points` land after `step`. They may spill over four tiles.
    #[inline]
    pub fn carry(self, Points(bits): Points, step: Vector) -> [(Self, Points); 4] {
        let first = Self::holding(self.corner() + step);
        let (across, down) = (step.x.rem_euclid(SIDE), step.y.rem_euclid(SIDE));
        let staying = u64::from_le_bytes([u8::MAX >> across; 8]);
        let [left, right] = [(bits & staying) << across, (bits & !staying) >> (SIDE - across)]
            .map(|bits| u128::from(bits) << (SIDE * down));
        let at = |column, row, bits: u128| {
            (Self { column: first.column + column, row: first.row + row }, Points(bits as u64))
        };
        [at(0, 0, left), at(1, 0, right), at(0, 1, left >> 64), at(1, 1, right >> 64)]
    }
}

/// Some of a tile's points: a byte for each row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Points(u64);

impl Points {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u64::MAX);

    /// Those whose flag is 0 and not 1, row by row.
    #[inline]
    pub fn zeros(flags: &[[u16; SIDE as usize]; SIDE as usize]) -> Self {
        let mut bits = 0;
        for (row, flags) in flags.iter().enumerate() {
            let bytes = u64::from_le_bytes(std::array::from_fn(|x| flags[x] as u8));
            // The product gathers the lowest bit of each byte into the highest byte.
            bits |= bytes.wrapping_mul(0x0102_0408_1020_4080) >> 56 << (8 * row);
        }
        Self(!bits)
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn count(self) -> u32 {
        self.0.count_ones()
    }
}

impl BitOr for Points {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Points {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Points {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Not for Points {
    type Output = Self;
    fn not(self) -> Self {
        Self(!self.0)
    }
}
