//! When a computer driver launches a missile, how it steers one, and when it sprays oil.
//!
//! It does not search for these. It looks one turn ahead, and supposes that every car will repeat
//! its move. Guns need no decision, as they fire by themselves.

use rand::RngExt;
use rand_pcg::Pcg32;

use crate::base::geometry::{GridPoint, Segment, Vector};
use crate::engine::rules::{Action, Car, Choice, Driver, Event, FlightEnd, Race, oil_slick};

/// A missile is launched only if it does this well or better. It can steer by a square for free.
const WORTH_A_LAUNCH: MissileOutcome = MissileOutcome::MissesBy(1);

/// Oil does a slower car no harm worth the trouble.
const MIN_SPEED_FOR_OIL: u32 = 2;

/// How a missile's move turns out, from the best to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum MissileOutcome {
    HitsRival,
    /// It will be this many squares from a rival in the next turn, if nothing changes course.
    MissesBy(u32),
    Lost,
    ThreatensFriend,
    HitsFriend,
}

/// What the car `own` does before driving, if anything.
pub fn choose(
    race: &Race,
    own: usize,
    choices: &[Choice],
    level: Driver,
    random: &mut Pcg32,
) -> Option<Action> {
    // A missile that is in flight must be moved before anything else.
    let steerings = choices.iter().filter(|choice| matches!(choice.action, Action::Missile(_)));
    if let Some((_, steering)) = best_flight(race, own, steerings) {
        return Some(steering);
    }
    // A novice forgets its weapons in half of its turns.
    if level == Driver::Novice && random.random_ratio(1, 2) {
        return None;
    }
    let launches = choices.iter().filter(|choice| matches!(choice.action, Action::Launch(_)));
    if let Some((outcome, launch)) = best_flight(race, own, launches)
        && outcome <= WORTH_A_LAUNCH
    {
        return Some(launch);
    }
    let spraying = choices.iter().find(|choice| choice.action == Action::Oil)?;
    catches_only_rivals(race, own, spraying.target()?).then_some(Action::Oil)
}

fn best_flight<'a>(
    race: &Race,
    own: usize,
    flights: impl Iterator<Item = &'a Choice>,
) -> Option<(MissileOutcome, Action)> {
    let judged = flights.map(|flight| (outcome_of(race, own, flight), flight.action));
    judged.min_by_key(|&(outcome, _)| outcome)
}

fn outcome_of(race: &Race, own: usize, flight: &Choice) -> MissileOutcome {
    let flew = flight.events.iter().find(|event| matches!(event, Event::Flew { .. }));
    let Some(&Event::Flew { from, to, end, .. }) = flew else { return MissileOutcome::Lost };
    match end {
        FlightEnd::Car if rivals(race, own).any(|rival| rival.at == to) => {
            MissileOutcome::HitsRival
        }
        FlightEnd::Car => MissileOutcome::HitsFriend,
        FlightEnd::FliesOn => outcome_next_turn(race, own, to, to - from),
        FlightEnd::Wall { .. } | FlightEnd::Missile => MissileOutcome::Lost,
    }
}

/// For a missile that flies on from `at`.
fn outcome_next_turn(race: &Race, own: usize, at: GridPoint, velocity: Vector) -> MissileOutcome {
    if friends(race, own).any(|friend| (friend.coasts_to() - at).speed() <= 1) {
        return MissileOutcome::ThreatensFriend;
    }
    let gaps = rivals(race, own).map(|rival| (rival.coasts_to() - (at + velocity)).speed());
    gaps.min().map_or(MissileOutcome::Lost, MissileOutcome::MissesBy)
}

/// Whether oil around `centre` lies in the way of a rival, and of no friend.
fn catches_only_rivals(race: &Race, own: usize, centre: GridPoint) -> bool {
    let slick = oil_slick(centre);
    let is_caught = |car: &Car| {
        car.velocity.speed() >= MIN_SPEED_FOR_OIL
            && slick.first_touch(Segment::new(car.at, car.coasts_to())).is_some()
    };
    rivals(race, own).any(is_caught) && !friends(race, own).any(is_caught)
}

fn rivals(race: &Race, own: usize) -> impl Iterator<Item = &Car> {
    let cars = race.state().racing_cars();
    cars.filter(move |&(number, _)| race.lineup().are_rivals(own, number)).map(|(_, car)| car)
}

/// The racing cars of its own team, itself included.
fn friends(race: &Race, own: usize) -> impl Iterator<Item = &Car> {
    let cars = race.state().racing_cars();
    cars.filter(move |&(number, _)| !race.lineup().are_rivals(own, number)).map(|(_, car)| car)
}
