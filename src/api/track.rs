//! Tracks: loading, saving, checking, solving and printing.

use std::path::Path;
use std::sync::Arc;

use super::{Error, english, error, open_file};
use crate::base::language::Language;
use crate::design::generator::{Recipe, TrackKind};
use crate::engine::check::{self, Severity};
use crate::engine::rules::Rules;
use crate::engine::solver::{self, Budget, Terrain};
use crate::engine::track::Course;
use crate::files::{export, formats, storage};
use crate::render::print::{PrintOptions, Printable};

/// A track, finished or not.
#[derive(Clone, Debug)]
pub struct Track {
    pub(super) course: Arc<Course>,
    warnings: Vec<String>,
}

/// Something that is wrong with a track.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Problem {
    /// Whether it keeps the track from being raced. If not, it is a warning.
    pub is_error: bool,
    /// What it is and how to mend it, in English.
    pub message: String,
}

impl Track {
    /// Opens a track file, any file that can be imported, the track of a race, or a built-in
    /// track such as `builtin:oval`.
    ///
    /// # Errors
    /// If the file cannot be read, or is none of these.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let opened = open_file(path.as_ref())?;
        Ok(Self {
            course: Arc::new(opened.course()),
            warnings: opened.warnings.iter().map(english).collect(),
        })
    }

    /// A new circuit for one page, as `racetrack generate` makes for this seed.
    ///
    /// # Errors
    /// If the seed gives no track that can be raced.
    pub fn generate(seed: u64) -> Result<Self, Error> {
        let recipe = Recipe::standard(TrackKind::Circuit, seed);
        let track = recipe.track(Language::default()).map_err(error)?;
        Ok(Self { course: Arc::new(Course::new(track)), warnings: Vec::new() })
    }

    /// Writes a track file, whole or not at all.
    ///
    /// # Errors
    /// If the file cannot be written. An older one is then as it was.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        let text = formats::write_track(self.course.track());
        storage::save(path.as_ref(), text.as_bytes()).map_err(error)
    }

    /// It may be empty.
    #[must_use]
    pub fn name(&self) -> &str {
        &self.course.track().name
    }

    /// What had to be guessed or skipped when it was opened.
    #[must_use]
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// What `racetrack check` finds, the errors first.
    #[must_use]
    pub fn problems(&self) -> Vec<Problem> {
        let problem = |found: check::Problem| Problem {
            is_error: found.severity == Severity::Error,
            message: english(&found.message),
        };
        check::problems(&Terrain::new(&self.course), &|_| true).into_iter().map(problem).collect()
    }

    /// The fewest moves that finish it under the beginner rules. There is none if it cannot be
    /// finished, or if the budget of `racetrack solve` does not prove it.
    #[must_use]
    pub fn par(&self) -> Option<usize> {
        let mut budget = Budget::new(Budget::DEFAULT, &|_| true);
        let par = solver::par(&Terrain::new(&self.course), &Rules::default(), &mut budget);
        par.proven().map(|line| line.changes.len())
    }

    /// Its sheets as a PDF, on A4 with squares of 5 mm.
    ///
    /// # Errors
    /// If that would take more than 500 pages.
    pub fn to_pdf(&self) -> Result<Vec<u8>, Error> {
        let subject = Printable::Track(Arc::clone(&self.course));
        let rules = Rules::default_for(self.course.track());
        let options = PrintOptions { rules, ..PrintOptions::default() };
        let printout = export::printout(&[subject], &options, &|_| true);
        printout.map_err(error)?.to_pdf().map_err(error)
    }
}
