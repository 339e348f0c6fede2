//! Our own files: text to model and back. `docs/file-formats.md` describes them.
//!
//! Each format has plain structs, named `...File`, that mirror its JSON. They are kept apart from
//! the model, so that renaming a field there cannot break a saved file. Reading parses the text
//! into them, brings an older [`version`] up to date, and then checks each value on its way into
//! the model. Writing goes the other way, and cannot fail.
//!
//! A field that no struct knows is warned of, carried in the model, and written back. Only what
//! would change the game if it were skipped is refused.

mod championship_file;
mod code;
mod command_file;
mod driver_word;
pub mod embedded;
mod error;
mod fingerprint;
mod json;
mod keywords;
mod letter_file;
mod mistake;
mod paper_log;
mod profile_file;
mod race_file;
mod records;
mod records_file;
mod room_file;
mod settings;
mod settings_file;
mod state_report;
mod text;
mod tournament_file;
mod track_file;
mod version;
mod visit_file;
mod warnings;

pub use code::{read_code, write_code};
pub use command_file::{read_wish, write_command, write_wish};
pub use error::ReadError;
pub use json::{Number, pretty};
pub use keywords::Keyword;
pub use letter_file::{read_correspondence, read_letter, write_correspondence, write_letter};
pub use mistake::Mistake;
pub use paper_log::{read_log, write_log};
pub use race_file::CourseFile;
pub use records::{Record, RecordChange, Records};
pub use records_file::{read_records, write_records};
pub use room_file::{read_room, write_act, write_room};
pub use settings::{Preferences, Settings, Theme, VectorView};
pub use settings_file::{read_settings, write_settings};
pub use state_report::StateReport;
pub use text::decode;
pub use tournament_file::{is_tournament, read_tournament, write_results, write_tournament};
pub use visit_file::{VisitNote, read_visit, write_visit};
pub use warnings::WithWarnings;

use self::championship_file::ChampionshipFile;
use self::json::JsonPath;
use self::race_file::RaceFile;
use self::tournament_file::TournamentFile;
use self::track_file::TrackFile;
use self::version::Header;
use self::warnings::Warnings;
use crate::base::language::{Message, message};
use crate::engine::rules::Driver;
use crate::engine::track::Track;
use crate::play::Game;

/// What a file that people open can hold.
#[derive(Clone, Debug)]
pub enum Content {
    Track(Track),
    /// A race or a championship.
    Game(Game),
}

/// Reads a track, a race or a championship. A refusal names the place and the cause.
pub fn read(text: &str) -> Result<WithWarnings<Content>, Message> {
    let header = Header::read(text)?;
    let mut warnings = Warnings::default();
    let content = if header.is::<TrackFile>() {
        let file: TrackFile = header.parse_file(text)?;
        Content::Track(file.into_track(JsonPath::Root, &mut warnings)?)
    } else if header.is::<RaceFile>() {
        let file: RaceFile = header.parse_file(text)?;
        Content::Game(file.into_game(JsonPath::Root, None, &mut warnings)?)
    } else if header.is::<ChampionshipFile>() {
        let file: ChampionshipFile = header.parse_file(text)?;
        Content::Game(file.into_game(&mut warnings)?)
    } else if header.is::<TournamentFile>() {
        return Err(message!("file-is-tournament"));
    } else {
        return Err(message!("file-unknown-format"));
    };
    Ok(warnings.attach_to(content))
}

/// One of the words that files and commands share, such as a steering.
pub fn read_word<Word: Keyword>(text: &str) -> Result<Word, Message> {
    Ok(JsonPath::Root.keyword(text)?)
}

/// The word for who drives, such as `level3` or `expert:bold`.
pub fn read_driver(text: &str) -> Result<Driver, Message> {
    Ok(driver_word::read(JsonPath::Root, text)?)
}

pub fn write_track(track: &Track) -> String {
    pretty(&TrackFile::with_tracing(track))
}

/// A championship file if the game is part of one, and a race file if not.
pub fn write_game(game: &Game) -> String {
    match game.championship() {
        Some(championship) => pretty(&ChampionshipFile::new(championship, game)),
        None => pretty(&RaceFile::of_game(game)),
    }
}

#[cfg(test)]
mod schema;
#[cfg(test)]
mod tests;
