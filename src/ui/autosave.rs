//! Keeps a copy of unsaved work, a second after it changes.

use std::path::PathBuf;
use std::task::Poll;
use std::time::Duration;

use egui::Context;

use super::job::Job;
use super::workspace::{Revisions, Workspace};
use crate::base::language::Message;
use crate::files::storage::Recovery;

const DELAY_SECONDS: f64 = 0.8;

type Written = (Option<Recovery>, Result<(), Message>);

pub struct Autosave {
    /// Where the windows have their folders. Without a home folder, nothing is kept.
    parent: Option<PathBuf>,
    /// It is with the job while one runs.
    recovery: Option<Recovery>,
    job: Option<Job<Written>>,
    /// What was last written. Nothing, if the workspace is another one since.
    kept: Option<Revisions>,
    /// On egui's clock.
    due: Option<f64>,
    has_failed: bool,
}

impl Autosave {
    pub fn new(parent: Option<PathBuf>) -> Self {
        Self { parent, recovery: None, job: None, kept: None, due: None, has_failed: false }
    }

    /// A failure is told once, until keeping works again.
    pub fn follow(&mut self, context: &Context, workspace: &Workspace) -> Result<(), Message> {
        if let Some(Poll::Ready(answer)) = self.job.as_ref().map(Job::poll) {
            let (recovery, outcome) = answer.unwrap_or((None, Ok(())));
            (self.recovery, self.job) = (recovery, None);
            if !std::mem::replace(&mut self.has_failed, outcome.is_err()) {
                outcome?;
            }
        }
        let (now, revisions) =
            (context.input(|input| input.time), Some(workspace.unsaved_revisions()));
        let Some(parent) =
            self.parent.clone().filter(|_| revisions != self.kept && self.job.is_none())
        else {
            return Ok(());
        };
        let due = *self.due.get_or_insert(now + DELAY_SECONDS);
        if now < due {
            context.request_repaint_after(Duration::from_secs_f64(due - now));
            return Ok(());
        }
        let (unsaved, recovery) = (workspace.unsaved(), self.recovery.take());
        (self.kept, self.due) = (revisions, None);
        self.job = Some(Job::start(context, move || {
            match recovery
                .map(Ok)
                .or_else(|| (!unsaved.is_empty()).then(|| Recovery::begin(&parent)))
                .transpose()
            {
                Ok(recovery) => {
                    let outcome =
                        recovery.as_ref().map_or(Ok(()), |recovery| recovery.keep(&unsaved));
                    (recovery, outcome)
                }
                Err(cause) => (None, Err(cause)),
            }
        }));
        Ok(())
    }

    /// The user has saved the work or let it go. Recovered work brings a folder of its own.
    pub fn start_afresh(&mut self, adopted: Option<Recovery>) {
        let with_job = self.job.take().and_then(|job| job.wait()?.0);
        if let Some(old) = std::mem::replace(&mut self.recovery, adopted).or(with_job) {
            old.discard();
        }
        self.kept = None;
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.job.is_some()
    }
}
