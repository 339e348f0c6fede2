//! `racetrack convert`: writes any track that we can read as a track file, an SVG or a PNG.

use std::path::{Path, PathBuf};

use super::look::LookArguments;
use super::terminal::{self, CliResult, Failure, english};
use super::{input, progress};
use crate::base::language::{Language, message};
use crate::engine::track::{SheetSize, limits};
use crate::files::export;
use crate::files::formats;
use crate::files::import::ImportOptions;
use crate::files::storage::{self, FileKind};
use crate::render::draw::Style;
use crate::render::print::Printable;

#[derive(clap::Args)]
pub struct ConvertArguments {
    #[arg(help = english(&message!("help-track")))]
    track: PathBuf,
    #[arg(short, long, value_name = "OUT", help = english(&message!("help-convert-output")))]
    output: PathBuf,
    #[arg(long, value_name = "36x46", value_parser = terminal::sheet_size)]
    #[arg(help = english(&message!("help-import-size")))]
    size: Option<SheetSize>,
    #[arg(long, value_parser = terminal::within(1..=30))]
    #[arg(help = english(&message!("help-import-width")))]
    width: Option<u32>,
    #[arg(long, help = english(&message!("help-import-reverse")))]
    reverse: bool,
    #[arg(long, value_name = "X,Y", value_parser = percentages)]
    #[arg(help = english(&message!("help-import-road-at")))]
    road_at: Option<[f32; 2]>,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = terminal::within(1..=limits::COUNT))]
    #[arg(help = english(&message!("help-import-choice")))]
    choice: u32,
    #[command(flatten)]
    look: LookArguments,
    #[arg(long, help = english(&message!("help-json")))]
    json: bool,
}

pub fn run(arguments: &ConvertArguments) -> CliResult {
    let ConvertArguments { track, output, size, width, reverse, road_at, choice, look, json } =
        arguments;
    let kind = kind_of(output)?;
    terminal::protect(track, output)?;
    let options = ImportOptions {
        sheet: *size,
        width: *width,
        reversed: *reverse,
        road_at: *road_at,
        choice: *choice as usize - 1,
    };
    let opened = input::open(track, &options, Language::default())?;
    let notes: Vec<String> = opened.warnings.iter().map(english).collect();
    let report =
        serde_json::json!({"sure": opened.is_sure, "choices": opened.choices, "notes": notes});
    if opened.choices > 1 && !json {
        terminal::tell(&message!("convert-other-choices", count = opened.choices));
    }
    let subject = progress::during(message!("task-opening"), |_| {
        look.applied_to(export::subject(opened.content))
    });
    write(&subject, kind, look.style(), output)?;
    if *json { terminal::answer_json(&report) } else { Ok(()) }
}

/// The kind of file that a track is to be written as.
pub fn kind_of(output: &Path) -> Result<FileKind, Failure> {
    let is_json = output.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json"));
    match FileKind::of(output) {
        Some(kind @ (FileKind::Track | FileKind::Svg | FileKind::Png)) => Ok(kind),
        None if is_json => Ok(FileKind::Track),
        _ => Err(Failure::WrongCall(message!("convert-unknown-ending", file = output))),
    }
}

pub fn write(subject: &Printable, kind: FileKind, style: Style, output: &Path) -> CliResult {
    let bytes = progress::during(message!("task-exporting"), |_| match kind {
        FileKind::Track => Ok(formats::write_track(subject.course().track()).into_bytes()),
        _ => export::picture_in(subject, kind, style),
    })?;
    Ok(storage::save(output, &bytes)?)
}

/// Reads a place in a picture, such as `40,75`, as shares of its width and its height.
fn percentages(text: &str) -> Result<[f32; 2], String> {
    if let Some((x, y)) = text.split_once(',')
        && let Some(x) = share(x)
        && let Some(y) = share(y)
    {
        return Ok([x, y]);
    }
    Err(english(&message!("help-import-road-at")))
}

fn share(percentage: &str) -> Option<f32> {
    let percent: f32 = percentage.trim().trim_end_matches('%').parse().ok()?;
    (0.0..100.0).contains(&percent).then_some(percent / 100.0)
}
