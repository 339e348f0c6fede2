//! Atomic saves: a file is replaced whole, or not at all.
//!
//! The bytes go into a temporary file in the same folder, which is flushed to the disk and then
//! renamed over the old one. Whichever step fails, the old file stays as it was, the temporary one
//! is removed, and the message names only the file that the user asked for. Links and permissions
//! stay as they are.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{fs, path};

use super::explain;
use crate::base::language::{Message, message};

/// As on Linux. A longer chain of links is taken for a loop.
const MAX_LINKS: usize = 40;

/// What a save does, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum SaveStep {
    Create,
    Write,
    CopyPermissions,
    Flush,
    Rename,
}

pub fn save(path: &Path, bytes: &[u8]) -> Result<(), Message> {
    save_in_steps(path, bytes, &|_| Ok(()))
}

/// Saves a file for another program to read, in a new folder among the system's temporary ones.
/// Nothing tells us when that program is done with it, so the system is left to remove it.
pub fn save_temporary(name: &str, bytes: &[u8]) -> Result<PathBuf, Message> {
    let folder = tempfile::Builder::new().prefix("racetrack-").tempdir();
    let folder =
        folder.map_err(|error| message!("save-failed", file = name, cause = explain(&error)))?;
    let path = folder.keep().join(name);
    save(&path, bytes)?;
    Ok(path)
}

/// Lends `reader` a temporary file with this `ending`, unless none can be made.
pub fn with_temporary(ending: &str, bytes: &[u8], reader: impl FnOnce(&Path)) {
    let file = tempfile::Builder::new().prefix("racetrack-").suffix(ending).tempfile();
    if let Ok(mut file) = file
        && file.write_all(bytes).is_ok()
    {
        // It is closed first, or Windows would let no other program open it.
        reader(&file.into_temp_path());
    }
}

/// For a caller that words the error itself.
pub(super) fn save_unexplained(path: &Path, bytes: &[u8]) -> io::Result<()> {
    replace(path, bytes, &|_| Ok(()))
}

/// `before` is called ahead of each step, so that a test can make that one fail.
fn save_in_steps(
    path: &Path,
    bytes: &[u8],
    before: &dyn Fn(SaveStep) -> io::Result<()>,
) -> Result<(), Message> {
    replace(path, bytes, before)
        .map_err(|error| message!("save-failed", file = path, cause = explain(&error)))
}

/// Through links, it is the file at the far end that is meant, even if it is not there yet.
fn link_target(path: &Path) -> io::Result<PathBuf> {
    let error = match fs::canonicalize(path) {
        Ok(existing) => return Ok(existing),
        Err(error) => error,
    };
    let mut target = path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let Ok(next) = fs::read_link(&target) else { return Ok(target) };
        // A link is relative to its own folder.
        target.pop();
        target.push(next);
    }
    Err(error)
}

fn replace(
    path: &Path,
    bytes: &[u8],
    before: &dyn Fn(SaveStep) -> io::Result<()>,
) -> io::Result<()> {
    // A device or a pipe is written to, never replaced.
    if fs::metadata(path).is_ok_and(|old| !old.is_file() && !old.is_dir()) {
        return fs::write(path, bytes);
    }
    let target = link_target(path)?;
    let old = fs::metadata(&target).ok();
    match &old {
        Some(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        Some(old) if old.permissions().readonly() => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        _ => {}
    }
    let folder = target.parent().ok_or(io::ErrorKind::NotFound)?;
    before(SaveStep::Create)?;
    // Made like any new file: `tempfile` by itself would make it private to its owner.
    let mut temporary = tempfile::Builder::new()
        .prefix(".racetrack-")
        .make_in(folder, |path| fs::File::create_new(path))?;
    before(SaveStep::Write)?;
    temporary.write_all(bytes)?;
    if let Some(old) = old {
        before(SaveStep::CopyPermissions)?;
        temporary.as_file().set_permissions(old.permissions())?;
    }
    before(SaveStep::Flush)?;
    temporary.as_file().sync_all()?;
    before(SaveStep::Rename)?;
    temporary.persist(&target)?;
    // This makes the new name last through a power cut. Not every system can do it.
    _ = fs::File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::english;

    const STEPS: [SaveStep; 5] = [
        SaveStep::Create,
        SaveStep::Write,
        SaveStep::CopyPermissions,
        SaveStep::Flush,
        SaveStep::Rename,
    ];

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
    fn whichever_step_fails_the_old_file_stays_whole_and_nothing_else_is_left() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.track.json");
        save(&path, b"old").unwrap();
        for failing in STEPS {
            let full_disk = |step| {
                if step == failing { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
            };
            let error = save_in_steps(&path, b"new", &full_disk).unwrap_err();
            assert!(english(&error).contains("the disk is full"), "{failing:?}");
            assert_eq!(fs::read(&path).unwrap(), b"old", "{failing:?}");
            assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "{failing:?}");
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_failed_save_names_the_users_file_and_the_cause_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        save(&folder.path().join("file"), b"").unwrap();
        std::os::unix::fs::symlink("loop", folder.path().join("loop")).unwrap();
        for (name, cause) in [
            ("file/a.pdf", "a part of its path is a file, not a folder"),
            (&"x".repeat(300), "its name is too long, or has a character that is not allowed"),
            ("missing/a.pdf", "there is no such file or folder"),
            ("loop", "the disk or the system has a problem. Try again, or use another folder"),
        ] {
            let path = folder.path().join(name);
            let error = english(&save(&path, b"new").unwrap_err());
            let file = path.as_path();
            assert_eq!(error, english(&message!("save-failed", file = file, cause = cause)));
        }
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
        let file = folder.path().join("file");
        let link = folder.path().join("link");
        save(&file, b"old").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        symlink(&file, &link).unwrap();

        save(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&file).unwrap(), b"new");
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);

        fs::remove_file(&file).unwrap();
        save(&link, b"again").unwrap();
        assert_eq!(fs::read(&file).unwrap(), b"again");
    }
}
