//! Who is ahead during a race, and by how many moves.
//!
//! Cars are compared by the round in which each would finish if it drove perfectly from here on. That
//! counts speed, laps, missed turns and who has yet to move in this round, as a distance could not.

use crate::engine::rules::{Race, Status};
use crate::engine::solver::{Terrain, coach};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub car: usize,
    /// From 1. Racing cars that are level share one. A car that will not finish has none.
    pub place: Option<usize>,
    /// How many moves it is behind the leader.
    pub gap: u32,
}

/// Every car, the leader first. It may take long on a very large course.
pub fn positions(
    terrain: &Terrain,
    race: &Race,
    keep_going: &dyn Fn(u64) -> bool,
) -> Vec<Position> {
    let lineup = race.lineup();
    let state = race.state();
    let cars = 0..lineup.car_count();
    let rounds: Vec<Option<u32>> =
        cars.clone().map(|car| last_round(terrain, race, car, keep_going)).collect();
    let winning_round = rounds.iter().flatten().min().copied().unwrap_or_default();
    // The lower is the better. In one round, a car that is home is ahead of one that is not.
    let rank = |car: usize| Some((rounds[car]?, state.place(lineup, car).unwrap_or(usize::MAX)));

    let mut positions = Vec::new();
    for car in cars.clone() {
        let place = rank(car)
            .map(|own| cars.clone().filter_map(rank).filter(|&other| other < own).count() + 1);
        let gap = rounds[car].map_or(0, |round| round - winning_round);
        positions.push(Position { car, place, gap });
    }
    positions.sort_by_key(|position| position.place.unwrap_or(usize::MAX));
    positions
}

/// The round in which a car has finished, or can at best.
fn last_round(
    terrain: &Terrain,
    race: &Race,
    number: usize,
    keep_going: &dyn Fn(u64) -> bool,
) -> Option<u32> {
    let state = race.state();
    let car = &state.cars[number];
    match car.status {
        Status::Finished { round, .. } => Some(round),
        Status::Wrecked | Status::Retired => None,
        Status::Racing => {
            let has_had_its_turn = state.next.is_some_and(|next| number < next);
            let rounds_behind_it = state.round - 1 + u32::from(has_had_its_turn);
            let moves = coach::moves_to_finish(terrain, race, number, keep_going)?;
            Some(rounds_behind_it + car.waits + moves)
        }
    }
}
