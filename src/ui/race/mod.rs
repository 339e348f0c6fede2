//! The Race view: the set-up, and then the table at which the game is played.

mod aiming;
mod board;
mod cards;
mod garage;
mod log;
mod replay;
mod results;
mod setup;
mod table;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::Ui;

use self::setup::SetupForm;
use self::table::Table;
use super::command::Outbox;
use super::design::Findings;
use crate::rules::{Game, Setup};
use crate::track::{Course, Track};

pub struct RaceView {
    form: SetupForm,
    table: Option<Seated>,
}

/// A game, and how it stands to the disk and to the editor.
struct Seated {
    table: Table,
    home: Option<PathBuf>,
    /// The table's revision when it was begun, opened or saved.
    saved: u64,
    /// The track that was in the editor when the game began.
    began_on: Track,
    track_changed: bool,
}

impl RaceView {
    pub fn new(setup: Setup) -> Self {
        Self { form: SetupForm::new(setup), table: None }
    }

    pub fn resume(&mut self, game: Game, home: Option<PathBuf>) {
        let began_on = game.contest().course().track().clone();
        self.table = Some(Seated {
            table: Table::new(game),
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
        findings: &Findings,
        outbox: &mut Outbox,
    ) {
        let Some(seated) = &mut self.table else {
            if let Some(game) = self.form.show(ui, course, findings, outbox) {
                self.resume(game, None);
            }
            return;
        };
        // A rematch is a game of its own, and must not be saved over the last one.
        if let Some(rematch) = seated.table.show(ui, seated.track_changed, outbox) {
            (seated.table, seated.home, seated.saved) = (Table::new(rematch), None, 0);
            ui.ctx().request_repaint();
        }
    }

    pub fn game(&self) -> Option<&Game> {
        self.table.as_ref().map(|seated| seated.table.game())
    }

    pub fn undo(&mut self) {
        if let Some(seated) = &mut self.table {
            seated.table.change(Game::undo);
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

    /// A game that is played out is not worth a question.
    pub fn is_unsaved(&self) -> bool {
        self.table.as_ref().is_some_and(|seated| {
            seated.table.revision() != seated.saved && !seated.table.game().is_over()
        })
    }

    pub fn home(&self) -> Option<&PathBuf> {
        self.table.as_ref()?.home.as_ref()
    }

    pub fn mark_saved(&mut self, file: &Path) {
        if let Some(seated) = &mut self.table {
            seated.home = Some(file.to_owned());
            seated.saved = seated.table.revision();
        }
    }
}
