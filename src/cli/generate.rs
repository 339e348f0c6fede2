//! `racetrack generate`

use std::path::PathBuf;

use super::convert;
use super::terminal::{self, Outcome, english, parse, within};
use crate::formats::Content;
use crate::language::{Language, message};
use crate::press;
use crate::sources::generator::{Kind, MOST_SLICKS, MOST_TWISTS, Recipe, WIDTHS};
use crate::track::SheetSize;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(short, long, value_name = "OUT.track.json")]
    #[arg(help = english(&message!("help-convert-output")))]
    output: PathBuf,
    #[arg(long, default_value = "circuit", value_parser = parse::<Kind>)]
    #[arg(help = english(&message!("help-kind")))]
    kind: Kind,
    #[arg(long, default_value = "36x46", value_parser = terminal::sheet_size)]
    #[arg(help = english(&message!("help-size")))]
    size: SheetSize,
    #[arg(long, default_value_t = 0, help = english(&message!("help-generate-seed")))]
    seed: u64,
    #[arg(long, value_parser = within(WIDTHS), help = english(&message!("help-width")))]
    width: Option<u32>,
    #[arg(long, value_parser = within(0..=MOST_TWISTS))]
    #[arg(help = english(&message!("help-twistiness")))]
    twistiness: Option<u32>,
    #[arg(long, default_value_t = 0, value_parser = within(0..=MOST_SLICKS))]
    #[arg(help = english(&message!("help-slicks")))]
    slicks: u32,
    #[arg(long, help = english(&message!("help-tokens")))]
    tokens: bool,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let (kind, usual) =
        (convert::kind_of(&arguments.output)?, Recipe::usual(arguments.kind, arguments.seed));
    let recipe = Recipe {
        size: arguments.size,
        width: arguments.width.unwrap_or(usual.width),
        twistiness: arguments.twistiness.unwrap_or(usual.twistiness),
        slicks: arguments.slicks,
        tokens: arguments.tokens,
        ..usual
    };
    convert::write(
        &press::subject(Content::Track(recipe.track(Language::default())?)),
        kind,
        &arguments.output,
    )
}
