//! When a driver launches, steers and sprays. Guns fire by themselves.

use rand::RngExt;
use rand_pcg::Pcg32;

use crate::base::geometry::{GridPoint, Segment, Vector};
use crate::engine::rules::{Action, Car, Choice, Driver, Event, FlightEnd, Race, oil_slick};

/// What to do before driving, if anything. A missile that is due must always be moved.
pub fn choose(
    race: &Race,
    own: usize,
    choices: &[Choice],
    level: Driver,
    random: &mut Pcg32,
) -> Option<Action> {
    let best_flight = |is_wanted: fn(Action) -> bool| {
        let flights = choices.iter().filter(|choice| is_wanted(choice.action));
        flights
            .map(|choice| (Prospect::of(race, own, choice), choice.action))
            .min_by_key(|&(prospect, _)| prospect)
    };
    if let Some((_, steering)) = best_flight(|action| matches!(action, Action::Missile(_))) {
        return Some(steering);
    }
    if level == Driver::Novice && random.random_ratio(1, 2) {
        return None;
    }
    let launch = best_flight(|action| matches!(action, Action::Launch(_)))
        .filter(|&(prospect, _)| prospect <= Prospect::Misses(1));
    let oil = || {
        choices
            .iter()
            .find(|choice| choice.action == Action::Oil && catches_a_rival(race, own, choice))
    };
    launch.map(|(_, action)| action).or_else(|| oil().map(|choice| choice.action))
}

/// How a missile's move turns out, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Prospect {
    HitsRival,
    /// By this many squares in the next turn, if nothing changes course.
    Misses(u32),
    Lost,
    ThreatensFriend,
    HitsFriend,
}

impl Prospect {
    fn of(race: &Race, own: usize, choice: &Choice) -> Self {
        let flight = choice.events.iter().find_map(|event| match *event {
            Event::Flew { from, to, end, .. } => Some((to, to - from, end)),
            _ => None,
        });
        let is_rival =
            |at| race.state().car_at(at).is_some_and(|car| race.lineup().are_rivals(own, car));
        match flight {
            Some((to, _, FlightEnd::Car)) if is_rival(to) => Self::HitsRival,
            Some((_, _, FlightEnd::Car)) => Self::HitsFriend,
            Some((to, velocity, FlightEnd::FliesOn)) => Self::in_flight(race, own, to, velocity),
            _ => Self::Lost,
        }
    }

    fn in_flight(race: &Race, own: usize, at: GridPoint, velocity: Vector) -> Self {
        if cars(race, own, false).any(|friend| (friend.coasts_to() - at).speed() <= 1) {
            return Self::ThreatensFriend;
        }
        let gaps = cars(race, own, true).map(|rival| (rival.coasts_to() - (at + velocity)).speed());
        gaps.min().map_or(Self::Lost, Self::Misses)
    }
}

fn catches_a_rival(race: &Race, own: usize, spraying: &Choice) -> bool {
    let Some(slick) = spraying.target().map(oil_slick) else { return false };
    let is_caught = |car: &Car| {
        car.velocity.speed() >= 2
            && slick.first_touch(Segment::new(car.at, car.coasts_to())).is_some()
    };
    cars(race, own, true).any(is_caught) && !cars(race, own, false).any(is_caught)
}

/// The racing cars that are rivals of `own`, or those that are not.
fn cars(race: &Race, own: usize, rivals: bool) -> impl Iterator<Item = &Car> {
    let cars = race.state().cars.iter().enumerate();
    cars.filter(move |&(number, car)| {
        car.is_racing() && race.lineup().are_rivals(own, number) == rivals
    })
    .map(|(_, car)| car)
}
