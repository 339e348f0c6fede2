//! How far a car is ahead of its ghost, or behind it.
//!
//! The car is matched to the point of the ghost's line that it has come nearest to, and the gap is
//! the difference between the two move numbers. The match only ever moves on, and by a few points
//! at a time, so a later lap or the far side of a hairpin cannot be taken for the present place.

use crate::base::geometry::GridPoint;

/// How many of the ghost's points one move of the car may pass.
const MAX_STRIDE: usize = 4;

/// In moves, and negative if the car is ahead. Both lines begin with the start place.
pub fn gap_to_ghost(own: &[GridPoint], ghost: &[GridPoint]) -> i32 {
    let mut matched = 0;
    for (moves, &at) in own.iter().enumerate().skip(1) {
        let nearness = |&index: &usize| {
            let offset = ghost[index] - at;
            let distance = i64::from(offset.x).pow(2) + i64::from(offset.y).pow(2);
            // The ghost may have stood on one point for several moves.
            (distance, index.abs_diff(moves))
        };
        let candidates = matched..ghost.len().min(matched + MAX_STRIDE + 1);
        matched = candidates.min_by_key(nearness).unwrap_or(matched);
    }
    own.len().saturating_sub(1) as i32 - matched as i32
}
