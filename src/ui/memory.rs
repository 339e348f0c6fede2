//! The settings and the records, in step with their files.

use egui::Context;

use super::command::Memo;
use super::notices::Notices;
use super::preferences;
use crate::formats::{Records, Settings};
use crate::language::Message;
use crate::rules::Race;
use crate::storage::SettingsStore;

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

    pub fn note(&mut self, context: &Context, memo: &Memo) -> Result<(), Message> {
        let change = |settings: &mut Settings| match memo {
            Memo::Setup(setup) => settings.setup = setup.clone(),
            Memo::Preferences(preferences) => settings.preferences = *preferences,
            Memo::Window(size) => settings.window = Some(*size),
            Memo::Welcomed => settings.welcomed = true,
            Memo::Recent(file) => settings.note_recent(file),
        };
        change(&mut self.settings);
        preferences::apply(context, self.settings.preferences);
        self.store.update(change)
    }

    pub fn offer_record(&mut self, race: &Race) -> Result<(), Message> {
        self.store.submit(race).map(|records| self.records = records)
    }
}
