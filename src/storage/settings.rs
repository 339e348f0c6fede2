//! Where the settings and the records live.

use std::fs;
use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use super::{explain, opening, save};
use crate::formats::{self, Records, Settings};
use crate::language::{Message, message};
use crate::rules::Race;

const SETTINGS: &str = "settings.json";
const RECORDS: &str = "records.json";

#[derive(Clone, Debug)]
pub struct SettingsStore {
    /// Without a home folder, nothing is remembered.
    folder: Option<PathBuf>,
}

impl SettingsStore {
    pub fn of_user() -> Self {
        Self::in_folder(
            ProjectDirs::from("", "", "racetrack").as_ref().map(ProjectDirs::config_dir),
        )
    }

    pub fn in_folder(folder: Option<&Path>) -> Self {
        Self { folder: folder.map(Path::to_owned) }
    }

    pub fn load(&self) -> Result<Settings, Message> {
        self.read(SETTINGS, formats::read_settings)
    }

    pub fn save(&self, settings: &Settings) -> Result<(), Message> {
        self.write(SETTINGS, &formats::write_settings(settings))
    }

    pub fn load_records(&self) -> Result<Records, Message> {
        self.read(RECORDS, formats::read_records)
    }

    /// Keeps `race` if it is a personal best. The file is read anew, as another window may have added to it.
    pub fn submit(&self, race: &Race) -> Result<Records, Message> {
        let mut records = self.load_records()?;
        if records.submit(race) {
            self.write(RECORDS, &formats::write_records(&records))?;
        }
        Ok(records)
    }

    /// A file that cannot be read is set aside, so that the next save does not destroy it.
    fn read<T: Default>(
        &self,
        name: &str,
        parse: fn(&str) -> Result<T, Message>,
    ) -> Result<T, Message> {
        let file = self.folder.as_ref().map(|folder| folder.join(name));
        let Some(file) = file.filter(|file| file.exists()) else { return Ok(T::default()) };
        let text = opening::read_bytes(&file).and_then(|bytes| formats::decode(&bytes));
        text.and_then(|text| parse(&text)).map_err(|cause| {
            let aside = file.with_extension("unreadable.json");
            let now_at = if fs::rename(&file, &aside).is_ok() { aside } else { file };
            message!("settings-set-aside", file = now_at.as_path(), cause = cause)
        })
    }

    fn write(&self, name: &str, text: &str) -> Result<(), Message> {
        let Some(folder) = &self.folder else { return Ok(()) };
        fs::create_dir_all(folder).map_err(|error| {
            message!("save-failed", file = folder.as_path(), cause = explain(&error))
        })?;
        save(&folder.join(name), text.as_bytes())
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
