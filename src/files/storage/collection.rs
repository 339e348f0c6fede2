//! The user's own tracks: the track files in one folder.
//!
//! There is no index and no database. Whatever is put into the folder, by any program, is in the
//! collection. Nothing here replaces a file: a name that is taken gets a number. A deleted track is
//! first copied to another folder, so that it can be brought back.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::{FileKind, bare_name, explain, is_same_file, list_folder, opening, save};
use crate::base::language::{Message, message};
use crate::engine::track::Track;
use crate::files::formats::{self, Content};

/// A file of the collection. If any of this differs from before, the file has changed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TrackFile {
    pub path: PathBuf,
    pub modified: SystemTime,
    pub bytes: u64,
}

/// A track that can be brought back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeletedTrack {
    pub was_at: PathBuf,
    copy: PathBuf,
}

/// Folders within it are not searched.
pub fn list(folder: &Path) -> Result<Vec<TrackFile>, Message> {
    let mut files = Vec::new();
    for entry in list_folder(folder)? {
        if FileKind::of(&entry.path) == Some(FileKind::Track)
            && let Ok(facts) = fs::metadata(&entry.path)
            && facts.is_file()
        {
            let modified = facts.modified().unwrap_or(SystemTime::UNIX_EPOCH);
            files.push(TrackFile { path: entry.path, modified, bytes: facts.len() });
        }
    }
    Ok(files)
}

/// The track in a file, or else why it cannot be read.
pub fn read(path: &Path) -> Result<Track, Message> {
    let text = formats::decode(&opening::read_bytes(path)?)?;
    match formats::read(&text)?.content {
        Content::Track(track) => Ok(track),
        Content::Game(_) => Err(message!("collection-not-a-track")),
    }
}

/// Saves a copy beside it, as the track `name`. Returns the new file.
pub fn duplicate(path: &Path, name: &str) -> Result<PathBuf, Message> {
    let renamed = with_name(path, name)?;
    let copy = free_name(path.with_file_name(FileKind::Track.suggest_name(name)));
    save(&copy, renamed.as_bytes())?;
    Ok(copy)
}

/// Gives the track and its file a new name. Returns the file.
pub fn rename(path: &Path, name: &str) -> Result<PathBuf, Message> {
    save(path, with_name(path, name)?.as_bytes())?;
    let wanted = path.with_file_name(FileKind::Track.suggest_name(name));
    // Some disks do not tell capitals from small letters, and then the wanted name is its own.
    let new_path = if is_same_file(path, &wanted) { wanted } else { free_name(wanted) };
    fs::rename(path, &new_path).map_err(|error| {
        message!("save-failed", file = new_path.as_path(), cause = explain(&error))
    })?;
    Ok(new_path)
}

/// Moves the file into the folder `bin`, which may be on another disk.
pub fn delete(path: &Path, bin: &Path) -> Result<DeletedTrack, Message> {
    let failed = |cause| message!("collection-delete-failed", file = path, cause = cause);
    fs::create_dir_all(bin).map_err(|error| failed(explain(&error)))?;
    let copy = free_name(bin.join(path.file_name().unwrap_or_default()));
    move_file(path, &copy).map_err(failed)?;
    Ok(DeletedTrack { was_at: path.to_owned(), copy })
}

/// Returns where the track now is.
pub fn restore(deleted: &DeletedTrack) -> Result<PathBuf, Message> {
    let path = free_name(deleted.was_at.clone());
    move_file(&deleted.copy, &path)
        .map_err(|cause| message!("save-failed", file = path.as_path(), cause = cause))?;
    Ok(path)
}

/// The original is removed only once the copy is whole. If it cannot be, the copy goes again.
fn move_file(from: &Path, to: &Path) -> Result<(), Message> {
    let bytes = fs::read(from).map_err(|error| explain(&error))?;
    super::saving::save_unexplained(to, &bytes).map_err(|error| explain(&error))?;
    fs::remove_file(from).map_err(|error| {
        _ = fs::remove_file(to);
        explain(&error)
    })
}

fn with_name(path: &Path, name: &str) -> Result<String, Message> {
    let track = read(path).map_err(|cause| message!("open-failed", file = path, cause = cause))?;
    Ok(formats::write_track(&Track { name: name.to_owned(), ..track }))
}

/// `wanted`, or if that is taken, the same with the first number that is free.
fn free_name(wanted: PathBuf) -> PathBuf {
    let stem = bare_name(&wanted);
    let mut path = wanted;
    let mut number = 1;
    while path.symlink_metadata().is_ok() {
        number += 1;
        path.set_file_name(format!("{stem} {number}{}", FileKind::Track.ending()));
    }
    path
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{english, strip};

    fn put(folder: &Path, file: &str, name: &str) -> PathBuf {
        let path = folder.join(file);
        fs::write(&path, formats::write_track(&Track { name: name.into(), ..strip() })).unwrap();
        path
    }

    fn names(folder: &Path) -> Vec<(String, String)> {
        let both = |file: TrackFile| (bare_name(&file.path), read(&file.path).unwrap().name);
        let mut names: Vec<_> = list(folder).unwrap().into_iter().map(both).collect();
        names.sort();
        names
    }

    fn pairs(pairs: &[(&str, &str)]) -> Vec<(String, String)> {
        pairs.iter().map(|&(file, name)| (file.into(), name.into())).collect()
    }

    #[test]
    fn a_name_that_is_taken_gets_a_number_and_no_file_is_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let first = put(folder.path(), "Bay.track.json", "Bay");
        let other = put(folder.path(), "other.track.json", "Other");
        duplicate(&first, "Bay").unwrap();
        rename(&other, "Bay").unwrap();
        rename(&first, "Bay").unwrap();
        let all = pairs(&[("Bay", "Bay"), ("Bay 2", "Bay"), ("Bay 3", "Bay")]);
        assert_eq!(names(folder.path()), all);
    }

    #[test]
    fn a_new_name_cannot_lead_out_of_the_folder() {
        let folder = tempfile::tempdir().unwrap();
        let path = put(folder.path(), "a.track.json", "A");
        rename(&path, "../up: 1/2").unwrap();
        assert_eq!(names(folder.path()), pairs(&[("up  1 2", "../up: 1/2")]));
    }

    #[test]
    fn a_deleted_file_comes_back_byte_for_byte_even_if_its_name_is_taken_again() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.track.json");
        fs::write(&path, "damaged").unwrap();
        let deleted = delete(&path, &folder.path().join("bin")).unwrap();
        assert_eq!(list(folder.path()).unwrap(), []);
        put(folder.path(), "a.track.json", "New");
        assert_eq!(fs::read_to_string(restore(&deleted).unwrap()).unwrap(), "damaged");
        assert_eq!(read(&path).unwrap().name, "New");
    }

    #[test]
    fn a_track_that_cannot_be_kept_in_the_bin_is_not_deleted() {
        let folder = tempfile::tempdir().unwrap();
        let path = put(folder.path(), "a.track.json", "A");
        let error = delete(&path, &path.join("bin")).unwrap_err();
        assert!(english(&error).starts_with("Cannot delete"), "{}", english(&error));
        assert_eq!(names(folder.path()), pairs(&[("a", "A")]));
    }
}
