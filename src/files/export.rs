//! Tracks and races as PDF, SVG and PNG files.
//!
//! `render::print` lays out pages from what it is given, and nothing else. This gathers what a
//! printout needs from outside, par from the solver and fonts from the system, and saves the result.
//! Every file has its tracks inside, so that it can be opened again.
//!
//! Slow work takes a function `keep_going`. It is told now and then how many percent are done,
//! and the work stops soon after it answers `false`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::base::geometry::GridPoint;
use crate::base::language::{Language, Message, message};
use crate::classroom::tournament::Tournament;
use crate::engine::rules::Car;
use crate::engine::solver::{self, Budget, RacingLine, Terrain};
use crate::engine::track::Course;
use crate::files::formats::{Content, embedded};
use crate::files::storage::{self, FileKind};
use crate::play::Game;
use crate::render::draw::{Medium, Style};
use crate::render::print::{
    self, Handout, Honours, OnOpening, PrintError, PrintItem, PrintOptions, PrintProgress,
    Printable, Printout,
};
use crate::render::scene::Typeface;

/// How many states are searched for par. It is only a remark on a sheet, and not worth a wait.
const PAR_BUDGET: u64 = 5_000_000;

/// What there is to print of a file that has been opened.
pub fn subject(content: Content) -> Printable {
    match content {
        Content::Track(track) => Printable::Track(Arc::new(Course::new(track))),
        Content::Game(game) => Printable::Race(game.race().clone()),
    }
}

/// The pages for `subjects`. The first half of the progress is the search for par.
pub fn printout(
    subjects: &[Printable],
    options: &PrintOptions,
    keep_going: &dyn Fn(u64) -> bool,
) -> Result<Printout, Message> {
    let progress = PrintProgress::new(keep_going);
    let solving = progress.part(0, 2);
    let mut items = Vec::new();
    for (index, subject) in subjects.iter().enumerate() {
        let par = par(subject, options, solving.part(index, subjects.len()));
        // A search that was stopped must not pass for one that found nothing.
        solving.report(index + 1, subjects.len())?;
        items.push(PrintItem { subject: subject.clone(), par });
    }
    let mut printout =
        Printout::of(&items, options, &fallback_fonts(subjects), progress.part(1, 2))?;
    printout.hidden_text = subjects.iter().map(|subject| embedded::word(subject.track())).collect();
    printout.warnings.extend(subjects.iter().filter_map(|subject| no_passengers(subject, options)));
    Ok(printout)
}

/// A page for each person in a game that is over.
pub fn certificates(game: &Game, options: &PrintOptions) -> Printout {
    let race = game.race();
    let honours = Honours { race, championship: game.championship(), table: &game.standings() };
    Printout::certificates(&honours, options, &fallback_fonts(&[Printable::Race(race.clone())]))
}

/// The heats and the table.
pub fn tournament(tournament: &Tournament, options: &PrintOptions) -> Printout {
    let mut typed: String = tournament.pupils.iter().map(|pupil| pupil.name.as_str()).collect();
    typed.push_str(&tournament.course.track().name);
    Printout::tournament(tournament, options, &fonts_for(&typed))
}

/// The pages can be printed, but nobody could finish the game on them.
fn no_passengers(subject: &Printable, options: &PrintOptions) -> Option<Message> {
    let track = subject.track();
    let has_too_few = track.passengers() < Car::PASSENGERS_NEEDED as usize;
    let is_hopeless = subject.rules(options).riverboat && has_too_few;
    is_hopeless.then(|| message!("setup-no-passengers", track = track.title()))
}

/// Writes `printout` to `file`. If that is cancelled or fails, the file stays as it was.
pub fn save_pdf(
    printout: &Printout,
    file: &Path,
    keep_going: &dyn Fn(u64) -> bool,
) -> Result<(), PrintError> {
    let pdf = pdf(printout, OnOpening::Show, keep_going)?;
    storage::save(file, &pdf).map_err(PrintError::Failed)
}

/// Writes `printout` to a temporary file, for a viewer to print. Returns the file.
pub fn save_pdf_for_viewer(
    printout: &Printout,
    keep_going: &dyn Fn(u64) -> bool,
) -> Result<PathBuf, PrintError> {
    let pdf = pdf(printout, OnOpening::OfferToPrint, keep_going)?;
    let name = FileKind::Pdf.suggest_name(&printout.title);
    storage::save_temporary(&name, &pdf).map_err(PrintError::Failed)
}

fn pdf(
    printout: &Printout,
    on_opening: OnOpening,
    keep_going: &dyn Fn(u64) -> bool,
) -> Result<Vec<u8>, PrintError> {
    let progress = PrintProgress::new(keep_going);
    let pdf = printout.to_pdf_with_progress(on_opening, progress)?;
    // The last chance to cancel.
    progress.report(1, 1)?;
    Ok(pdf)
}

/// The whole sheet as an SVG or a PNG file.
pub fn picture(
    subject: &Printable,
    kind: FileKind,
    language: Language,
) -> Result<Vec<u8>, Message> {
    picture_in(subject, kind, Style::new(Medium::Screen, language))
}

/// Like [`picture`], in a style of the caller's.
pub fn picture_in(subject: &Printable, kind: FileKind, style: Style) -> Result<Vec<u8>, Message> {
    let fonts = fallback_fonts(std::slice::from_ref(subject));
    match kind {
        FileKind::Svg => {
            let svg = print::to_svg(subject, style, &fonts);
            Ok(embedded::into_svg(&svg, subject.track()).into_bytes())
        }
        FileKind::Png => {
            Ok(embedded::into_png(&print::to_png(subject, style, &fonts)?, subject.track()))
        }
        _ => Err(message!("print-export-failed")),
    }
}

/// The line of par, if a page needs it and it can be proven.
fn par(
    subject: &Printable,
    options: &PrintOptions,
    progress: PrintProgress,
) -> Option<Vec<GridPoint>> {
    let rules = subject.rules(options);
    let is_handed_out = options.handouts.contains(&Handout::Solution);
    let is_needed = is_handed_out || options.shows_par || options.handouts.contains(&Handout::Log);
    if !rules.has_par() || !is_needed {
        return None;
    }
    let max_states = if is_handed_out { Budget::QUICK } else { PAR_BUDGET };
    let keep_searching =
        |states: u64| progress.report(states as usize, max_states as usize).is_ok();
    let mut budget = Budget::new(max_states, &keep_searching);
    let par = solver::par(&Terrain::new(subject.course()), &rules, &mut budget);
    par.proven().map(RacingLine::points)
}

/// The system's fonts for the characters that the built-in ones lack.
fn fallback_fonts(subjects: &[Printable]) -> Vec<Typeface> {
    fonts_for(&subjects.iter().map(Printable::typed_text).collect::<String>())
}

fn fonts_for(typed: &str) -> Vec<Typeface> {
    let files = storage::fonts_for(&Typeface::lacking(typed));
    files.into_iter().filter_map(|file| Typeface::new(file.name, file.bytes, file.index)).collect()
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;
    use crate::engine::rules::Rules;
    use crate::engine::track::Track;
    use crate::files::builtin::Builtin;
    use crate::testing::{english, ring, strip};

    fn printable(track: Track) -> Printable {
        subject(Content::Track(track))
    }

    fn booklet(keep_going: &dyn Fn(u64) -> bool) -> Result<Printout, Message> {
        let options = PrintOptions { handouts: [Handout::Log].into(), ..PrintOptions::default() };
        printout(&[printable(ring()), printable(strip())], &options, keep_going)
    }

    #[track_caller]
    fn assert_reports_progress(work: impl FnOnce(&dyn Fn(u64) -> bool)) {
        let reported = RefCell::new(Vec::new());
        work(&|percent| {
            reported.borrow_mut().push(percent);
            true
        });
        let mut reported = reported.into_inner();
        reported.dedup();
        assert!(reported.is_sorted() && reported.len() > 4, "{reported:?}");
        assert!((75..=100).contains(reported.last().unwrap()), "{reported:?}");
    }

    #[test]
    fn laying_out_reports_percentages_and_can_be_stopped() {
        assert_reports_progress(|keep_going| assert!(booklet(keep_going).is_ok()));
        for limit in [0, 30, 55, 80] {
            let cause = booklet(&|percent| percent < limit).unwrap_err();
            assert_eq!(cause, PrintError::Cancelled.into(), "{}", english(&cause));
        }
    }

    #[test]
    fn saving_reports_percentages_and_leaves_the_file_alone_if_it_is_stopped() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("out.pdf");
        std::fs::write(&file, "old").unwrap();
        let booklet = booklet(&|_| true).unwrap();
        for limit in [0, 30, 80, 100] {
            let saved = save_pdf(&booklet, &file, &|percent| percent < limit);
            assert_eq!(saved, Err(PrintError::Cancelled));
            assert_eq!(std::fs::read(&file).unwrap(), b"old");
        }
        assert_reports_progress(|keep_going| save_pdf(&booklet, &file, keep_going).unwrap());
        assert_eq!(std::fs::read(&file).unwrap(), booklet.to_pdf().unwrap());
    }

    #[test]
    fn rules_for_boats_on_a_track_without_passengers_are_warned_of() {
        let rules = Rules { riverboat: true, ..Rules::default() };
        let options = PrintOptions { rules, ..PrintOptions::default() };
        let warnings = |track| printout(&[printable(track)], &options, &|_| true).unwrap().warnings;
        assert!(english(&warnings(ring())[0]).contains("has no passengers"));
        let mut tracks = Builtin::ALL.iter().map(|builtin| builtin.track());
        assert_eq!(warnings(tracks.find(Track::is_river).unwrap()), []);
    }

    #[test]
    fn a_river_has_par_for_cars_but_not_for_boats() {
        let mut tracks = Builtin::ALL.iter().map(|builtin| builtin.track());
        let river = tracks.find(Track::is_river).unwrap();
        let has_par = |rules| {
            let options = PrintOptions { rules, ..PrintOptions::default() };
            par(&printable(river.clone()), &options, PrintProgress::new(&|_| true)).is_some()
        };
        assert!(has_par(Rules::default()));
        assert!(!has_par(Rules::default_for(&river)));
    }
}
