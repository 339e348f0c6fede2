//! `racetrack generate`: makes a track from a seed.

use std::path::PathBuf;

use super::look::LookArguments;
use super::terminal::{self, CliResult, english, parse, within};
use super::{convert, progress};
use crate::base::language::{Language, message};
use crate::design::generator::{MAX_SLICKS, MAX_TWISTS, Recipe, TrackKind, WIDTHS};
use crate::engine::track::SheetSize;
use crate::files::export;
use crate::files::formats::Content;

#[derive(clap::Args)]
pub struct GenerateArguments {
    #[arg(short, long, value_name = "OUT.track.json")]
    #[arg(help = english(&message!("help-convert-output")))]
    output: PathBuf,
    #[arg(long, default_value = "circuit", value_parser = parse::<TrackKind>)]
    #[arg(help = english(&message!("help-kind")))]
    kind: TrackKind,
    #[arg(long, default_value = "36x46", value_parser = terminal::sheet_size)]
    #[arg(help = english(&message!("help-size")))]
    size: SheetSize,
    #[arg(long, default_value_t = 0, help = english(&message!("help-generate-seed")))]
    seed: u64,
    #[arg(long, value_parser = within(WIDTHS), help = english(&message!("help-width")))]
    width: Option<u32>,
    #[arg(long, value_parser = within(0..=MAX_TWISTS))]
    #[arg(help = english(&message!("help-twistiness")))]
    twistiness: Option<u32>,
    #[arg(long, default_value_t = 0, value_parser = within(0..=MAX_SLICKS))]
    #[arg(help = english(&message!("help-slicks")))]
    slicks: u32,
    #[arg(long, help = english(&message!("help-tokens")))]
    tokens: bool,
    #[command(flatten)]
    look: LookArguments,
}

pub fn run(arguments: &GenerateArguments) -> CliResult {
    let kind = convert::kind_of(&arguments.output)?;
    let standard = Recipe::standard(arguments.kind, arguments.seed);
    let recipe = Recipe {
        size: arguments.size,
        width: arguments.width.unwrap_or(standard.width),
        twistiness: arguments.twistiness.unwrap_or(standard.twistiness),
        slicks: arguments.slicks,
        tokens: arguments.tokens,
        ..standard
    };
    let subject = progress::during(message!("progress-generating"), |_| {
        let track = recipe.track(Language::default());
        track.map(|track| arguments.look.applied_to(export::subject(Content::Track(track))))
    })?;
    convert::write(&subject, kind, arguments.look.style(), &arguments.output)
}
