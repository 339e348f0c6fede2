//! Recognises a course whose checkpoints can be passed in too many orders for an exact search.
//!
//! Where checkpoints count in any order, the search has to tell apart every set of them that a car
//! may have passed, and sixteen make 65,536 sets. An exact search would then use up its whole
//! budget in nearly every turn of a race, and all for nothing.
//!
//! Counting the checkpoints is not enough to tell: if each spans a narrow road, cars can pass them
//! in few orders. So the search for par is tried, once. The verdict depends on the course and the
//! rules alone, so remembering it changes no decision.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::par::start_places;
use super::search::{Budget, Constraints, SearchResult, search};
use super::terrain::Terrain;
use crate::engine::rules::Rules;
use crate::engine::track::CheckpointOrder;

/// This many make at most 64 sets. If a search runs out even so, the cause is the size of the sheet.
const FEW_CHECKPOINTS: usize = 6;

/// The latest answer of [`has_too_many_orders`] for a terrain, and the rules that it holds for.
#[derive(Default)]
pub struct OrdersVerdict(Mutex<Option<(Rules, bool)>>);

impl OrdersVerdict {
    fn lock(&self) -> MutexGuard<'_, Option<(Rules, bool)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub fn has_too_many_orders(
    terrain: &Terrain,
    rules: &Rules,
    keep_going: &dyn Fn(u64) -> bool,
) -> bool {
    let track = terrain.course().track();
    if track.checkpoint_order != CheckpointOrder::Any || track.checkpoints.len() <= FEW_CHECKPOINTS
    {
        return false;
    }
    if let Some((known_rules, verdict)) = *terrain.orders_verdict.lock()
        && known_rules == *rules
    {
        return verdict;
    }

    // It gets as much as the exact search in a driver's turn would.
    let mut budget = Budget::new(Budget::QUICK, keep_going);
    let result = budget.keeping_a_reserve(|budget| {
        search(terrain, rules, &start_places(terrain), &Constraints::default(), budget)
    });
    let verdict = result == SearchResult::OutOfBudget;
    // A search that was cancelled has shown nothing.
    if !budget.is_cancelled() {
        *terrain.orders_verdict.lock() = Some((*rules, verdict));
    }
    verdict
}
