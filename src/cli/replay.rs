//! `racetrack replay`: plays a saved race through, and says how it stands.

use std::path::PathBuf;

use super::input;
use super::terminal::{self, CliResult, english};
use crate::base::language::{Language, Message, message};
use crate::engine::rules::{Race, narration};
use crate::files::formats::{Content, StateReport};
use crate::files::import::ImportOptions;

#[derive(clap::Args)]
pub struct ReplayArguments {
    #[arg(help = english(&message!("help-race")))]
    race: PathBuf,
    #[arg(long, help = english(&message!("help-json")))]
    json: bool,
}

pub fn run(arguments: &ReplayArguments) -> CliResult {
    let opened = input::open(&arguments.race, &ImportOptions::default(), Language::default())?;
    let Content::Game(game) = opened.content else {
        return Err(message!("replay-not-a-race", file = arguments.race.as_path()).into());
    };
    if arguments.json {
        terminal::answer_json(&StateReport::from(game.race()))
    } else {
        terminal::answer(summary(game.race()))
    }
}

/// Whose turn it is, and a line for each car.
pub fn summary(race: &Race) -> impl Iterator<Item = Message> {
    let lineup = race.lineup();
    let state = race.state();
    let headline = match state.next {
        Some(car) => message!("replay-turn", round = state.round, car = lineup.car_name(car)),
        None => message!("replay-over", round = state.round),
    };
    let cars = state.cars.iter().enumerate().map(|(number, car)| {
        message!(
            "replay-car",
            car = lineup.car_name(number),
            status = narration::status(race, number),
            damage = narration::damage(car),
            at = lineup.course().track().as_read(car.at)
        )
    });
    [headline].into_iter().chain(cars)
}
