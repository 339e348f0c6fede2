//! Opens whatever a user names: a file of any kind that we read, or a built-in track.
//!
//! Every error and every warning that leaves here names the file.

use std::fs::File;
use std::io::Read as _;
use std::path::Path;

use super::{FileKind, FileOnDisk, explain, names};
use crate::base::language::{Language, Message, message};
use crate::classroom::referee::{Log, Quantity};
use crate::classroom::tournament::Tournament;
use crate::engine::track::{Course, Track};
use crate::files::builtin::Builtin;
use crate::files::formats::{self, Content, WithWarnings};
use crate::files::import::{self, Bitmap, FileContent, ForeignFile, ImportOptions};

const MAX_MEGABYTES: u32 = 32;
/// A phone's photo of 200 megapixels has up to about 100.
const MAX_PICTURE_MEGABYTES: u32 = 128;

#[derive(Clone, Debug)]
pub struct Opened {
    pub content: Content,
    pub warnings: Vec<Message>,
    /// Where Save may put it back. An imported or built-in track has no such place.
    pub file: Option<FileOnDisk>,
    /// False for an import that a person should look at. The first warning then says why.
    pub is_sure: bool,
    /// In how many ways it could have been read.
    pub choices: usize,
}

pub struct OpenedTournament {
    pub tournament: Tournament,
    pub warnings: Vec<Message>,
    pub file: FileOnDisk,
}

/// A file that is ours, or one that has yet to be made into a track.
#[expect(clippy::large_enum_variant, reason = "one is made for a file, and taken apart at once")]
pub enum Loaded {
    Ready(Opened),
    Foreign(ForeignFile),
}

impl Opened {
    /// Something that is in no file, and in no doubt.
    pub fn new(content: Content, warnings: Vec<Message>) -> Self {
        Self { content, warnings, file: None, is_sure: true, choices: 1 }
    }

    /// The track, or the course that the race is run on.
    pub fn course(&self) -> Course {
        match &self.content {
            Content::Track(track) => Course::new(track.clone()),
            Content::Game(game) => Course::clone(game.lineup().course()),
        }
    }
}

impl From<Track> for Opened {
    fn from(track: Track) -> Self {
        Self::new(Content::Track(track), Vec::new())
    }
}

/// `language` is that of a built-in track's name.
pub fn load(path: &Path, language: Language) -> Result<Loaded, Message> {
    if let Some(id) = path.to_str()
        && id.to_ascii_lowercase().starts_with(Builtin::PREFIX)
    {
        let builtin = Builtin::find(id).ok_or(message!("open-no-such-builtin", id = id))?;
        return Ok(Loaded::Ready(builtin.track_in(language).into()));
    }
    if !path.exists()
        && let Some(shared) = path.to_str().and_then(formats::read_code)
    {
        let shared = shared?;
        return Ok(Loaded::Ready(Opened::new(shared.content, shared.warnings)));
    }
    let bytes = read_bytes(path).map_err(|cause| failed(path, cause))?;
    match import::read(&bytes, &names::bare_name(path)) {
        Ok(FileContent::Native(read)) => {
            // Saving must not replace a message that only holds a code.
            let is_ours = formats::decode(&bytes).is_ok_and(|it| it.trim_start().starts_with('{'));
            let file = is_ours.then(|| FileOnDisk::with(path, &bytes));
            Ok(Loaded::Ready(opened(path, read, file)))
        }
        Ok(FileContent::Foreign(file)) => Ok(Loaded::Foreign(file)),
        Err(cause) => Err(failed(path, native_fault(path, &bytes).unwrap_or(cause))),
    }
}

/// What is wrong with a file that is named as one of ours. One that is damaged at its very start
/// is taken for another program's, whose reader would name the wrong cause.
fn native_fault(path: &Path, bytes: &[u8]) -> Option<Message> {
    match FileKind::of(path)? {
        FileKind::Track | FileKind::Race | FileKind::Championship => {
            let is_json_object = bytes.trim_ascii_start().starts_with(b"{");
            if is_json_object { None } else { read_native(bytes).err() }
        }
        _ => None,
    }
}

fn read_native(bytes: &[u8]) -> Result<WithWarnings<Content>, Message> {
    formats::read(&formats::decode(bytes)?)
}

/// Imports a file of another program with no questions asked.
pub fn open(path: &Path, options: &ImportOptions, language: Language) -> Result<Opened, Message> {
    open_with_progress(path, options, language, &|_| true)
}

/// `keep_going` is told how far an import has come, in percent, and stops it by returning false.
pub fn open_with_progress(
    path: &Path,
    options: &ImportOptions,
    language: Language,
    keep_going: &dyn Fn(u64) -> bool,
) -> Result<Opened, Message> {
    let mut takes_options = false;
    let mut opened = match load(path, language)? {
        Loaded::Ready(_) if options.choice > 0 => {
            return Err(failed(path, message!("import-no-such-choice", count = 1)));
        }
        Loaded::Ready(opened) => opened,
        Loaded::Foreign(file) => {
            takes_options = file.takes_options();
            let import = file.import(options, keep_going).map_err(|cause| failed(path, cause))?;
            let is_sure = import.doubt.is_none();
            let choices = import.choices;
            let read = WithWarnings::from(import).map(Content::Track);
            Opened { is_sure, choices, ..opened(path, read, None) }
        }
    };
    let only_the_choice = ImportOptions { choice: options.choice, ..ImportOptions::default() };
    if !takes_options && *options != only_the_choice {
        opened.warnings.push(in_file(path, message!("import-as-it-is")));
    }
    Ok(opened)
}

/// For a file that the user has not asked for just now: a recent one, a copy for recovery, or one
/// that has changed. Nothing is imported, and anything but a plain file of ours is passed over.
pub fn open_native(path: &Path) -> Option<Opened> {
    // Reading a pipe or a device could wait for ever.
    if !path.is_file() {
        return None;
    }
    let bytes = read_bytes(path).ok()?;
    let read = read_native(&bytes).ok()?;
    Some(opened(path, read, Some(FileOnDisk::with(path, &bytes))))
}

/// There is none if the file is no tournament.
pub fn open_tournament(path: &Path) -> Option<Result<OpenedTournament, Message>> {
    let bytes = read_bytes(path).ok()?;
    let text = formats::decode(&bytes).ok().filter(|text| formats::is_tournament(text))?;
    Some(match formats::read_tournament(&text) {
        Ok(read) => Ok(OpenedTournament {
            tournament: read.content,
            warnings: read.warnings.into_iter().map(|warning| in_file(path, warning)).collect(),
            file: FileOnDisk::with(path, &bytes),
        }),
        Err(cause) => Err(failed(path, cause)),
    })
}

/// A log of moves. Without a header, it holds positions.
pub fn open_log(path: &Path) -> Result<Log, Message> {
    let text = read_bytes(path).and_then(|bytes| formats::decode(&bytes));
    let log = text.and_then(|text| formats::read_log(&text, Quantity::Positions));
    match log.map_err(|cause| failed(path, cause))? {
        log if log.entries.is_empty() => Err(failed(path, message!("log-empty"))),
        log => Ok(log),
    }
}

pub fn open_picture(path: &Path) -> Result<Bitmap, Message> {
    let picture = read_bytes(path).and_then(|bytes| Bitmap::decode(&bytes));
    picture.map_err(|cause| failed(path, cause))
}

fn opened(path: &Path, read: WithWarnings<Content>, file: Option<FileOnDisk>) -> Opened {
    let warnings = read.warnings.into_iter().map(|warning| in_file(path, warning)).collect();
    Opened { file, ..Opened::new(read.content, warnings) }
}

fn in_file(path: &Path, warning: Message) -> Message {
    message!("open-warning", file = path, warning = warning)
}

fn failed(path: &Path, cause: Message) -> Message {
    message!("open-failed", file = path, cause = cause)
}

pub(super) fn read_bytes(path: &Path) -> Result<Vec<u8>, Message> {
    let file = File::open(path).map_err(|error| explain(&error))?;
    let mut bytes = Vec::new();
    if is_read_whole(&file, MAX_MEGABYTES, &mut bytes)? {
        Ok(bytes)
    } else if !Bitmap::is_picture(&bytes) {
        Err(message!("limit-file", limit = MAX_MEGABYTES))
    } else if is_read_whole(&file, MAX_PICTURE_MEGABYTES, &mut bytes)? {
        Ok(bytes)
    } else {
        Err(message!("limit-file", limit = MAX_PICTURE_MEGABYTES))
    }
}

/// Reads on into `bytes`, and tells whether the file ends within so many `megabytes` in all.
fn is_read_whole(file: &File, megabytes: u32, bytes: &mut Vec<u8>) -> Result<bool, Message> {
    let max_bytes = u64::from(megabytes) << 20;
    // One byte more than the limit shows that the file is past it, without reading it all.
    let mut rest = file.take(max_bytes + 1 - bytes.len() as u64);
    rest.read_to_end(bytes).map_err(|error| explain(&error))?;
    Ok(bytes.len() as u64 <= max_bytes)
}

#[cfg(test)]
mod tests {
    use std::io::Write as _;

    use super::*;
    use crate::testing::english;

    #[test]
    fn a_picture_may_be_larger_than_other_files() {
        let read = |beginning: &[u8], megabytes: u64| {
            let mut file = tempfile::NamedTempFile::new().unwrap();
            file.write_all(beginning).unwrap();
            file.as_file().set_len(megabytes << 20).unwrap();
            read_bytes(file.path()).map(|bytes| bytes.len() >> 20).map_err(|it| english(&it))
        };
        let jpeg = b"\xFF\xD8\xFF";
        assert_eq!(read(jpeg, 33), Ok(33));
        assert!(read(jpeg, 129).unwrap_err().contains("limit of 128 MB"));
        assert!(read(b"x,y", 33).unwrap_err().contains("limit of 32 MB"));
    }
}
