//! Answers that are kept from one search to the next.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use super::tile::{Points, Tile};
use crate::base::geometry::Vector;

/// They take about 20 MB.
const MAX_SHEAVES: usize = 900_000;

/// For each sheaf of moves that was asked about, those that touch a wall.
#[derive(Default)]
pub struct Memory(Mutex<HashMap<u64, Points>>);

impl Memory {
    pub fn recall(&self, tile: Tile, step: Vector, judge: impl FnOnce() -> Points) -> Points {
        // One number is hashed in half the time of four.
        let parts = [tile.column, tile.row, step.x as i16, step.y as i16];
        let sheaf = parts.into_iter().fold(0, |all, part| all << 16 | u64::from(part as u16));
        // An answer is entered whole or not at all, so a panic elsewhere spoils none.
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if known.len() < MAX_SHEAVES {
            *known.entry(sheaf).or_insert_with(judge)
        } else {
            known.get(&sheaf).copied().unwrap_or_else(judge)
        }
    }
}
