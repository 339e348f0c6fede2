//! What a coach can tell a driver during a race: where the car could stop, which targets are too
//! fast, and the best drive.
//!
//! Braking and the warnings try moves in the rules engine itself, on a copy of the race without the
//! other cars. So they heed slicks, oil, coal and the super brakes that are left.

use std::collections::HashSet;

use super::drivers::best_drive;
use super::planner::Planner;
use super::search::StartState;
use super::terrain::Terrain;
use crate::base::geometry::{GridPoint, Point, Vector};
use crate::engine::rules::{Action, DriveEnd, Event, Lineup, MAX_CHANGE, Race, State, Status};

/// After this many tries, a car is given the benefit of the doubt.
const MAX_TRIES: usize = 20_000;

/// What would happen if a car did nothing but brake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Braking {
    /// From where it stands to where it stops, finishes or hits the wall.
    pub path: Vec<Point>,
    pub crashes: bool,
}

/// Brakes as hard as free changes allow, as if no other car were there.
pub fn braking(lineup: &Lineup, state: &State, car: usize) -> Braking {
    let mut state = without_other_cars(state, car);
    let mut braking = Braking { path: vec![state.cars[car].at.into()], crashes: false };
    while is_moving(&state, car) {
        let Some(events) = brake_once(lineup, &mut state, car) else { break };
        for event in events {
            let Event::Drove { to, end, .. } = event else { continue };
            braking.path.push(match end {
                DriveEnd::Crashed { at, .. } | DriveEnd::Finished { at } => at,
                _ => to.into(),
            });
            braking.crashes |= event.is_accident();
        }
    }
    braking
}

/// Plays the free change that leaves the car slowest, of those that are legal.
fn brake_once(lineup: &Lineup, state: &mut State, car: usize) -> Option<Vec<Event>> {
    let free_changes = lineup.rules().steering.free_changes();
    let changes = slowest_first(state.cars[car].velocity, free_changes);
    changes.into_iter().find_map(|change| state.apply(lineup, Action::Drive(change)).ok())
}

/// Whether every way on from `state` hits a wall within `moves` moves.
///
/// It is a depth-first search for one way out: a stop, the finish, or lasting that many moves. The
/// slowest move is tried first, so a car that can stop is soon seen to.
pub fn must_crash(lineup: &Lineup, state: &State, car: usize, moves: u32) -> bool {
    let mut waiting = vec![(without_other_cars(state, car), moves)];
    let mut seen = HashSet::new();
    while let Some((state, moves_left)) = waiting.pop() {
        if !is_moving(&state, car) || moves_left == 0 || seen.len() > MAX_TRIES {
            return false;
        }
        let before = state.cars[car];
        let has_items = before.kit.values().any(|&count| count > 0);
        let changes = Vector::within(if has_items { MAX_CHANGE } else { 1 });
        // What is pushed last is tried first.
        for change in slowest_first(before.velocity, changes).into_iter().rev() {
            let mut next = state.clone();
            let Ok(events) = next.apply(lineup, Action::Drive(change)) else { continue };
            if events.iter().any(Event::is_accident) {
                continue;
            }
            let after = next.cars[car];
            if seen.insert((after.at, after.velocity, after.kit.into_array(), after.progress)) {
                waiting.push((next, moves_left - 1));
            }
        }
    }
    true
}

/// The targets of the next car that are safe now, but from which a crash cannot be avoided.
pub fn doomed_targets(race: &Race) -> Vec<GridPoint> {
    let Some(car) = race.state().next else { return Vec::new() };
    let mut doomed = Vec::new();
    for choice in race.choices() {
        let is_drive = matches!(choice.action, Action::Drive(_));
        if !is_drive || choice.events.iter().any(Event::is_accident) {
            continue;
        }
        let mut after = race.state().clone();
        let is_legal = after.apply(race.lineup(), choice.action).is_ok();
        if is_legal && must_crash(race.lineup(), &after, car, u32::MAX) {
            doomed.extend(choice.target());
        }
    }
    doomed
}

/// The best drive for the next car, if it may drive now and can still finish.
pub fn hint(terrain: &Terrain, race: &Race, keep_going: &dyn Fn(u64) -> bool) -> Option<Action> {
    let car = race.state().next?;
    let planner = Planner { terrain, lineup: race.lineup(), car, keep_going };
    match best_drive(planner, race) {
        Action::Retire => None,
        drive => Some(drive),
    }
}

/// The fewest moves in which a racing car can still finish, with free changes and as if it were
/// alone. One that is bound to crash is taken to do so now, and to set off again.
pub fn moves_to_finish(
    terrain: &Terrain,
    race: &Race,
    car: usize,
    keep_going: &dyn Fn(u64) -> bool,
) -> Option<u32> {
    let planner = Planner { terrain, lineup: race.lineup(), car, keep_going };
    let constraints = planner.constraints(race.state());
    let moves_from = |start: StartState| {
        if !race.lineup().rules().riverboat {
            return planner.moves_to_go(&start);
        }
        // The table knows nothing of passengers.
        Some(planner.best_line(&[start], &constraints).line()?.changes.len() as u32)
    };
    let now = planner.start_state(race.state(), &constraints);
    let at_rest = StartState { velocity: Vector::ZERO, sliding: false, ..now };
    moves_from(now).or_else(|| Some(moves_from(at_rest)? + 1))
}

fn is_moving(state: &State, car: usize) -> bool {
    state.cars[car].is_racing() && state.cars[car].velocity != Vector::ZERO
}

/// The race with only this car left in it, and to move.
fn without_other_cars(state: &State, car: usize) -> State {
    let mut state = state.clone();
    for (number, other) in state.cars.iter_mut().enumerate() {
        if number != car {
            other.status = Status::Retired;
        }
    }
    state.missiles.clear();
    state.next = Some(car);
    state
}

/// The `changes`, sorted by the speed that they leave. Of equally slow ones, those that shorten the
/// velocity's longer side come first, which keeps the way short.
fn slowest_first(velocity: Vector, changes: impl Iterator<Item = Vector>) -> Vec<Vector> {
    let mut changes: Vec<Vector> = changes.collect();
    changes.sort_by_key(|&change| {
        let new = velocity + change;
        (new.speed(), new.longer_side())
    });
    changes
}
