//! Remembers which moves touch a wall, from one search to the next.
//!
//! In a race every driver searches anew in every turn, and asks about mostly the same moves. The
//! walls never change, so the cache only saves time: no answer depends on what is in it.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use super::tile::{PointMask, Tile};
use crate::base::geometry::Vector;

/// This many take about 20 MB. Later answers are not kept.
const MAX_ENTRIES: usize = 900_000;

/// For each tile and velocity that was asked about, the points whose move touches a wall.
#[derive(Default)]
pub struct WallCache(Mutex<HashMap<u64, PointMask>>);

impl WallCache {
    pub fn get_or_compute(
        &self,
        tile: Tile,
        velocity: Vector,
        compute: impl FnOnce() -> PointMask,
    ) -> PointMask {
        let key = key(tile, velocity);
        // An answer is entered whole or not at all, so a panic on another thread spoils none.
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if known.len() < MAX_ENTRIES {
            *known.entry(key).or_insert_with(compute)
        } else {
            known.get(&key).copied().unwrap_or_else(compute)
        }
    }
}

/// The four numbers packed into one, which is hashed in half the time.
fn key(tile: Tile, velocity: Vector) -> u64 {
    let mut key = 0;
    for part in [tile.column, tile.row, velocity.x as i16, velocity.y as i16] {
        key = key << 16 | u64::from(part as u16);
    }
    key
}
