//! The handicap that a player's last races call for.
//!
//! Each of those races that ended in the back half of the field adds a level, and each win takes one
//! off. So a handicap that has begun to win races shrinks again by itself.

use super::progress::{RaceResult, Roster};
use crate::engine::rules::{Driver, Handicap, Player};

const RACES_COUNTED: usize = Handicap::MAX_LEVEL as usize;

/// There is none for the computer, nor for a person of whom no race against others is known.
pub fn suggested_handicap(roster: &Roster, player: &Player) -> Option<Handicap> {
    if player.driver != Driver::Human {
        return None;
    }
    let results: Vec<&RaceResult> = roster.last_results(&player.name).take(RACES_COUNTED).collect();
    if results.is_empty() {
        return None;
    }
    let losses = results.iter().filter(|result| is_in_back_half(result)).count();
    let wins = results.iter().filter(|result| result.place == Some(1)).count();
    Some(Handicap::of_level(losses.saturating_sub(wins) as u32))
}

/// The middle one of an odd number is in neither half.
fn is_in_back_half(result: &RaceResult) -> bool {
    result.place.is_none_or(|place| place > result.cars.div_ceil(2))
}
