//! `racetrack race`: lets computer drivers race, and saves the race.

use std::path::PathBuf;

use super::terminal::{self, CliResult, Failure, english};
use super::{input, progress, replay, switches};
use crate::base::language::{Message, message};
use crate::engine::rules::{Driver, Handicap, SetupError};
use crate::engine::track::{Course, limits};
use crate::files::formats;
use crate::files::storage::{self, FileKind};
use crate::play::GameSetup;

#[derive(clap::Args)]
pub struct RaceArguments {
    #[arg(help = english(&message!("help-track")))]
    track: PathBuf,
    #[arg(long, required = true, value_delimiter = ',', value_parser = computer)]
    #[arg(help = english(&message!("help-drivers")))]
    drivers: Vec<Driver>,
    #[arg(short, long, value_name = "OUT.race.json", help = english(&message!("help-race-output")))]
    output: PathBuf,
    #[command(flatten)]
    flags: GameFlags,
}

/// Those that `serve` takes too.
#[derive(clap::Args)]
pub struct GameFlags {
    #[command(flatten)]
    rules: switches::Switches,
    #[arg(long, value_name = "LEVEL|ARMOUR:BRAKES:TURBOS", value_delimiter = ',')]
    #[arg(value_parser = handicap, help = english(&message!("help-handicap")))]
    handicap: Vec<Handicap>,
    #[arg(long, default_value_t = 0, help = english(&message!("help-seed")))]
    pub seed: u64,
}

impl GameFlags {
    pub fn setup(&self, drivers: &[Driver], is_river: bool) -> Result<GameSetup, Failure> {
        let mut setup = GameSetup::for_drivers(self.rules.rules(is_river), drivers)
            .map_err(|too_many| Failure::WrongCall(too_many.into()))?;
        if self.handicap.len() > setup.players.len() {
            return Err(Failure::WrongCall(message!("race-too-many-handicaps")));
        }
        for (player, &handicap) in setup.players.iter_mut().zip(&self.handicap) {
            player.handicap = handicap;
        }
        setup.fair_play = self.rules.is_fair_play();
        if setup.race_rules() != setup.rules {
            terminal::warn(&[message!("setup-fair-play-rules")]);
        }
        Ok(setup)
    }
}

pub fn check_laps(setup: &GameSetup, course: &Course) -> Result<(), Message> {
    if setup.rules.laps > 1 && !course.track().is_circuit() {
        return Err(SetupError::LapsOnSprint.into());
    }
    Ok(())
}

pub fn run(arguments: &RaceArguments) -> CliResult {
    terminal::protect(&arguments.track, &arguments.output)?;
    terminal::expect_ending(&arguments.output, FileKind::Race)?;
    let mut setup = arguments.flags.setup(&arguments.drivers, false)?;
    let course = input::course(&arguments.track)?;
    check_laps(&setup, &course)?;
    setup.picks_places = !setup.is_fair_play();

    let mut game = setup.begin(&course, &[], arguments.flags.seed).map_err(Message::from)?;
    let racing = |round: u32| message!("progress-racing", round = round);
    let played = progress::during(racing(1), |progress| {
        game.play_computer_turns(&|game| progress.set(racing(game.race().state().round)))
    });
    played.map_err(Message::from)?;
    if game.race().state().cars.iter().all(|car| car.moves == 0) {
        terminal::warn(&[message!("race-no-way")]);
    }
    storage::save(&arguments.output, formats::write_game(&game).as_bytes())?;
    terminal::answer(replay::summary(game.race()))
}

pub fn computer(text: &str) -> Result<Driver, String> {
    match formats::read_driver(text) {
        Ok(Driver::Human) | Err(_) => Err(english(&message!("race-unknown-driver"))),
        Ok(driver) => Ok(driver),
    }
}

fn handicap(text: &str) -> Result<Handicap, String> {
    let numbers: Result<Vec<u32>, String> =
        text.split(':').map(terminal::within(0..=limits::COUNT)).collect();
    match numbers?[..] {
        [level] if level <= Handicap::MAX_LEVEL => Ok(Handicap::of_level(level)),
        [armour, brakes, turbos] => Ok(Handicap { armour, brakes, turbos }),
        _ => Err(english(&message!("race-unknown-handicap"))),
    }
}
