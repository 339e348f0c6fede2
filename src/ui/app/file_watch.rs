//! Notices when something else changes the file of the open track or game.
//!
//! A job looks at the file's size and time twice a second, and wakes the window only once its
//! content is different, so an idle window stays idle. The job also opens the new content: a file
//! that is half-written or damaged is never offered.

use std::task::Poll;
use std::time::Duration;

use egui::Context;

use crate::files::formats::Content;
use crate::files::storage::{FileOnDisk, FileWatcher, Opened};
use crate::ui::command::{View, Work};
use crate::ui::job::Job;
use crate::ui::workspace::{FileLink, OpenRequest, Origin, PreparedWork};

const INTERVAL: Duration = Duration::from_millis(if cfg!(test) { 5 } else { 500 });

pub struct FileWatch {
    work: Work,
    /// The file as the work was opened from it or saved to it.
    file: Option<FileOnDisk>,
    job: Option<Job<(FileWatcher, DiskChange)>>,
    /// Whether the file was known to differ when the watch began, as that of recovered work may.
    expects_change: bool,
}

pub enum DiskChange {
    /// The file holds another version of the work.
    Replaced(Box<PreparedWork>),
    /// The file is gone, or no longer opens. The window has the only good copy.
    Lost,
    /// The file is once more as it was when it was opened or saved.
    Restored,
}

impl FileWatch {
    pub fn new(work: Work) -> Self {
        Self { work, file: None, job: None, expects_change: false }
    }

    /// To be called in every frame, with the work's link to its file. Each change is reported once.
    pub fn poll(&mut self, context: &Context, link: Option<&FileLink>) -> Option<DiskChange> {
        let file = link.and_then(|link| link.file.as_ref());
        if self.file.as_ref() != file {
            self.file = file.cloned();
            self.expects_change = link.is_some_and(|link| link.is_outdated);
            self.job = file.map(|file| self.start(context, FileWatcher::new(file.clone())));
        }
        let Poll::Ready(answer) = self.job.as_ref()?.poll() else { return None };
        self.job = None;
        let (watcher, change) = answer.ok()?;
        self.job = Some(self.start(context, watcher));
        let is_news = !self.expects_change;
        self.expects_change = false;
        is_news.then_some(change)
    }

    fn start(&self, context: &Context, mut watcher: FileWatcher) -> Job<(FileWatcher, DiskChange)> {
        let work = self.work;
        let known = self.file.clone();
        Job::cancellable(context, move |keep_going| {
            while keep_going(0) && !watcher.has_changed_again() {
                std::thread::sleep(INTERVAL);
            }
            // A cancelled job's answer goes nowhere, and is not worth reading a file for.
            let opened = if keep_going(0) { watcher.open() } else { None };
            (watcher, change_to(opened, work, known.as_ref()))
        })
    }
}

fn change_to(opened: Option<Opened>, work: Work, known: Option<&FileOnDisk>) -> DiskChange {
    let Some(opened) = opened else { return DiskChange::Lost };
    if opened.file.as_ref() == known {
        return DiskChange::Restored;
    }
    match (&opened.content, work) {
        (Content::Track(_), Work::Track) | (Content::Game(_), Work::Game) => {
            let request = OpenRequest { opened, origin: Origin::File, view: Some(View::Design) };
            DiskChange::Replaced(Box::new(request.prepare()))
        }
        _ => DiskChange::Lost,
    }
}
