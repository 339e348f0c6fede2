//! One open track, and its three views.

use std::path::{Path, PathBuf};

use egui::{Context, Ui};

use super::command::{Outbox, Purpose, View, Work};
use super::design::{DesignView, Findings};
use super::files::Output;
use super::print::PrintView;
use super::race::RaceView;
use super::top_bar::{self, History, TopBar};
use super::widgets;
use crate::editor::Editor;
use crate::formats::{self, Content, Records};
use crate::language::Message;
use crate::rules::{Game, Setup};
use crate::storage::{self, FileKind, Opened};

pub struct Workspace {
    pub view: View,
    pub editor: Editor,
    /// The track's own file, once it has one.
    track_home: Option<PathBuf>,
    findings: Findings,
    design: DesignView,
    pub race: RaceView,
    pub print: PrintView,
}

impl Workspace {
    pub fn new(opened: Opened, view: View, setup: Setup) -> Self {
        let mut race = RaceView::new(setup);
        let (track, track_home) = match opened.content {
            Content::Track(track) => (track, opened.home),
            Content::Game(game) => {
                let track = game.contest().course().track().clone();
                race.resume(game, opened.home);
                (track, None)
            }
        };
        let (editor, design, print) =
            (Editor::new(track), DesignView::default(), PrintView::default());
        Self { view, editor, track_home, findings: Findings::default(), design, race, print }
    }

    /// That of the track in view, which in a championship is not always the one in the editor.
    pub fn title(&self) -> Message {
        let raced = self
            .race
            .game()
            .filter(|_| self.view == View::Race)
            .map(|game| game.contest().course().track());
        raced.unwrap_or(self.editor.track()).title()
    }

    pub fn switch_to(&mut self, view: View) {
        self.view = view;
        if view == View::Race {
            self.race.notice_track(self.editor.track());
        }
    }

    pub fn show(&mut self, ui: &mut Ui, records: &Records, outbox: &mut Outbox) {
        let work = if self.view == View::Race && self.race.game().is_some() {
            Work::Game
        } else {
            Work::Track
        };
        let (can_undo, can_redo) = match self.view {
            View::Design => (self.editor.can_undo(), self.editor.document().can_redo()),
            View::Race => (self.race.game().is_some_and(Game::can_undo), false),
            View::Print => (false, false),
        };
        let bar = TopBar {
            title: self.title(),
            view: self.view,
            work,
            unsaved: self.is_unsaved(work) || self.is_unsaved(Work::Track),
            can_undo,
            can_redo,
        };
        match (top_bar::show(ui, &bar, outbox), self.view) {
            (Some(History::Undo), View::Race) => self.race.undo(),
            (Some(History::Undo), _) => self.editor.undo(),
            (Some(History::Redo), _) => self.editor.redo(),
            (None, _) => {}
        }

        let course = self.editor.document().course().clone();
        self.findings.follow(ui.ctx(), &course);
        match self.view {
            View::Design => self.design.show(ui, &mut self.editor, &self.findings, outbox),
            View::Race => self.race.show(ui, &course, &self.findings, records, outbox),
            View::Print => self.print.show(ui, &course, self.race.game().map(Game::race), outbox),
        }
    }

    pub fn is_unsaved(&self, work: Work) -> bool {
        match work {
            Work::Track => self.editor.document().is_unsaved(),
            Work::Game => self.race.is_unsaved(),
        }
    }

    pub fn home(&self, work: Work) -> Option<&PathBuf> {
        match work {
            Work::Track => self.track_home.as_ref(),
            Work::Game => self.race.home(),
        }
    }

    pub fn save(&mut self, work: Work, file: &Path) -> Result<(), Message> {
        match (work, self.race.game()) {
            (Work::Game, Some(game)) => {
                storage::save(file, formats::write_game(game).as_bytes())?;
                self.race.mark_saved(file);
            }
            (Work::Game, None) => {}
            (Work::Track, _) => {
                // Whoever names the file has named the track.
                if self.editor.track().name.trim().is_empty() {
                    self.editor
                        .document_mut()
                        .edit(|track| track.name = storage::bare_name(file))?;
                }
                storage::save(file, formats::write_track(self.editor.track()).as_bytes())?;
                self.editor.document_mut().mark_saved();
                self.track_home = Some(file.to_owned());
            }
        }
        Ok(())
    }

    /// What kind of file is written for `purpose`, if any, and a name to offer for it.
    pub fn output(&self, context: &Context, purpose: &Purpose) -> Option<Output> {
        let (kind, title) = match purpose {
            Purpose::Open | Purpose::ChampionshipTrack => return None,
            Purpose::ExportPdf => (FileKind::Pdf, self.print.title()?),
            Purpose::Save { work: Work::Track, .. } => {
                (FileKind::Track, self.editor.track().title())
            }
            Purpose::Save { work: Work::Game, .. } => (
                self.race.game()?.championship().map_or(FileKind::Race, |_| FileKind::Championship),
                self.title(),
            ),
        };
        Some(Output { kind, name: kind.suggest_name(&widgets::say(context, &title)) })
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.findings.is_pending() || (self.view == View::Race && self.race.is_working())
    }
}
