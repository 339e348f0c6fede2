//! Where the settings live.

use std::fs;
use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use super::{explain, opening, save};
use crate::formats::{self, Settings};
use crate::language::{Message, message};

#[derive(Clone, Debug)]
pub struct SettingsStore {
    /// Without a home folder, nothing is remembered.
    folder: Option<PathBuf>,
}

impl SettingsStore {
    const FILE: &str = "settings.json";

    pub fn of_user() -> Self {
        Self::in_folder(
            ProjectDirs::from("", "", "racetrack").as_ref().map(ProjectDirs::config_dir),
        )
    }

    pub fn in_folder(folder: Option<&Path>) -> Self {
        Self { folder: folder.map(Path::to_owned) }
    }

    /// A file that cannot be read is set aside, so that the next save does not destroy it.
    pub fn load(&self) -> Result<Settings, Message> {
        let file = self.folder.as_ref().map(|folder| folder.join(Self::FILE));
        let Some(file) = file.filter(|file| file.exists()) else { return Ok(Settings::default()) };
        let text = opening::read_bytes(&file).and_then(|bytes| formats::decode(&bytes));
        text.and_then(|text| formats::read_settings(&text)).map_err(|cause| {
            let aside = file.with_extension("unreadable.json");
            let now_at = if fs::rename(&file, &aside).is_ok() { aside } else { file };
            message!("settings-set-aside", file = now_at.as_path(), cause = cause)
        })
    }

    pub fn save(&self, settings: &Settings) -> Result<(), Message> {
        let Some(folder) = &self.folder else { return Ok(()) };
        fs::create_dir_all(folder).map_err(|error| {
            message!("save-failed", file = folder.as_path(), cause = explain(&error))
        })?;
        save(&folder.join(Self::FILE), formats::write_settings(settings).as_bytes())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Preset;

    #[test]
    fn settings_come_back_as_they_were_saved() {
        let folder = tempfile::tempdir().unwrap();
        let store = SettingsStore::in_folder(Some(&folder.path().join("new")));
        let mut settings = store.load().unwrap();
        settings.setup.rules = Preset::Classic.rules();
        settings.setup.players[1].name = "سارا".to_owned();
        store.save(&settings).unwrap();
        assert_eq!(store.load(), Ok(settings));
    }

    #[test]
    fn damaged_settings_are_set_aside() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("settings.json"), "{oops").unwrap();
        let store = SettingsStore::in_folder(Some(folder.path()));
        assert!(store.load().is_err());
        assert_eq!(fs::read(folder.path().join("settings.unreadable.json")).unwrap(), b"{oops");
        assert_eq!(store.load(), Ok(Settings::default()));
    }
}
