//! What a coach can tell a driver during a race. It tries moves in the engine itself, so it heeds
//! every rule: slicks, oil, coal and the super brakes that are left.

use std::collections::HashSet;

use super::drivers::best_drive;
use super::outlook::Outlook;
use super::terrain::Terrain;
use crate::base::geometry::{GridPoint, Point, Vector};
use crate::engine::rules::{Action, DriveEnd, Event, Lineup, Race, State, Status};

/// After this many tries, a car is given the benefit of the doubt.
const MAX_TRIES: usize = 20_000;

/// What would happen if a car did nothing but brake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Braking {
    /// From where it stands to where it stops, finishes or hits the wall.
    pub path: Vec<Point>,
    pub crashes: bool,
}

/// With free changes only, and no other cars.
pub fn braking(lineup: &Lineup, state: &State, car: usize) -> Braking {
    let mut state = alone(state, car);
    let mut braking = Braking { path: vec![state.cars[car].at.into()], crashes: false };
    while state.cars[car].is_racing() && state.cars[car].velocity != Vector::ZERO {
        let changes =
            slowest_first(state.cars[car].velocity, lineup.rules().steering.free_changes());
        let Some(events) =
            changes.into_iter().find_map(|change| state.apply(lineup, Action::Drive(change)).ok())
        else {
            break;
        };
        for event in events {
            match event {
                Event::Drove {
                    end: DriveEnd::Crashed { at, .. } | DriveEnd::Finished { at },
                    ..
                } => braking.path.push(at),
                Event::Drove { to, .. } => braking.path.push(to.into()),
                _ => {}
            }
            braking.crashes |= event.is_accident();
        }
    }
    braking
}

/// Whether every way on from `state` hits a wall within `moves` moves.
pub fn must_crash(lineup: &Lineup, state: &State, car: usize, moves: u32) -> bool {
    let mut waiting = vec![(alone(state, car), moves)];
    let mut seen = HashSet::new();
    while let Some((state, moves)) = waiting.pop() {
        let own = state.cars[car];
        if !own.is_racing() || own.velocity == Vector::ZERO || moves == 0 || seen.len() > MAX_TRIES
        {
            return false;
        }
        // The slowest is pushed last and tried first, so a car that can stop is soon seen to.
        let reach = if own.kit.values().any(|&count| count > 0) { 3 } else { 1 };
        for change in slowest_first(own.velocity, Vector::within(reach)).into_iter().rev() {
            let mut next = state.clone();
            let is_safe = next
                .apply(lineup, Action::Drive(change))
                .is_ok_and(|events| !events.iter().any(Event::is_accident));
            let after = next.cars[car];
            if is_safe
                && seen.insert((after.at, after.velocity, after.kit.into_array(), after.progress))
            {
                waiting.push((next, moves - 1));
            }
        }
    }
    true
}

/// The targets of the next car that are safe now, but from which a crash cannot be avoided.
pub fn doomed_targets(race: &Race) -> Vec<GridPoint> {
    let Some(car) = race.state().next else { return Vec::new() };
    let drives =
        race.choices().into_iter().filter(|choice| matches!(choice.action, Action::Drive(_)));
    let doomed =
        drives.filter(|choice| !choice.events.iter().any(Event::is_accident)).filter(|choice| {
            let mut after = race.state().clone();
            after.apply(race.lineup(), choice.action).is_ok()
                && must_crash(race.lineup(), &after, car, u32::MAX)
        });
    doomed.filter_map(|choice| choice.target()).collect()
}

/// The best drive for the next car, if it may drive now and can still finish.
pub fn hint(terrain: &Terrain, race: &Race, keep_going: &dyn Fn(u64) -> bool) -> Option<Action> {
    let outlook = Outlook { terrain, lineup: race.lineup(), car: race.state().next?, keep_going };
    Some(best_drive(outlook, race)).filter(|&action| action != Action::Retire)
}

/// The race with only this car left in it, and to move.
fn alone(state: &State, car: usize) -> State {
    let mut state = state.clone();
    for (_, other) in state.cars.iter_mut().enumerate().filter(|&(other, _)| other != car) {
        other.status = Status::Retired;
    }
    state.missiles.clear();
    state.next = Some(car);
    state
}

/// Of equally slow ones, those that shorten the longer side come first, which keeps the way short.
fn slowest_first(velocity: Vector, changes: impl Iterator<Item = Vector>) -> Vec<Vector> {
    let mut changes: Vec<Vector> = changes.collect();
    changes.sort_by_key(|&change| ((velocity + change).speed(), (velocity + change).longer_side()));
    changes
}
