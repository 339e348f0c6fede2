//! When a computer driver launches a missile, how it steers one, and when it sprays oil.
//!
//! A missile does not slow its victim, so it is kept until it would put out a rival who could still
//! win. Oil is kept until it would cost such a rival time. Near the finish there is nothing left to
//! keep them for, and a fighter never waits. Guns need no decision, as they fire by themselves.

mod missiles;
mod oil;

use super::road::Road;
use super::style::Style;
use crate::engine::rules::{Action, Character, Choice, Race, Skill, State};

/// Nobody is shot on the starting grid, where they cannot dodge.
const FIRST_ROUND_TO_FIRE: u32 = 4;
/// With this few moves to go, a weapon is used on whatever it can hit.
const LAST_CHANCE_MOVES: u32 = 6;
/// A rival that is further behind than this many moves is no threat.
const SAFE_LEAD: u32 = 2;

/// A car's weapons, in one turn.
pub struct Armoury<'a> {
    pub road: &'a Road<'a>,
    pub race: &'a Race,
    pub style: &'a Style,
}

impl Armoury<'_> {
    /// What the car does before driving, if anything.
    pub fn choose(&self, choices: &[Choice]) -> Option<Action> {
        // A missile that is in flight must be moved before anything else.
        if self.state().due_missile().is_some() {
            return self.steer(choices);
        }
        if self.state().round < FIRST_ROUND_TO_FIRE {
            return None;
        }
        self.launch(choices).or_else(|| self.spray(choices))
    }

    /// Whether it fires at whatever it can hit. The lower levels have no patience.
    fn is_eager(&self) -> bool {
        let moves_to_go = self.moves_to_go(self.road.planner.car);
        self.style.character == Character::Fighter
            || self.style.skill < Skill::CLUB
            || moves_to_go.is_some_and(|moves| moves <= LAST_CHANCE_MOVES)
    }

    fn is_a_threat(&self, rival: usize) -> bool {
        match (self.moves_to_go(rival), self.moves_to_go(self.road.planner.car)) {
            (Some(theirs), Some(own)) => theirs <= own + SAFE_LEAD,
            _ => true,
        }
    }

    /// There is no answer where it would take a search.
    fn moves_to_go(&self, car: usize) -> Option<u32> {
        if !self.road.has_table() {
            return None;
        }
        self.road.moves_to_go(&self.road.car(self.state(), car))
    }

    /// Those that can be hurt.
    fn rivals(&self) -> Vec<usize> {
        let is_exposed = |car: usize| !self.state().cars[car].is_being_repaired();
        self.racing_cars().filter(|&car| self.is_rival(car) && is_exposed(car)).collect()
    }

    /// The racing cars of its own team, itself included.
    fn friends(&self) -> Vec<usize> {
        self.racing_cars().filter(|&car| !self.is_rival(car)).collect()
    }

    fn racing_cars(&self) -> impl Iterator<Item = usize> {
        self.state().racing_cars().map(|(number, _)| number)
    }

    fn is_rival(&self, car: usize) -> bool {
        self.race.lineup().are_rivals(self.road.planner.car, car)
    }

    fn state(&self) -> &State {
        self.race.state()
    }
}
