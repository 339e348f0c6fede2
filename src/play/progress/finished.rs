//! A race that has just ended, as the people in it will remember it.
//!
//! Each person has one [`Run`], that of their best car. A run counts for a medal if it finished
//! without help, in a car that started without equipment: par is for free changes only.

use super::{AidLog, Aids, RaceResult};
use crate::base::unknown_fields::UnknownFields;
use crate::engine::rules::{Driver, Lineup, Pencil, State};
use crate::play::Game;

#[derive(Clone)]
pub struct FinishedRace {
    pub game: Game,
    pub aids: AidLog,
}

pub struct Run {
    /// Empty for a person who gave none.
    pub name: String,
    pub pencil: Pencil,
    pub car: usize,
    pub aids: Aids,
    pub result: RaceResult,
    pub counts_for_medal: bool,
}

impl FinishedRace {
    /// The best placed first.
    pub fn runs(&self) -> Vec<Run> {
        let lineup = self.game.lineup();
        let state = self.game.race().state();
        let mut players_seen = Vec::new();
        let mut runs = Vec::new();
        for car in state.ranking(lineup) {
            let player = lineup.player_of(car);
            if player.driver != Driver::Human || players_seen.contains(&lineup.owner(car)) {
                continue;
            }
            players_seen.push(lineup.owner(car));

            let place = state.place(lineup, car);
            let aids = self.aids.of(lineup.owner(car));
            let is_like_par = aids.is_unaided() && !started_with_boosts(lineup, car);
            runs.push(Run {
                name: player.name.trim().to_owned(),
                pencil: player.pencil,
                car,
                counts_for_medal: place.is_some() && is_like_par,
                aids,
                result: RaceResult {
                    track: lineup.course().track().name.clone(),
                    place,
                    cars: lineup.car_count(),
                    moves: state.cars[car].moves,
                    unknown: UnknownFields::default(),
                },
            });
        }
        runs
    }

    /// Whether this race has ended once already, and was taken back from there.
    pub fn is_second_ending(&self) -> bool {
        self.aids.has_ended_before()
    }
}

pub fn started_with_boosts(lineup: &Lineup, car: usize) -> bool {
    let kit = State::at_start(lineup).cars[car].kit;
    kit.iter().any(|(item, &count)| item.is_boost() && count > 0)
}
