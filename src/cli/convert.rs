//! `racetrack convert`

use std::path::PathBuf;

use super::terminal::{self, Failure, Outcome, english};
use crate::formats;
use crate::language::{Language, message};
use crate::print::{self, Subject};
use crate::storage::{self, FileKind};
use crate::track::Course;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = english(&message!("help-track")))]
    track: PathBuf,
    #[arg(short, long, value_name = "OUT", help = english(&message!("help-convert-output")))]
    output: PathBuf,
}

pub fn run(Arguments { track, output }: &Arguments) -> Outcome {
    let is_json = output.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json"));
    let convert: fn(&Course) -> _ = match FileKind::of(output)
        .or(is_json.then_some(FileKind::Track))
    {
        Some(FileKind::Track) => |course| Ok(formats::write_track(course.track()).into_bytes()),
        Some(FileKind::Svg) => {
            |course| Ok(print::to_svg(Subject::Track(course), Language::default()).into_bytes())
        }
        Some(FileKind::Png) => |course| print::to_png(Subject::Track(course), Language::default()),
        _ => {
            return Err(Failure::WrongCall(message!(
                "convert-unknown-ending",
                file = output.as_path()
            )));
        }
    };
    terminal::protect(track, output)?;
    Ok(storage::save(output, &convert(&terminal::open(track)?.course())?)?)
}
