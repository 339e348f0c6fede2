//! Opens whatever a user names: a file of any kind that we read, or a built-in track.

use std::fs::File;
use std::io::Read as _;
use std::path::Path;

use super::{FileOnDisk, explain, names};
use crate::base::language::{Language, Message, message};
use crate::engine::track::{Course, Track};
use crate::files::builtin::Builtin;
use crate::files::formats::{Content, WithWarnings};
use crate::files::import::{self, Bitmap, FileContent, ForeignFile, ImportOptions};

const MAX_MEGABYTES: u32 = 32;

#[derive(Clone, Debug)]
pub struct Opened {
    pub content: Content,
    pub warnings: Vec<Message>,
    /// Where Save may put it back. An imported or built-in track has no such place.
    pub file: Option<FileOnDisk>,
}

/// A file that is ours, or one that has yet to be made into a track.
pub enum Loaded {
    Ready(Opened),
    Foreign(ForeignFile),
}

impl Opened {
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
        Self { content: Content::Track(track), warnings: Vec::new(), file: None }
    }
}

/// `language` names a built-in track.
pub fn load(path: &Path, language: Language) -> Result<Loaded, Message> {
    if let Some(id) =
        path.to_str().filter(|id| id.to_ascii_lowercase().starts_with(Builtin::PREFIX))
    {
        let builtin = Builtin::find(id).ok_or(message!("open-no-such-builtin", id = id))?;
        return Ok(Loaded::Ready(builtin.track_in(language).into()));
    }
    let bytes = read_bytes(path).map_err(|cause| failed(path, cause))?;
    Ok(
        match import::read(&bytes, &names::bare_name(path)).map_err(|cause| failed(path, cause))? {
            FileContent::Native(read) => {
                Loaded::Ready(opened(path, read, Some(FileOnDisk::with(path, &bytes))))
            }
            FileContent::Foreign(source) => Loaded::Foreign(source),
        },
    )
}

/// Imports a file of another program with no questions asked.
pub fn open(path: &Path, options: &ImportOptions, language: Language) -> Result<Opened, Message> {
    let (mut opened, takes_options) = match load(path, language)? {
        Loaded::Ready(opened) => (opened, false),
        Loaded::Foreign(source) => {
            let read = source.track(options, &|_| true).map_err(|cause| failed(path, cause))?;
            (opened(path, read.map(Content::Track), None), source.takes_options())
        }
    };
    if !takes_options && *options != ImportOptions::default() {
        opened.warnings.push(in_file(path, message!("import-as-it-is")));
    }
    Ok(opened)
}

pub fn open_picture(path: &Path) -> Result<Bitmap, Message> {
    read_bytes(path).and_then(|bytes| Bitmap::decode(&bytes)).map_err(|cause| failed(path, cause))
}

fn opened(path: &Path, read: WithWarnings<Content>, file: Option<FileOnDisk>) -> Opened {
    let warnings = read.warnings.into_iter().map(|warning| in_file(path, warning)).collect();
    Opened { content: read.content, warnings, file }
}

fn in_file(path: &Path, warning: Message) -> Message {
    message!("open-warning", file = path, warning = warning)
}

fn failed(path: &Path, cause: Message) -> Message {
    message!("open-failed", file = path, cause = cause)
}

pub(super) fn read_bytes(path: &Path) -> Result<Vec<u8>, Message> {
    let most = u64::from(MAX_MEGABYTES) << 20;
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(most + 1).read_to_end(&mut bytes))
        .map_err(|error| explain(&error))?;
    if bytes.len() as u64 > most {
        return Err(message!("limit-file", limit = MAX_MEGABYTES));
    }
    Ok(bytes)
}
