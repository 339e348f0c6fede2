//! Slow work, off the thread that draws. Dropping a job cancels it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::task::Poll;
use std::thread;

use crate::language::{Message, message};

pub struct Job<T> {
    answer: Receiver<T>,
    wanted: Arc<AtomicBool>,
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.wanted.store(false, Ordering::Relaxed);
    }
}

impl<T: Send + 'static> Job<T> {
    /// The window is redrawn when the work ends.
    pub fn start(context: &egui::Context, work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::cancellable(context, |_| work())
    }

    /// The work is given a question to ask now and then: whether its answer is still wanted.
    pub fn cancellable(
        context: &egui::Context,
        work: impl FnOnce(&dyn Fn(u64) -> bool) -> T + Send + 'static,
    ) -> Self {
        let (sender, answer) = channel();
        let wanted = Arc::new(AtomicBool::new(true));
        let is_wanted = Arc::clone(&wanted);
        let wake = WakeOnDrop(context.clone());
        // If no thread can be had, the sender is dropped, and the job reports that it failed.
        _ = thread::Builder::new().spawn(move || {
            let _wake = wake;
            let sender = sender;
            _ = sender.send(work(&|_| is_wanted.load(Ordering::Relaxed)));
        });
        Self { answer, wanted }
    }

    pub fn poll(&self) -> Poll<Result<T, Message>> {
        match self.answer.try_recv() {
            Ok(answer) => Poll::Ready(Ok(answer)),
            Err(TryRecvError::Empty) => Poll::Pending,
            Err(TryRecvError::Disconnected) => Poll::Ready(Err(message!("job-failed"))),
        }
    }
}

/// Wakes the window even if the work panics.
struct WakeOnDrop(egui::Context);

impl Drop for WakeOnDrop {
    fn drop(&mut self) {
        self.0.request_repaint();
    }
}

/// An answer that is asked for once, and kept.
#[derive(Default)]
pub enum Later<T> {
    #[default]
    Unasked,
    Pending(Job<T>),
    Done(T),
    Failed,
}

impl<T: Send + 'static> Later<T> {
    /// Does nothing if it has been asked for already.
    pub fn start(
        &mut self,
        context: &egui::Context,
        work: impl FnOnce(&dyn Fn(u64) -> bool) -> T + Send + 'static,
    ) {
        if self.is_unasked() {
            *self = Self::Pending(Job::cancellable(context, work));
        }
    }

    pub fn collect(&mut self) {
        if let Self::Pending(job) = self
            && let Poll::Ready(answer) = job.poll()
        {
            *self = answer.map_or(Self::Failed, Self::Done);
        }
    }

    pub fn get(&self) -> Option<&T> {
        if let Self::Done(answer) = self { Some(answer) } else { None }
    }

    pub fn is_unasked(&self) -> bool {
        matches!(self, Self::Unasked)
    }

    #[cfg(test)]
    pub fn is_pending(&self) -> bool {
        matches!(self, Self::Pending(_))
    }
}
