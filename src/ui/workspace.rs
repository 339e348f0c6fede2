//! One open track, and its three views.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Context, Ui};

use super::command::{AppCommand, Delivery, FilePurpose, Outbox, View, Work};
use super::design::{DesignView, TrackChecks};
use super::files::Output;
use super::job::Job;
use super::print::PrintView;
use super::race::RaceView;
use super::top_bar::{self, History, TopBar};
use super::widgets;
use crate::base::language::{Message, message};
use crate::design::editor::{EditCommand, Editor};
use crate::files::export;
use crate::files::formats::{self, Content, Records};
use crate::files::storage::{self, FileKind, FileOnDisk, Opened, UnsavedWork};
use crate::play::{Game, GameSetup};
use crate::render::print::Printable;

/// Those of the track and of the game, where they are unsaved.
pub type Revisions = [Option<u64>; 2];

pub struct Workspace {
    pub view: View,
    pub editor: Editor,
    /// The track's own file, once it has one.
    track_home: Option<FileOnDisk>,
    checks: TrackChecks,
    design: DesignView,
    pub race: RaceView,
    pub print: PrintView,
}

impl Workspace {
    pub fn new(opened: Opened, view: View, setup: GameSetup) -> Self {
        let mut race = RaceView::new(setup);
        let (track, track_home) = match opened.content {
            Content::Track(track) => (track, opened.file),
            Content::Game(game) => {
                let track = game.lineup().course().track().clone();
                race.resume(game, opened.file);
                (track, None)
            }
        };
        let (editor, design, print) =
            (Editor::new(track), DesignView::default(), PrintView::default());
        Self { view, editor, track_home, checks: TrackChecks::default(), design, race, print }
    }

    pub fn recovered(unsaved: UnsavedWork, setup: GameSetup) -> Self {
        let raced = unsaved.game.as_ref().map(|game| game.lineup().course().track().clone());
        let mut workspace = Self::new(
            unsaved.track.clone().or(raced).unwrap_or_default().into(),
            View::Design,
            setup,
        );
        let [track_home, game_home] = unsaved.files;
        if unsaved.track.is_some() {
            workspace.editor.document_mut().mark_unsaved();
            workspace.track_home = track_home;
        }
        if let Some(game) = unsaved.game {
            workspace.race.resume(game, game_home);
            workspace.race.mark_unsaved();
            workspace.view = View::Race;
        }
        workspace
    }

    /// That of the track in view, which in a championship is not always the one in the editor.
    pub fn title(&self) -> Message {
        self.game_in_view()
            .map_or(self.editor.track(), |game| game.lineup().course().track())
            .title()
    }

    pub fn switch_to(&mut self, view: View) {
        (self.view, self.design.test_drive) = (view, None);
        if view == View::Race {
            self.race.notice_track(self.editor.track());
        }
    }

    pub fn show(&mut self, ui: &mut Ui, records: &Records, outbox: &mut Outbox) {
        let work = if self.game_in_view().is_some() { Work::Game } else { Work::Track };
        let (can_undo, can_redo) = match (self.view, &self.design.test_drive) {
            (View::Design, Some(drive)) => (drive.0.can_undo(), false),
            (View::Design, None) => (self.editor.can_undo(), self.editor.document().can_redo()),
            (View::Race, _) => (self.race.game().is_some_and(Game::can_undo), false),
            (View::Print, _) => (false, false),
        };
        let unsaved = self.is_unsaved(work) || self.is_unsaved(Work::Track);
        let bar =
            TopBar { title: self.title(), view: self.view, work, unsaved, can_undo, can_redo };
        match (top_bar::show(ui, &bar, outbox), self.view, &mut self.design.test_drive) {
            (Some(History::Undo), View::Race, _) => self.race.undo(),
            (Some(History::Undo), _, Some(drive)) => drive.0.undo(),
            (Some(History::Undo), _, None) => self.editor.undo(),
            (Some(History::Redo), _, None) => self.editor.redo(),
            _ => {}
        }

        let course = Arc::clone(self.editor.document().course());
        self.checks.follow(ui.ctx(), self.editor.document());
        match self.view {
            View::Design => {
                self.design.details.paper = *self.print.paper();
                self.design.show(ui, &mut self.editor, &self.checks, outbox);
                *self.print.paper() = self.design.details.paper;
            }
            View::Race => self.race.show(ui, &course, &self.checks, records, outbox),
            View::Print => self.print.show(
                ui,
                &course,
                self.race.game().map(Game::race),
                self.race.setup(),
                outbox,
            ),
        }
        // The panels were drawn before the sheet was acted on.
        if !Arc::ptr_eq(&course, self.editor.document().course()) {
            ui.ctx().request_repaint();
        }
    }

    pub fn receive(&mut self, delivery: Delivery) -> Result<(), Message> {
        match delivery {
            Delivery::ChampionshipTrack(opened) => self.race.add_to_championship(opened.course()),
            Delivery::BookletTrack(opened) => self.print.add_to_booklet(opened.course()),
            Delivery::Pasted(parts) => return self.editor.apply(EditCommand::Paste(parts)),
            Delivery::Tracing(tracing) => {
                return self.editor.document_mut().edit(|track| track.tracing = Some(tracing));
            }
        }
        Ok(())
    }

    pub fn is_unsaved(&self, work: Work) -> bool {
        match work {
            Work::Track => self.editor.document().is_unsaved(),
            Work::Game => self.race.is_unsaved(),
        }
    }

    pub fn unsaved_revisions(&self) -> Revisions {
        [
            self.is_unsaved(Work::Track).then(|| self.editor.document().revision()),
            self.race.revision().filter(|_| self.is_unsaved(Work::Game)),
        ]
    }

    pub fn unsaved(&self) -> UnsavedWork {
        let track = self.is_unsaved(Work::Track).then(|| self.editor.document().settled().clone());
        let game = self.race.game().filter(|_| self.is_unsaved(Work::Game)).cloned();
        UnsavedWork {
            track,
            game,
            files: [Work::Track, Work::Game].map(|work| self.home(work).cloned()),
        }
    }

    pub fn home(&self, work: Work) -> Option<&FileOnDisk> {
        match work {
            Work::Track => self.track_home.as_ref(),
            Work::Game => self.race.home(),
        }
    }

    pub fn save(&mut self, work: Work, file: &Path) -> Result<(), Message> {
        match (work, self.race.game()) {
            (Work::Game, Some(game)) => {
                let home = FileOnDisk::save(file, formats::write_game(game).as_bytes())?;
                self.race.mark_saved(home);
            }
            (Work::Game, None) => {}
            (Work::Track, _) => {
                // Whoever names the file has named the track.
                if self.editor.track().name.trim().is_empty() {
                    self.editor
                        .document_mut()
                        .edit(|track| track.name = storage::bare_name(file))?;
                }
                self.track_home = Some(FileOnDisk::save(
                    file,
                    formats::write_track(self.editor.document().settled()).as_bytes(),
                )?);
                self.editor.document_mut().mark_saved();
            }
        }
        Ok(())
    }

    /// Starts writing the pages of the Print view, or a picture of the sheet in view.
    pub fn export(
        &self,
        context: &Context,
        kind: FileKind,
        file: PathBuf,
    ) -> Option<Job<AppCommand>> {
        if kind == FileKind::Pdf {
            return self.print.export(file).map(|export| Job::start(context, export));
        }
        let track = Printable::Track(Arc::clone(self.editor.document().course()));
        let (subject, language) = (
            self.game_in_view().map_or(track, |game| Printable::Race(game.race().clone())),
            widgets::language(context),
        );
        Some(Job::start(context, move || {
            let saved = export::picture(&subject, kind, language)
                .and_then(|bytes| storage::save(&file, &bytes));
            saved.map_or_else(AppCommand::Fail, |()| {
                AppCommand::Tell(message!("saved", file = file.as_path()))
            })
        }))
    }

    /// What kind of file is written for `purpose`, if any, and a name to offer for it.
    pub fn output(&self, context: &Context, purpose: &FilePurpose) -> Option<Output> {
        let (kind, title) = match *purpose {
            FilePurpose::Open
            | FilePurpose::ChampionshipTrack
            | FilePurpose::BookletTrack
            | FilePurpose::Tracing => return None,
            FilePurpose::Export(FileKind::Pdf) => {
                (FileKind::Pdf, self.print.title().unwrap_or_else(|| self.title()))
            }
            FilePurpose::Export(kind) => (kind, self.title()),
            FilePurpose::Save { work: Work::Track, .. } => {
                (FileKind::Track, self.editor.track().title())
            }
            FilePurpose::Save { work: Work::Game, .. } => (
                self.race.game()?.championship().map_or(FileKind::Race, |_| FileKind::Championship),
                self.title(),
            ),
        };
        Some(Output { kind, name: kind.suggest_name(&widgets::say(context, &title)) })
    }

    fn game_in_view(&self) -> Option<&Game> {
        let is_printed = self.view == View::Print && self.print.shows_race();
        self.race.game().filter(|_| self.view == View::Race || is_printed)
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.checks.is_pending()
            || (self.view == View::Race && self.race.is_working())
            || (self.view == View::Print && self.print.is_working())
    }
}
