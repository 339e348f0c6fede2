//! Gathers what a printout needs from outside: par from the solver, and fonts from the system.

use std::sync::Arc;

use crate::base::language::{Language, Message, message};
use crate::engine::solver::{self, Budget, RacingLine, Terrain};
use crate::engine::track::Course;
use crate::files::formats::Content;
use crate::files::storage::{self, FileKind};
use crate::render::print::{self, Handout, PrintItem, PrintOptions, Printable, Printout};
use crate::render::scene::Typeface;

/// Par is only a remark on a sheet, and not worth a wait.
const PAR_BUDGET: u64 = 5_000_000;

pub fn subject(content: Content) -> Printable {
    match content {
        Content::Track(track) => Printable::Track(Arc::new(Course::new(track))),
        Content::Game(game) => Printable::Race(game.race().clone()),
    }
}

pub fn printout(
    subjects: &[Printable],
    options: &PrintOptions,
    keep_going: &dyn Fn(u64) -> bool,
) -> Result<Printout, Message> {
    let entry = |subject: &Printable| PrintItem {
        subject: subject.clone(),
        par: par(subject, options, keep_going),
    };
    let entries: Vec<PrintItem> = subjects.iter().map(entry).collect();
    let unusual: String =
        subjects.iter().map(|subject| Typeface::lacking(&subject.typed_text())).collect();
    let spares = storage::fonts_for(&unusual)
        .into_iter()
        .filter_map(|font| Typeface::new(font.name, font.bytes, font.index));
    Printout::of(&entries, options, &spares.collect::<Vec<_>>())
}

fn par(
    subject: &Printable,
    options: &PrintOptions,
    keep_going: &dyn Fn(u64) -> bool,
) -> Option<Vec<crate::base::geometry::GridPoint>> {
    let (rules, is_handed_out) =
        (subject.rules(options), options.handouts.contains(&Handout::Solution));
    let is_wanted = is_handed_out || options.shows_par || options.handouts.contains(&Handout::Log);
    if !rules.has_par() || !is_wanted {
        return None;
    }
    let budget =
        &mut Budget::new(if is_handed_out { Budget::QUICK } else { PAR_BUDGET }, keep_going);
    solver::par(&Terrain::new(subject.course()), &rules, budget).proven().map(RacingLine::points)
}

/// The whole sheet as an SVG or a PNG file.
pub fn picture(
    subject: &Printable,
    kind: FileKind,
    language: Language,
) -> Result<Vec<u8>, Message> {
    match kind {
        FileKind::Svg => Ok(print::to_svg(subject, language).into_bytes()),
        FileKind::Png => print::to_png(subject, language),
        _ => Err(message!("print-export-failed")),
    }
}
