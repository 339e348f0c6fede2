//! Copies of unsaved work, for the start after a crash.
//!
//! Each window has a folder of its own, and holds a lock on it. The system drops the lock when the
//! process ends in any way, so a folder that can be locked has been left behind.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::{FileOnDisk, Opened, explain, open, save};
use crate::base::language::{Language, Message, message};
use crate::engine::track::Track;
use crate::files::formats::Content;
use crate::files::import::ImportOptions;
use crate::play::Game;

const LOCK: &str = "lock";
const TRACK: &str = "unsaved.track.json";
const GAME: &str = "unsaved.race.json";
const HOMES: &str = "homes.json";

#[derive(Debug)]
pub struct Recovery {
    folder: PathBuf,
    lock: File,
}

/// What was not saved.
#[derive(Clone, Debug, Default)]
pub struct UnsavedWork {
    pub track: Option<Track>,
    pub game: Option<Game>,
    /// The files that the track and the game belong to.
    pub files: [Option<FileOnDisk>; 2],
}

impl Recovery {
    /// A new folder within `parent`.
    pub fn begin(parent: &Path) -> Result<Self, Message> {
        let made = fs::create_dir_all(parent).and_then(|()| {
            let folder = tempfile::Builder::new().prefix("window-").tempdir_in(parent)?.keep();
            let lock = File::create(folder.join(LOCK))?;
            // Where files cannot be locked, a second window may offer this one's work.
            // That loses nothing.
            _ = lock.lock();
            Ok(Self { folder, lock })
        });
        made.map_err(|error| message!("save-failed", file = parent, cause = explain(&error)))
    }

    /// The newest folder that a window has left behind with work in it, and that work.
    /// One that cannot be read stays where it is.
    pub fn left_behind(parent: &Path) -> Option<(Self, UnsavedWork)> {
        let mut folders: Vec<PathBuf> =
            fs::read_dir(parent).ok()?.flatten().map(|entry| entry.path()).collect();
        folders.sort_by_cached_key(|folder| {
            std::cmp::Reverse(folder.metadata().and_then(|facts| facts.modified()).ok())
        });
        folders.into_iter().find_map(|folder| {
            let lock = File::options().write(true).open(folder.join(LOCK)).ok()?;
            if matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock)) {
                return None;
            }
            let files = fs::read(folder.join(HOMES)).unwrap_or_default();
            let files = serde_json::from_slice(&files).unwrap_or_default();
            let mut unsaved = UnsavedWork { files, ..UnsavedWork::default() };
            for Opened { content, .. } in [TRACK, GAME].into_iter().flat_map(|name| {
                open(&folder.join(name), &ImportOptions::default(), Language::default())
            }) {
                match content {
                    Content::Track(track) => unsaved.track = Some(track),
                    Content::Game(game) => unsaved.game = Some(game),
                }
            }
            (!unsaved.is_empty()).then_some((Self { folder, lock }, unsaved))
        })
    }

    pub fn keep(&self, unsaved: &UnsavedWork) -> Result<(), Message> {
        let texts = [
            unsaved.track.as_ref().map(crate::files::formats::write_track),
            unsaved.game.as_ref().map(crate::files::formats::write_game),
            // A path that is not Unicode is left out, and Save then asks for one.
            serde_json::to_string(&unsaved.files).ok().filter(|_| !unsaved.is_empty()),
        ];
        for (name, text) in [TRACK, GAME, HOMES].into_iter().zip(texts) {
            match text {
                Some(text) => save(&self.folder.join(name), text.as_bytes())?,
                None => _ = fs::remove_file(self.folder.join(name)),
            }
        }
        Ok(())
    }

    pub fn discard(self) {
        // The work goes first, while the lock still keeps other windows from offering it.
        _ = self.keep(&UnsavedWork::default());
        drop(self.lock);
        _ = fs::remove_dir_all(self.folder);
    }
}

impl UnsavedWork {
    pub fn is_empty(&self) -> bool {
        self.track.is_none() && self.game.is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{ring, strip};

    #[test]
    fn two_windows_keep_their_own_work_and_only_that_of_one_that_has_ended_is_offered() {
        let folder = tempfile::tempdir().unwrap();
        let offered =
            || Recovery::left_behind(folder.path()).and_then(|(_, unsaved)| unsaved.track);
        let [first, second] = [ring(), strip()].map(|track| {
            let recovery = Recovery::begin(folder.path()).unwrap();
            recovery.keep(&UnsavedWork { track: Some(track), ..UnsavedWork::default() }).unwrap();
            recovery
        });
        assert_eq!(offered(), None);
        drop(first);
        second.discard();
        assert_eq!([offered(), offered()], [Some(ring()), Some(ring())]);
        Recovery::left_behind(folder.path()).unwrap().0.discard();
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }
}
