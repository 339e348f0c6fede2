//! How the open track and the game stand to their files, and writing them.
//!
//! A save writes a copy in the background while the user may go on working. So it notes which
//! revision it wrote, and the work counts as saved only if it is still at that revision.

use std::path::PathBuf;

use egui::Context;

use super::{Origin, Workspace};
use crate::base::language::{Message, message};
use crate::files::storage::{self, FileKind, FileOnDisk, UnsavedWork};
use crate::files::{export, formats};
use crate::render::print::Printable;
use crate::ui::app::TaskWork;
use crate::ui::command::{AppCommand, FilePurpose, SaveRequest, Transition, Work};
use crate::ui::files::OutputFile;
use crate::ui::widgets;

/// Those of the track and of the game, where they are unsaved.
pub type Revisions = [Option<u64>; 2];

pub struct SavedWork {
    pub work: Work,
    pub file: FileOnDisk,
    revision: u64,
}

/// What the question about unsaved work has to mention.
pub struct WorkAtStake {
    pub unsaved: Vec<Work>,
    /// That of the track in the editor, which need not be the one in view.
    pub track_name: Message,
    pub is_championship: bool,
    /// Whether something else has written to a file of theirs, so that saving needs a new name.
    pub has_changed_file: bool,
}

/// The file that a track or a game belongs to, if it has one.
#[derive(Default)]
pub struct FileLink {
    pub file: Option<FileOnDisk>,
    /// Whether the file has stopped holding what was opened from it or saved to it.
    pub is_outdated: bool,
}

impl FileLink {
    pub fn to(file: Option<FileOnDisk>) -> Self {
        Self { file, is_outdated: false }
    }
}

impl Workspace {
    pub fn file(&self, work: Work) -> Option<&FileOnDisk> {
        self.link(work)?.file.as_ref()
    }

    pub fn is_unsaved(&self, work: Work) -> bool {
        self.has_own_changes(work) || self.link(work).is_some_and(|link| link.is_outdated)
    }

    /// Whether it has changed in this window since it was opened or saved.
    pub fn has_own_changes(&self, work: Work) -> bool {
        match work {
            Work::Track => {
                self.editor.document().is_unsaved() || self.editor.has_unfinished_shape()
            }
            Work::Game => self.race.has_unsaved_changes(),
        }
    }

    pub fn set_file_outdated(&mut self, work: Work, is_outdated: bool) {
        if let Some(link) = self.link_mut(work) {
            link.is_outdated = is_outdated;
        }
    }

    /// What the user has to be asked about before `transition`, if anything.
    pub fn work_lost_by(&self, transition: &Transition) -> Option<WorkAtStake> {
        let mut unsaved = transition.work_at_stake().to_vec();
        unsaved.retain(|&work| self.is_unsaved(work));
        // Whoever asks for another surprise has turned down this one.
        let is_another =
            matches!(transition, Transition::Open(new) if new.origin == Origin::Generated);
        if is_another && self.origin == Origin::Generated && !self.editor.can_undo() {
            unsaved.retain(|&work| work != Work::Track);
        }
        let mut files = unsaved.iter().filter_map(|&work| self.file(work));
        let has_changed_file = files.any(FileOnDisk::has_changed);
        let track_name = self.editor.track().title();
        let is_championship = self.race.game().is_some_and(|game| game.championship().is_some());
        (!unsaved.is_empty()).then_some(WorkAtStake {
            unsaved,
            track_name,
            is_championship,
            has_changed_file,
        })
    }

    pub fn unsaved_revisions(&self) -> Revisions {
        Work::BOTH.map(|work| self.is_unsaved(work).then(|| self.revision(work)))
    }

    /// A copy for recovery.
    pub fn unsaved(&self) -> UnsavedWork {
        let files = Work::BOTH.map(|work| self.file(work).cloned());
        let mut unsaved = UnsavedWork { files, ..UnsavedWork::default() };
        if self.is_unsaved(Work::Track) {
            unsaved.track = Some(self.editor.document().settled().clone());
        }
        if self.is_unsaved(Work::Game) {
            unsaved.game = self.race.game().cloned();
        }
        unsaved
    }

    /// The work of writing the track or the game, as it is now, to `path`.
    pub fn save(&mut self, request: SaveRequest, path: PathBuf) -> TaskWork {
        let SaveRequest { work, then } = request;
        // Whoever names the file has named the track. A name cannot take it past a limit.
        if work == Work::Track && self.editor.track().name.trim().is_empty() {
            _ = self.editor.document_mut().edit(|track| track.name = storage::bare_name(&path));
        }
        let revision = self.revision(work);
        let track = self.editor.document().settled().clone();
        let game = self.race.game().cloned();
        Box::new(move |_| {
            let text = match work {
                Work::Track => formats::write_track(&track),
                Work::Game => formats::write_game(&game?),
            };
            Some(match FileOnDisk::save(&path, text.as_bytes()) {
                Ok(file) => AppCommand::Saved(Box::new(SavedWork { work, file, revision }), then),
                Err(cause) => AppCommand::Fail(cause),
            })
        })
    }

    pub fn mark_saved(&mut self, saved: SavedWork) {
        let SavedWork { work, file, revision } = saved;
        match work {
            Work::Track if revision == self.revision(work) => {
                self.editor.document_mut().mark_saved();
            }
            Work::Track => self.editor.document_mut().mark_unsaved(),
            Work::Game => self.race.mark_saved(revision),
        }
        if let Some(link) = self.link_mut(work) {
            *link = FileLink::to(Some(file));
        }
    }

    /// The work of writing the pages of the Print view, or a picture of the sheet in view.
    pub fn export(&self, context: &Context, kind: FileKind, path: PathBuf) -> TaskWork {
        let subject = match self.game_in_view() {
            Some(game) => Printable::Race(game.race().clone()),
            None => Printable::Track(self.course_in_view().clone()),
        };
        let language = widgets::language(context);
        Box::new(move |keep_going| {
            let picture = export::picture(&subject, kind, language);
            if !keep_going(0) {
                return None;
            }
            Some(match picture.and_then(|bytes| storage::save(&path, &bytes)) {
                Ok(()) => AppCommand::Tell(message!("saved", file = path.as_path())),
                Err(cause) => AppCommand::Fail(cause),
            })
        })
    }

    /// What kind of file is written for `purpose`, if any, and a name to offer for it.
    pub fn output(&self, context: &Context, purpose: &FilePurpose) -> Option<OutputFile> {
        let (kind, title) = match purpose {
            FilePurpose::Export(kind) => (*kind, self.title()),
            FilePurpose::Save(SaveRequest { work: Work::Track, .. }) => {
                (FileKind::Track, self.editor.track().title())
            }
            FilePurpose::Save(SaveRequest { work: Work::Game, .. }) => {
                let game = self.race.game()?;
                let is_series = game.championship().is_some();
                let kind = if is_series { FileKind::Championship } else { FileKind::Race };
                (kind, game.lineup().course().track().title())
            }
            _ => return None,
        };
        Some(OutputFile { kind, name: kind.suggest_name(&widgets::say(context, &title)) })
    }

    fn revision(&self, work: Work) -> u64 {
        match (work, self.race.game()) {
            (Work::Track, _) => self.editor.document().revision(),
            (Work::Game, Some(game)) => game.revision(),
            (Work::Game, None) => 0,
        }
    }

    pub fn link(&self, work: Work) -> Option<&FileLink> {
        match work {
            Work::Track => Some(&self.track_link),
            Work::Game => self.race.link(),
        }
    }

    fn link_mut(&mut self, work: Work) -> Option<&mut FileLink> {
        match work {
            Work::Track => Some(&mut self.track_link),
            Work::Game => self.race.link_mut(),
        }
    }
}

/// Sharing.
impl Workspace {
    /// Puts the track or the game on the clipboard, as a code for a messenger.
    pub fn copy_code(&self, context: &Context, work: Work) -> TaskWork {
        let content = match self.race.game().filter(|_| work == Work::Game) {
            Some(game) => formats::Content::Game(game.clone()),
            None => formats::Content::Track(self.editor.track().clone()),
        };
        let context = context.clone();
        Box::new(move |_| {
            context.copy_text(formats::write_code(&content));
            Some(AppCommand::Tell(message!("share-copied")))
        })
    }
}
