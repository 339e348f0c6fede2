//! Our versioned files: text to model and back. `docs/file-formats.md` describes them.
//!
//! Each format has plain structs that mirror its JSON. They are kept apart from the model, so
//! that renaming a field there cannot break a saved file.

mod championship_file;
mod course_file;
mod field;
mod json;
mod player_file;
mod race_file;
mod records_file;
mod rules_file;
mod settings_file;
mod size_check;
mod spelling;
mod state_report;
mod text;
mod track_file;

pub use course_file::CourseFile;
pub use json::{Number, pretty};
pub use records_file::{Record, Records, read_records, write_records};
pub use settings_file::{Preferences, Settings, Theme, read_settings, write_settings};
pub use spelling::Keyword;
pub use state_report::StateReport;
pub use text::decode;

use self::championship_file::ChampionshipFile;
use self::field::Field;
use self::json::Header;
use self::race_file::RaceFile;
use self::track_file::TrackFile;
use crate::base::language::{Message, message};
use crate::engine::track::Track;
use crate::play::Game;

/// What a file that people open can hold.
#[derive(Clone, Debug)]
pub enum Content {
    Track(Track),
    /// A race or a championship.
    Game(Game),
}

/// Something that was read, and what its reader had to skip or guess.
#[derive(Clone, Debug)]
pub struct WithWarnings<T> {
    pub content: T,
    pub warnings: Vec<Message>,
}

impl<T> WithWarnings<T> {
    pub fn clean(content: T) -> Self {
        Self { content, warnings: Vec::new() }
    }

    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> WithWarnings<U> {
        WithWarnings { content: convert(self.content), warnings: self.warnings }
    }

    /// With the warnings of an earlier step in front of its own.
    pub fn after(self, earlier: impl IntoIterator<Item = Message>) -> Self {
        Self { warnings: earlier.into_iter().chain(self.warnings).collect(), ..self }
    }
}

/// Reads a track, a race or a championship. A refusal names the place and the cause.
pub fn read(text: &str) -> Result<WithWarnings<Content>, Message> {
    let header = Header::of(text)?;
    let top = Field::Top;
    if header.is(TrackFile::FORMAT) {
        header.read(text, |file: TrackFile| file.into_track(top).map(Content::Track))
    } else if header.is(RaceFile::FORMAT) {
        header.read(text, |file: RaceFile| file.into_game(top, None).map(Content::Game))
    } else if header.is(ChampionshipFile::FORMAT) {
        header.read(text, |file: ChampionshipFile| file.into_game().map(Content::Game))
    } else {
        Err(message!("file-unknown-format"))
    }
}

/// One of the words that files and commands share, such as a steering.
pub fn read_word<Word: Keyword>(text: &str) -> Result<Word, Message> {
    Field::Top.word(text)
}

pub fn write_track(track: &Track) -> String {
    pretty(&TrackFile::from(track))
}

/// A championship file if the game is part of one, and a race file if not.
pub fn write_game(game: &Game) -> String {
    match game.championship() {
        Some(championship) => pretty(&ChampionshipFile::new(championship, game)),
        None => pretty(&RaceFile::from(game)),
    }
}

#[cfg(test)]
mod schema;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tests_of_version_one;
