//! A series of races among the same players.
//!
//! Points add up over the series, and money goes from one race to the next one's garage. Equipment and
//! damage do not carry over. The race that is being run is not kept here, so it is passed to the methods
//! that need it.

use std::sync::Arc;

use super::{CarEntry, Lineup, Player, Race, Rules, SetupError, Standing, State};
use crate::base::unknown_fields::UnknownFields;
use crate::engine::track::{Course, limits};

pub const MAX_RACES: usize = 12;

/// The races before and after the one that is being run.
#[derive(Clone, Debug)]
pub struct Championship {
    pub earlier: Vec<Race>,
    pub upcoming: Vec<Arc<Course>>,
    /// For every circuit. A sprint is run once.
    pub laps: u32,
    pub rewards: Rewards,
    /// What its file had that this release does not know.
    pub unknown: UnknownFields,
}

/// The money that goes from one race to the next, besides that from tokens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rewards {
    pub save_unspent: bool,
    /// For first place, second place and so on.
    pub prizes: Vec<u32>,
    /// Whether the prizes go up the table from its foot instead, the first to whoever is last.
    pub helps_those_behind: bool,
}

impl Default for Rewards {
    fn default() -> Self {
        Self { save_unspent: true, prizes: vec![30, 20, 10], helps_those_behind: false }
    }
}

impl Championship {
    /// Which race is being run, from 1.
    pub fn race_number(&self) -> usize {
        self.earlier.len() + 1
    }

    pub fn race_count(&self) -> usize {
        self.race_number() + self.upcoming.len()
    }

    pub fn standings(&self, current: &Race) -> Vec<Standing> {
        let races = self.earlier.iter().chain([current]);
        let results: Vec<(&Lineup, &State)> =
            races.map(|race| (race.lineup().as_ref(), race.state())).collect();
        Standing::table(&results)
    }

    /// What a player brings from `race` to the next one.
    pub fn savings_after(&self, race: &Race, player: usize) -> u32 {
        let lineup = race.lineup();
        let state = race.state();
        let kept = if self.rewards.save_unspent {
            state.money(lineup, player)
        } else {
            state.winnings[player]
        };
        let places: Vec<usize> = if self.rewards.helps_those_behind {
            self.place_from_the_foot(race, player).into_iter().collect()
        } else {
            lineup.cars_of(player).filter_map(|car| state.place(lineup, car)).collect()
        };
        let prizes: u32 =
            places.iter().filter_map(|place| self.rewards.prizes.get(place - 1)).sum();
        (kept + prizes).min(limits::COUNT)
    }

    /// It is 1 for the last in the table, and for all who are level with them.
    fn place_from_the_foot(&self, race: &Race, player: usize) -> Option<usize> {
        let table = self.standings(race);
        let own = table.iter().find(|standing| standing.players.contains(&player))?;
        let behind = table.iter().rev().take_while(|other| !other.is_level_with(own));
        Some(behind.count() + 1)
    }

    /// The lineup on `course` after `race`. Equipment and damage do not carry over.
    pub fn lineup_after(&self, race: &Race, course: &Arc<Course>) -> Result<Lineup, SetupError> {
        let lineup = race.lineup();
        let players = lineup.players().iter().enumerate().map(|(number, player)| Player {
            savings: self.savings_after(race, number),
            cars: vec![CarEntry::default(); player.cars.len()],
            ..player.clone()
        });
        let rules = Rules { laps: self.laps, ..*lineup.rules() };
        let mut next = Lineup::in_order(course, rules, players.collect())?;
        next.is_fair_play = lineup.is_fair_play;
        next.with_next_seats()
    }
}
