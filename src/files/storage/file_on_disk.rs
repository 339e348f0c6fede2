//! The file that a piece of work belongs to, as it was when we last saw it.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{self, Path, PathBuf};

use super::{opening, save};
use crate::base::language::Message;

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct FileOnDisk {
    pub path: PathBuf,
    /// Of its content. Its time would miss a quick change, and cry wolf at a mere touch.
    /// One that another release has kept may differ, which costs only a question.
    fingerprint: u64,
}

impl FileOnDisk {
    pub fn save(path: &Path, bytes: &[u8]) -> Result<Self, Message> {
        save(path, bytes).map(|()| Self::with(path, bytes))
    }

    /// Whether someone else has written to it since. One that is gone has nothing to lose.
    pub fn has_changed(&self) -> bool {
        self.path.is_file()
            && !opening::read_bytes(&self.path)
                .is_ok_and(|bytes| Self::with(&self.path, &bytes) == *self)
    }

    pub(super) fn with(path: &Path, bytes: &[u8]) -> Self {
        let mut hasher = DefaultHasher::new();
        bytes.hash(&mut hasher);
        Self {
            path: path::absolute(path).unwrap_or_else(|_| path.to_owned()),
            fingerprint: hasher.finish(),
        }
    }
}
