//! How each level picks its drive.
//!
//! Every legal drive is tried in the engine, and one search then starts from all that are safe, the
//! most welcome first. So an item is spent only on a quicker line, and a token is taken if it costs no turn.

use std::cmp::Reverse;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg32;

use crate::base::geometry::Vector;
use crate::engine::rules::{Action, Car, Choice, Driver, Event, Race, State, Status};
use crate::engine::solver::coach;
use crate::engine::solver::outlook::Outlook;
use crate::engine::solver::par::Par;
use crate::engine::solver::search::{Errand, Source};

/// How a level drives.
struct Manner {
    /// As fast as it plans to go.
    top_speed: Option<u32>,
    /// In how many of a hundred turns it acts on impulse.
    impulses: u32,
    /// How many moves ahead it then checks for a crash.
    foresight: u32,
}

impl Manner {
    fn of(level: Driver) -> Self {
        match level {
            Driver::Novice => Self { top_speed: Some(3), impulses: 30, foresight: 1 },
            Driver::Club => Self { top_speed: Some(5), impulses: 12, foresight: u32::MAX },
            Driver::Expert | Driver::Human => {
                Self { top_speed: None, impulses: 0, foresight: u32::MAX }
            }
        }
    }
}

/// A drive, and the race after it.
struct Trial<'a> {
    choice: &'a Choice,
    after: State,
}

pub fn choose(
    outlook: Outlook,
    race: &Race,
    choices: &[Choice],
    level: Driver,
    random: &mut Pcg32,
) -> Action {
    let manner = Manner::of(level);
    let mut trials = trials(race, choices);
    trials.shuffle(random);
    if let Some(top_speed) = manner.top_speed {
        // Only an expert spends a turbo on more speed than it can plan for.
        let speed = |trial: &Trial| trial.after.cars[outlook.car].velocity.speed();
        let slowest =
            trials.iter().filter(|trial| trial.is_safe(outlook.car)).map(speed).min().unwrap_or(0);
        trials.retain(|trial| {
            trial.choice.boost().is_none() || speed(trial) <= (top_speed + 1).max(slowest)
        });
    }
    let planned = plan(outlook, race, &mut trials, manner.top_speed);
    if planned != Action::Retire && random.random_ratio(manner.impulses, 100) {
        return impulse(outlook, race, &trials, &manner, random).unwrap_or(planned);
    }
    planned
}

/// An expert's drive, with no chance in it.
pub fn best_drive(outlook: Outlook, race: &Race) -> Action {
    plan(outlook, race, &mut trials(race, &race.choices()), None)
}

fn trials<'a>(race: &Race, choices: &'a [Choice]) -> Vec<Trial<'a>> {
    let trial = |choice: &'a Choice| {
        let mut after = race.state().clone();
        after.apply(race.lineup(), choice.action).ok().map(|_| Trial { choice, after })
    };
    choices
        .iter()
        .filter(|choice| matches!(choice.action, Action::Drive(_)))
        .filter_map(trial)
        .collect()
}

fn plan(outlook: Outlook, race: &Race, trials: &mut [Trial], top_speed: Option<u32>) -> Action {
    let (state, own) = (race.state(), outlook.car);
    let others: Vec<&Car> = state
        .cars
        .iter()
        .enumerate()
        .filter(|&(car, other)| car != own && other.is_racing())
        .map(|(_, other)| other)
        .collect();
    trials.sort_by_key(|trial| {
        let car = &trial.after.cars[own];
        let in_the_way = others.iter().any(|other| other.coasts_to() == car.at);
        (car.damage, trial.choice.boost().is_some(), in_the_way, Reverse(trial.gains(own)))
    });
    let finishing = trials.iter().filter_map(|trial| match trial.after.cars[own].status {
        Status::Finished { share, .. } => {
            Some((outlook.lineup.rules().photo_finish.then_some(share), trial))
        }
        _ => None,
    });
    if let Some((_, trial)) = finishing.min_by_key(|&(share, _)| share) {
        return trial.choice.action;
    }

    let alone = outlook.errand(state);
    let safe: Vec<&Trial> = trials.iter().filter(|trial| trial.is_safe(own)).collect();
    let source =
        |(trial, rank): (&&Trial, u16)| Source { rank, ..outlook.source(&trial.after, &alone) };
    let sources: Vec<Source> = safe.iter().zip(0..).map(source).collect();
    let is_parked = |other: &&&Car| other.velocity == Vector::ZERO && other.moves > 0;
    let in_traffic = Errand {
        top_speed,
        crowded: others.iter().map(|other| other.coasts_to()).collect(),
        parked: others.iter().filter(is_parked).map(|other| other.at).collect(),
        ..alone.clone()
    };
    // If caution leaves no way, the others may yet move, and a gap may need speed.
    let mut errands = vec![in_traffic, Errand { top_speed, ..alone.clone() }, alone];
    errands.dedup();
    if top_speed.is_none() {
        let equip =
            |(source, trial): (&Source, &&Trial)| source.with_boosts(&trial.after.cars[own].kit);
        let equipped: Vec<Source> = sources.iter().zip(&safe).map(equip).collect();
        if let Some(line) =
            (equipped != sources).then(|| outlook.quick_line(&equipped, &errands[0])).flatten()
        {
            return safe[line.source].choice.action;
        }
    }
    for errand in errands {
        match outlook.best_line(&sources, &errand) {
            Par::Proven(line) | Par::Unproven(Some(line)) => {
                return safe[line.source].choice.action;
            }
            Par::Unproven(None) => break,
            Par::Impossible(_) => {}
        }
    }
    // A car at rest has no way at all. A moving one is going to crash, as softly as it can.
    let harm = |trial: &&Trial| {
        let car = &trial.after.cars[own];
        (!car.is_racing(), car.damage + car.velocity.speed())
    };
    let softest =
        trials.iter().filter(|_| state.cars[own].velocity != Vector::ZERO).min_by_key(harm);
    softest.map_or(Action::Retire, |trial| trial.choice.action)
}

/// More speed if that looks all right, as beginners like, and else any drive that does.
fn impulse(
    outlook: Outlook,
    race: &Race,
    trials: &[Trial],
    manner: &Manner,
    random: &mut Pcg32,
) -> Option<Action> {
    let own = outlook.car;
    let looks_right = |trial: &&Trial| {
        trial.is_safe(own)
            && trial.choice.boost().is_none()
            && !coach::must_crash(outlook.lineup, &trial.after, own, manner.foresight)
    };
    let fine: Vec<&Trial> = trials.iter().filter(looks_right).collect();
    let velocity = race.state().cars[own].velocity;
    let fastest = fine.iter().max_by_key(|trial| trial.after.cars[own].velocity.dot(velocity));
    if random.random_ratio(2, 3) { fastest } else { fine.choose(random) }
        .map(|trial| trial.choice.action)
}

impl Trial<'_> {
    fn is_safe(&self, own: usize) -> bool {
        self.after.cars[own].is_racing() && !self.choice.events.iter().any(Event::is_accident)
    }

    fn gains(&self, own: usize) -> usize {
        let is_gain = |event: &&Event| match **event {
            Event::Took { car, .. } | Event::Fired { car, .. } => car == own,
            _ => false,
        };
        self.choice.events.iter().filter(is_gain).count()
    }
}
