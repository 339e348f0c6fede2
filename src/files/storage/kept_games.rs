//! The games that the program keeps by itself: hosted ones, and those played by message.
//!
//! Each is one file, written whole at every change. It may hold the secrets of seats, so only its
//! owner may read it.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use super::{explain, opening, save};
use crate::base::language::{Message, message};
use crate::files::formats;

/// Saves like [`save`]. A new file gets its folder, and is closed to other users.
pub fn keep(path: &Path, text: &str) -> Result<(), Message> {
    let is_new = !path.exists();
    if is_new && let Some(folder) = path.parent() {
        // If this fails, so does the save, which names the cause.
        _ = fs::create_dir_all(folder);
    }
    save(path, text.as_bytes())?;
    #[cfg(unix)]
    if is_new {
        use std::os::unix::fs::PermissionsExt;
        // A memory stick may have no permissions to set.
        _ = fs::set_permissions(path, fs::Permissions::from_mode(0o600));
    }
    Ok(())
}

/// What `read` makes of the file's text.
pub fn read_kept<T>(path: &Path, read: fn(&str) -> Result<T, Message>) -> Result<T, Message> {
    let content = opening::read_bytes(path).and_then(|bytes| read(&formats::decode(&bytes)?));
    content.map_err(|cause| message!("open-failed", file = path, cause = cause))
}

/// The files in `folder` whose names have this `ending`, the one that was last changed first.
pub fn list_kept(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    files.retain(|file| file.is_file() && file.to_string_lossy().ends_with(ending));
    files.sort_by_cached_key(|file| Reverse(file.metadata().and_then(|it| it.modified()).ok()));
    files
}

pub fn forget_kept(path: &Path) -> Result<(), Message> {
    fs::remove_file(path)
        .map_err(|error| message!("remove-failed", file = path, cause = explain(&error)))
}
