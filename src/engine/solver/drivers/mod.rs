//! Computer drivers: where they start, what they buy, and what they do in each turn.
//!
//! A driver has no memory. Each decision is worked out afresh from the race and a seed, so undo,
//! saving and resuming need nothing from it, and the same seed always gives the same race.
//! `driving` picks the drives, and `weapons` whatever is done before them.

mod driving;
mod weapons;

use std::cell::Cell;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

pub(super) use self::driving::best_drive;
use super::planner::Planner;
use super::search::StartState;
use super::terrain::Terrain;
use crate::base::geometry::GridPoint;
use crate::engine::rules::{Action, Driver, Event, Progress, Purchases, Race, Rules, ShopItem};

/// A car that has set off from one point this often in a lap is getting nowhere, and retires.
/// A sheet has only so many points, so this alone makes every race end.
const MAX_VISITS: usize = 24;

/// A text grid may have any number of start places. A driver compares no more than these.
const MAX_PLACES_COMPARED: u16 = 1000;

/// An odd number with well mixed bits (2^64 over the golden ratio). Multiplying by it gives
/// neighbouring moments of a race unrelated seeds.
const SEED_SCRAMBLER: u64 = 0x9e37_79b9_7f4a_7c15;

/// A driver of one level, for one decision.
pub struct ComputerDriver<'a> {
    pub terrain: &'a Terrain,
    /// For [`Driver::Human`] it decides as an expert would, which is how a person is advised.
    pub level: Driver,
    pub seed: u64,
    /// It is called many times a second, and cancels the thinking by returning false.
    pub keep_going: &'a dyn Fn(u64) -> bool,
}

impl ComputerDriver<'_> {
    /// One of the `free` start places for `car`. A novice takes any, and the others one of the best.
    pub fn pick_place(
        &self,
        race: &Race,
        car: usize,
        mut free: Vec<GridPoint>,
    ) -> Option<GridPoint> {
        free.shuffle(&mut self.random(race, car));
        if self.level != Driver::Novice
            && let Some(best) = best_place(self.planner(race, car), race, &free)
        {
            return Some(best);
        }
        free.first().copied()
    }

    /// The purchases for each of the player's cars, which share the money equally.
    pub fn shop(&self, race: &Race, player: usize) -> Vec<Purchases> {
        let lineup = race.lineup();
        let first_car = lineup.cars_of(player).next().unwrap_or(0);
        let mut random = self.random(race, first_car);
        let buyer = &lineup.players()[player];
        let money = buyer.funds(lineup.rules()) / buyer.cars.len() as u32;
        let has_rivals =
            (0..lineup.players().len()).any(|other| lineup.team(other) != lineup.team(player));

        let mut builds = Vec::new();
        for _ in &buyer.cars {
            // Now and then a car is built for speed alone.
            let weapons = lineup.rules().weapons && has_rivals && random.random_ratio(3, 4);
            builds.push(self.build_car(&Rules { weapons, ..*lineup.rules() }, money));
        }
        builds
    }

    /// The action of the car whose turn it is. There is none once the race is over, or if the
    /// thinking was cancelled.
    pub fn act(&self, race: &Race) -> Option<Action> {
        let car = race.state().next?;
        if self.level != Driver::Human && is_getting_nowhere(race, car) {
            return Some(Action::Retire);
        }
        let mut random = self.random(race, car);
        let choices = race.choices();
        if let Some(weapon) = weapons::choose(race, car, &choices, self.level, &mut random) {
            return Some(weapon);
        }

        // A search that is cancelled finds no line, and the car must not retire because of that.
        let is_cancelled = Cell::new(false);
        let keep_going = |spent| {
            if !(self.keep_going)(spent) {
                is_cancelled.set(true);
            }
            !is_cancelled.get()
        };
        let planner = Planner { keep_going: &keep_going, ..self.planner(race, car) };
        let drive = driving::choose(planner, race, &choices, self.level, &mut random);
        if is_cancelled.get() { None } else { Some(drive) }
    }

    fn build_car(&self, rules: &Rules, money: u32) -> Purchases {
        // A novice knows that it will crash, and first spends two fifths on armour.
        let armour_money = if self.level == Driver::Novice { money * 2 / 5 } else { 0 };
        let extra_armour = armour_money / ShopItem::Armour.price();
        let money_left = money - extra_armour * ShopItem::Armour.price();
        let mut purchases = Purchases::suggested(rules, money_left);
        purchases.0[ShopItem::Armour] += extra_armour;
        purchases
    }

    fn planner<'a>(&'a self, race: &'a Race, car: usize) -> Planner<'a> {
        Planner { terrain: self.terrain, lineup: race.lineup(), car, keep_going: self.keep_going }
    }

    /// The same numbers for the same seed, car and moment of the race.
    fn random(&self, race: &Race, car: usize) -> Pcg32 {
        let moment = (race.steps().len() as u64) << 8 | car as u64;
        Pcg32::seed_from_u64(self.seed ^ moment.wrapping_mul(SEED_SCRAMBLER))
    }
}

/// The first of the `places` from which the line is quickest.
fn best_place(planner: Planner, race: &Race, places: &[GridPoint]) -> Option<GridPoint> {
    let constraints = planner.constraints(race.state());
    let car = planner.start_state(race.state(), &constraints);
    let mut starts = Vec::new();
    for (&at, rank) in places.iter().zip(0..MAX_PLACES_COMPARED) {
        let progress = Progress::at_start(race.lineup().course(), at);
        starts.push(StartState { at, progress, rank, ..car });
    }
    let best = planner.best_line(&starts, &constraints);
    Some(best.line()?.start)
}

fn is_getting_nowhere(race: &Race, own: usize) -> bool {
    let now = &race.state().cars[own];
    let sets_off_here = |event: &&Event| match **event {
        Event::Drove { car, from, lap, .. } => {
            car == own && from == now.at && lap == now.progress.laps
        }
        _ => false,
    };
    race.events().filter(sets_off_here).count() >= MAX_VISITS
}
