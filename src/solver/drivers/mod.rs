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
use crate::geometry::GridPoint;
use crate::language::Message;
use crate::rules::{Action, Driver, Event, Game, Phase, Progress, Purchases, Race, Rules, Ware};

/// A car that sets off from one point this often in a lap is getting nowhere. Since the points
/// are finite, this alone makes every race end.
const MOST_VISITS: usize = 24;

/// A text grid may have any number of start places.
const MOST_PLACES_WEIGHED: u16 = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Decision {
    PickPlace(GridPoint),
    /// For each of the player's cars. The player then leaves the garage.
    Shop(Vec<Purchases>),
    Play(Action),
}

impl Decision {
    pub fn carry_out(self, game: &mut Game) -> Result<(), Message> {
        match self {
            Self::PickPlace(place) => game.pick_place(place)?,
            Self::Shop(purchases) => {
                game.buy(&purchases)?;
                game.leave_garage();
            }
            Self::Play(action) => game.play(action)?,
        }
        Ok(())
    }
}

/// What a driver of this `level` does in the seat whose turn it is. A person is advised as an
/// expert would decide. There is nothing to decide once the race is over.
pub fn decide(
    terrain: &Terrain,
    game: &Game,
    level: Driver,
    seed: u64,
    keep_going: &dyn Fn(u64) -> bool,
) -> Option<Decision> {
    let (race, contest) = (game.race(), game.contest());
    let seat = match game.phase() {
        Phase::Placing { car } => car,
        Phase::Shopping { player } => contest.cars_of(player).next()?,
        Phase::Racing => race.state().next?,
    };
    let moment = (race.steps().len() as u64) << 8 | seat as u64;
    let random = &mut Pcg32::seed_from_u64(seed ^ moment.wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let outlook = Outlook { terrain, contest, car: seat, keep_going };
    Some(match game.phase() {
        Phase::Placing { .. } => Decision::PickPlace(pick_place(outlook, game, level, random)?),
        Phase::Shopping { player } => Decision::Shop(shop(game, player, level, random)),
        Phase::Racing if level != Driver::Human && is_getting_nowhere(race, seat) => {
            Decision::Play(Action::Retire)
        }
        Phase::Racing => {
            let choices = race.choices();
            let weapon = weapons::choose(race, seat, &choices, level, random);
            Decision::Play(
                weapon.unwrap_or_else(|| driving::choose(outlook, race, &choices, level, random)),
            )
        }
    })
}

/// Lets the computer play every seat.
pub fn race_to_the_end(game: &mut Game, seed: u64) -> Result<(), Message> {
    let terrain = Terrain::for_a_race(game.contest().course());
    while let Some(decision) =
        game.whose_turn().and_then(|player| decide(&terrain, game, player.driver, seed, &|_| true))
    {
        decision.carry_out(game)?;
    }
    Ok(())
}

fn pick_place(
    outlook: Outlook,
    game: &Game,
    level: Driver,
    random: &mut Pcg32,
) -> Option<GridPoint> {
    let mut places = game.free_places();
    places.shuffle(random);
    let errand = outlook.errand(game.race().state());
    let lent = outlook.source(game.race().state(), &errand);
    let at_rest = |(&at, rank): (&GridPoint, u16)| Source {
        at,
        rank,
        progress: Progress::at_start(outlook.contest.course(), at),
        ..lent
    };
    let sources: Vec<Source> = places.iter().zip(0..MOST_PLACES_WEIGHED).map(at_rest).collect();
    let best = (level != Driver::Novice)
        .then(|| outlook.best_line(&sources, &errand).line().map(|line| line.start));
    best.flatten().or(places.first().copied())
}

fn shop(game: &Game, player: usize, level: Driver, random: &mut Pcg32) -> Vec<Purchases> {
    let (contest, buyer) = (game.contest(), &game.contest().players()[player]);
    let money = buyer.funds(contest.rules()) / buyer.cars.len() as u32;
    let has_rivals =
        (0..contest.players().len()).any(|other| contest.team(other) != contest.team(player));
    let build = |_| {
        let rules = Rules {
            weapons: contest.rules().weapons && has_rivals && random.random_ratio(3, 4),
            ..*contest.rules()
        };
        // A novice knows that it will need the armour.
        let spare_armour =
            if level == Driver::Novice { money * 2 / 5 / Ware::Armour.price() } else { 0 };
        let mut purchases =
            Purchases::suggested(&rules, money - spare_armour * Ware::Armour.price());
        purchases.0[Ware::Armour] += spare_armour;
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
    race.steps().iter().flat_map(|step| &step.events).filter(sets_off_here).count() >= MOST_VISITS
}
