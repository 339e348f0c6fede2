//! `racetrack share`: prints a track or a race as a code, to paste into a messenger.

use std::path::PathBuf;

use super::input;
use super::terminal::{self, CliResult, english};
use crate::base::language::{Language, message};
use crate::files::formats;
use crate::files::import::ImportOptions;

#[derive(clap::Args)]
pub struct ShareArguments {
    #[arg(value_name = "TRACK_OR_RACE", help = english(&message!("help-share-input")))]
    input: PathBuf,
    #[arg(long, help = english(&message!("help-json")))]
    json: bool,
}

pub fn run(arguments: &ShareArguments) -> CliResult {
    let opened = input::open(&arguments.input, &ImportOptions::default(), Language::default())?;
    let code = formats::write_code(&opened.content);
    if arguments.json {
        terminal::answer_json(&serde_json::json!({"code": code}))
    } else {
        terminal::answer([code.into()])
    }
}
