//! The settings and the records, in step with their files.

use egui::Context;

use super::command::SettingsChange;
use super::notices::Notices;
use super::preferences;
use crate::base::language::Message;
use crate::engine::rules::Race;
use crate::files::formats::{Records, Settings};
use crate::files::storage::SettingsStore;

pub struct Memory {
    pub settings: Settings,
    pub records: Records,
    store: SettingsStore,
}

impl Memory {
    /// What cannot be read is a notice, and is begun anew.
    pub fn load(store: SettingsStore, notices: &mut Notices) -> Self {
        let settings = store.load().map_err(|cause| notices.warn(cause)).unwrap_or_default();
        let records = store.load_records().map_err(|cause| notices.warn(cause)).unwrap_or_default();
        Self { settings, records, store }
    }

    pub fn note(&mut self, context: &Context, memo: &SettingsChange) -> Result<(), Message> {
        let change = |settings: &mut Settings| match memo {
            SettingsChange::Setup(setup) => settings.setup = setup.clone(),
            SettingsChange::Preferences(preferences) => settings.preferences = *preferences,
            SettingsChange::Window(size) => settings.window = Some(*size),
            SettingsChange::Welcomed => settings.welcomed = true,
            SettingsChange::Recent(file) => settings.note_recent(file),
        };
        change(&mut self.settings);
        preferences::apply(context, self.settings.preferences);
        self.store.update(change)
    }

    pub fn offer_record(&mut self, race: &Race) -> Result<(), Message> {
        self.store.submit(race).map(|records| self.records = records)
    }
}
