//! Where the settings and the records live.

use std::fs;
use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use super::{explain, opening, save};
use crate::base::language::{Message, message};
use crate::engine::rules::Race;
use crate::files::formats::{self, Records, Settings};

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

    /// The file is read anew, so that what another window has changed in it stays.
    pub fn update(&self, change: impl FnOnce(&mut Settings)) -> Result<(), Message> {
        let mut settings = self.load()?;
        change(&mut settings);
        self.write(SETTINGS, &formats::write_settings(&settings))
    }

    /// Only a look, ahead of the window that could tell of a fault.
    pub fn window_size(&self) -> Option<[u32; 2]> {
        let bytes = opening::read_bytes(&self.folder.as_ref()?.join(SETTINGS)).ok()?;
        formats::read_settings(&formats::decode(&bytes).ok()?).ok()?.window
    }

    pub fn recovery_folder(&self) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join("recovery"))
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
            let numbered =
                (2..1000).map(|number| file.with_extension(format!("unreadable-{number}.json")));
            let mut names = [file.with_extension("unreadable.json")].into_iter().chain(numbered);
            let aside = names.find(|name| !name.exists()).unwrap_or_else(|| file.clone());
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
    use crate::base::language::Language;
    use crate::engine::rules::Preset;
    use crate::files::formats::{Preferences, Theme};

    #[test]
    fn settings_come_back_as_they_were_saved() {
        let folder = tempfile::tempdir().unwrap();
        let store = SettingsStore::in_folder(Some(&folder.path().join("new")));
        let mut settings = store.load().unwrap();
        settings.setup.rules = Preset::Classic.rules();
        settings.setup.players[1].name = "سارا".to_owned();
        settings.preferences = Preferences {
            language: Language::from_code("fa"),
            theme: Theme::Dark,
            zoom: 125,
            reduced_motion: true,
        };
        (settings.window, settings.welcomed) = (Some([1024, 640]), true);
        settings.note_recent(Path::new("/tracks/مسیر.track.json"));
        store.update(|stored| *stored = settings.clone()).unwrap();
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
