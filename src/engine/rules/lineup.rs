//! All that is settled before a race begins, checked once.

use std::sync::Arc;

use super::{CarEntry, MAX_LAPS, Player, Rules, SetupError};
use crate::base::language::{Message, message};
use crate::base::unknown_fields::UnknownFields;
use crate::engine::track::Course;

pub const MAX_CARS: usize = 12;

/// A course, rules and players that make a legal race. Cars are numbered from 0 in turn order.
#[derive(Clone, Debug)]
pub struct Lineup {
    course: Arc<Course>,
    rules: Rules,
    players: Vec<Player>,
    /// For each car, its player, and which of that player's cars it is.
    seats: Vec<(usize, usize)>,
    /// What the race's file had that this release does not know.
    pub unknown: UnknownFields,
}

impl Lineup {
    pub fn new(
        course: Arc<Course>,
        rules: Rules,
        players: Vec<Player>,
    ) -> Result<Self, SetupError> {
        let seats = players
            .iter()
            .enumerate()
            .flat_map(|(owner, player)| (0..player.cars.len()).map(move |own| (owner, own)))
            .collect();
        let lineup = Self { course, rules, players, seats, unknown: UnknownFields::default() };
        lineup.check_counts()?;
        for car in 0..lineup.car_count() {
            lineup.check_place(car)?;
            lineup.check_purchases(car)?;
        }
        Ok(lineup)
    }

    /// A contest in which the cars take the track's start places in order. A sprint is run once,
    /// whatever laps the `rules` ask for.
    pub fn in_order(
        course: &Arc<Course>,
        rules: Rules,
        mut players: Vec<Player>,
    ) -> Result<Self, SetupError> {
        let places = course.usable_places();
        let cars = players.iter().map(|player| player.cars.len()).sum();
        if cars > places.len() {
            return Err(SetupError::TooFewPlaces {
                track: course.track().title(),
                cars,
                places: places.len(),
            });
        }
        for (entry, place) in players.iter_mut().flat_map(|player| &mut player.cars).zip(places) {
            entry.start = place;
        }
        let laps = if course.track().is_circuit() { rules.laps } else { 1 };
        Self::new(Arc::clone(course), Rules { laps, ..rules }, players)
    }

    /// The same contest with other start places or purchases.
    pub fn with_entries(
        &self,
        change: impl FnOnce(&mut [&mut CarEntry]),
    ) -> Result<Self, SetupError> {
        let mut players = self.players.clone();
        change(&mut players.iter_mut().flat_map(|player| &mut player.cars).collect::<Vec<_>>());
        let changed = Self::new(Arc::clone(&self.course), self.rules, players)?;
        Ok(Self { unknown: self.unknown.clone(), ..changed })
    }

    pub fn course(&self) -> &Arc<Course> {
        &self.course
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn car_count(&self) -> usize {
        self.seats.len()
    }

    /// The number of the player whose car it is.
    pub fn owner(&self, car: usize) -> usize {
        self.seats[car].0
    }

    pub fn player_of(&self, car: usize) -> &Player {
        &self.players[self.owner(car)]
    }

    pub fn cars_of(&self, player: usize) -> impl Iterator<Item = usize> {
        (0..self.car_count()).filter(move |&car| self.owner(car) == player)
    }

    pub fn entry(&self, car: usize) -> &CarEntry {
        &self.player_of(car).cars[self.seats[car].1]
    }

    /// The player's name, numbered if they have several cars.
    pub fn car_name(&self, car: usize) -> Message {
        let player = self.player_of(car);
        if player.cars.len() == 1 {
            return player.title();
        }
        // A long name would be cut short where it is shown, and the number with it.
        let name = player.name.trim();
        let short = name
            .char_indices()
            .nth(12)
            .map(|(end, _)| format!("{}…", name[..end].trim_end()).into());
        message!(
            "car-name",
            player = short.unwrap_or_else(|| player.title()),
            number = self.seats[car].1 + 1
        )
    }

    /// A team goes by the number of its first player.
    pub fn team(&self, player: usize) -> usize {
        let name = &self.players[player].team;
        self.players
            .iter()
            .position(|other| name.is_some() && other.team == *name)
            .unwrap_or(player)
    }

    pub fn are_rivals(&self, car: usize, other: usize) -> bool {
        self.team(self.owner(car)) != self.team(self.owner(other))
    }

    fn check_counts(&self) -> Result<(), SetupError> {
        if let Some(player) = self.players.iter().position(|player| player.cars.is_empty()) {
            Err(SetupError::NoCar { player })
        } else if !(1..=MAX_CARS).contains(&self.car_count()) {
            Err(SetupError::CarCount(self.car_count()))
        } else if !(1..=MAX_LAPS).contains(&self.rules.laps) {
            Err(SetupError::Laps(self.rules.laps))
        } else if self.rules.laps > 1 && !self.course.track().is_circuit() {
            Err(SetupError::LapsOnSprint)
        } else {
            Ok(())
        }
    }

    fn check_place(&self, car: usize) -> Result<(), SetupError> {
        let at = self.entry(car).start;
        if !self.course.track().start.places.contains(&at) {
            Err(SetupError::NotAPlace { car, at })
        } else if !self.course.is_clear(at) {
            Err(SetupError::PlaceBlocked { car, at })
        } else if (0..car).any(|earlier| self.entry(earlier).start == at) {
            Err(SetupError::PlaceTaken { car, at })
        } else {
            Ok(())
        }
    }

    fn check_purchases(&self, car: usize) -> Result<(), SetupError> {
        let mut bought = self.entry(car).purchases.0.into_iter().filter(|&(_, count)| count > 0);
        if let Some((ware, _)) = bought.find(|(ware, _)| !ware.is_on_sale(&self.rules)) {
            return Err(if self.rules.garage {
                SetupError::NotOnSale { car, ware }
            } else {
                SetupError::NoGarage { car }
            });
        }
        let (player, own) = self.seats[car];
        let funds = self.players[player].funds(&self.rules);
        let spending =
            self.players[player].cars[..=own].iter().map(|car| car.purchases.cost()).sum();
        if spending > funds {
            return Err(SetupError::Overspent { player, car, spending, funds });
        }
        Ok(())
    }
}
