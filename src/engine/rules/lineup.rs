//! All that is settled before a race begins: the course, the rules, the players and their cars.
//!
//! A [`Lineup`] can only be made through its checks, so whoever holds one may rely on a legal race:
//! every car has a free start place of its own, and no player has spent more than they have. Cars are
//! numbered from 0 in turn order, which is player by player.

use std::sync::Arc;

use super::{CarEntry, MAX_LAPS, Pencil, Player, Rules, Seating, SetupError};
use crate::base::language::{Message, message};
use crate::base::unknown_fields::UnknownFields;
use crate::engine::track::Course;

pub const MAX_CARS: usize = 12;

/// How many characters of a player's name are kept in the names of their numbered cars.
const MAX_NUMBERED_NAME: usize = 12;

/// A course, rules and players that make a legal race.
#[derive(Clone, Debug)]
pub struct Lineup {
    course: Arc<Course>,
    rules: Rules,
    players: Vec<Player>,
    /// For each car, whose it is.
    owners: Vec<Ownership>,
    /// Whether the order of turns moves on by one seat for the next race, and the start places make
    /// up for it. It changes no ruling.
    pub is_fair_play: bool,
    /// What the race's file had that this release does not know.
    pub unknown: UnknownFields,
}

#[derive(Clone, Copy, Debug)]
struct Ownership {
    player: usize,
    /// Which of that player's cars it is, from 0.
    index: usize,
}

impl Lineup {
    pub fn new(
        course: Arc<Course>,
        rules: Rules,
        players: Vec<Player>,
    ) -> Result<Self, SetupError> {
        let mut owners = Vec::new();
        for (number, player) in players.iter().enumerate() {
            owners.extend((0..player.cars.len()).map(|index| Ownership { player: number, index }));
        }
        let lineup = Self {
            course,
            rules,
            players,
            owners,
            is_fair_play: false,
            unknown: UnknownFields::default(),
        };
        lineup.check_counts()?;
        for car in 0..lineup.car_count() {
            lineup.check_place(car)?;
            lineup.check_purchases(car)?;
        }
        Ok(lineup)
    }

    /// A lineup in which the cars take the track's start places in order. A sprint is run once,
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
        let entries = players.iter_mut().flat_map(|player| &mut player.cars);
        for (entry, place) in entries.zip(places) {
            entry.start = place;
        }
        let laps = if course.track().is_circuit() { rules.laps } else { 1 };
        Self::new(Arc::clone(course), Rules { laps, ..rules }, players)
    }

    /// The same lineup with other start places or purchases.
    pub fn with_entries(
        &self,
        change: impl FnOnce(&mut [&mut CarEntry]),
    ) -> Result<Self, SetupError> {
        let mut players = self.players.clone();
        let mut entries: Vec<&mut CarEntry> =
            players.iter_mut().flat_map(|player| &mut player.cars).collect();
        change(&mut entries);
        let changed = Self::new(Arc::clone(&self.course), self.rules, players)?;
        Ok(Self { is_fair_play: self.is_fair_play, unknown: self.unknown.clone(), ..changed })
    }

    /// The lineup for the race after this one. With fair play, whoever went first goes last, and
    /// the start places stay with the seats.
    pub fn with_next_seats(&self) -> Result<Self, SetupError> {
        if !self.is_fair_play {
            return Ok(self.clone());
        }
        let mut players = self.players.clone();
        players.rotate_left(1);
        for (car, entry) in players.iter_mut().flat_map(|player| &mut player.cars).enumerate() {
            entry.start = self.entry(car).start;
        }
        let moved = Self::new(Arc::clone(&self.course), self.rules, players)?;
        Ok(Self { is_fair_play: true, unknown: self.unknown.clone(), ..moved })
    }

    /// The number that a `player` had so many races ago in a championship.
    pub fn earlier_seat(&self, player: usize, races_ago: usize) -> usize {
        if self.is_fair_play { (player + races_ago) % self.players.len() } else { player }
    }

    /// Gives the player of the `old` colour a name and a `new` colour. No ruling depends on either.
    pub(super) fn relabel(&mut self, old: Pencil, name: &str, new: Pencil) {
        if let Some(player) = self.players.iter_mut().find(|player| player.pencil == old) {
            name.clone_into(&mut player.name);
            player.pencil = new;
        }
    }

    /// Seats the players of these colours here, and all others elsewhere.
    pub(super) fn seat_here(&mut self, here: &[Pencil]) {
        for player in &mut self.players {
            let is_here = here.contains(&player.pencil);
            player.seating = if is_here { Seating::Here } else { Seating::OtherDevice };
        }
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
        self.owners.len()
    }

    /// The number of the player whose car it is.
    pub fn owner(&self, car: usize) -> usize {
        self.owners[car].player
    }

    pub fn player_of(&self, car: usize) -> &Player {
        &self.players[self.owner(car)]
    }

    pub fn cars_of(&self, player: usize) -> impl Iterator<Item = usize> {
        (0..self.car_count()).filter(move |&car| self.owner(car) == player)
    }

    pub fn entry(&self, car: usize) -> &CarEntry {
        &self.player_of(car).cars[self.owners[car].index]
    }

    /// The player's name, numbered if they have several cars.
    pub fn car_name(&self, car: usize) -> Message {
        let player = self.player_of(car);
        if player.cars.len() == 1 {
            return player.title();
        }
        // A long name would be cut short where it is shown, and the number with it.
        let name = player.name.trim();
        let short_name = match name.char_indices().nth(MAX_NUMBERED_NAME) {
            Some((end, _)) => format!("{}…", name[..end].trim_end()).into(),
            None => player.title(),
        };
        message!("car-name", player = short_name, number = self.owners[car].index + 1)
    }

    /// A team goes by the number of its first player. A player without one is a team of one.
    pub fn team(&self, player: usize) -> usize {
        let Some(name) = &self.players[player].team else { return player };
        let is_member = |other: &Player| other.team.as_ref() == Some(name);
        self.players.iter().position(is_member).unwrap_or(player)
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
        for (item, count) in self.entry(car).purchases.0 {
            if count > 0 && !self.rules.garage {
                return Err(SetupError::NoGarage { car });
            }
            if count > 0 && !item.is_on_sale(&self.rules) {
                return Err(SetupError::NotOnSale { car, item });
            }
        }
        // Only the cars up to this one count, so that the error names the first that is too dear.
        let Ownership { player, index } = self.owners[car];
        let cars_so_far = &self.players[player].cars[..=index];
        let spending = cars_so_far.iter().map(|entry| entry.purchases.cost()).sum();
        let funds = self.players[player].funds(&self.rules);
        if spending > funds {
            return Err(SetupError::Overspent { player, car, spending, funds });
        }
        Ok(())
    }
}
