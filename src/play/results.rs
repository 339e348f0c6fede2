//! Who has won: a race, or the championship that it ends.

use super::Game;
use crate::base::language::{Message, message};
use crate::engine::rules::Standing;

impl Game {
    /// The teams in this race alone, the best first. A player without a team is a team of one.
    pub fn race_standings(&self) -> Vec<Standing> {
        Standing::table(&[(self.lineup(), self.race().state())])
    }

    /// The table that counts: that of the championship, if there is one.
    pub fn standings(&self) -> Vec<Standing> {
        match self.championship() {
            Some(series) => series.standings(self.race()),
            None => self.race_standings(),
        }
    }

    /// The table that the last race has settled: that of the championship only once it is over.
    pub fn deciding_standings(&self) -> Vec<Standing> {
        if self.is_over() { self.standings() } else { self.race_standings() }
    }

    /// Whether any car has reached the finish.
    pub fn has_finisher(&self) -> bool {
        let state = self.race().state();
        (0..self.lineup().car_count()).any(|car| state.place(self.lineup(), car).is_some())
    }

    /// The result in one sentence, once the race is over.
    pub fn headline(&self) -> Message {
        let ended_series = self.championship().filter(|_| self.is_over());
        let standings = self.deciding_standings();
        let Some(first) = standings.first().filter(|first| !first.places.is_empty()) else {
            return message!("results-nobody");
        };
        let winner = first.name.clone();
        match standings.get(1) {
            Some(second) if first.is_level_with(second) => message!("results-tie"),
            _ if ended_series.is_some() => message!("results-champion", winner = winner),
            Some(_) => message!("results-winner", winner = winner),
            None => message!("results-alone", winner = winner),
        }
    }
}
