//! The command line, with a file for each command.
//!
//! A command only reads its arguments, calls the layers below, and words the answer. Its flags,
//! its JSON and its exit codes are promised for good: see `docs/commands.md`.

mod analyse;
mod check;
mod console;
mod convert;
mod generate;
mod input;
mod look;
mod mark;
mod paper;
mod print;
mod progress;
mod puzzle;
mod race;
mod replay;
mod serve;
mod share;
mod solve;
mod switches;
mod terminal;
#[cfg(test)]
mod tests_of_manual;
mod tracks;
mod worksheets;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::terminal::{CliResult, Failure, english};
use crate::base::language::{Message, message};

#[derive(Parser)]
#[command(name = "racetrack", version, about = english(&message!("help-about")))]
#[command(args_conflicts_with_subcommands = true)]
#[command(after_help = english(&message!("help-after")))]
struct CommandLine {
    #[arg(help = english(&message!("help-file")))]
    file: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<CliCommand>,
}

#[derive(Subcommand)]
enum CliCommand {
    #[command(about = english(&message!("help-tracks")))]
    Tracks(tracks::TracksArguments),
    #[command(about = english(&message!("help-check")))]
    Check(check::CheckArguments),
    #[command(about = english(&message!("help-analyse")))]
    Analyse(analyse::AnalyseArguments),
    #[command(about = english(&message!("help-convert")))]
    Convert(convert::ConvertArguments),
    #[command(about = english(&message!("help-print")))]
    Print(print::PrintArguments),
    #[command(about = english(&message!("help-paper")))]
    Paper(paper::PaperArguments),
    #[command(about = english(&message!("help-replay")))]
    Replay(replay::ReplayArguments),
    #[command(about = english(&message!("help-solve")))]
    Solve(solve::SolveArguments),
    #[command(about = english(&message!("help-race-command")))]
    Race(race::RaceArguments),
    #[command(about = english(&message!("help-generate")))]
    Generate(generate::GenerateArguments),
    #[command(about = english(&message!("help-serve")))]
    Serve(serve::ServeArguments),
    #[command(about = english(&message!("help-share")))]
    Share(share::ShareArguments),
    #[command(about = english(&message!("help-puzzle")))]
    Puzzle(puzzle::PuzzleArguments),
    #[command(about = english(&message!("help-worksheets")))]
    Worksheets(worksheets::WorksheetsArguments),
    #[command(about = english(&message!("help-mark")))]
    Mark(mark::MarkArguments),
}

/// Opens the window on a file or on Home, and returns once it is closed.
pub type OpenWindow = fn(Option<PathBuf>) -> Result<(), Message>;

pub fn run(window: OpenWindow) -> ExitCode {
    let CommandLine { file, command } = match CommandLine::try_parse() {
        Ok(command_line) => command_line,
        Err(help_or_complaint) => return terminal::report_usage(&help_or_complaint),
    };
    if command.is_some() {
        console::attach();
    }
    let outcome = match command {
        None => open_window(window, file),
        Some(CliCommand::Tracks(arguments)) => tracks::run(&arguments),
        Some(CliCommand::Check(arguments)) => check::run(&arguments),
        Some(CliCommand::Analyse(arguments)) => analyse::run(&arguments),
        Some(CliCommand::Convert(arguments)) => convert::run(&arguments),
        Some(CliCommand::Print(arguments)) => print::run(&arguments),
        Some(CliCommand::Paper(arguments)) => paper::run(&arguments),
        Some(CliCommand::Replay(arguments)) => replay::run(&arguments),
        Some(CliCommand::Solve(arguments)) => solve::run(&arguments),
        Some(CliCommand::Race(arguments)) => race::run(&arguments),
        Some(CliCommand::Generate(arguments)) => generate::run(&arguments),
        Some(CliCommand::Serve(arguments)) => serve::run(&arguments),
        Some(CliCommand::Share(arguments)) => share::run(&arguments),
        Some(CliCommand::Puzzle(arguments)) => puzzle::run(&arguments),
        Some(CliCommand::Worksheets(arguments)) => worksheets::run(&arguments),
        Some(CliCommand::Mark(arguments)) => mark::run(&arguments),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn open_window(window: OpenWindow, file: Option<PathBuf>) -> CliResult {
    // A plain word that names no file is more likely a mistyped command.
    if let Some(file) = &file
        && let Some(word) = file.to_str()
        && word.chars().all(|letter| letter.is_ascii_alphabetic())
        && !file.exists()
    {
        return Err(Failure::WrongCall(message!("terminal-no-such-command", word = word)));
    }
    Ok(window(file)?)
}
