//! Reading and writing files in the background, and showing that it is going on.
//!
//! A task is a job that ends in the [`AppCommand`] that delivers its result. One that takes more
//! than a moment appears in the status line, with a button to cancel it.

use std::task::Poll;
use std::time::{Duration, Instant};

use egui::{Context, Ui};

use crate::base::language::{Message, message};
use crate::ui::command::AppCommand;
use crate::ui::job::Job;
use crate::ui::theme;
use crate::ui::widgets::{Button, Text};

/// Anything quicker would only flicker in the status line.
const SHOWN_AFTER: Duration = Duration::from_millis(400);

/// The work of a task. It is given a function to tell its progress to, in percent, which returns
/// false once the task is cancelled.
pub type TaskWork = Box<dyn FnOnce(&dyn Fn(u64) -> bool) -> Option<AppCommand> + Send>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TaskKind {
    Opening,
    Saving,
    Exporting,
}

#[derive(Default)]
pub struct Tasks(Vec<RunningTask>);

struct RunningTask {
    kind: TaskKind,
    job: Job<Option<AppCommand>>,
    began: Instant,
}

impl Tasks {
    pub fn start(&mut self, context: &Context, kind: TaskKind, work: TaskWork) {
        let job = Job::cancellable(context, work);
        self.0.push(RunningTask { kind, job, began: Instant::now() });
    }

    /// The results of those that have ended.
    pub fn take_results(&mut self) -> Vec<AppCommand> {
        let mut results = Vec::new();
        self.0.retain(|task| match task.job.poll() {
            Poll::Pending => true,
            Poll::Ready(result) => {
                // A panic has a notice of its own.
                results.extend(result.unwrap_or(None));
                false
            }
        });
        results
    }

    pub fn is_running(&self, kind: TaskKind) -> bool {
        self.0.iter().any(|task| task.kind == kind)
    }

    /// Fills the status line if a task is taking its time. Returns whether it did.
    pub fn show_progress(&mut self, ui: &mut Ui) -> bool {
        let Some(oldest) = self.0.first() else { return false };
        let elapsed = oldest.began.elapsed();
        ui.ctx().request_repaint_after(Duration::from_millis(200));
        if elapsed < SHOWN_AFTER {
            return false;
        }
        Text::new(oldest.progress(elapsed)).bold().colour(theme::ACCENT).lines(1).show(ui);
        if Button::new(message!("task-cancel")).quiet().pressed(ui) {
            self.0.remove(0);
            ui.ctx().request_repaint();
        }
        true
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        !self.0.is_empty()
    }
}

impl RunningTask {
    /// Work that cannot tell how far it has come shows how long it has taken.
    fn progress(&self, elapsed: Duration) -> Message {
        let doing = match self.kind {
            TaskKind::Opening => message!("task-opening"),
            TaskKind::Saving => message!("task-saving"),
            TaskKind::Exporting => message!("task-exporting"),
        };
        match self.job.progress() {
            0 => message!("task-seconds", doing = doing, seconds = elapsed.as_secs() as u32),
            percent => message!("task-percent", doing = doing, percent = percent as u32),
        }
    }
}
