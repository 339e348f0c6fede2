//! Keeps the settings and the records in the user's configuration folder.
//!
//! Several windows, and several releases, may share these files. So each change reads its file
//! anew, and writes it only if it could be read. A file that is from a newer release, or that
//! cannot be read just now, is left alone. Only a damaged one is replaced, and it is first renamed
//! aside, so nothing that a user had is ever destroyed.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use super::{explain, opening, save};
use crate::base::language::{Language, Message, message};
use crate::files::formats::{self, ReadError, RecordChange, Records, Settings};

const SETTINGS: &str = "settings.json";
const RECORDS: &str = "records.json";

/// How many damaged files of one name are kept.
const MAX_SET_ASIDE: u32 = 999;

type Reader<T> = fn(&str) -> Result<T, ReadError>;

#[derive(Clone, Debug)]
pub struct SettingsStore {
    /// Without a home folder, nothing is remembered.
    folder: Option<PathBuf>,
}

/// Why a file was not read or written, and what has become of it.
#[derive(Debug)]
enum StoreError {
    /// It is left alone.
    Newer {
        file: PathBuf,
    },
    /// It is left alone, and may be fine at the next try.
    Unavailable {
        file: PathBuf,
        cause: Message,
    },
    /// It was damaged. A new one may take its place.
    SetAside {
        now_at: PathBuf,
        cause: Message,
    },
    NotSaved(Message),
}

impl SettingsStore {
    pub fn of_user() -> Self {
        let folders = ProjectDirs::from("", "", "racetrack");
        Self::in_folder(folders.as_ref().map(ProjectDirs::config_dir))
    }

    pub fn in_folder(folder: Option<&Path>) -> Self {
        Self { folder: folder.map(Path::to_owned) }
    }

    pub fn recovery_folder(&self) -> Option<PathBuf> {
        self.path_of("recovery")
    }

    /// Where tracks go that are deleted from the collection.
    pub fn bin_folder(&self) -> PathBuf {
        self.path_of("deleted").unwrap_or_else(|| std::env::temp_dir().join("racetrack-deleted"))
    }

    /// The tournament that is open is kept in this file, whether or not it is saved.
    pub fn tournament_file(&self) -> Option<PathBuf> {
        self.path_of("tournament.json")
    }

    /// For hosted games, and those played by message.
    pub fn games_folder(&self) -> Option<PathBuf> {
        self.path_of("games")
    }

    /// The defaults, if there is no file yet.
    pub fn load(&self) -> Result<Settings, Message> {
        Ok(self.read(SETTINGS, formats::read_settings)?)
    }

    /// Makes a change to the stored settings. What another window has changed in them stays.
    pub fn update(&self, change: impl FnOnce(&mut Settings)) -> Result<(), Message> {
        let outcome = self.modify(SETTINGS, formats::read_settings, |settings| {
            change(settings);
            Some(formats::write_settings(settings))
        });
        match outcome {
            // `load` has told of a newer file. Every resizing of the window would tell again.
            Ok(_) | Err(StoreError::Newer { .. }) => Ok(()),
            Err(error) => Err(error.into()),
        }
    }

    pub fn window_size(&self) -> Option<[u32; 2]> {
        self.peek()?.window
    }

    /// The language that the user has chosen, if any.
    pub fn language(&self) -> Option<Language> {
        self.peek()?.preferences.language
    }

    /// For when there is no window to show a message in. So it sets nothing aside.
    fn peek(&self) -> Option<Settings> {
        let bytes = opening::read_bytes(&self.path_of(SETTINGS)?).ok()?;
        parse(&bytes, formats::read_settings).ok()
    }

    pub fn load_records(&self) -> Result<Records, Message> {
        Ok(self.read(RECORDS, formats::read_records)?)
    }

    /// Makes changes to the stored records. What another window has changed in them stays.
    pub fn update_records(&self, changes: &[RecordChange]) -> Result<(), Message> {
        self.modify(RECORDS, formats::read_records, |records| {
            for change in changes {
                records.apply(change);
            }
            Some(formats::write_records(records))
        })?;
        Ok(())
    }

    fn path_of(&self, name: &str) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(name))
    }

    /// Reads a file, and writes the text that `change` returns, if any.
    ///
    /// If the file was damaged, the change still goes into a new one, and the error says so.
    fn modify<T: Default>(
        &self,
        name: &str,
        reader: Reader<T>,
        change: impl FnOnce(&mut T) -> Option<String>,
    ) -> Result<T, StoreError> {
        let mut stored = self.read(name, reader);
        let text = match &mut stored {
            Ok(content) => change(content),
            Err(StoreError::SetAside { .. }) => change(&mut T::default()),
            Err(_) => None,
        };
        if let Some(text) = text {
            self.write(name, &text).map_err(StoreError::NotSaved)?;
        }
        stored
    }

    fn read<T: Default>(&self, name: &str, reader: Reader<T>) -> Result<T, StoreError> {
        let Some(file) = self.path_of(name) else { return Ok(T::default()) };
        if is_missing(&file) {
            return Ok(T::default());
        }
        let bytes = match opening::read_bytes(&file) {
            Ok(bytes) => bytes,
            Err(cause) => return Err(StoreError::Unavailable { file, cause }),
        };
        match parse(&bytes, reader) {
            Ok(content) => Ok(content),
            Err(ReadError::Newer(_)) => Err(StoreError::Newer { file }),
            Err(ReadError::Damaged(cause)) => match set_aside(&file) {
                Some(now_at) => Err(StoreError::SetAside { now_at, cause }),
                None => Err(StoreError::Unavailable { file, cause }),
            },
        }
    }

    fn write(&self, name: &str, text: &str) -> Result<(), Message> {
        let Some(folder) = &self.folder else { return Ok(()) };
        if let Err(error) = fs::create_dir_all(folder) {
            return Err(message!("save-failed", file = folder.as_path(), cause = explain(&error)));
        }
        save(&folder.join(name), text.as_bytes())
    }
}

/// Whether there is certainly no such file. `Path::exists` also says no when it cannot tell.
fn is_missing(file: &Path) -> bool {
    match fs::metadata(file) {
        Ok(_) => false,
        Err(error) => matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory),
    }
}

fn parse<T>(bytes: &[u8], reader: Reader<T>) -> Result<T, ReadError> {
    let text = formats::decode(bytes).map_err(ReadError::Damaged)?;
    reader(&text)
}

/// Gives `file` a name that is not taken, and returns it. `None` if the file stays where it is.
fn set_aside(file: &Path) -> Option<PathBuf> {
    let numbered = |number| match number {
        1 => file.with_extension("unreadable.json"),
        _ => file.with_extension(format!("unreadable-{number}.json")),
    };
    let free_name = (1..=MAX_SET_ASIDE).map(numbered).find(|name| !name.exists())?;
    fs::rename(file, &free_name).ok()?;
    Some(free_name)
}

impl From<StoreError> for Message {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Newer { file } => message!("settings-newer", file = file.as_path()),
            StoreError::Unavailable { file, cause } => {
                message!("settings-unavailable", file = file.as_path(), cause = cause)
            }
            StoreError::SetAside { now_at, cause } => {
                message!("settings-set-aside", file = now_at.as_path(), cause = cause)
            }
            StoreError::NotSaved(message) => message,
        }
    }
}

#[cfg(test)]
mod tests;
