//! The file that a piece of work belongs to, and noticing when something else writes to it.
//!
//! A file counts as changed when its content is different. Its time would miss a quick change,
//! and raise a false alarm when a backup program merely touches it.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{self, Path, PathBuf};
use std::time::SystemTime;

use super::{Opened, opening, save};
use crate::base::language::Message;

/// A file as it was when we last read or wrote it.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct FileOnDisk {
    pub path: PathBuf,
    /// Of its content. One that another release has kept may differ, which costs only a question.
    fingerprint: u64,
}

impl FileOnDisk {
    pub fn save(path: &Path, bytes: &[u8]) -> Result<Self, Message> {
        save(path, bytes)?;
        Ok(Self::with(path, bytes))
    }

    /// Whether someone else has written to it since. One that is gone has nothing to lose.
    pub fn has_changed(&self) -> bool {
        self.path.is_file() && fingerprint_now(&self.path) != Some(self.fingerprint)
    }

    pub(super) fn with(path: &Path, bytes: &[u8]) -> Self {
        let path = path::absolute(path).unwrap_or_else(|_| path.to_owned());
        Self { path, fingerprint: fingerprint(bytes) }
    }
}

/// Tells of each change to a file once. Asking is cheap: the file is read only when its size or
/// its time is different.
pub struct FileWatcher {
    path: PathBuf,
    /// There is none while the file is gone, or cannot be read.
    fingerprint: Option<u64>,
    size_and_time: Option<(u64, SystemTime)>,
}

impl FileWatcher {
    pub fn new(file: FileOnDisk) -> Self {
        Self { path: file.path, fingerprint: Some(file.fingerprint), size_and_time: None }
    }

    /// Whether the content is different from when this was last asked.
    pub fn has_changed_again(&mut self) -> bool {
        let size_and_time = size_and_time(&self.path);
        if size_and_time.is_some() && size_and_time == self.size_and_time {
            return false;
        }
        self.size_and_time = size_and_time;
        let before = self.fingerprint;
        self.fingerprint = fingerprint_now(&self.path);
        self.fingerprint != before
    }

    /// What the file holds now, if that is a track or a game of ours.
    pub fn open(&self) -> Option<Opened> {
        opening::open_native(&self.path)
    }
}

fn size_and_time(path: &Path) -> Option<(u64, SystemTime)> {
    let metadata = path.metadata().ok()?;
    Some((metadata.len(), metadata.modified().ok()?))
}

fn fingerprint_now(path: &Path) -> Option<u64> {
    // Reading a pipe or a device could wait for ever.
    if !path.is_file() {
        return None;
    }
    let bytes = opening::read_bytes(path).ok()?;
    Some(fingerprint(&bytes))
}

fn fingerprint(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    hasher.finish()
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_watcher_tells_of_each_change_once_and_of_no_mere_touch() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.track.json");
        let mut watcher = FileWatcher::new(FileOnDisk::save(&path, b"first").unwrap());
        assert!(!watcher.has_changed_again());

        let file = fs::File::options().write(true).open(&path).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
        assert!(!watcher.has_changed_again());

        fs::write(&path, "second").unwrap();
        assert!(watcher.has_changed_again());
        assert!(!watcher.has_changed_again());

        fs::remove_file(&path).unwrap();
        assert!(watcher.has_changed_again());
        assert!(!watcher.has_changed_again());
    }
}
