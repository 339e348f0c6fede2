//! Races between computer drivers, to see where cars crash and where they pass.
//!
//! Each race has a field of mixed levels, as a family has, and its number for a seed. The results add
//! up race by race, so a caller can show them while they come in.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::base::geometry::{GridPoint, Vector};
use crate::engine::rules::{Driver, Event, Rules, Skill, State};
use crate::engine::solver::{self, Terrain};
use crate::engine::track::Course;
use crate::play::{Game, GameSetup};

/// The levels of the drivers, from 0. A track with fewer start places takes the first ones.
const FIELD: [usize; 4] = [2, 6, 0, 4];
/// Cars leave the grid in no order, so changes of places count only from this round on.
const FIRST_ROUND_OF_PASSING: u32 = 4;
/// What happens within this many squares of a point happens there.
const HOTSPOT_REACH: i32 = 3;

/// How often something has happened on each point.
pub type Counts = BTreeMap<GridPoint, u32>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TestRaces {
    pub count: u32,
    /// All the moves of all cars.
    pub moves: u32,
    /// Where the moves began that ended in a wall or in another car.
    pub crashes: Counts,
    pub passes: Counts,
}

/// The place where something happens most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hotspot {
    pub at: GridPoint,
    pub count: u32,
    /// Of all the times that it happened.
    pub percent: u32,
}

/// The races on one course. They share the solver's tables.
pub struct TestField {
    course: Arc<Course>,
    rules: Rules,
    last_game: Option<Game>,
}

impl TestField {
    pub fn new(course: &Arc<Course>, rules: &Rules) -> Self {
        // Unlimited armour lets every car show all its mistakes, and not only the first.
        let rules = Rules { armour: None, riverboat: course.track().is_river(), ..*rules };
        Self { course: Arc::clone(course), rules, last_game: None }
    }

    /// Runs the next race, and adds it to the `results`. Returns false, and adds nothing, if cars
    /// cannot start or the work is cancelled.
    pub fn race(&mut self, results: &mut TestRaces, keep_going: &dyn Fn(u64) -> bool) -> bool {
        let Some(mut game) = self.begin(results.count) else { return false };
        let mut with_this_race = results.clone();
        let mut order = RunningOrder::default();
        while game.awaits_computer() {
            let round = game.race().state().round;
            let Some(command) = game.computer_command(keep_going) else { return false };
            if game.apply_at_shared_screen(command).is_err() || !keep_going(0) {
                return false;
            }
            let state = game.race().state();
            if state.round != round {
                let passers = order.update(game.terrain(), game.lineup().rules(), state);
                for car in passers.into_iter().filter(|_| round >= FIRST_ROUND_OF_PASSING) {
                    *with_this_race.passes.entry(state.cars[car].at).or_default() += 1;
                }
            }
        }
        for event in game.race().events() {
            if let Event::Drove { from, .. } = *event {
                with_this_race.moves += 1;
                if event.is_accident() {
                    *with_this_race.crashes.entry(from).or_default() += 1;
                }
            }
        }
        *results = TestRaces { count: results.count + 1, ..with_this_race };
        self.last_game = Some(game);
        true
    }

    fn begin(&self, number: u32) -> Option<Game> {
        let levels = FIELD.into_iter().take(self.course.usable_places().len());
        let mut drivers: Vec<Driver> = levels.map(|at| Driver::at_level(Skill::ALL[at])).collect();
        let turn = number as usize % drivers.len().max(1);
        drivers.rotate_left(turn);
        let setup = GameSetup::for_drivers(self.rules, &drivers).ok()?;
        let game = setup.begin(&self.course, &[], number.into()).ok()?;
        Some(match &self.last_game {
            Some(last) => game.with_terrain_of(last),
            None => game,
        })
    }
}

impl TestRaces {
    /// How many are run for an analysis.
    pub const USUAL_COUNT: u32 = 100;

    pub fn crash_count(&self) -> u32 {
        self.crashes.values().sum()
    }

    pub fn pass_count(&self) -> u32 {
        self.passes.values().sum()
    }

    pub fn most_crashes(&self) -> Option<Hotspot> {
        hotspot(&self.crashes)
    }

    pub fn most_passes(&self) -> Option<Hotspot> {
        hotspot(&self.passes)
    }
}

fn hotspot(counts: &Counts) -> Option<Hotspot> {
    let around = |at: GridPoint| -> u32 {
        Vector::within(HOTSPOT_REACH).filter_map(|step| counts.get(&(at + step))).sum()
    };
    let (count, _, at) = counts.iter().map(|(&at, &here)| (around(at), here, at)).max()?;
    Some(Hotspot { at, count, percent: 100 * count / counts.values().sum::<u32>() })
}

/// Who is ahead of whom. A car is as far on as the moves that it would need from rest, which depend
/// on where it is and not on its speed.
#[derive(Default)]
struct RunningOrder {
    /// Pairs of cars, the one that was last seen ahead first.
    leads: Vec<(usize, usize)>,
}

impl RunningOrder {
    /// Returns each car once for every other car that it has passed since the last update.
    fn update(&mut self, terrain: &Terrain, rules: &Rules, state: &State) -> Vec<usize> {
        let mut positions = Vec::new();
        for (number, car) in state.racing_cars() {
            let to_go = solver::moves_from_rest(terrain, rules, car.at, car.progress, &|_| true);
            positions.extend(to_go.map(|to_go| (number, to_go)));
        }
        let mut passers = Vec::new();
        for &(car, own) in &positions {
            for &(other, _) in positions.iter().filter(|&&(_, others)| own < others) {
                if let Some(lead) = self.leads.iter_mut().find(|lead| **lead == (other, car)) {
                    *lead = (car, other);
                    passers.push(car);
                } else if !self.leads.contains(&(car, other)) {
                    self.leads.push((car, other));
                }
            }
        }
        passers
    }
}
