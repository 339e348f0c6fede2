//! The drives that a car could make now, each tried in the rules engine.

use super::cost::Cost;
use super::road::Road;
use crate::engine::rules::{Action, Car, Choice, Event, Race, State};
use crate::engine::solver::search::StartState;

/// A legal drive, and the race after it.
pub struct Candidate<'a> {
    pub choice: &'a Choice,
    pub after: State,
    /// The car as the drive leaves it.
    pub car: Car,
    /// The same, for looking further ahead.
    pub start: StartState,
    /// All that speaks for and against it, apart from time and boosts.
    pub cost: Cost,
    /// Whether it puts the car out, or stops it for repairs.
    pub breaks_armour: bool,
}

impl<'a> Candidate<'a> {
    /// The drives among the `choices`, with no cost yet.
    pub fn all(road: &Road, race: &Race, choices: &'a [Choice]) -> Vec<Self> {
        let own = road.planner.car;
        let mut candidates = Vec::new();
        for choice in choices.iter().filter(|choice| matches!(choice.action, Action::Drive(_))) {
            let mut after = race.state().clone();
            if after.apply(race.lineup(), choice.action).is_ok() {
                let car = after.cars[own];
                let start = road.car(&after, own);
                let breaks_armour = choice.breaks_armour_of(own);
                candidates.push(Self {
                    choice,
                    after,
                    car,
                    start,
                    cost: Cost::NOTHING,
                    breaks_armour,
                });
            }
        }
        candidates
    }

    pub fn is_safe(&self) -> bool {
        self.car.is_racing()
            && !self.breaks_armour
            && !self.choice.events.iter().any(Event::is_accident)
    }

    /// Whether it takes no boost and no coal.
    pub fn is_free(&self) -> bool {
        self.choice.spends().next().is_none()
    }

    pub fn speed(&self) -> u32 {
        self.car.velocity.speed()
    }
}
