//! Slow work, off the thread that draws. Dropping a job drops its answer.

use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::task::Poll;
use std::thread;

use crate::language::{Message, message};

pub struct Job<T> {
    answer: Receiver<T>,
}

impl<T: Send + 'static> Job<T> {
    /// The window is redrawn when the work ends.
    pub fn start(context: &egui::Context, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, answer) = channel();
        let wake = WakeOnDrop(context.clone());
        // If no thread can be had, the sender is dropped, and the job reports that it failed.
        _ = thread::Builder::new().spawn(move || {
            let _wake = wake;
            let sender = sender;
            _ = sender.send(work());
        });
        Self { answer }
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
