//! Computer drivers. A decision depends only on the game and a seed, so undo, saving and
//! resuming need no memory of the driver's own.

mod driving;
mod weapons;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

pub(super) use self::driving::best_drive;
use super::outlook::Outlook;
use super::search::Source;
use super::terrain::Terrain;
use crate::base::geometry::GridPoint;
use crate::engine::rules::{
    Action, Driver, Event, Lineup, Progress, Purchases, Race, Rules, ShopItem,
};

/// A car that sets off from one point this often in a lap is getting nowhere. Since the points
/// are finite, this alone makes every race end.
const MAX_VISITS: usize = 24;

/// A text grid may have any number of start places.
const MAX_PLACES_WEIGHED: u16 = 1000;

/// A driver of one level, for one decision.
pub struct ComputerDriver<'a> {
    pub terrain: &'a Terrain,
    /// A person is advised as an expert would decide.
    pub level: Driver,
    pub seed: u64,
    pub keep_going: &'a dyn Fn(u64) -> bool,
}

impl ComputerDriver<'_> {
    /// One of the `free` start places for `car`.
    pub fn pick_place(&self, race: &Race, car: usize, free: Vec<GridPoint>) -> Option<GridPoint> {
        pick_place(self.outlook(race, car), race, free, self.level, &mut self.random(race, car))
    }

    /// The purchases for each of the player's cars.
    pub fn shop(&self, race: &Race, player: usize) -> Vec<Purchases> {
        let first_car = race.lineup().cars_of(player).next().unwrap_or(0);
        shop(race.lineup(), player, self.level, &mut self.random(race, first_car))
    }

    /// The action of the car whose turn it is. There is none once the race is over.
    pub fn act(&self, race: &Race) -> Option<Action> {
        let car = race.state().next?;
        if self.level != Driver::Human && is_getting_nowhere(race, car) {
            return Some(Action::Retire);
        }
        let random = &mut self.random(race, car);
        let choices = race.choices();
        if let Some(weapon) = weapons::choose(race, car, &choices, self.level, random) {
            return Some(weapon);
        }
        Some(driving::choose(self.outlook(race, car), race, &choices, self.level, random))
    }

    fn outlook<'a>(&'a self, race: &'a Race, car: usize) -> Outlook<'a> {
        Outlook { terrain: self.terrain, lineup: race.lineup(), car, keep_going: self.keep_going }
    }

    /// The same numbers for the same seed, car and moment of the race.
    fn random(&self, race: &Race, car: usize) -> Pcg32 {
        let moment = (race.steps().len() as u64) << 8 | car as u64;
        Pcg32::seed_from_u64(self.seed ^ moment.wrapping_mul(0x9e37_79b9_7f4a_7c15))
    }
}

fn pick_place(
    outlook: Outlook,
    race: &Race,
    mut places: Vec<GridPoint>,
    level: Driver,
    random: &mut Pcg32,
) -> Option<GridPoint> {
    places.shuffle(random);
    let errand = outlook.errand(race.state());
    let lent = outlook.source(race.state(), &errand);
    let at_rest = |(&at, rank): (&GridPoint, u16)| Source {
        at,
        rank,
        progress: Progress::at_start(outlook.lineup.course(), at),
        ..lent
    };
    let sources: Vec<Source> = places.iter().zip(0..MAX_PLACES_WEIGHED).map(at_rest).collect();
    let best = (level != Driver::Novice)
        .then(|| outlook.best_line(&sources, &errand).line().map(|line| line.start));
    best.flatten().or(places.first().copied())
}

fn shop(lineup: &Lineup, player: usize, level: Driver, random: &mut Pcg32) -> Vec<Purchases> {
    let buyer = &lineup.players()[player];
    let money = buyer.funds(lineup.rules()) / buyer.cars.len() as u32;
    let has_rivals =
        (0..lineup.players().len()).any(|other| lineup.team(other) != lineup.team(player));
    let build = |_| {
        let rules = Rules {
            weapons: lineup.rules().weapons && has_rivals && random.random_ratio(3, 4),
            ..*lineup.rules()
        };
        // A novice knows that it will need the armour.
        let spare_armour =
            if level == Driver::Novice { money * 2 / 5 / ShopItem::Armour.price() } else { 0 };
        let mut purchases =
            Purchases::suggested(&rules, money - spare_armour * ShopItem::Armour.price());
        purchases.0[ShopItem::Armour] += spare_armour;
        purchases
    };
    (0..buyer.cars.len()).map(build).collect()
}

fn is_getting_nowhere(race: &Race, number: usize) -> bool {
    let own = race.state().cars[number];
    let sets_off_here = |event: &&Event| match **event {
        Event::Drove { car, from, lap, .. } => {
            (car, from, lap) == (number, own.at, own.progress.laps)
        }
        _ => false,
    };
    race.steps().iter().flat_map(|step| &step.events).filter(sets_off_here).count() >= MAX_VISITS
}
