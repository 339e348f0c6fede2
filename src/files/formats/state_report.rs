//! The state of a race, as `replay --json` reports it.
//!
//! It is only ever written. Scripts read it, so fields may be added, but none may be renamed or
//! change its meaning. Actions and tokens have the same form as in race and track files.

use serde::Serialize;

use super::json::{Number, Pair};
use super::race_file::ActionFile;
use super::track_file::TokenFile;
use crate::engine::rules::{Item, Kit, Missile, Race, Status};

#[derive(Serialize)]
pub struct StateReport {
    round: u32,
    next: Option<usize>,
    legal: Vec<ActionFile>,
    cars: Vec<CarReport>,
    missiles: Vec<MissileReport>,
    players: Vec<PlayerReport>,
    tokens: Vec<TokenFile>,
    oil: Vec<Pair>,
}

#[derive(Serialize)]
struct CarReport {
    status: &'static str,
    place: Option<usize>,
    at: Pair,
    velocity: Pair,
    moves: u32,
    laps: u32,
    damage: u32,
    armour: Option<u32>,
    kit: KitReport,
    player: usize,
    heading: Option<Pair>,
    sliding: bool,
    checkpoints: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    waits: Option<u32>,
}

#[derive(Serialize)]
struct KitReport {
    brakes: u32,
    turbos: u32,
    missiles: u32,
    oil: u32,
    boosters: u32,
    guns: u32,
    coal: u32,
    passengers: u32,
}

#[derive(Serialize)]
struct MissileReport {
    owner: usize,
    at: Pair,
    velocity: Pair,
}

#[derive(Serialize)]
struct PlayerReport {
    money: u32,
    points: u32,
}

impl From<&Race> for StateReport {
    fn from(race: &Race) -> Self {
        let lineup = race.lineup();
        let state = race.state();
        let player = |player| PlayerReport {
            money: state.money(lineup, player),
            points: state.points(lineup, player),
        };
        Self {
            round: state.round,
            next: state.next,
            legal: race.choices().into_iter().map(|choice| choice.action.into()).collect(),
            cars: (0..lineup.car_count()).map(|car| CarReport::new(race, car)).collect(),
            missiles: state.missiles.iter().map(MissileReport::from).collect(),
            players: (0..lineup.players().len()).map(player).collect(),
            tokens: state.tokens.iter().copied().map(TokenFile::from).collect(),
            oil: state.oil.iter().copied().map(Number::grid_point).collect(),
        }
    }
}

impl CarReport {
    fn new(race: &Race, number: usize) -> Self {
        let lineup = race.lineup();
        let state = race.state();
        let car = &state.cars[number];
        let checkpoints = 0..lineup.course().track().checkpoints.len();
        Self {
            status: match car.status {
                Status::Racing => "racing",
                Status::Finished { .. } => "finished",
                Status::Wrecked | Status::Retired => "out",
            },
            place: state.place(lineup, number),
            at: Number::grid_point(car.at),
            velocity: Number::vector(car.velocity),
            moves: car.moves,
            laps: car.progress.laps,
            damage: car.damage,
            armour: car.armour,
            kit: car.kit.into(),
            player: lineup.owner(number),
            heading: car.heading.map(Number::vector),
            sliding: state.is_sliding(lineup, number),
            checkpoints: checkpoints
                .filter(|&checkpoint| car.progress.has_passed(checkpoint))
                .collect(),
            waits: (lineup.rules().repairs > 0).then_some(car.waits),
        }
    }
}

impl From<Kit> for KitReport {
    fn from(kit: Kit) -> Self {
        Self {
            brakes: kit[Item::Brake],
            turbos: kit[Item::Turbo],
            missiles: kit[Item::Missile],
            oil: kit[Item::Oil],
            boosters: kit[Item::Booster],
            guns: kit[Item::Gun],
            coal: kit[Item::Coal],
            passengers: kit[Item::Passenger],
        }
    }
}

impl From<&Missile> for MissileReport {
    fn from(missile: &Missile) -> Self {
        Self {
            owner: missile.owner,
            at: Number::grid_point(missile.at),
            velocity: Number::vector(missile.velocity),
        }
    }
}
