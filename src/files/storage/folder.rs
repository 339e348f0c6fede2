//! Folders, for the app's own file browser.
//!
//! That browser stands in where the desktop has no file dialog. It needs to know where to begin,
//! and what a folder holds.

use std::fs;
use std::path::{Path, PathBuf};

use directories::UserDirs;

use super::explain;
use crate::base::language::{Message, message};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FolderEntry {
    pub name: String,
    pub path: PathBuf,
    pub is_folder: bool,
}

/// What is not hidden in a folder: the folders first, and each group by name.
pub fn list_folder(folder: &Path) -> Result<Vec<FolderEntry>, Message> {
    let listing = fs::read_dir(folder)
        .map_err(|error| message!("open-failed", file = folder, cause = explain(&error)))?;
    let mut entries = Vec::new();
    // An entry that cannot be read is left out.
    for entry in listing.flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if !name.starts_with('.') {
            let path = entry.path();
            entries.push(FolderEntry { name, is_folder: path.is_dir(), path });
        }
    }
    entries.sort_by_cached_key(|entry| (!entry.is_folder, entry.name.to_lowercase()));
    Ok(entries)
}

/// Makes a folder within `parent`, and returns it. One that is there already will do.
pub fn make_folder(parent: &Path, name: &str) -> Result<PathBuf, Message> {
    let folder = parent.join(name);
    match fs::create_dir_all(&folder) {
        Ok(()) => Ok(folder),
        Err(error) => {
            Err(message!("files-folder-failed", file = folder.as_path(), cause = explain(&error)))
        }
    }
}

/// Where a user who has not yet opened or saved anything would look first.
pub fn default_folder() -> PathBuf {
    if let Some(user) = UserDirs::new() {
        if let Some(documents) = user.document_dir()
            && documents.is_dir()
        {
            return documents.to_owned();
        }
        if user.home_dir().is_dir() {
            return user.home_dir().to_owned();
        }
    }
    PathBuf::from(".")
}
