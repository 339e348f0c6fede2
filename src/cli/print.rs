//! `racetrack print`

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;

use super::paper;
use super::terminal::{self, Outcome, english};
use crate::formats::Content;
use crate::language::{Language, message};
use crate::print::{Printout, Subject};
use crate::track::Course;

#[derive(clap::Args)]
#[group(id = "print")]
pub struct Arguments {
    #[arg(value_name = "TRACK_OR_RACE", help = english(&message!("help-track-or-race")))]
    input: PathBuf,
    #[command(flatten)]
    pages: paper::Arguments,
    #[arg(long, default_value = "en", value_parser = PossibleValuesParser::new(Language::codes()))]
    #[arg(help = english(&message!("help-language")))]
    lang: String,
}

pub fn run(Arguments { input, pages, lang }: &Arguments) -> Outcome {
    terminal::protect(input, &pages.output)?;
    let options = pages.options(Language::from_code(lang).unwrap_or_default());
    let printout = match terminal::open(input)?.content {
        Content::Track(track) => Printout::of(Subject::Track(&Course::new(track)), &options),
        Content::Game(game) => Printout::of(Subject::Race(game.race()), &options),
    };
    pages.write(&printout?)
}
