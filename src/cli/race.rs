//! `racetrack race`

use std::path::PathBuf;
use std::sync::Arc;

use super::terminal::{self, Failure, Outcome, english};
use super::{replay, solve};
use crate::base::language::{Message, message};
use crate::engine::rules::{Driver, MAX_CARS, Pencil, Player, Preset, Rules, SetupError};
use crate::files::formats;
use crate::files::storage;
use crate::files::storage::FileKind;
use crate::play::GameSetup;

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
    if arguments.drivers.len() > MAX_CARS {
        return Err(Failure::WrongCall(SetupError::CarCount(arguments.drivers.len()).into()));
    }
    let course = Arc::new(terminal::open(&arguments.track)?.course());
    let seats = arguments.drivers.iter().zip(Pencil::ALL);
    let setup = GameSetup {
        rules: Rules { laps: arguments.laps.on(&course)?, ..arguments.preset.rules() },
        players: seats.map(|(&driver, pencil)| Player { driver, ..Player::new(pencil) }).collect(),
        picks_places: true,
        ..GameSetup::default()
    };
    let mut game = setup.begin(&course, &[], arguments.seed).map_err(Message::from)?;
    game.play_computer_turns(&|_| {}).map_err(Message::from)?;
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
