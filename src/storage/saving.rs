//! Atomic saves: a file is replaced whole, or not at all.

use std::io::{self, Write};
use std::path::Path;
use std::{fs, path};

use super::explain;
use crate::language::{Message, message};

pub fn save(path: &Path, bytes: &[u8]) -> Result<(), Message> {
    replace(path, bytes)
        .map_err(|error| message!("save-failed", file = path, cause = explain(&error)))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Through a link, it is the file at the far end that is meant.
    let target = fs::canonicalize(path).or_else(|_| path::absolute(path))?;
    let old = fs::metadata(&target).ok();
    match &old {
        Some(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        Some(old) if old.permissions().readonly() => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        // A device or a pipe is written to, never replaced.
        Some(old) if !old.is_file() => return fs::write(&target, bytes),
        _ => {}
    }
    let folder = target.parent().ok_or(io::ErrorKind::NotFound)?;
    // Made like any new file: `tempfile` by itself would make it private to its owner.
    let mut draft = tempfile::Builder::new()
        .prefix(".racetrack-")
        .make_in(folder, |path| fs::File::create_new(path))?;
    draft.write_all(bytes)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(&target)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::english;

    #[test]
    fn a_save_replaces_the_file_and_leaves_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.track.json");
        save(&path, b"old").unwrap();
        save(&path, b"new").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_read_only_file_stays_whole_and_is_named() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("kept.track.json");
        save(&path, b"old").unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();

        let error = english(&save(&path, b"new").unwrap_err());
        assert!(error.contains("kept.track.json") && error.contains("not allowed"), "{error}");
        assert_eq!(fs::read(&path).unwrap(), b"old");
    }

    #[cfg(unix)]
    #[test]
    fn a_save_follows_a_link_and_keeps_permissions() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let (file, link) = (folder.path().join("file"), folder.path().join("link"));
        save(&file, b"old").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        symlink(&file, &link).unwrap();

        save(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&file).unwrap(), b"new");
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
    }
}
