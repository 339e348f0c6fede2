//! `racetrack paper`, and the options that `print` shares with it.

use std::path::PathBuf;
use std::str::FromStr;

use super::terminal::{self, Failure, Outcome, english};
use crate::language::{Language, Message, message};
use crate::print::{Options, Paper, Printout, SquareSize};
use crate::storage;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(short, long, value_name = "OUT.pdf", help = english(&message!("help-pdf-output")))]
    pub output: PathBuf,
    #[arg(long, default_value = "a4", value_parser = parse::<Paper>, help = english(&message!("help-paper-size")))]
    paper: Paper,
    #[arg(long, default_value = "5mm", value_parser = parse::<SquareSize>, help = english(&message!("help-square")))]
    square: SquareSize,
}

impl Arguments {
    pub fn options(&self, language: Language) -> Options {
        Options { paper: self.paper, square: self.square, language }
    }

    pub fn write(&self, printout: &Printout) -> Outcome {
        storage::save(&self.output, &printout.to_pdf()?)?;
        terminal::tell(&printout.report(&self.output));
        Ok(())
    }
}

pub fn run(arguments: &Arguments) -> Outcome {
    arguments.write(
        &Printout::graph_paper(&arguments.options(Language::default()))
            .map_err(Failure::WrongCall)?,
    )
}

fn parse<T: FromStr<Err = Message>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|cause| english(&cause))
}
