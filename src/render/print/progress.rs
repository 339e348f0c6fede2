//! How far the work on a printout has come, and how it is stopped.
//!
//! The caller gives a function `keep_going`. It is told a percentage before each page, and answers
//! whether the work is still wanted. Each step hands a [`PrintProgress::part`] of its own share to
//! the steps within it, so none of them needs to know what else there is to do.

use crate::base::language::{Message, message};

/// Why there are no pages, or no PDF.
#[derive(Clone, Debug, PartialEq)]
pub enum PrintError {
    /// `keep_going` said no.
    Cancelled,
    Failed(Message),
}

impl From<Message> for PrintError {
    fn from(cause: Message) -> Self {
        Self::Failed(cause)
    }
}

impl From<PrintError> for Message {
    fn from(error: PrintError) -> Self {
        match error {
            PrintError::Cancelled => message!("print-cancelled"),
            PrintError::Failed(cause) => cause,
        }
    }
}

/// One step's share of the whole work.
#[derive(Clone, Copy)]
pub struct PrintProgress<'a> {
    keep_going: &'a dyn Fn(u64) -> bool,
    /// The percentage at which the step begins.
    start: f64,
    /// How many percent it stands for.
    share: f64,
}

impl<'a> PrintProgress<'a> {
    /// The whole work, from 0 to 100.
    pub fn new(keep_going: &'a dyn Fn(u64) -> bool) -> Self {
        Self { keep_going, start: 0.0, share: 100.0 }
    }

    /// One of `count` equal parts of this step. They are numbered from 0.
    pub fn part(self, index: usize, count: usize) -> Self {
        let share = self.share / count.max(1) as f64;
        Self { start: self.start + share * index.min(count) as f64, share, ..self }
    }

    /// Tells the caller that `done` of `count` things are done, and fails if that is to be the end.
    pub fn report(self, done: usize, count: usize) -> Result<(), PrintError> {
        let percent = self.part(done, count).start.round() as u64;
        if (self.keep_going)(percent) { Ok(()) } else { Err(PrintError::Cancelled) }
    }
}
