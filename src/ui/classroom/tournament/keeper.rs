//! The app's own copy of the open tournament.
//!
//! It is read when the tab is first shown, and written in the background after each change. Only
//! the latest state waits to be written, so no write can overtake another.

use std::path::{Path, PathBuf};
use std::task::Poll;

use egui::Context;

use crate::base::language::Message;
use crate::classroom::tournament::Tournament;
use crate::files::{formats, storage};
use crate::ui::job::{Job, OnceJob};

pub struct Keeper {
    file: Option<PathBuf>,
    /// Its answer is taken out once it has come.
    reading: OnceJob<Option<Result<Tournament, Message>>>,
    unwritten: Option<Change>,
    writing: Option<Job<Result<(), Message>>>,
}

enum Change {
    Keep(Box<Tournament>),
    Forget,
}

impl Keeper {
    pub fn new(file: Option<PathBuf>) -> Self {
        Self { file, reading: OnceJob::default(), unwritten: None, writing: None }
    }

    /// To be called in each frame. Once, it gives what was kept, if anything was.
    pub fn read(&mut self, context: &Context) -> Option<Result<Tournament, Message>> {
        let file = self.file.clone();
        self.reading.start(context, move |_| {
            let read =
                storage::read_kept(&file.filter(|it| it.exists())?, formats::read_tournament);
            Some(read.map(|read| read.content))
        });
        self.reading.collect();
        if let OnceJob::Done(answer) = &mut self.reading { answer.take() } else { None }
    }

    pub fn is_reading(&self) -> bool {
        matches!(self.reading, OnceJob::Pending(_))
    }

    pub fn keep(&mut self, tournament: Option<Tournament>) {
        self.unwritten = Some(tournament.map_or(Change::Forget, |it| Change::Keep(Box::new(it))));
    }

    /// Starts writing what has changed, and reports on what was being written.
    pub fn update(&mut self, context: &Context) -> Result<(), Message> {
        let mut outcome = Ok(());
        if let Some(job) = &self.writing {
            let Poll::Ready(answer) = job.poll() else { return Ok(()) };
            outcome = answer.flatten();
            self.writing = None;
        }
        if let Some((change, file)) = self.unwritten.take().zip(self.file.clone()) {
            self.writing = Some(Job::start(context, move || change.write(&file)));
        }
        outcome
    }

    /// Writes the rest on this thread, as the app ends. There is no window left to tell of a failure.
    pub fn write_now(&mut self) {
        if let Some(job) = self.writing.take() {
            job.wait();
        }
        if let Some((change, file)) = self.unwritten.take().zip(self.file.as_ref()) {
            _ = change.write(file);
        }
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.is_reading() || self.unwritten.is_some() || self.writing.is_some()
    }
}

impl Change {
    fn write(self, file: &Path) -> Result<(), Message> {
        match self {
            Self::Keep(tournament) => storage::keep(file, &formats::write_tournament(&tournament)),
            Self::Forget if file.exists() => storage::forget_kept(file),
            Self::Forget => Ok(()),
        }
    }
}
