//! The Race view: the set-up, and then the table at which the game is played.

mod aiming;
mod autopilot;
mod board;
mod cards;
mod coach;
mod garage;
mod log;
mod practice;
mod replay;
mod request;
mod results;
mod review;
pub mod rule_switches;
mod setup;
mod table;

use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use egui::Ui;

pub use self::cards::card as car_card;
pub use self::practice::Practice;
use self::setup::SetupForm;
use self::table::{Surroundings, Table};
use super::command::{AppCommand, Outbox, SettingsChange};
use super::design::TrackChecks;
use crate::engine::track::{Course, Track};
use crate::files::formats::Records;
use crate::files::storage::FileOnDisk;
use crate::play::Command;
use crate::play::{Game, GameSetup};

pub struct RaceView {
    form: SetupForm,
    table: Option<Seated>,
}

/// A game, and how it stands to the disk and to the editor.
struct Seated {
    table: Table,
    home: Option<FileOnDisk>,
    /// The table's revision when it was begun, opened or saved.
    saved: u64,
    /// The track that was in the editor when the game began.
    began_on: Track,
    track_changed: bool,
}

impl RaceView {
    pub fn new(setup: GameSetup) -> Self {
        Self { form: SetupForm::new(setup), table: None }
    }

    pub fn resume(&mut self, game: Game, home: Option<FileOnDisk>) {
        let began_on = game.lineup().course().track().clone();
        self.table = Some(Seated {
            table: Table::new(game, fresh_seed()),
            home,
            saved: 0,
            began_on,
            track_changed: false,
        });
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        course: &Arc<Course>,
        checks: &TrackChecks,
        records: &Records,
        outbox: &mut Outbox,
    ) {
        let Some(seated) = &mut self.table else {
            if let Some(game) = self.form.show(ui, course, checks, outbox) {
                self.resume(game, None);
            }
            return;
        };
        let (setup, track_changed) = (&mut self.form.setup, seated.track_changed);
        let before = setup.coaching;
        let rematch = seated.table.show(
            ui,
            &mut Surroundings { coaching: &mut setup.coaching, records, track_changed },
            outbox,
        );
        if setup.coaching != before {
            outbox.post(AppCommand::Remember(SettingsChange::Setup(setup.clone())));
        }
        // A rematch is a game of its own, and must not be saved over the last one.
        if let Some(rematch) = rematch {
            (seated.table, seated.home, seated.saved) =
                (Table::new(rematch, fresh_seed()), None, 0);
            ui.ctx().request_repaint();
        }
    }

    pub fn game(&self) -> Option<&Game> {
        self.table.as_ref().map(|seated| seated.table.game())
    }

    pub fn setup(&self) -> &GameSetup {
        &self.form.setup
    }

    pub fn undo(&mut self) {
        if let Some(seated) = &mut self.table {
            _ = seated.table.change(|game| game.apply_at_shared_screen(Command::Undo));
        }
    }

    /// Goes back to the set-up.
    pub fn clear_table(&mut self) {
        self.table = None;
    }

    /// A game keeps the track that it began on. It gives way to a changed one only if nothing is lost.
    pub fn notice_track(&mut self, track: &Track) {
        let is_unsaved = self.is_unsaved();
        let Some(seated) = &mut self.table else { return };
        seated.track_changed = seated.began_on != *track;
        if seated.track_changed && !is_unsaved {
            self.clear_table();
        }
    }

    pub fn add_to_championship(&mut self, course: Course) {
        self.form.add_to_championship(course);
    }

    /// A single race that is played out is not worth a question, unless it has a file.
    pub fn is_unsaved(&self) -> bool {
        self.table.as_ref().is_some_and(|seated| {
            let game = seated.table.game();
            seated.table.revision() != seated.saved
                && (!game.is_over() || game.championship().is_some() || seated.home.is_some())
        })
    }

    /// It changes with each change to the game.
    pub fn revision(&self) -> Option<u64> {
        self.table.as_ref().map(|seated| seated.table.revision())
    }

    /// For a game that was recovered, and is in no file.
    pub fn mark_unsaved(&mut self) {
        self.table.iter_mut().for_each(|seated| seated.saved = u64::MAX);
    }

    pub fn home(&self) -> Option<&FileOnDisk> {
        self.table.as_ref()?.home.as_ref()
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.table.as_ref().is_some_and(|seated| seated.table.is_working())
    }

    pub fn mark_saved(&mut self, file: FileOnDisk) {
        if let Some(seated) = &mut self.table {
            seated.home = Some(file);
            seated.saved = seated.table.revision();
        }
    }
}

pub fn fresh_seed() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_nanos() as u64)
}
