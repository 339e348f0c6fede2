//! `racetrack convert`

use std::path::{Path, PathBuf};

use super::terminal::{self, Failure, Outcome, english};
use crate::base::language::{Language, message};
use crate::engine::track::SheetSize;
use crate::files::export;
use crate::files::formats;
use crate::files::import::ImportOptions;
use crate::files::storage::{self, FileKind};
use crate::render::print::Printable;

#[derive(clap::Args)]
pub struct Arguments {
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
}

pub fn run(arguments: &Arguments) -> Outcome {
    let Arguments { track, output, size, width, reverse, road_at } = arguments;
    let kind = kind_of(output)?;
    terminal::protect(track, output)?;
    let options =
        ImportOptions { sheet: *size, width: *width, reversed: *reverse, road_at: *road_at };
    write(
        &export::subject(terminal::open_with(track, &options, Language::default())?.content),
        kind,
        output,
    )
}

/// The kind of file that a track is to be written as.
pub fn kind_of(output: &Path) -> Result<FileKind, Failure> {
    let is_json = output.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json"));
    match FileKind::of(output).or(is_json.then_some(FileKind::Track)) {
        Some(kind @ (FileKind::Track | FileKind::Svg | FileKind::Png)) => Ok(kind),
        _ => Err(Failure::WrongCall(message!("convert-unknown-ending", file = output))),
    }
}

pub fn write(subject: &Printable, kind: FileKind, output: &Path) -> Outcome {
    let bytes = match kind {
        FileKind::Track => formats::write_track(subject.course().track()).into_bytes(),
        _ => export::picture(subject, kind, Language::default())?,
    };
    Ok(storage::save(output, &bytes)?)
}

fn percentages(text: &str) -> Result<[f32; 2], String> {
    let share = |text: &str| {
        text.trim()
            .trim_end_matches('%')
            .parse::<f32>()
            .ok()
            .map(|percent| percent / 100.0)
            .filter(|share| (0.0..1.0).contains(share))
    };
    text.split_once(',')
        .and_then(|(x, y)| Some([share(x)?, share(y)?]))
        .ok_or_else(|| english(&message!("help-import-road-at")))
}
