//! Atomic saves: a file is replaced whole, or not at all.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{fs, path};

use super::explain;
use crate::base::language::{Message, message};

const MAX_LINKS: usize = 40;

/// What a save does, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Create,
    Write,
    Permit,
    Flush,
    Rename,
}

pub fn save(path: &Path, bytes: &[u8]) -> Result<(), Message> {
    save_in_steps(path, bytes, &|_| Ok(()))
}

/// `before` is called ahead of each step, so that a test can make that one fail.
fn save_in_steps(
    path: &Path,
    bytes: &[u8],
    before: &dyn Fn(Step) -> io::Result<()>,
) -> Result<(), Message> {
    replace(path, bytes, before)
        .map_err(|error| message!("save-failed", file = path, cause = explain(&error)))
}

/// Through links, it is the file at the far end that is meant, even if it is not there yet.
fn far_end(path: &Path) -> io::Result<PathBuf> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    fs::canonicalize(path).or_else(|error| {
        std::iter::successors(Some(path::absolute(path)?), follow)
            .take(MAX_LINKS)
            .last()
            .filter(|end| !end.is_symlink())
            .ok_or(error)
    })
}

fn replace(path: &Path, bytes: &[u8], before: &dyn Fn(Step) -> io::Result<()>) -> io::Result<()> {
    // A device or a pipe is written to, never replaced.
    if fs::metadata(path).is_ok_and(|old| !old.is_file() && !old.is_dir()) {
        return fs::write(path, bytes);
    }
    let target = far_end(path)?;
    let old = fs::metadata(&target).ok();
    match &old {
        Some(old) if old.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
        Some(old) if old.permissions().readonly() => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        _ => {}
    }
    let folder = target.parent().ok_or(io::ErrorKind::NotFound)?;
    before(Step::Create)?;
    // Made like any new file: `tempfile` by itself would make it private to its owner.
    let mut draft = tempfile::Builder::new()
        .prefix(".racetrack-")
        .make_in(folder, |path| fs::File::create_new(path))?;
    before(Step::Write)?;
    draft.write_all(bytes)?;
    if let Some(old) = old {
        before(Step::Permit)?;
        draft.as_file().set_permissions(old.permissions())?;
    }
    before(Step::Flush)?;
    draft.as_file().sync_all()?;
    before(Step::Rename)?;
    draft.persist(&target)?;
    // This makes the new name last through a power cut. Not every system can do it.
    _ = fs::File::open(folder).and_then(|folder| folder.sync_all());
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
    fn whichever_step_fails_the_old_file_stays_whole_and_nothing_else_is_left() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.track.json");
        save(&path, b"old").unwrap();
        for failing in [Step::Create, Step::Write, Step::Permit, Step::Flush, Step::Rename] {
            let full_disk = |step| {
                if step == failing { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
            };
            assert!(
                english(&save_in_steps(&path, b"new", &full_disk).unwrap_err())
                    .contains("the disk is full")
            );
            assert_eq!(
                (fs::read(&path).unwrap(), fs::read_dir(folder.path()).unwrap().count()),
                (b"old".to_vec(), 1),
                "{failing:?}"
            );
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
        let (file, link) = (folder.path().join("file"), folder.path().join("link"));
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
