//! Slow work, off the thread that draws.
//!
//! A [`Job`] is one piece of work on a thread of its own. Dropping it cancels the work and throws
//! the answer away, so a late answer can never reach a screen that has moved on. [`LiveJob`] and
//! [`OnceJob`] keep a job together with its answer, for screens that ask in every frame.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::task::Poll;
use std::thread;

use crate::base::language::{Message, message};

pub struct Job<T> {
    answer: Arc<Mutex<Option<T>>>,
    status: Arc<JobStatus>,
}

/// What the window and the working thread tell each other on the way.
#[derive(Default)]
struct JobStatus {
    cancelled: AtomicBool,
    progress: AtomicU64,
    /// It is set once the work is over, with an answer or without.
    ended: OnceLock<()>,
}

/// Work whose answer goes to its job by itself.
type BoxedWork = Box<dyn FnOnce(&dyn Fn(u64) -> bool) + Send>;

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.status.cancelled.store(true, Ordering::Relaxed);
    }
}

impl<T: Send + 'static> Job<T> {
    /// The window is redrawn when the work ends.
    pub fn start(context: &egui::Context, work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::cancellable(context, |_| work())
    }

    /// The work is given a function, `keep_going`, to call now and then with its progress. The
    /// function returns false once the answer is no longer wanted.
    pub fn cancellable(
        context: &egui::Context,
        work: impl FnOnce(&dyn Fn(u64) -> bool) -> T + Send + 'static,
    ) -> Self {
        let answer = Arc::new(Mutex::new(None));
        let slot = Arc::clone(&answer);
        let status = spawn(
            context,
            Box::new(move |keep_going| {
                let result = work(keep_going);
                *slot.lock().unwrap_or_else(PoisonError::into_inner) = Some(result);
            }),
        );
        Self { answer, status }
    }

    /// Blocks until the work ends. There is no answer if it has failed.
    pub fn wait(&self) -> Option<T> {
        self.status.ended.wait();
        self.answer.lock().unwrap_or_else(PoisonError::into_inner).take()
    }

    pub fn poll(&self) -> Poll<Result<T, Message>> {
        match self.status.ended.get() {
            Some(()) => Poll::Ready(self.wait().ok_or_else(|| message!("job-failed"))),
            None => Poll::Pending,
        }
    }

    /// What the work last told `keep_going`.
    pub fn progress(&self) -> u64 {
        self.status.progress.load(Ordering::Relaxed)
    }
}

/// It is not generic, and uses no channel, since a copy of either for each kind of job would add
/// much to the program and to its build.
fn spawn(context: &egui::Context, work: BoxedWork) -> Arc<JobStatus> {
    let status = Arc::new(JobStatus::default());
    let ending = EndOnDrop { window: context.clone(), status: Arc::clone(&status) };
    // If no thread can be had, `ending` is dropped at once, and the job reports that it failed.
    _ = thread::Builder::new().spawn(move || {
        let ending = ending;
        work(&|progress| {
            ending.status.progress.store(progress, Ordering::Relaxed);
            !ending.status.cancelled.load(Ordering::Relaxed)
        });
    });
    status
}

/// Ends the job and wakes the window, even if the work panics.
struct EndOnDrop {
    window: egui::Context,
    status: Arc<JobStatus>,
}

impl Drop for EndOnDrop {
    fn drop(&mut self) {
        if thread::panicking() {
            self.window.data_mut(|data| data.insert_temp(egui::Id::NULL, Panicked));
        }
        _ = self.status.ended.set(());
        self.window.request_repaint();
    }
}

#[derive(Clone, Default)]
struct Panicked;

/// Whether any job has panicked since this was last asked.
pub fn take_panic(context: &egui::Context) -> bool {
    context.data_mut(|data| data.remove_temp::<Panicked>(egui::Id::NULL)).is_some()
}

/// An answer that is kept up to date with its question. A new question cancels the work on the
/// last, whose answer stands until the new one comes.
pub struct LiveJob<Question, T> {
    question: Option<Question>,
    job: Option<Job<T>>,
    answer: Option<T>,
}

impl<Question, T> Default for LiveJob<Question, T> {
    fn default() -> Self {
        Self { question: None, job: None, answer: None }
    }
}

impl<Question: Clone + PartialEq + Send + 'static, T: Send + 'static> LiveJob<Question, T> {
    /// To be called in every frame. `work` is started only if the question has changed.
    pub fn ask(
        &mut self,
        context: &egui::Context,
        question: Question,
        work: impl FnOnce(Question, &dyn Fn(u64) -> bool) -> T + Send + 'static,
    ) {
        if let Some(job) = &self.job
            && let Poll::Ready(answer) = job.poll()
        {
            self.answer = answer.ok();
            self.job = None;
            context.request_repaint();
        }
        if self.question.as_ref() != Some(&question) {
            self.question = Some(question.clone());
            let job = Job::cancellable(context, move |keep_going| work(question, keep_going));
            self.job = Some(job);
        }
    }

    /// The latest answer, which may be to an earlier question.
    pub fn answer(&self) -> Option<&T> {
        self.answer.as_ref()
    }

    /// The answer, if it is to the latest question.
    pub fn fresh_answer(&self) -> Option<&T> {
        if self.is_pending() { None } else { self.answer() }
    }

    /// What the work last told of its progress, while it goes on.
    pub fn progress(&self) -> Option<u64> {
        self.job.as_ref().map(Job::progress)
    }

    pub fn is_pending(&self) -> bool {
        self.job.is_some()
    }
}

/// An answer that is asked for once, and kept.
#[derive(Default)]
pub enum OnceJob<T> {
    #[default]
    Unasked,
    Pending(Job<T>),
    Done(T),
    Failed,
}

impl<T: Send + 'static> OnceJob<T> {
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

    /// Takes in the answer, if it has come.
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
