//! The settings and the records, in step with their files.
//!
//! A change takes effect here at once, and is written in the background. The changes are written
//! one batch at a time, in order, each into the file as it is just then, so that two windows do
//! not undo each other's.

use std::collections::BTreeSet;
use std::task::Poll;

use egui::Context;

use crate::base::language::{Message, message};
use crate::files::formats::{RecordChange, Records, Settings};
use crate::files::storage::SettingsStore;
use crate::play::lessons::Lesson;
use crate::play::progress::{FinishedRace, ProfileChange, is_same_name};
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
    /// Races that the solver is looking through, for medals and mistakes.
    judgements: Vec<Job<Vec<RecordChange>>>,
}

#[derive(Default)]
struct UnwrittenChanges {
    settings: Vec<SettingsChange>,
    records: Vec<RecordChange>,
}

impl UserData {
    /// What cannot be read is a notice, and the app goes on without it.
    pub fn load(store: SettingsStore, notices: &mut Notices) -> Self {
        let settings = store.load().map_err(|cause| notices.warn(cause)).unwrap_or_default();
        let records = store.load_records().map_err(|cause| notices.warn(cause)).unwrap_or_default();
        let unwritten = UnwrittenChanges::default();
        Self { settings, records, store, unwritten, job: None, judgements: Vec::new() }
    }

    pub fn remember(&mut self, context: &Context, change: SettingsChange) {
        apply(&change, &mut self.settings);
        preferences::apply(context, self.settings.preferences);
        self.unwritten.settings.push(change);
    }

    pub fn record(&mut self, change: RecordChange) {
        self.records.apply(&change);
        self.unwritten.records.push(change);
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
        self.job.is_some() || !self.judgements.is_empty() || !self.unwritten.is_empty()
    }
}

/// The players.
impl UserData {
    /// Those that the current player has passed. The guest's are in the settings, where the first
    /// release keeps them.
    pub fn lessons(&self) -> &BTreeSet<Lesson> {
        let player = self.records.roster.current();
        if player.is_guest() { &self.settings.passed_lessons } else { &player.lessons }
    }

    pub fn pass_lesson(&mut self, context: &Context, lesson: Lesson) {
        let player = self.records.roster.current();
        if player.is_guest() {
            self.remember(context, SettingsChange::PassedLesson(lesson));
        } else {
            let change = ProfileChange::PassedLesson(lesson);
            self.record(RecordChange::Profile(player.name.clone(), change));
        }
    }

    /// Also gives the current player a seat in the next set-up.
    pub fn change_player(&mut self, context: &Context, change: RecordChange) {
        let mut setup = self.settings.setup.clone();
        let mut lessons_to_keep = BTreeSet::new();
        if let RecordChange::RenamePlayer { from, to } = &change {
            lessons_to_keep.clone_from(self.lessons());
            let mut players =
                setup.players.iter_mut().filter(|player| player.driver.skill().is_none());
            if let Some(player) = players.find(|player| is_same_name(&player.name, from)) {
                player.name.clone_from(to);
            }
        }
        self.record(change);
        for lesson in lessons_to_keep {
            self.pass_lesson(context, lesson);
        }
        self.records.roster.seat_current(&mut setup);
        self.remember(context, SettingsChange::Setup(setup));
    }

    /// Results and bests are kept at once. Medals and mistakes take the solver, and come later.
    pub fn note_race(&mut self, context: &Context, finished: FinishedRace) {
        for change in self.records.changes_after(&finished) {
            self.record(change);
        }
        self.judgements.push(Job::cancellable(context, move |keep_going| {
            RecordChange::judged(&finished, keep_going)
        }));
    }

    /// Takes in what the solver has found. Returns the news of each medal that is new.
    pub fn collect_judgements(&mut self, context: &Context) -> Vec<Message> {
        let mut changes = Vec::new();
        self.judgements.retain(|job| {
            let Poll::Ready(answer) = job.poll() else { return true };
            changes.extend(answer.unwrap_or_default());
            false
        });
        let mut news = Vec::new();
        for change in changes {
            news.extend(self.medal_news(&change));
            self.record(change);
            context.request_repaint();
        }
        news
    }

    fn medal_news(&self, change: &RecordChange) -> Option<Message> {
        let RecordChange::Profile(name, ProfileChange::Medal { track, medal }) = change else {
            return None;
        };
        let player = self.records.roster.find(name)?;
        if player.medals.get(track) >= Some(medal) {
            None
        } else if player.is_guest() {
            Some(message!("medal-won", medal = medal.name()))
        } else {
            Some(message!("medal-won-by", medal = medal.name(), player = player.title()))
        }
    }
}

impl UnwrittenChanges {
    fn is_empty(&self) -> bool {
        self.settings.is_empty() && self.records.is_empty()
    }

    /// Returns the first failure. One does not keep the rest from being written.
    fn write(self, store: &SettingsStore) -> Result<(), Message> {
        let mut outcomes = Vec::new();
        if !self.records.is_empty() {
            outcomes.push(store.update_records(&self.records));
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
    }
}
