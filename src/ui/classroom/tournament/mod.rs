//! The tournament's tab: the list of names, and then the heats and the table.
//!
//! Every change is written to a copy of the app's own, so a tournament outlasts the lesson whether or
//! not it is saved. A question comes before one that is in no file of the user's gives way to another.

mod entry;
mod keeper;
mod stage_card;
mod stage_race;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Key, Ui};

use self::entry::EntryForm;
use self::keeper::Keeper;
use self::stage_card::CardEvent;
use self::stage_race::{RaceEvent, StageRace};
use super::ClassroomCommand;
use crate::base::language::{Message, message};
use crate::classroom::tournament::{Outcome, Stage, Tournament};
use crate::engine::rules::Seating;
use crate::engine::track::Course;
use crate::files::formats::{self, Records};
use crate::files::storage::{FileKind, FileOnDisk, OpenedTournament};
use crate::render::draw::Icon;
use crate::ui::command::{AppCommand, FilePurpose, Outbox};
use crate::ui::files::Document;
use crate::ui::page::{self, Columns};
use crate::ui::together::Venue;
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{double_click, keys, theme};

const PANEL_WIDTH: f32 = 312.0;
const MIN_CARD_WIDTH: f32 = 310.0;

pub struct TournamentView {
    form: EntryForm,
    /// The form is shown while there is none.
    pub open: Option<Tournament>,
    file: Option<FileOnDisk>,
    revision: u64,
    saved_revision: Option<u64>,
    pub keeper: Keeper,
    race: Option<StageRace>,
    /// What is to take the open one's place.
    successor: Option<Successor>,
}

enum Successor {
    Form,
    File(Box<OpenedTournament>),
}

impl TournamentView {
    pub fn new(kept_file: Option<PathBuf>) -> Self {
        Self {
            form: EntryForm::default(),
            open: None,
            file: None,
            revision: 0,
            saved_revision: None,
            keeper: Keeper::new(kept_file),
            race: None,
            successor: None,
        }
    }

    pub fn use_track(&mut self, course: Arc<Course>) {
        self.form.use_track(course);
    }

    pub fn offer(&mut self, opened: OpenedTournament) {
        self.successor = Some(Successor::File(Box::new(opened)));
    }

    pub fn mark_saved(&mut self, file: FileOnDisk, revision: u64) {
        self.file = Some(file);
        self.saved_revision = Some(revision);
    }

    pub fn leave_race(&mut self) {
        self.race = None;
    }

    fn is_unsaved(&self) -> bool {
        self.open.is_some() && self.saved_revision != Some(self.revision)
    }

    fn note_change(&mut self) {
        self.revision += 1;
        self.keeper.keep(self.open.clone());
    }

    /// Fills `ui` with the race of a stage, if one is going on. Returns whether one is.
    pub fn show_race(
        &mut self,
        ui: &mut Ui,
        records: &Records,
        venue: &Venue,
        outbox: &mut Outbox,
    ) -> bool {
        let (Some(race), Some(tournament)) = (&mut self.race, &mut self.open) else { return false };
        let stage = race.stage;
        match race.show(ui, records, venue, outbox) {
            Some(RaceEvent::Ended(game)) => {
                outbox.commands.extend(
                    tournament.take_results(stage, &game).into_iter().map(AppCommand::Fail),
                );
                self.note_change();
            }
            Some(RaceEvent::Again) => self.begin_race(ui, stage, Seating::Here, venue, outbox),
            Some(RaceEvent::Left) => {
                self.race = None;
                double_click::ignore_second_click(ui.ctx());
                ui.ctx().request_repaint();
            }
            None => {}
        }
        true
    }

    fn begin_race(
        &mut self,
        ui: &Ui,
        stage: Stage,
        seating: Seating,
        venue: &Venue,
        outbox: &mut Outbox,
    ) {
        let Some(tournament) = &self.open else { return };
        match StageRace::begin(ui.ctx(), tournament, stage, seating, venue) {
            Ok(race) => self.race = Some(race),
            Err(cause) => outbox.post(AppCommand::Warn(cause)),
        }
        double_click::ignore_second_click(ui.ctx());
        ui.ctx().request_repaint();
    }

    /// `open_track` is the course of the track that is open in the window, if one is.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        open_track: Option<&Arc<Course>>,
        venue: &Venue,
        outbox: &mut Outbox,
    ) {
        match self.keeper.read(ui.ctx()) {
            Some(Ok(kept)) => self.open = Some(kept),
            Some(Err(cause)) => outbox.post(AppCommand::Fail(cause)),
            None if self.keeper.is_reading() => return page::show(ui, |_| {}),
            None => {}
        }
        self.give_way(ui);
        let Some(tournament) = self.open.clone() else {
            outbox.hint = Some(message!("hint-tournament-names"));
            self.open = self.form.show(ui, open_track, outbox);
            if self.open.is_some() {
                self.note_change();
                double_click::ignore_second_click(ui.ctx());
                ui.ctx().request_repaint();
            }
            return;
        };

        outbox.hint = Some(message!("hint-tournament"));
        let mut event = None;
        widgets::side_panel(ui, "tournament", PANEL_WIDTH, |ui| {
            widgets::foot(ui, "tournament files", |ui| self.file_buttons(ui, &tournament, outbox));
            widgets::scrolled(ui, |ui| show_table(ui, &tournament));
        });
        page::show(ui, |ui| {
            let stages = tournament.stages();
            let columns = Columns::fitting(ui, MIN_CARD_WIDTH, 4);
            columns.show(ui, stages.len(), |ui, index| {
                let from_card = stage_card::show(ui, &tournament, stages[index], columns.width);
                event = event.or(from_card.map(|event| (stages[index], event)));
            });
        });
        match (event, &mut self.open) {
            (Some((stage, CardEvent::Race(seating))), _) => {
                self.begin_race(ui, stage, seating, venue, outbox);
            }
            (Some((stage, CardEvent::Enter(pupil, outcome))), Some(open)) => {
                open.enter(stage, pupil, outcome);
                self.note_change();
                ui.ctx().request_repaint();
            }
            _ => {}
        }
    }

    fn give_way(&mut self, ui: &Ui) {
        if self.successor.is_some() && self.is_unsaved() {
            let title = message!("tournament-replace-title");
            let detail = message!("tournament-replace-detail");
            match widgets::confirm(ui, title, detail, message!("tournament-replace")) {
                Some(true) => {}
                Some(false) => self.successor = None,
                None => return,
            }
        }
        match self.successor.take() {
            Some(Successor::Form) => {
                self.form = self.open.take().as_ref().map(EntryForm::like).unwrap_or_default();
                self.file = None;
                self.note_change();
            }
            Some(Successor::File(opened)) => {
                self.open = Some(opened.tournament);
                self.note_change();
                self.mark_saved(opened.file, self.revision);
            }
            None => {}
        }
    }

    fn file_buttons(&mut self, ui: &mut Ui, tournament: &Tournament, outbox: &mut Outbox) {
        let width = ((ui.available_width() - ui.spacing().item_spacing.x) / 2.0).floor();
        let button = |label, icon, key| {
            Button::new(label).icon(icon).wide(width).shortcut(keys::command(key))
        };
        let title = widgets::say(ui.ctx(), &message!("tournament"));
        ui.horizontal_wrapped(|ui| {
            if button(message!("print-now"), Icon::Printer, Key::P).pressed(ui) {
                double_click::ignore_second_click(ui.ctx());
                outbox.post(AppCommand::PrintTournament(Box::new(tournament.clone())));
            }
            if button(message!("tournament-export"), Icon::Table, Key::E).pressed(ui) {
                let table = formats::write_results(tournament, widgets::language(ui.ctx()));
                outbox.post(Document::of_bytes(FileKind::Csv, &title, table));
            }
            let label = if self.is_unsaved() {
                message!("files-save")
            } else {
                message!("tournament-saved")
            };
            let saves_as = keys::pressed(ui, keys::command_shift(Key::S));
            if button(label, Icon::Save, Key::S).pressed(ui) || saves_as {
                outbox.post(self.save(tournament.clone(), &title, saves_as));
            }
            if Button::new(message!("tournament-new")).icon(Icon::NewFile).wide(width).pressed(ui) {
                self.successor = Some(Successor::Form);
                ui.ctx().request_repaint();
            }
        });
    }

    /// A file that someone else has changed is not written over without a question.
    fn save(&self, tournament: Tournament, title: &str, asks_for_name: bool) -> AppCommand {
        let revision = self.revision;
        let document = Document::new(FileKind::Tournament, title, move |path: &Path| {
            let file = FileOnDisk::save(path, formats::write_tournament(&tournament).as_bytes())?;
            Ok(ClassroomCommand::Saved(file, revision).into())
        });
        match self.file.as_ref().filter(|file| !asks_for_name && !file.has_changed()) {
            Some(file) => AppCommand::Use(FilePurpose::Write(document), file.path.clone()),
            None => document.into(),
        }
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.keeper.is_working() || self.race.as_ref().is_some_and(StageRace::is_working)
    }
}

fn show_table(ui: &mut Ui, tournament: &Tournament) {
    widgets::heading(ui, message!("tournament-table", track = tournament.course.track().title()));
    ui.spacing_mut().item_spacing.y = 0.0;
    for row in tournament.table() {
        let pupil = &tournament.pupils[row.pupil];
        let name = Message::name(&pupil.name);
        let name = match row.place {
            Some(place) => message!("results-standing", place = place, name = name),
            None => name,
        };
        let outcome = if row.is_finalist { pupil.in_final } else { pupil.in_heat };
        ui.horizontal(|ui| {
            widgets::from_end(ui, |ui| {
                let waiting = row.is_finalist.then(|| message!("tournament-in-final"));
                if let Some(words) = outcome.map(Outcome::words).or(waiting) {
                    Text::new(words).faint().lines(1).show(ui);
                }
                let name = if row.is_finalist {
                    Text::new(name).bold().colour(theme::ACCENT)
                } else {
                    Text::new(name)
                };
                widgets::from_start(ui, |ui| name.lines(1).show(ui));
            });
        });
    }
}
