//! The settings and the records, in step with their files.
//!
//! A change takes effect here at once, and is written in the background. The changes are written
//! one batch at a time, in order, each into the file as it is just then, so that two windows do
//! not undo each other's.

use std::task::Poll;

use egui::Context;

use crate::base::language::Message;
use crate::engine::rules::Race;
use crate::files::formats::{Records, Settings};
use crate::files::storage::SettingsStore;
use crate::ui::command::SettingsChange;
use crate::ui::job::Job;
use crate::ui::notices::Notices;
use crate::ui::preferences;

pub struct UserData {
    pub settings: Settings,
    pub records: Records,
    store: SettingsStore,
    unwritten: UnwrittenChanges,
    job: Option<Job<Result<(), Message>>>,
}

#[derive(Default)]
struct UnwrittenChanges {
    settings: Vec<SettingsChange>,
    /// Races that were personal bests.
    records: Vec<Race>,
}

impl UserData {
    /// What cannot be read is a notice, and the app goes on without it.
    pub fn load(store: SettingsStore, notices: &mut Notices) -> Self {
        let settings = store.load().map_err(|cause| notices.warn(cause)).unwrap_or_default();
        let records = store.load_records().map_err(|cause| notices.warn(cause)).unwrap_or_default();
        Self { settings, records, store, unwritten: UnwrittenChanges::default(), job: None }
    }

    pub fn remember(&mut self, context: &Context, change: SettingsChange) {
        apply(&change, &mut self.settings);
        preferences::apply(context, self.settings.preferences);
        self.unwritten.settings.push(change);
    }

    /// Keeps `race` if it is a personal best.
    pub fn offer_record(&mut self, race: Race) {
        if self.records.submit(&race) {
            self.unwritten.records.push(race);
        }
    }

    /// Starts writing what has changed, and reports on what was being written.
    pub fn update(&mut self, context: &Context) -> Result<(), Message> {
        let mut outcome = Ok(());
        if let Some(job) = &self.job {
            let Poll::Ready(answer) = job.poll() else { return Ok(()) };
            outcome = answer.flatten();
            self.job = None;
        }
        if !self.unwritten.is_empty() {
            let changes = std::mem::take(&mut self.unwritten);
            let store = self.store.clone();
            self.job = Some(Job::start(context, move || changes.write(&store)));
        }
        outcome
    }

    /// Writes the rest on this thread, as the app ends. There is no window left to tell of a failure.
    pub fn write_now(&mut self) {
        if let Some(job) = self.job.take() {
            job.wait();
        }
        _ = std::mem::take(&mut self.unwritten).write(&self.store);
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.job.is_some() || !self.unwritten.is_empty()
    }
}

impl UnwrittenChanges {
    fn is_empty(&self) -> bool {
        self.settings.is_empty() && self.records.is_empty()
    }

    /// Returns the first failure. One does not keep the rest from being written.
    fn write(self, store: &SettingsStore) -> Result<(), Message> {
        let mut outcomes = Vec::new();
        for race in &self.records {
            outcomes.push(store.submit(race).map(drop));
        }
        if !self.settings.is_empty() {
            outcomes.push(store.update(|settings| {
                for change in &self.settings {
                    apply(change, settings);
                }
            }));
        }
        outcomes.into_iter().collect()
    }
}

fn apply(change: &SettingsChange, settings: &mut Settings) {
    match change {
        SettingsChange::Setup(setup) => settings.setup = setup.clone(),
        SettingsChange::Preferences(preferences) => settings.preferences = *preferences,
        SettingsChange::WindowSize(size) => settings.window = Some(*size),
        SettingsChange::Welcomed => settings.welcomed = true,
        SettingsChange::PassedLesson(lesson) => _ = settings.passed_lessons.insert(*lesson),
        SettingsChange::RecentFile(file) => settings.note_recent(file),
        SettingsChange::CollectionFolder(folder) => settings.collection = Some(folder.clone()),
        SettingsChange::PrintOptions(words) => settings.print.extend(words.clone()),
    }
}
