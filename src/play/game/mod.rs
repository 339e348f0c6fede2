//! The game controller: one game, from the start places to the last race's results.
//!
//! This file begins a game and answers questions about it. [`Game::apply`], in `apply.rs`, is the
//! only way to change one.

mod apart;
mod apply;

pub use apart::Turn;

use std::sync::Arc;

use super::computer::Computer;
use super::history::UndoPoint;
use super::{Phase, Seat};
use crate::base::geometry::GridPoint;
use crate::engine::rules::{
    Championship, Driver, Lineup, Pencil, Player, Purchases, Race, Rules, SetupError,
};
use crate::engine::solver;
use crate::engine::track::{Course, Track};

/// It is cheap to copy, for a job to work on.
#[derive(Clone, Debug)]
pub struct Game {
    race: Race,
    phase: Phase,
    /// Whether the players pick their start places in turn.
    picks_places: bool,
    championship: Option<Championship>,
    /// Whether only the first car is driven, and the others stand still.
    is_practice: bool,
    /// The latest last.
    undo_points: Vec<UndoPoint>,
    revision: u64,
    pub(super) computer: Computer,
}

/// Beginning a game.
impl Game {
    pub fn begin(lineup: Lineup, picks_places: bool, championship: Option<Championship>) -> Self {
        let phase = Phase::first(&lineup, picks_places);
        Self::resume(Race::new(lineup), phase, picks_places, championship)
    }

    /// A game as it was saved. `phase` must name a car or a player of the race, and be `Racing`
    /// once the race has actions.
    pub fn resume(
        race: Race,
        phase: Phase,
        picks_places: bool,
        championship: Option<Championship>,
    ) -> Self {
        Self {
            race,
            phase,
            picks_places,
            championship,
            is_practice: false,
            undo_points: Vec::new(),
            revision: 0,
            computer: Computer::new(0),
        }
    }

    /// A lesson or a test drive. It starts at once, and every car but the first stands still.
    pub fn practice(lineup: Lineup) -> Self {
        Self { is_practice: true, ..Self::resume(Race::new(lineup), Phase::Racing, false, None) }
    }

    /// Practice on a track that is being drawn, from any point, in a car that cannot be wrecked.
    pub fn test_drive(track: &Track, from: GridPoint) -> Result<Self, SetupError> {
        let mut track = track.clone();
        track.start.places = vec![from];
        let course = Arc::new(Course::new(track));
        let rules = Rules { armour: None, ..Rules::default() };
        let lineup = Lineup::in_order(&course, rules, vec![Player::new(Pencil::Red)])?;
        Ok(Self::practice(lineup))
    }

    /// The computer's drivers make the same choices for the same seed.
    pub fn with_seed(self, seed: u64) -> Self {
        Self { computer: Computer::new(seed), ..self }
    }

    /// For a game that has just begun. With fair play, its cars get the places that make up for the
    /// order of turns, unless the players pick their own.
    pub(super) fn with_fair_places(mut self) -> Result<Self, SetupError> {
        let lineup = self.lineup();
        if !lineup.is_fair_play || self.picks_places {
            return Ok(self);
        }
        let places =
            solver::fair_grid(self.terrain(), lineup, self.computer.seed).unwrap_or_else(|| {
                // A track lists its best places first.
                (0..lineup.car_count()).rev().map(|car| lineup.entry(car).start).collect()
            });
        let placed = lineup.with_entries(|entries| {
            for (entry, place) in entries.iter_mut().zip(places) {
                entry.start = place;
            }
        })?;
        self.race = Race::new(placed);
        Ok(self)
    }
}

/// Asking about a game.
impl Game {
    pub fn race(&self) -> &Race {
        &self.race
    }

    pub fn lineup(&self) -> &Lineup {
        self.race.lineup()
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn picks_places(&self) -> bool {
        self.picks_places
    }

    pub fn championship(&self) -> Option<&Championship> {
        self.championship.as_ref()
    }

    /// It goes up with each accepted command, so it tells whether the game has changed.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The car that is being placed, bought or driven. There is none once the race is over.
    pub fn current_car(&self) -> Option<usize> {
        match self.phase {
            Phase::Placing { car } => Some(car),
            Phase::Shopping { player } => self.lineup().cars_of(player).next(),
            Phase::Racing => self.race.state().next,
        }
    }

    /// The seat that has to act now.
    pub fn current_seat(&self) -> Option<Seat> {
        let car = self.current_car()?;
        Some(Seat::Player(self.lineup().owner(car)))
    }

    pub fn current_player(&self) -> Option<&Player> {
        let car = self.current_car()?;
        Some(self.lineup().player_of(car))
    }

    pub fn awaits_person(&self) -> bool {
        self.current_player().is_some_and(|player| player.driver == Driver::Human)
    }

    pub fn awaits_computer(&self) -> bool {
        self.current_player().is_some_and(|player| player.driver != Driver::Human)
    }

    /// Whether any person still has a car in the race.
    pub fn has_person_racing(&self) -> bool {
        let mut cars = self.race.state().cars.iter().enumerate();
        cars.any(|(number, car)| {
            car.is_racing() && self.lineup().player_of(number).driver == Driver::Human
        })
    }

    pub fn has_people(&self) -> bool {
        let mut cars = 0..self.race.state().cars.len();
        cars.any(|number| self.lineup().player_of(number).driver == Driver::Human)
    }

    /// Which race of the championship this is, from 1. A single race is the first.
    pub fn race_number(&self) -> usize {
        self.championship().map_or(1, Championship::race_number)
    }

    /// Whether nothing is left to play.
    pub fn is_over(&self) -> bool {
        let is_last_race = self.championship().is_none_or(|series| series.upcoming.is_empty());
        self.race.is_over() && is_last_race
    }

    /// The places that the car being placed may take.
    pub fn free_places(&self) -> Vec<GridPoint> {
        let Phase::Placing { car } = self.phase else { return Vec::new() };
        let lineup = self.lineup();
        let taken: Vec<GridPoint> = (0..car).map(|earlier| lineup.entry(earlier).start).collect();
        let mut places = lineup.course().usable_places();
        places.retain(|place| !taken.contains(place));
        places
    }

    /// What the player has bought for each of their cars.
    pub fn purchases_of(&self, player: usize) -> Vec<Purchases> {
        self.lineup().players()[player].cars.iter().map(|car| car.purchases).collect()
    }

    /// What the player has left to spend in the garage.
    pub fn money_of(&self, player: usize) -> u32 {
        self.race.state().money(self.lineup(), player)
    }

    /// A sound build for each of the player's cars, with their money shared evenly.
    pub fn suggested_purchases(&self, player: usize) -> Vec<Purchases> {
        let rules = self.lineup().rules();
        let player = &self.lineup().players()[player];
        let share = player.funds(rules) / player.cars.len() as u32;
        vec![Purchases::suggested(rules, share); player.cars.len()]
    }

    pub fn can_undo(&self) -> bool {
        if self.is_practice {
            return !self.undo_points.is_empty();
        }
        !self.undo_points.is_empty() || self.undo_point().previous(self.picks_places).is_some()
    }

    fn undo_point(&self) -> UndoPoint {
        UndoPoint::new(&self.race, self.phase)
    }
}
