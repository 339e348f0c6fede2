//! `racetrack puzzle`: saves a race that has stopped where only one move keeps par.

use std::path::PathBuf;

use serde_json::json;

use super::progress;
use super::terminal::{self, CliResult, english};
use crate::base::language::{Language, message};
use crate::engine::rules::narration;
use crate::files::formats::{self, Number};
use crate::files::storage::{self, FileKind};
use crate::play::puzzles::Puzzle;

#[derive(clap::Args)]
pub struct PuzzleArguments {
    #[arg(short, long, value_name = "OUT.race.json", help = english(&message!("help-race-output")))]
    output: PathBuf,
    #[arg(long, default_value_t = 0, help = english(&message!("help-puzzle-seed")))]
    seed: u64,
    #[arg(long, help = english(&message!("help-json")))]
    json: bool,
}

pub fn run(arguments: &PuzzleArguments) -> CliResult {
    terminal::expect_ending(&arguments.output, FileKind::Race)?;
    let puzzle = progress::during(message!("puzzle-making"), |_| {
        Puzzle::numbered(arguments.seed, Language::default(), &|_| true)
    });
    let puzzle = puzzle.ok_or(message!("puzzle-none"))?;
    storage::save(&arguments.output, formats::write_game(&puzzle.game()).as_bytes())?;

    if arguments.json {
        return terminal::answer_json(&json!({
            "answer": Number::vector(puzzle.answer()),
            "moves": puzzle.moves(),
            "grade": puzzle.grade() as u8 + 1,
        }));
    }
    let way = narration::way(puzzle.line.first_move());
    let grade = puzzle.grade().name();
    terminal::answer([message!("puzzle-answer", grade = grade, way = way, moves = puzzle.moves())])
}
