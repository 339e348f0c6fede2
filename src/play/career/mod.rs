//! The career: cups of races against the computer, each cup with one new idea.
//!
//! All that is stored is the best place in each race, and the car as it was last built. The rest
//! follows: a podium in every race of a cup opens the next, and the prizes for those best places
//! are what the car may cost. Money is never used up, so a bad race loses nothing, and winning a
//! race twice gains nothing.
//!
//! A race of the career is an ordinary [`Game`], begun from an ordinary set-up.

mod cups;

pub use cups::Cup;

use std::collections::BTreeMap;
use std::sync::Arc;

use super::progress::{FinishedRace, Medal, Profile, ProfileChange};
use super::{Game, GameSetup};
use crate::base::language::Language;
use crate::engine::rules::{Pencil, Player, Purchases, SetupError};
use crate::engine::track::Course;

/// For first, second and third place. Any of them passes the race.
const PRIZES: [u32; 3] = [10, 6, 3];
/// What a car may cost before any prize: the usual five points of armour.
const STARTING_MONEY: u32 = 25;

/// How far one player has come.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Career {
    /// The best place so far, by the race's [key](CareerRace::key).
    pub places: BTreeMap<String, usize>,
    pub car: Purchases,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CareerRace {
    pub cup: Cup,
    /// Within the cup, from 0.
    pub index: usize,
}

pub fn prize_for(place: Option<usize>) -> u32 {
    let prize = place.and_then(|place| PRIZES.get(place.checked_sub(1)?));
    prize.copied().unwrap_or(0)
}

impl Career {
    pub fn place(&self, race: CareerRace) -> Option<usize> {
        self.places.get(&race.key()).copied()
    }

    pub fn has_passed(&self, race: CareerRace) -> bool {
        self.podium(race).is_some()
    }

    pub fn is_open(&self, cup: Cup) -> bool {
        CareerRace::all().filter(|race| race.cup < cup).all(|race| self.has_passed(race))
    }

    /// The first race without a podium. There is none once the career is complete.
    pub fn next_race(&self) -> Option<CareerRace> {
        CareerRace::all().find(|&race| !self.has_passed(race))
    }

    pub fn races_passed(&self) -> usize {
        CareerRace::all().filter(|&race| self.has_passed(race)).count()
    }

    /// Gold for a win, silver for second place, and bronze for third.
    pub fn podium(&self, race: CareerRace) -> Option<Medal> {
        Medal::ALL.get(self.place(race)?.checked_sub(1)?).copied()
    }

    /// It goes by the worst place in the cup: gold takes a win in every race.
    pub fn trophy(&self, cup: Cup) -> Option<Medal> {
        cup.races().map(|race| self.podium(race)).min().flatten()
    }

    /// What the car may cost.
    pub fn money(&self) -> u32 {
        let prizes: u32 = CareerRace::all().map(|race| prize_for(self.place(race))).sum();
        STARTING_MONEY + prizes
    }
}

impl CareerRace {
    pub fn all() -> impl Iterator<Item = Self> {
        Cup::ALL.into_iter().flat_map(Cup::races)
    }

    /// What its result is stored under, such as `rookie-1`. It is fixed for good.
    pub fn key(self) -> String {
        format!("{}-{}", self.cup.key(), self.index + 1)
    }

    /// The id of its built-in track.
    pub fn track(self) -> &'static str {
        self.cup.tracks()[self.index]
    }

    /// `course` is that of [`Self::track`]. The rivals are named in `language`.
    pub fn begin(
        self,
        course: &Arc<Course>,
        driver: &Profile,
        language: Language,
        seed: u64,
    ) -> Result<Game, SetupError> {
        let rules = self.cup.rules();
        let mut players = vec![self.own_player(driver)];
        for rival in self.cup.rivals() {
            let taken: Vec<Pencil> = players.iter().map(|player| player.pencil).collect();
            players.push(Player {
                name: language.say(&rival.name),
                driver: rival.driver,
                savings: self.cup.rivals_money(),
                ..Player::new(Pencil::first_free(&taken))
            });
        }
        let setup = GameSetup { rules, players, fair_play: true, ..GameSetup::default() };
        setup.begin(course, &[], seed)
    }

    /// What the player keeps of this race. They are its first player.
    pub fn changes(self, finished: &FinishedRace) -> Vec<ProfileChange> {
        let game = &finished.game;
        let mut changes = Vec::new();
        if let Some(place) = game.race().state().place(game.lineup(), 0) {
            changes.push(ProfileChange::CareerPlace { race: self.key(), place });
        }
        if game.lineup().rules().garage {
            changes.push(ProfileChange::CareerCar(game.lineup().entry(0).purchases));
        }
        changes
    }

    /// The car comes to the garage as it was last built, less what this cup does not allow.
    fn own_player(self, driver: &Profile) -> Player {
        let mut player = Player { name: driver.name.clone(), ..Player::new(driver.pencil) };
        let rules = self.cup.rules();
        if !rules.garage {
            return player;
        }
        player.savings = driver.career.money();
        let mut car = driver.career.car;
        for (item, count) in &mut car.0 {
            if !item.is_on_sale(&rules) {
                *count = 0;
            }
        }
        if car.cost() <= player.savings {
            player.cars[0].purchases = car;
        }
        player
    }
}

#[cfg(test)]
mod tests;
