//! `racetrack worksheets`: prints a class set, and its key.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::terminal::{self, CliResult, Failure, english, parse, within};
use super::{paper, print, progress};
use crate::base::language::message;
use crate::classroom::worksheet::{Level, MAX_SHEETS, SetOrder, Worksheet};
use crate::engine::rules::Steering;
use crate::files::formats;
use crate::files::storage::{self, FileKind};
use crate::render::print::{Length, Paper, PrintOptions, Printout, SetPart};

#[derive(clap::Args)]
pub struct WorksheetsArguments {
    #[arg(short, long, value_name = "OUT.pdf", help = english(&message!("help-pdf-output")))]
    output: PathBuf,
    #[arg(long, value_name = "KEY.pdf", help = english(&message!("help-key")))]
    key: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value_t = SetOrder::default().count)]
    #[arg(value_parser = within(1..=MAX_SHEETS), help = english(&message!("help-sheet-count")))]
    count: u32,
    #[arg(long, value_name = "N", default_value_t = SetOrder::default().seed)]
    #[arg(help = english(&message!("help-set-seed")))]
    seed: u64,
    #[arg(long, default_value = "four", value_parser = terminal::word::<Steering>)]
    #[arg(help = english(&message!("help-steering")))]
    steering: Steering,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = within(1..=Level::ALL.len() as u32))]
    #[arg(help = english(&message!("help-exercise-level")))]
    level: u32,
    #[arg(long, default_value = "a4", value_parser = parse::<Paper>)]
    #[arg(help = english(&message!("help-paper-size")))]
    paper: Paper,
    #[arg(long, default_value = "10mm", value_parser = parse::<Length>)]
    #[arg(help = english(&message!("print-margin")))]
    margin: Length,
    #[command(flatten)]
    wording: print::Wording,
    #[arg(long, help = english(&message!("help-json")))]
    json: bool,
}

pub fn run(arguments: &WorksheetsArguments) -> CliResult {
    let WorksheetsArguments { count, seed, steering, paper, margin, .. } = *arguments;
    terminal::expect_ending(&arguments.output, FileKind::Pdf)?;
    if let Some(key) = &arguments.key {
        check_key(key, &arguments.output)?;
    }
    let language = arguments.wording.language();
    let notation = arguments.wording.vectors;
    let options = PrintOptions { paper, margin, language, notation, ..PrintOptions::default() };
    options.check_margin().map_err(Failure::WrongCall)?;

    let level = Level::ALL[arguments.level as usize - 1];
    let order = SetOrder { count, seed, steering, level };
    let sheets = progress::in_percent(&message!("progress-pages"), |keep_going| {
        order.make(language, keep_going)
    })?;
    let pages = |part| Printout::worksheets(&sheets, &order, part, &options);
    paper::write(&pages(SetPart::Sheets), &arguments.output)?;
    if let Some(key) = &arguments.key {
        paper::write(&pages(SetPart::Key), key)?;
    }
    if arguments.json {
        terminal::answer_json(&json!({"sheets": sheets.iter().map(report).collect::<Value>()}))?;
    }
    Ok(())
}

/// The key must not take the place of the sheets.
fn check_key(key: &Path, sheets: &Path) -> CliResult {
    let is_same_path = std::path::absolute(key).ok() == std::path::absolute(sheets).ok();
    if is_same_path || storage::is_same_file(key, sheets) {
        return Err(Failure::WrongCall(message!("terminal-key-over-sheets")));
    }
    terminal::expect_ending(key, FileKind::Pdf)
}

fn report(sheet: &Worksheet) -> Value {
    let track: Option<Value> =
        serde_json::from_str(&formats::write_track(sheet.course.track())).ok();
    json!({"id": sheet.id.to_string(), "par": sheet.quickest.changes.len(), "track": track})
}
