//! How a computer driver picks its drive.
//!
//! Every legal drive is tried in the rules engine, and the outcomes are sorted by how welcome they
//! are in themselves. One search then starts from all the safe ones at once. It finds the drive that
//! finishes soonest, and of equally quick ones the most welcome. So an item is spent only for a
//! quicker line, and a token is taken if that costs no turn.
//!
//! The lower levels plan in the same way, but under a speed limit, and now and then act on impulse.

use std::cmp::Reverse;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg32;

use crate::base::geometry::Vector;
use crate::engine::rules::{Action, Car, Choice, Driver, Event, Race, State, Status};
use crate::engine::solver::coach;
use crate::engine::solver::par::Par;
use crate::engine::solver::planner::Planner;
use crate::engine::solver::search::{Constraints, StartState};

/// How a level drives.
struct DrivingStyle {
    /// As fast as it plans to go.
    top_speed: Option<u32>,
    /// In how many of a hundred turns it acts on impulse.
    impulse_percent: u32,
    /// How many moves ahead it then checks for a crash.
    lookahead: u32,
}

impl DrivingStyle {
    fn of(level: Driver) -> Self {
        match level {
            Driver::Novice => Self { top_speed: Some(3), impulse_percent: 30, lookahead: 1 },
            Driver::Club => Self { top_speed: Some(5), impulse_percent: 12, lookahead: u32::MAX },
            Driver::Expert | Driver::Human => {
                Self { top_speed: None, impulse_percent: 0, lookahead: u32::MAX }
            }
        }
    }
}

/// A legal drive, and the race after it.
struct CandidateDrive<'a> {
    choice: &'a Choice,
    /// The number of the car that drives.
    own: usize,
    after: State,
}

impl CandidateDrive<'_> {
    /// The car as the drive leaves it.
    fn car(&self) -> &Car {
        &self.after.cars[self.own]
    }

    fn is_safe(&self) -> bool {
        self.car().is_racing() && !self.choice.events.iter().any(Event::is_accident)
    }

    fn spends_a_boost(&self) -> bool {
        self.choice.boost().is_some()
    }

    /// The tokens that it takes, and the shots that it fires.
    fn rewards(&self) -> usize {
        let is_reward = |event: &&Event| match **event {
            Event::Took { car, .. } | Event::Fired { car, .. } => car == self.own,
            _ => false,
        };
        self.choice.events.iter().filter(is_reward).count()
    }
}

/// The drive of a driver of this level. It is [`Action::Retire`] if the car has no way on.
pub fn choose(
    planner: Planner,
    race: &Race,
    choices: &[Choice],
    level: Driver,
    random: &mut Pcg32,
) -> Action {
    let style = DrivingStyle::of(level);
    let mut drives = try_drives(race, planner.car, choices);
    drives.shuffle(random);
    if let Some(top_speed) = style.top_speed {
        drop_wasteful_boosts(&mut drives, top_speed);
    }
    let planned = plan(planner, race, &mut drives, style.top_speed);
    if planned != Action::Retire && random.random_ratio(style.impulse_percent, 100) {
        return impulse(planner, race, &drives, &style, random).unwrap_or(planned);
    }
    planned
}

/// An expert's drive, with no chance in it.
pub fn best_drive(planner: Planner, race: &Race) -> Action {
    let choices = race.choices();
    plan(planner, race, &mut try_drives(race, planner.car, &choices), None)
}

fn try_drives<'a>(race: &Race, own: usize, choices: &'a [Choice]) -> Vec<CandidateDrive<'a>> {
    let mut drives = Vec::new();
    for choice in choices.iter().filter(|choice| matches!(choice.action, Action::Drive(_))) {
        let mut after = race.state().clone();
        if after.apply(race.lineup(), choice.action).is_ok() {
            drives.push(CandidateDrive { choice, own, after });
        }
    }
    drives
}

/// A driver with a speed limit spends no item on more speed than it can plan for, unless no safe
/// drive is slower.
fn drop_wasteful_boosts(drives: &mut Vec<CandidateDrive>, top_speed: u32) {
    let safe = drives.iter().filter(|drive| drive.is_safe());
    let slowest_safe = safe.map(|drive| drive.car().velocity.speed()).min().unwrap_or(0);
    let limit = slowest_safe.max(top_speed + 1);
    drives.retain(|drive| !drive.spends_a_boost() || drive.car().velocity.speed() <= limit);
}

/// The best of the `drives`, which are left sorted with the most welcome first.
fn plan(
    planner: Planner,
    race: &Race,
    drives: &mut [CandidateDrive],
    top_speed: Option<u32>,
) -> Action {
    let state = race.state();
    let others = other_racing_cars(state, planner.car);
    drives.sort_by_key(|drive| {
        let is_in_the_way = others.iter().any(|other| other.coasts_to() == drive.car().at);
        (drive.car().damage, drive.spends_a_boost(), is_in_the_way, Reverse(drive.rewards()))
    });

    if let Some(action) = finishing_drive(drives, race.lineup().rules().photo_finish) {
        return action;
    }
    if let Some(action) = quickest_drive(planner, state, drives, top_speed) {
        return action;
    }
    // With no line to the finish, a car at rest is stuck, and a moving one is going to crash.
    if state.cars[planner.car].velocity == Vector::ZERO {
        return Action::Retire;
    }
    softest_crash(drives).unwrap_or(Action::Retire)
}

fn other_racing_cars(state: &State, own: usize) -> Vec<&Car> {
    let others = state.racing_cars().filter(|&(number, _)| number != own);
    others.map(|(_, car)| car).collect()
}

/// The first drive that finishes, or in a photo finish the one that reaches the line soonest.
fn finishing_drive(drives: &[CandidateDrive], photo_finish: bool) -> Option<Action> {
    let mut finishing = drives.iter().filter_map(|drive| match drive.car().status {
        Status::Finished { share, .. } => Some((share, drive.choice.action)),
        _ => None,
    });
    let best =
        if photo_finish { finishing.min_by_key(|&(share, _)| share) } else { finishing.next() };
    best.map(|(_, action)| action)
}

/// The safe drive that begins the quickest line, if there is a line.
fn quickest_drive(
    planner: Planner,
    state: &State,
    drives: &[CandidateDrive],
    top_speed: Option<u32>,
) -> Option<Action> {
    let alone = planner.constraints(state);
    let safe: Vec<&CandidateDrive> = drives.iter().filter(|drive| drive.is_safe()).collect();
    let mut starts = Vec::new();
    let mut boosted_starts = Vec::new();
    for (drive, rank) in safe.iter().zip(0..) {
        let start = StartState { rank, ..planner.start_state(&drive.after, &alone) };
        starts.push(start);
        boosted_starts.push(start.with_boosts(&drive.car().kit));
    }
    let limited = Constraints { top_speed, ..alone.clone() };
    let in_traffic = avoiding(&other_racing_cars(state, planner.car), limited.clone());

    // Near the finish, an expert can afford to plan where to spend its items.
    if top_speed.is_none()
        && boosted_starts != starts
        && let Some(line) = planner.tiny_search(&boosted_starts, &in_traffic).line()
    {
        return Some(safe[line.start_index].choice.action);
    }

    // If caution leaves no way, the other cars may yet move. If there is still none, the way may
    // need more speed than this driver likes.
    let mut attempts = vec![in_traffic, limited, alone];
    attempts.dedup();
    for constraints in attempts {
        match planner.best_line(&starts, &constraints) {
            Par::Proven(line) | Par::Unproven(Some(line)) => {
                return Some(safe[line.start_index].choice.action);
            }
            // With fewer constraints, the search would only be larger.
            Par::Unproven(None) => return None,
            Par::Impossible(_) => {}
        }
    }
    None
}

/// Adds the other cars to `constraints`. Where each is heading is avoided in the next move, and one
/// that has stopped since the start is taken to stay.
fn avoiding(others: &[&Car], mut constraints: Constraints) -> Constraints {
    for other in others {
        constraints.blocked_at_first.push(other.coasts_to());
        if other.velocity == Vector::ZERO && other.moves > 0 {
            constraints.blocked.push(other.at);
        }
    }
    constraints
}

/// The drive that does the least harm. Speed counts as damage that is still to come.
fn softest_crash(drives: &[CandidateDrive]) -> Option<Action> {
    let softest = drives.iter().min_by_key(|drive| {
        let car = drive.car();
        (!car.is_racing(), car.damage + car.velocity.speed())
    })?;
    Some(softest.choice.action)
}

/// A drive that merely looks all right: mostly the fastest, as beginners like, and otherwise any.
fn impulse(
    planner: Planner,
    race: &Race,
    drives: &[CandidateDrive],
    style: &DrivingStyle,
    random: &mut Pcg32,
) -> Option<Action> {
    let looks_right = |drive: &&CandidateDrive| {
        drive.is_safe()
            && !drive.spends_a_boost()
            && !coach::must_crash(planner.lineup, &drive.after, planner.car, style.lookahead)
    };
    let tempting: Vec<&CandidateDrive> = drives.iter().filter(looks_right).collect();
    let velocity = race.state().cars[planner.car].velocity;
    let drive = if random.random_ratio(2, 3) {
        tempting.iter().max_by_key(|drive| drive.car().velocity.dot(velocity))?
    } else {
        tempting.choose(random)?
    };
    Some(drive.choice.action)
}
