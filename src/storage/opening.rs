//! Opens whatever a user names: a file of any kind that we read, or a built-in track.

use std::fs::File;
use std::io::Read as _;
use std::path::{Path, PathBuf};

use super::{explain, names};
use crate::formats::Content;
use crate::language::{Message, message};
use crate::sources::{self, Builtin, Origin};
use crate::track::Course;

const MOST_MEGABYTES: u32 = 32;

#[derive(Clone, Debug)]
pub struct Opened {
    pub content: Content,
    pub warnings: Vec<Message>,
    /// Where Save may put it back. An imported or built-in track has no such place.
    pub home: Option<PathBuf>,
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

pub fn open(path: &Path) -> Result<Opened, Message> {
    if let Some(id) = path.to_str().filter(|id| id.starts_with(Builtin::PREFIX)) {
        let builtin = Builtin::find(id).ok_or(message!("open-no-such-builtin", id = id))?;
        return Ok(Opened {
            content: Content::Track(builtin.track()),
            warnings: Vec::new(),
            home: None,
        });
    }
    let (read, origin) = read_bytes(path)
        .and_then(|bytes| sources::read(&bytes, &names::bare_name(path)))
        .map_err(|cause| message!("open-failed", file = path, cause = cause))?;
    let in_file = |warning| message!("open-warning", file = path, warning = warning);
    Ok(Opened {
        content: read.content,
        warnings: read.warnings.into_iter().map(in_file).collect(),
        home: (origin == Origin::Native).then(|| path.to_owned()),
    })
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
