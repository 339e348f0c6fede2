//! Folders, for the app's own file browser.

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
    let mut entries: Vec<FolderEntry> = listing
        .flatten()
        .map(|entry| FolderEntry {
            name: entry.file_name().to_string_lossy().into_owned(),
            is_folder: entry.path().is_dir(),
            path: entry.path(),
        })
        .filter(|entry| !entry.name.starts_with('.'))
        .collect();
    entries.sort_by_cached_key(|entry| (!entry.is_folder, entry.name.to_lowercase()));
    Ok(entries)
}

/// Where a user who has not yet opened or saved anything would look first.
pub fn default_folder() -> PathBuf {
    let user = UserDirs::new();
    let documents = user.iter().filter_map(UserDirs::document_dir);
    let found = documents.chain(user.iter().map(UserDirs::home_dir)).find(|folder| folder.is_dir());
    found.map_or_else(|| PathBuf::from("."), Path::to_owned)
}
