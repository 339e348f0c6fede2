//! Start places that make up for the order of turns.

use super::par::start_places;
use super::terrain::Terrain;
use crate::base::geometry::GridPoint;
use crate::engine::rules::Rules;

/// The states that a table may take. Whoever starts a race is waiting for the answer.
const TABLE_BUDGET: u64 = 20_000_000;

/// A place for each of so many `cars`, in turn order.
pub fn fair_grid(terrain: &Terrain, rules: &Rules, cars: usize) -> Vec<GridPoint> {
    let table = terrain.table(rules, &|spent| spent < TABLE_BUDGET);
    let par = |car| table.as_ref()?.get(terrain, &car);
    let mut places: Vec<(GridPoint, u32)> = start_places(terrain)
        .into_iter()
        .map(|car| (car.at, par(car).unwrap_or(u32::MAX)))
        .collect();
    places.sort_by_key(|&(_, par)| par);
    let spread = |row: &&[(GridPoint, u32)]| row[cars - 1].1 - row[0].1;
    let closest = places.windows(cars).min_by_key(spread).unwrap_or_default();
    closest.iter().rev().map(|&(at, _)| at).collect()
}
