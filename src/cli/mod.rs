//! The command line, with a file for each command.

mod check;
mod convert;
mod generate;
mod paper;
mod print;
mod race;
mod replay;
mod solve;
mod switches;
mod terminal;
mod tracks;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::terminal::{Failure, Outcome, english};
use crate::base::language::{Message, message};

#[derive(Parser)]
#[command(name = "racetrack", version, about = english(&message!("help-about")))]
#[command(args_conflicts_with_subcommands = true)]
#[command(after_help = english(&message!("help-after")))]
struct Arguments {
    #[arg(help = english(&message!("help-file")))]
    file: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = english(&message!("help-tracks")))]
    Tracks(tracks::Arguments),
    #[command(about = english(&message!("help-check")))]
    Check(check::Arguments),
    #[command(about = english(&message!("help-convert")))]
    Convert(convert::Arguments),
    #[command(about = english(&message!("help-print")))]
    Print(print::Arguments),
    #[command(about = english(&message!("help-paper")))]
    Paper(paper::Arguments),
    #[command(about = english(&message!("help-replay")))]
    Replay(replay::Arguments),
    #[command(about = english(&message!("help-solve")))]
    Solve(solve::Arguments),
    #[command(about = english(&message!("help-race-command")))]
    Race(race::Arguments),
    #[command(about = english(&message!("help-generate")))]
    Generate(generate::Arguments),
}

/// Opens the window on a file or on Home, and returns once it is closed.
pub type OpenWindow = fn(Option<PathBuf>) -> Result<(), Message>;

pub fn run(window: OpenWindow) -> ExitCode {
    let Arguments { file, command } = Arguments::parse();
    let outcome = match command {
        None => open_window(window, file),
        Some(Command::Tracks(arguments)) => tracks::run(&arguments),
        Some(Command::Check(arguments)) => check::run(&arguments),
        Some(Command::Convert(arguments)) => convert::run(&arguments),
        Some(Command::Print(arguments)) => print::run(&arguments),
        Some(Command::Paper(arguments)) => paper::run(&arguments),
        Some(Command::Replay(arguments)) => replay::run(&arguments),
        Some(Command::Solve(arguments)) => solve::run(&arguments),
        Some(Command::Race(arguments)) => race::run(&arguments),
        Some(Command::Generate(arguments)) => generate::run(&arguments),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn open_window(window: OpenWindow, file: Option<PathBuf>) -> Outcome {
    let is_word = |file: &&Path| {
        file.to_str().is_some_and(|word| word.chars().all(|c| c.is_ascii_alphabetic()))
    };
    if let Some(word) = file.as_deref().filter(is_word).filter(|word| !word.exists()) {
        return Err(Failure::WrongCall(message!("terminal-no-such-command", word = word)));
    }
    Ok(window(file)?)
}
