//! The drives that exercises take their numbers from.
//!
//! They are played by the engine on the pupil's own track, so every position lies on the page. They
//! are only fair drives, and do not give the quickest line away.

use std::cmp::Ordering;

use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

use crate::base::geometry::{Segment, Vector};
use crate::engine::rules::{Action, Event, Lineup, State};
use crate::engine::solver::{Outlook, Terrain};
use crate::engine::track::Pair;

/// How many moves the drive with a fault has.
const FAULTY_MOVES: usize = 6;
const MAX_TRIES: usize = 200;
/// The share of its moves in which the driver takes any that loses no more than one.
const CARELESSNESS: f64 = 0.35;

/// The car after one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub change: Pair,
    pub velocity: Pair,
    pub position: Pair,
}

pub struct Practice<'a> {
    pub lineup: &'a Lineup,
    /// To the finish, without a crash. Row 0 is the start.
    pub rows: Vec<Row>,
}

impl<'a> Practice<'a> {
    pub fn drive(terrain: &Terrain, lineup: &'a Lineup, random: &mut Pcg32) -> Option<Self> {
        let outlook = Outlook::new(terrain, lineup, &|_| true);
        let mut state = State::at_start(lineup);
        let mut rows = vec![row_of(lineup, &state, Vector::ZERO)];
        while state.cars[0].is_racing() {
            let to_go = outlook.moves_to_go(&state)?;
            let at_most = if random.random_bool(CARELESSNESS) { to_go } else { to_go - 1 };
            let mut moves = safe_moves(lineup, &state);
            moves.retain(|(_, after)| outlook.moves_to_go(after).is_some_and(|it| it <= at_most));
            let (change, after) = moves.choose(random)?.clone();
            rows.push(row_of(lineup, &after, change));
            state = after;
        }
        Some(Self { lineup, rows })
    }

    /// A few moves from the start, and the number of the one that is illegal. Its change is one of
    /// the `faults`. No move touches a wall.
    pub fn with_fault(&self, faults: &[Vector], random: &mut Pcg32) -> Option<(Vec<Row>, usize)> {
        (0..MAX_TRIES).find_map(|_| {
            let number = random.random_range(2..FAULTY_MOVES as u32) as usize;
            let rows = self.try_fault(*faults.choose(random)?, number, random)?;
            Some((rows, number))
        })
    }

    fn try_fault(&self, fault: Vector, number: usize, random: &mut Pcg32) -> Option<Vec<Row>> {
        let lineup = self.lineup;
        let mut state = State::at_start(lineup);
        let mut rows = vec![self.rows[0]];
        for current in 1..=FAULTY_MOVES {
            let change = match current.cmp(&number) {
                Ordering::Less => self.rows[current].change.vector(),
                Ordering::Equal => fault,
                Ordering::Greater => safe_moves(lineup, &state).choose(random)?.0,
            };
            let car = state.cars[0];
            let target = car.coasts_to() + change;
            let path = Segment::new(car.at, target);
            if target == car.at || lineup.course().first_wall(path).is_some() {
                return None;
            }
            state.cars[0] = car.carried_to(lineup, target);
            rows.push(row_of(lineup, &state, change));
        }
        Some(rows)
    }
}

/// Each free change after which the car has moved without a crash, with the state that it leads to.
fn safe_moves(lineup: &Lineup, state: &State) -> Vec<(Vector, State)> {
    let mut moves = Vec::new();
    for change in lineup.rules().steering.free_changes() {
        let mut after = state.clone();
        let events = after.apply(lineup, Action::Drive(change));
        let is_safe = events.is_ok_and(|events| !events.iter().any(Event::is_accident));
        if is_safe && after.cars[0].velocity != Vector::ZERO {
            moves.push((change, after));
        }
    }
    moves
}

fn row_of(lineup: &Lineup, state: &State, change: Vector) -> Row {
    let car = &state.cars[0];
    let position = Pair::of_point(car.at, lineup.course().track());
    Row { change: change.into(), velocity: car.velocity.into(), position }
}
