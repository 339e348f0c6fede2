//! `racetrack replay`

use std::path::PathBuf;

use super::terminal::{self, Outcome, english};
use crate::base::language::{Message, message};
use crate::engine::rules::{Race, narration};
use crate::files::formats::{Content, StateReport};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = english(&message!("help-race")))]
    race: PathBuf,
    #[arg(long, help = english(&message!("help-json")))]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let Content::Game(game) = terminal::open(&arguments.race)?.content else {
        return Err(message!("replay-not-a-race", file = arguments.race.as_path()).into());
    };
    if arguments.json {
        terminal::answer_json(&StateReport::from(game.race()))
    } else {
        terminal::answer(summary(game.race()))
    }
}

pub fn summary(race: &Race) -> impl Iterator<Item = Message> {
    let (lineup, state) = (race.lineup(), race.state());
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
