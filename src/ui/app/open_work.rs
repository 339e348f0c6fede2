//! The open track and its game, as work that must not be lost.
//!
//! This is all the logic of saving and leaving: which file a save goes to, which question comes
//! before a [`Transition`], the copy for recovery, and noticing that a file has changed on disk.
//! A step that leads to others returns them as commands, which the app carries out next.

use std::path::PathBuf;

use egui::{Context, ViewportCommand};

use super::autosave::Autosave;
use super::file_watch::{DiskChange, FileWatch};
use crate::base::language::{Message, message};
use crate::play::GameSetup;
use crate::ui::command::{AppCommand, FilePurpose, SaveRequest, SettingsChange, Transition, Work};
use crate::ui::notices::Notices;
use crate::ui::popups::{Popups, Question};
use crate::ui::workspace::{PreparedWork, SavedWork, Workspace};

pub struct OpenWork {
    /// The open track, once there is one. It lasts while other screens are shown.
    pub workspace: Option<Workspace>,
    autosave: Autosave,
    /// For the track's file and for the game's.
    file_watches: [FileWatch; 2],
}

impl OpenWork {
    pub fn new(recovery_folder: Option<PathBuf>) -> Self {
        Self {
            workspace: None,
            autosave: Autosave::new(recovery_folder),
            file_watches: Work::BOTH.map(FileWatch::new),
        }
    }

    pub fn has_unsaved_changes(&self) -> bool {
        self.first_unsaved(&Work::BOTH).is_some()
    }

    pub fn window_title(&self) -> Message {
        match &self.workspace {
            None => message!("app-name"),
            Some(open) if self.has_unsaved_changes() => {
                message!("window-title-unsaved", track = open.title())
            }
            Some(open) => message!("window-title", track = open.title()),
        }
    }

    fn first_unsaved(&self, works: &[Work]) -> Option<Work> {
        let workspace = self.workspace.as_ref()?;
        works.iter().copied().find(|&work| workspace.is_unsaved(work))
    }
}

/// Saving.
impl OpenWork {
    /// Decides which file the work goes to. Nothing follows if the user has to be asked first.
    pub fn save(&self, request: SaveRequest, popups: &mut Popups) -> Option<AppCommand> {
        let Some(file) = self.workspace.as_ref()?.file(request.work) else {
            return Some(AppCommand::Choose(FilePurpose::Save(request)));
        };
        let path = file.path.clone();
        if !file.has_changed() {
            Some(AppCommand::Use(FilePurpose::Save(request), path))
        } else if request.then.is_some() {
            // The user has just answered one question, which said that this would follow.
            Some(AppCommand::Choose(FilePurpose::Save(request)))
        } else {
            popups.ask(Question::Overwrite(request.work, path));
            None
        }
    }

    pub fn finish_save(
        &mut self,
        saved: SavedWork,
        then: Option<Transition>,
        popups: &mut Popups,
    ) -> Vec<AppCommand> {
        let path = saved.file.path.clone();
        popups.withdraw_reload(saved.work);
        if let Some(workspace) = &mut self.workspace {
            workspace.mark_saved(saved);
        }
        let mut next = vec![
            AppCommand::Tell(message!("saved", file = path.as_path())),
            AppCommand::Remember(SettingsChange::RecentFile(path)),
        ];
        next.extend(then.map(AppCommand::SaveFirst));
        next
    }
}

/// Leaving.
impl OpenWork {
    /// One question covers all that is at stake. If nothing is, the transition goes ahead.
    pub fn ask_first(
        &self,
        context: &Context,
        transition: Transition,
        popups: &mut Popups,
    ) -> Option<AppCommand> {
        let question = self.workspace.as_ref().and_then(|open| open.work_lost_by(&transition));
        let Some(at_stake) = question else { return Some(AppCommand::Proceed(transition)) };
        popups.ask(Question::SaveFirst(at_stake, transition));
        // A window that is closed from the task bar may be minimised, or behind others.
        context.send_viewport_cmd(ViewportCommand::Minimized(false));
        context.send_viewport_cmd(ViewportCommand::Focus);
        None
    }

    /// Saves the next piece of work that is at stake. When that is done, it is called again.
    pub fn save_first(&self, transition: Transition) -> AppCommand {
        match self.first_unsaved(transition.work_at_stake()) {
            Some(work) => AppCommand::Save(SaveRequest { work, then: Some(transition) }),
            None => AppCommand::Proceed(transition),
        }
    }

    /// Opens `work` in place of what is open. `setup` is what its next race begins with.
    pub fn replace(
        &mut self,
        mut work: PreparedWork,
        setup: GameSetup,
        popups: &mut Popups,
    ) -> Vec<AppCommand> {
        let mut next: Vec<AppCommand> = work.warnings.drain(..).map(AppCommand::Warn).collect();
        self.autosave.start_afresh(work.recovery.take());
        let workspace = Workspace::new(work, setup);
        for work in Work::BOTH {
            popups.withdraw_reload(work);
            if let Some(file) = workspace.file(work) {
                next.push(AppCommand::Remember(SettingsChange::RecentFile(file.path.clone())));
            }
        }
        popups.forget_import();
        self.workspace = Some(workspace);
        next
    }

    /// The app is ending. Unless the user `has_agreed` to that, a last copy is left for recovery.
    pub fn end(&mut self, has_agreed: bool) {
        if has_agreed {
            self.autosave.start_afresh(None);
        } else if let Some(workspace) = &self.workspace {
            self.autosave.write_now(workspace);
        }
    }
}

/// Keeping in step with the disk.
impl OpenWork {
    /// Brings the copy for recovery up to date.
    pub fn copy(&mut self, context: &Context) -> Result<(), Message> {
        match &self.workspace {
            Some(workspace) => self.autosave.update(context, workspace),
            None => Ok(()),
        }
    }

    /// The folder with the last copy for recovery, if it holds any work.
    pub fn last_copy(&mut self) -> Option<PathBuf> {
        self.autosave.last_copy()
    }

    pub fn watch_files(&mut self, context: &Context, popups: &mut Popups, notices: &mut Notices) {
        let Some(workspace) = &mut self.workspace else { return };
        for (work, watch) in Work::BOTH.into_iter().zip(&mut self.file_watches) {
            let Some(change) = watch.poll(context, workspace.link(work)) else { continue };
            let loses_changes = workspace.has_own_changes(work);
            // Unless it is reloaded, what the window shows is no longer in any file.
            workspace.set_file_outdated(work, !matches!(change, DiskChange::Restored));
            popups.withdraw_reload(work);
            match change {
                DiskChange::Replaced(newer) => {
                    popups.ask(Question::Reload { work, newer, loses_changes });
                }
                DiskChange::Lost => notices.warn(message!("changed-lost")),
                DiskChange::Restored => {}
            }
            context.request_repaint();
        }
    }

    #[cfg(test)]
    pub fn is_copying(&self) -> bool {
        self.autosave.is_working()
    }
}
