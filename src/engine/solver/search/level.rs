//! All the cars that the search holds after some number of moves.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Cargo;
use crate::base::geometry::{GridPoint, Vector};
use crate::engine::rules::Progress;
use crate::engine::solver::terrain::{Points, Tile};

/// What cars have in common that go on together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pack {
    /// That of their source. A pack moves before those of higher rank, and so keeps ties.
    pub rank: u16,
    pub progress: Progress,
    /// The richest first.
    pub cargo: Reverse<Cargo>,
}

/// Cars of one velocity on some points of one tile.
#[derive(Clone, Copy)]
pub struct Arrival {
    pub points: Points,
    pub tile: Tile,
    velocity: [i8; 2],
    pub sliding: bool,
}

impl Arrival {
    /// No sheet has room for a velocity that is too large to keep.
    pub fn new(tile: Tile, points: Points, velocity: Vector, sliding: bool) -> Self {
        Self { points, tile, velocity: [velocity.x as i8, velocity.y as i8], sliding }
    }

    pub fn alone(at: GridPoint, velocity: Vector, sliding: bool) -> Self {
        let tile = Tile::holding(at);
        Self::new(tile, tile.only(at), velocity, sliding)
    }

    pub fn velocity(&self) -> Vector {
        Vector::new(self.velocity[0].into(), self.velocity[1].into())
    }

    pub fn holds(&self, point: GridPoint) -> bool {
        !(self.points & self.tile.only(point)).is_empty()
    }
}

/// Arrivals by their pack, and then by the pack as it set out on their last move, with that
/// paid for. Sources have made none.
pub type Level = BTreeMap<(Pack, Option<Pack>), Vec<Arrival>>;
