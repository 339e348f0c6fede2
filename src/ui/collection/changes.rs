//! Duplicating, renaming and deleting tracks, and bringing a deleted one back.
//!
//! The disk is touched in a job, one change at a time. The track that is open in the editor is closed
//! before its file is changed, unless that would lose work.

use std::path::{Path, PathBuf};
use std::task::Poll;

use egui::{Context, Key, Ui};

use super::catalogue::Entry;
use crate::base::language::{Message, message};
use crate::files::storage::collection::{self, DeletedTrack};
use crate::files::storage::{bare_name, is_same_file};
use crate::ui::command::{AppCommand, Outbox, Work};
use crate::ui::job::Job;
use crate::ui::widgets::{self, Button};
use crate::ui::workspace::Workspace;
use crate::ui::{double_click, keys};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Duplicate,
    Rename,
    Delete,
}

/// What a job has done.
enum Outcome {
    Written(Message),
    Deleted(DeletedTrack),
    Restored(Message),
}

pub struct Changes {
    /// Where deleted tracks are kept.
    bin: PathBuf,
    /// The latest last.
    deleted: Vec<DeletedTrack>,
    renaming: Option<Renaming>,
    job: Option<Job<Result<Outcome, Message>>>,
}

struct Renaming {
    path: PathBuf,
    typed: String,
    wants_focus: bool,
}

impl Changes {
    pub fn new(bin: PathBuf) -> Self {
        Self { bin, deleted: Vec::new(), renaming: None, job: None }
    }

    pub fn is_working(&self) -> bool {
        self.job.is_some()
    }

    /// The name of the file that undo would bring back.
    pub fn last_deleted(&self) -> Option<String> {
        Some(bare_name(&self.deleted.last()?.was_at))
    }

    pub fn begin(
        &mut self,
        context: &Context,
        change: Change,
        entry: &Entry,
        open: Option<&Workspace>,
        outbox: &mut Outbox,
    ) {
        let path = entry.file.path.clone();
        if self.is_working() || (change != Change::Duplicate && !release(&path, open, outbox)) {
            return;
        }
        match change {
            Change::Duplicate => {
                let name = message!("collection-copy-name", name = entry.name.as_str());
                let name = widgets::say(context, &name);
                self.start(context, move || written(collection::duplicate(&path, &name)));
            }
            Change::Rename => {
                let typed = entry.name.clone();
                self.renaming = Some(Renaming { path, typed, wants_focus: true });
            }
            Change::Delete => {
                let bin = self.bin.clone();
                self.start(context, move || collection::delete(&path, &bin).map(Outcome::Deleted));
            }
        }
    }

    pub fn undo_delete(&mut self, context: &Context) {
        if let Some(deleted) = self.deleted.last().cloned()
            && !self.is_working()
        {
            self.start(context, move || {
                let file = collection::restore(&deleted)?;
                Ok(Outcome::Restored(message!("collection-restored", file = file.as_path())))
            });
        }
    }

    /// To be called in every frame. Returns whether the folder may have changed.
    pub fn update(&mut self, ui: &Ui, outbox: &mut Outbox) -> bool {
        self.ask_for_name(ui);
        let Some(Poll::Ready(outcome)) = self.job.as_ref().map(Job::poll) else { return false };
        self.job = None;
        match outcome.flatten() {
            Ok(Outcome::Written(news)) => outbox.post(AppCommand::Tell(news)),
            Ok(Outcome::Deleted(deleted)) => self.deleted.push(deleted),
            Ok(Outcome::Restored(news)) => {
                self.deleted.pop();
                outbox.post(AppCommand::Tell(news));
            }
            Err(cause) => outbox.post(AppCommand::Fail(cause)),
        }
        true
    }

    fn ask_for_name(&mut self, ui: &Ui) {
        let Some(renaming) = &mut self.renaming else { return };
        let answer =
            widgets::dialog(ui, message!("collection-rename"), 400.0, |ui| renaming.show(ui));
        let Some(is_accepted) = answer else { return };
        double_click::ignore_second_click(ui.ctx());
        if let Some(Renaming { path, typed, .. }) = self.renaming.take()
            && is_accepted
        {
            self.start(ui.ctx(), move || written(collection::rename(&path, typed.trim())));
        }
    }

    fn start(
        &mut self,
        context: &Context,
        work: impl FnOnce() -> Result<Outcome, Message> + Send + 'static,
    ) {
        self.job = Some(Job::start(context, work));
    }
}

impl Renaming {
    /// Returns whether the name is accepted, once that is answered.
    fn show(&mut self, ui: &mut Ui) -> Option<bool> {
        let label = message!("collection-new-name");
        let field = widgets::field(ui, &label, &label, &mut self.typed, ui.available_width());
        if self.wants_focus && ui.is_visible() {
            self.wants_focus = false;
            field.request_focus();
            widgets::select(&field, 0, self.typed.chars().count());
        }
        let has_name = !self.typed.trim().is_empty();
        let is_entered = field.lost_focus() && keys::pressed(ui, keys::plain(Key::Enter));
        widgets::answers(ui, |ui| {
            let rename = Button::new(message!("collection-rename")).primary().enabled(has_name);
            let is_accepted = rename.pressed(ui) || (is_entered && has_name);
            let cancel = Button::new(message!("cancel")).shortcut(keys::plain(Key::Escape));
            if cancel.pressed(ui) { Some(false) } else { is_accepted.then_some(true) }
        })
    }
}

fn written(file: Result<PathBuf, Message>) -> Result<Outcome, Message> {
    Ok(Outcome::Written(message!("saved", file = file?.as_path())))
}

/// Closes the open track if it is the one in `path`. Returns false if that would lose work.
fn release(path: &Path, open: Option<&Workspace>, outbox: &mut Outbox) -> bool {
    let Some(open) = open else { return true };
    if !open.file(Work::Track).is_some_and(|file| is_same_file(&file.path, path)) {
        return true;
    }
    if Work::BOTH.into_iter().any(|work| open.is_unsaved(work)) {
        outbox.post(AppCommand::Warn(message!("collection-save-first")));
        return false;
    }
    outbox.post(AppCommand::CloseWork);
    true
}
