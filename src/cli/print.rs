//! `racetrack print`: writes tracks or races as a PDF, with any handouts.

use std::path::PathBuf;

use clap::builder::PossibleValuesParser;

use super::terminal::{self, CliResult, english, parse};
use super::{input, paper, progress, switches};
use crate::base::language::{Language, message};
use crate::engine::rules::MAX_CARS;
use crate::engine::track::Notation;
use crate::files::export;
use crate::files::import::ImportOptions;
use crate::render::print::{Handout, PrintOptions};

#[derive(clap::Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct PrintArguments {
    #[arg(required = true, value_name = "TRACK_OR_RACE")]
    #[arg(help = english(&message!("help-track-or-race")))]
    inputs: Vec<PathBuf>,
    #[command(flatten)]
    pages: paper::PaperArguments,
    #[command(flatten)]
    wording: Wording,
    #[arg(long, help = english(&message!("print-coordinates")))]
    coordinates: bool,
    #[arg(long, help = english(&message!("help-no-par")))]
    no_par: bool,
    #[arg(long, help = english(&message!("print-cover")))]
    cover: bool,
    #[arg(long, help = english(&message!("print-two-copies")))]
    two_copies: bool,
    #[arg(long, value_name = "HANDOUTS", value_delimiter = ',', value_parser = parse::<Handout>)]
    #[arg(help = english(&message!("help-with")))]
    with: Vec<Handout>,
    #[arg(long, default_value_t = 4)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=MAX_CARS as i64))]
    #[arg(help = english(&message!("help-cars")))]
    cars: u8,
    #[command(flatten)]
    rules: switches::Switches,
}

/// The flags that `worksheets` takes too.
#[derive(clap::Args)]
pub struct Wording {
    #[arg(long, default_value = "en", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Language::all().map(Language::code)))]
    #[arg(help = english(&message!("help-language")))]
    lang: String,
    #[arg(long, default_value = "pairs", value_parser = terminal::word::<Notation>)]
    #[arg(help = english(&message!("help-vectors")))]
    pub vectors: Notation,
}

impl Wording {
    pub fn language(&self) -> Language {
        Language::from_code(&self.lang).unwrap_or_default()
    }
}

pub fn run(arguments: &PrintArguments) -> CliResult {
    let language = arguments.wording.language();
    let mut subjects = Vec::new();
    for path in &arguments.inputs {
        terminal::protect(path, &arguments.pages.output)?;
        subjects.push(input::printable(path, &ImportOptions::default(), language)?);
    }
    let is_river = subjects.first().is_some_and(|first| first.course().track().is_river());
    let ignored = subjects.iter().find_map(|subject| arguments.rules.ignored_for(subject));
    terminal::warn(ignored.as_slice());
    let options = PrintOptions {
        language,
        coordinates: arguments.coordinates,
        notation: arguments.wording.vectors,
        shows_par: !arguments.no_par,
        cover: arguments.cover,
        two_copies: arguments.two_copies,
        handouts: arguments.with.iter().copied().collect(),
        rules: arguments.rules.rules(is_river),
        cars: arguments.cars.into(),
        ..arguments.pages.options()?
    };
    let printout = progress::in_percent(&message!("progress-pages"), |keep_going| {
        export::printout(&subjects, &options, keep_going)
    })?;
    paper::write(&printout, &arguments.pages.output)
}
