//! What the library exports. All of it is promised for good, so it hides the model behind a few
//! plain types.

mod race;
mod track;

use std::fmt;
use std::path::Path;

pub use race::{Car, Level, Preset, Race};
pub use track::{Problem, Track};

use crate::base::language::{Language, Message, is_direction_mark};
use crate::files::import::ImportOptions;
use crate::files::storage::{self, Opened};

/// Why something could not be done. It displays as a sentence in English, whose wording may change.
#[derive(Clone, Debug)]
pub struct Error(String);

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

fn open_file(path: &Path) -> Result<Opened, Error> {
    storage::open(path, &ImportOptions::default(), Language::default()).map_err(error)
}

fn error(cause: impl Into<Message>) -> Error {
    Error(english(&cause.into()))
}

fn english(message: &Message) -> String {
    Language::default().say(message).replace(is_direction_mark, "")
}
