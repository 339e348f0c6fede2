//! Tells the caller how far an import has come, and stops it when the caller says so.
//!
//! The whole import is a span from 0 to 100 percent. Each step hands a part of its own span to
//! the steps within it, so none needs to know where it stands in the whole.
//!
//! The caller may rely on two things: the percentage never falls, and after its first "no" it is
//! not asked again.

use std::cell::Cell;

use crate::base::language::{Message, message};

/// The caller said "no".
#[derive(Clone, Copy, Debug)]
pub struct ImportCancelled;

impl From<ImportCancelled> for Message {
    fn from(_: ImportCancelled) -> Self {
        message!("import-cancelled")
    }
}

/// The caller's `keep_going`, and what it has heard and answered so far.
pub struct ProgressListener<'a> {
    keep_going: &'a dyn Fn(u64) -> bool,
    percent: Cell<u64>,
    has_cancelled: Cell<bool>,
}

impl<'a> ProgressListener<'a> {
    pub fn new(keep_going: &'a dyn Fn(u64) -> bool) -> Self {
        Self { keep_going, percent: Cell::new(0), has_cancelled: Cell::new(false) }
    }

    pub fn whole_span(&self) -> ProgressSpan<'_> {
        ProgressSpan { listener: self, from: 0.0, to: 100.0 }
    }

    fn tell(&self, percent: u64) -> Result<(), ImportCancelled> {
        self.percent.set(self.percent.get().max(percent));
        if self.has_cancelled.get() || !(self.keep_going)(self.percent.get()) {
            self.has_cancelled.set(true);
            return Err(ImportCancelled);
        }
        Ok(())
    }
}

/// The percentages that one step of the work covers.
#[derive(Clone, Copy)]
pub struct ProgressSpan<'a> {
    listener: &'a ProgressListener<'a>,
    from: f64,
    to: f64,
}

impl ProgressSpan<'_> {
    /// Says that this `share` of the step, from 0 to 1, is done.
    pub fn report(self, share: f64) -> Result<(), ImportCancelled> {
        self.listener.tell(self.percent_at(share) as u64)
    }

    /// The span between two shares of this one.
    pub fn part(self, from: f64, to: f64) -> Self {
        Self { from: self.percent_at(from), to: self.percent_at(to), ..self }
    }

    /// Says that one of `count` equal parts begins, and returns its span.
    pub fn begin_part(self, index: usize, count: usize) -> Result<Self, ImportCancelled> {
        let part = self.part(index as f64 / count as f64, (index + 1) as f64 / count as f64);
        part.report(0.0)?;
        Ok(part)
    }

    fn percent_at(self, share: f64) -> f64 {
        self.from + (self.to - self.from) * share.min(1.0)
    }
}
