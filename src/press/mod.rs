//! Gathers what a printout needs from outside: par from the solver, and fonts from the system.

use std::sync::Arc;

use crate::formats::Content;
use crate::language::{Language, Message, message};
use crate::print::{self, Entry, Handout, Options, Printout, Subject};
use crate::scene::Typeface;
use crate::solver::{self, Budget, Line, Terrain};
use crate::storage::{self, FileKind};
use crate::track::Course;

/// Par is only a remark on a sheet, and not worth a wait.
const PAR_BUDGET: u64 = 5_000_000;

pub fn subject(content: Content) -> Subject {
    match content {
        Content::Track(track) => Subject::Track(Arc::new(Course::new(track))),
        Content::Game(game) => Subject::Race(game.race().clone()),
    }
}

pub fn printout(
    subjects: &[Subject],
    options: &Options,
    keep_going: &dyn Fn(u64) -> bool,
) -> Result<Printout, Message> {
    let entry = |subject: &Subject| Entry {
        subject: subject.clone(),
        par: par(subject, options, keep_going),
    };
    let entries: Vec<Entry> = subjects.iter().map(entry).collect();
    let unusual: String =
        subjects.iter().map(|subject| Typeface::lacking(&subject.typed_text())).collect();
    let spares = storage::fonts_for(&unusual)
        .into_iter()
        .filter_map(|font| Typeface::new(font.name, font.bytes, font.index));
    Printout::of(&entries, options, &spares.collect::<Vec<_>>())
}

fn par(
    subject: &Subject,
    options: &Options,
    keep_going: &dyn Fn(u64) -> bool,
) -> Option<Vec<crate::geometry::GridPoint>> {
    let (rules, is_handed_out) =
        (subject.rules(options), options.handouts.contains(&Handout::Solution));
    // Par takes no passengers aboard, so it says nothing of a boat's race.
    let is_wanted = is_handed_out || options.shows_par || options.handouts.contains(&Handout::Log);
    if rules.riverboat || !is_wanted {
        return None;
    }
    let budget =
        &mut Budget::new(if is_handed_out { Budget::BRIEF } else { PAR_BUDGET }, keep_going);
    solver::par(&Terrain::new(subject.course()), &rules, budget).proven().map(Line::points)
}

/// The whole sheet as an SVG or a PNG file.
pub fn picture(subject: &Subject, kind: FileKind, language: Language) -> Result<Vec<u8>, Message> {
    match kind {
        FileKind::Svg => Ok(print::to_svg(subject, language).into_bytes()),
        FileKind::Png => print::to_png(subject, language),
        _ => Err(message!("print-export-failed")),
    }
}
