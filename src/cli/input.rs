//! Opens a command's input, showing progress, and passes on its warnings.

use std::path::Path;
use std::sync::Arc;

use super::progress;
use super::terminal::{self, Failure};
use crate::base::language::{Language, message};
use crate::engine::track::Course;
use crate::files::export;
use crate::files::import::ImportOptions;
use crate::files::storage::{self, Opened};
use crate::render::print::Printable;

pub fn open(path: &Path, options: &ImportOptions, language: Language) -> Result<Opened, Failure> {
    let opened = progress::in_percent(&message!("task-opening"), |keep_going| {
        storage::open_with_progress(path, options, language, keep_going)
    })?;
    terminal::warn(&opened.warnings);
    Ok(opened)
}

/// The track in the file, or the one that its race is run on.
pub fn course(path: &Path) -> Result<Arc<Course>, Failure> {
    let opened = open(path, &ImportOptions::default(), Language::default())?;
    Ok(progress::during(message!("task-opening"), |_| Arc::new(opened.course())))
}

pub fn printable(
    path: &Path,
    options: &ImportOptions,
    language: Language,
) -> Result<Printable, Failure> {
    let opened = open(path, options, language)?;
    Ok(progress::during(message!("task-opening"), |_| export::subject(opened.content)))
}
