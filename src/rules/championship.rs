//! A series of races among the same players.

use std::sync::Arc;

use super::{Contest, Entry, Player, Race, Rules, SetupFault, Standing};
use crate::track::{Course, limits};

pub const MOST_RACES: usize = 12;

/// What surrounds the race that is being run.
#[derive(Clone, Debug)]
pub struct Championship {
    pub earlier: Vec<Race>,
    pub upcoming: Vec<Arc<Course>>,
    /// For every circuit. A sprint is run once.
    pub laps: u32,
    pub rewards: Rewards,
}

/// The money that goes from one race to the next, besides that from tokens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rewards {
    pub save_unspent: bool,
    /// For first place, second place and so on.
    pub prizes: Vec<u32>,
}

impl Default for Rewards {
    fn default() -> Self {
        Self { save_unspent: true, prizes: vec![30, 20, 10] }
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
        Standing::table(&races.map(|race| (&**race.contest(), race.state())).collect::<Vec<_>>())
    }

    /// What a player brings from `race` to the next one.
    pub fn savings_after(&self, race: &Race, player: usize) -> u32 {
        let (contest, state) = (race.contest(), race.state());
        let kept = if self.rewards.save_unspent {
            state.money(contest, player)
        } else {
            state.winnings[player]
        };
        let places = contest.cars_of(player).filter_map(|car| state.place(contest, car));
        let prizes: u32 = places.filter_map(|place| self.rewards.prizes.get(place - 1)).sum();
        (kept + prizes).min(limits::COUNT)
    }

    /// The contest on `course` after `race`. Equipment and damage do not carry over.
    pub fn contest_after(&self, race: &Race, course: &Arc<Course>) -> Result<Contest, SetupFault> {
        let contest = race.contest();
        let players = contest.players().iter().enumerate().map(|(number, player)| Player {
            savings: self.savings_after(race, number),
            cars: vec![Entry::default(); player.cars.len()],
            ..player.clone()
        });
        Contest::lined_up(course, Rules { laps: self.laps, ..*contest.rules() }, players.collect())
    }
}
