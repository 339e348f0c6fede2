//! `racetrack race`

use std::path::PathBuf;
use std::sync::Arc;

use super::terminal::{self, Failure, Outcome, english};
use super::{replay, solve};
use crate::language::{Message, message};
use crate::rules::{Driver, MOST_CARS, Pencil, Player, Preset, Rules, Setup, SetupFault};
use crate::storage::FileKind;
use crate::{formats, solver, storage};

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = english(&message!("help-track")))]
    track: PathBuf,
    #[arg(long, required = true, value_delimiter = ',', value_parser = computer)]
    #[arg(help = english(&message!("help-drivers")))]
    drivers: Vec<Driver>,
    #[arg(short, long, value_name = "OUT.race.json", help = english(&message!("help-race-output")))]
    output: PathBuf,
    #[arg(long, default_value = "beginner", value_parser = terminal::word::<Preset>)]
    #[arg(help = english(&message!("help-preset")))]
    preset: Preset,
    #[command(flatten)]
    laps: solve::Laps,
    #[arg(long, default_value_t = 0, help = english(&message!("help-seed")))]
    seed: u64,
}

pub fn run(arguments: &Arguments) -> Outcome {
    terminal::protect(&arguments.track, &arguments.output)?;
    terminal::expect_ending(&arguments.output, FileKind::Race)?;
    if arguments.drivers.len() > MOST_CARS {
        return Err(Failure::WrongCall(SetupFault::CarCount(arguments.drivers.len()).into()));
    }
    let course = Arc::new(terminal::open(&arguments.track)?.course());
    let seats = arguments.drivers.iter().zip(Pencil::ALL);
    let setup = Setup {
        rules: Rules { laps: arguments.laps.on(&course)?, ..arguments.preset.rules() },
        players: seats.map(|(&driver, pencil)| Player { driver, ..Player::new(pencil) }).collect(),
        picks_places: true,
        ..Setup::default()
    };
    let mut game = setup.begin(&course, &[], arguments.seed).map_err(Message::from)?;
    solver::race_to_the_end(&mut game, arguments.seed)?;
    if game.race().state().cars.iter().all(|car| car.moves == 0) {
        terminal::warn(&[message!("race-no-way")]);
    }
    storage::save(&arguments.output, formats::write_game(&game).as_bytes())?;
    terminal::answer(replay::summary(game.race()))
}

fn computer(text: &str) -> Result<Driver, String> {
    terminal::word(text)
        .ok()
        .filter(|&driver| driver != Driver::Human)
        .ok_or_else(|| english(&message!("race-unknown-driver")))
}
