//! Versions, and the migrations between them.
//!
//! Each [`Format`] lists its own versions. A file is read into today's structs, and the migrations
//! of all versions later than its own are then run on them, oldest first. A file is written with
//! the lowest version that holds its content, so that older releases open whatever they can.
//!
//! A file inside another, such as the track of a race, has a version of its own, and is migrated
//! by itself. `docs/file-formats.md` has the steps for adding a version.

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::ReadError;
use super::json::{self, FilePart, JsonPath, Number};
use crate::base::language::message;

const FIRST_VERSION: u32 = 1;

/// The struct that mirrors a whole file.
pub trait Format: DeserializeOwned + 'static {
    /// What the file has in its field `format`.
    const NAME: &str;

    /// Where the check of its size begins.
    const PART: FilePart;

    /// Version 2, version 3 and so on.
    const LATER_VERSIONS: &[Version<Self>];

    /// Its fields `format` and `version`.
    fn header(&self) -> Header;

    /// Refuses `text` if a file inside it is too new. It must look at nothing but versions.
    fn check_inner_versions(_text: &str) -> Result<(), ReadError> {
        Ok(())
    }
}

/// How a version differs from the one before it.
pub struct Version<File> {
    /// Whether a file that is about to be written holds what no earlier version can.
    pub is_needed_by: fn(&File) -> bool,
    /// Makes a file of the version before mean in this one what it meant then. If this version
    /// only adds something, there is nothing to do.
    pub migrate: fn(&mut File),
}

pub fn latest<File: Format>() -> u32 {
    FIRST_VERSION + File::LATER_VERSIONS.len() as u32
}

/// The version to write `file` with.
pub fn lowest_for<File: Format>(file: &File) -> Number {
    let mut lowest = FIRST_VERSION;
    for (number, version) in (FIRST_VERSION + 1..).zip(File::LATER_VERSIONS) {
        if (version.is_needed_by)(file) {
            lowest = number;
        }
    }
    lowest.into()
}

/// Checks the format and the version of a file that was just parsed, and brings it up to date.
pub fn migrate<File: Format>(file: &mut File, at: JsonPath) -> Result<(), ReadError> {
    let own_version = file.header().check::<File>(at)?;
    for (number, version) in (FIRST_VERSION + 1..).zip(File::LATER_VERSIONS) {
        if number > own_version {
            (version.migrate)(file);
        }
    }
    Ok(())
}

/// The two fields that every file has.
///
/// They are read by themselves first. A newer file may not fit today's structs or limits, and
/// should be refused for being newer, not for what it has added.
#[derive(Deserialize)]
#[serde(expecting = "a Racetrack file")]
pub struct Header {
    #[serde(default)]
    format: String,
    version: Option<Number>,
}

impl Header {
    pub fn new(format: &str, version: Number) -> Self {
        Self { format: format.to_owned(), version: Some(version) }
    }

    /// It also refuses a text that is not JSON.
    pub fn read(text: &str) -> Result<Self, ReadError> {
        json::parse(text)
    }

    pub fn is<File: Format>(&self) -> bool {
        self.format.eq_ignore_ascii_case(File::NAME)
    }

    /// Parses all of the text that this header was read from. The file has yet to be migrated.
    pub fn parse_file<File: Format>(&self, text: &str) -> Result<File, ReadError> {
        self.check::<File>(JsonPath::Root)?;
        json::check_size(text, File::PART)?;
        let parsed = json::parse(text);
        if parsed.is_err() {
            // A newer file inside this one may be the real cause.
            File::check_inner_versions(text)?;
        }
        parsed
    }

    pub fn check_not_newer<File: Format>(&self) -> Result<(), ReadError> {
        match self.version {
            Some(Number(version)) if version > latest::<File>().into() => {
                Err(ReadError::Newer(message!("file-newer-version", version = version)))
            }
            _ => Ok(()),
        }
    }

    /// Returns the version, if this is the header of a `File` that we can read.
    fn check<File: Format>(&self, at: JsonPath) -> Result<u32, ReadError> {
        if !self.is::<File>() {
            return Err(at
                .key("format")
                .error(message!("file-wrong-format", expected = File::NAME)));
        }
        self.check_not_newer::<File>()?;
        // A missing version is left for the parser of the whole file to name.
        let version = self.version.unwrap_or(FIRST_VERSION.into());
        at.key("version").whole_number(version, FIRST_VERSION..=latest::<File>())
    }
}
