//! Opens whatever a user names: a file of any kind that we read, or a built-in track.

use std::fs::File;
use std::io::Read as _;
use std::path::Path;

use super::{OwnFile, explain, names};
use crate::formats::{Content, Read};
use crate::language::{Language, Message, message};
use crate::sources::{self, Bitmap, Builtin, Found, Source, Wishes};
use crate::track::{Course, Track};

const MOST_MEGABYTES: u32 = 32;

#[derive(Clone, Debug)]
pub struct Opened {
    pub content: Content,
    pub warnings: Vec<Message>,
    /// Where Save may put it back. An imported or built-in track has no such place.
    pub home: Option<OwnFile>,
}

/// A file that is ours, or one that has yet to be made into a track.
pub enum Arrival {
    Ready(Opened),
    Foreign(Source),
}

impl Opened {
    /// The track, or the course that the race is run on.
    pub fn course(&self) -> Course {
        match &self.content {
            Content::Track(track) => Course::new(track.clone()),
            Content::Game(game) => Course::clone(game.contest().course()),
        }
    }
}

impl From<Track> for Opened {
    fn from(track: Track) -> Self {
        Self { content: Content::Track(track), warnings: Vec::new(), home: None }
    }
}

/// `language` names a built-in track.
pub fn fetch(path: &Path, language: Language) -> Result<Arrival, Message> {
    if let Some(id) =
        path.to_str().filter(|id| id.to_ascii_lowercase().starts_with(Builtin::PREFIX))
    {
        let builtin = Builtin::find(id).ok_or(message!("open-no-such-builtin", id = id))?;
        return Ok(Arrival::Ready(builtin.track_in(language).into()));
    }
    let bytes = read_bytes(path).map_err(|cause| failed(path, cause))?;
    Ok(
        match sources::read(&bytes, &names::bare_name(path)).map_err(|cause| failed(path, cause))? {
            Found::Native(read) => {
                Arrival::Ready(opened(path, read, Some(OwnFile::with(path, &bytes))))
            }
            Found::Foreign(source) => Arrival::Foreign(source),
        },
    )
}

/// Imports a file of another program with no questions asked.
pub fn open(path: &Path, wishes: &Wishes, language: Language) -> Result<Opened, Message> {
    let (mut opened, takes_wishes) = match fetch(path, language)? {
        Arrival::Ready(opened) => (opened, false),
        Arrival::Foreign(source) => {
            let read = source.track(wishes, &|_| true).map_err(|cause| failed(path, cause))?;
            (opened(path, read.map(Content::Track), None), source.takes_wishes())
        }
    };
    if !takes_wishes && *wishes != Wishes::default() {
        opened.warnings.push(in_file(path, message!("import-as-it-is")));
    }
    Ok(opened)
}

pub fn open_picture(path: &Path) -> Result<Bitmap, Message> {
    read_bytes(path).and_then(|bytes| Bitmap::decode(&bytes)).map_err(|cause| failed(path, cause))
}

fn opened(path: &Path, read: Read<Content>, home: Option<OwnFile>) -> Opened {
    let warnings = read.warnings.into_iter().map(|warning| in_file(path, warning)).collect();
    Opened { content: read.content, warnings, home }
}

fn in_file(path: &Path, warning: Message) -> Message {
    message!("open-warning", file = path, warning = warning)
}

fn failed(path: &Path, cause: Message) -> Message {
    message!("open-failed", file = path, cause = cause)
}

pub(super) fn read_bytes(path: &Path) -> Result<Vec<u8>, Message> {
    let most = u64::from(MOST_MEGABYTES) << 20;
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(most + 1).read_to_end(&mut bytes))
        .map_err(|error| explain(&error))?;
    if bytes.len() as u64 > most {
        return Err(message!("limit-file", limit = MOST_MEGABYTES));
    }
    Ok(bytes)
}
