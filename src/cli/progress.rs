//! Tells whoever waits for a command that it is still working, and on what.
//!
//! A second thread writes a line to standard error once the work has taken a second, and then
//! every two seconds. So even a step that cannot tell how far it has come is never silent, and
//! quick work says nothing. Ctrl+C cancels at any time: a file is replaced whole or not at all.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use super::terminal;
use crate::base::language::{Message, message};

const FIRST_AFTER: Duration = Duration::from_secs(1);
const INTERVAL: Duration = Duration::from_secs(2);

/// What the next line will say.
pub struct ProgressLine(Mutex<Message>);

impl ProgressLine {
    pub fn set(&self, status: Message) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = status;
    }

    fn get(&self) -> Message {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

/// Does `work`, which should write nothing to the terminal itself. `doing` is said until it sets
/// something else.
pub fn during<T>(doing: Message, work: impl FnOnce(&ProgressLine) -> T) -> T {
    let tell = |status| terminal::tell(&message!("progress-line", progress = status));
    report(doing, [FIRST_AFTER, INTERVAL], &tell, work)
}

/// For work that tells a `keep_going` function how far it has come, in percent.
pub fn in_percent<T>(doing: &Message, work: impl FnOnce(&dyn Fn(u64) -> bool) -> T) -> T {
    during(doing.clone(), |progress| {
        work(&|percent| {
            if percent > 0 {
                progress.set(message!(
                    "task-percent",
                    doing = doing.clone(),
                    percent = percent as u32
                ));
            }
            true
        })
    })
}

fn report<T>(
    doing: Message,
    [first_after, interval]: [Duration; 2],
    tell: &(dyn Fn(Message) + Sync),
    work: impl FnOnce(&ProgressLine) -> T,
) -> T {
    let progress = &ProgressLine(Mutex::new(doing));
    thread::scope(|scope| {
        // Nothing is ever sent. Dropping the sender, at the end of the work, ends the wait.
        let (_is_working, ended) = mpsc::channel::<()>();
        // If no thread can be had, the work goes on in silence.
        _ = thread::Builder::new().spawn_scoped(scope, move || {
            let mut wait = first_after;
            while ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                tell(progress.get());
                wait = interval;
            }
        });
        work(progress)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_that_goes_on_is_reported_with_its_latest_status() {
        let (sender, told) = mpsc::channel();
        let tell = |status| _ = sender.send(status);
        let next_line = || told.recv_timeout(Duration::from_mins(1)).unwrap();
        report("first".into(), [Duration::from_millis(1); 2], &tell, |progress| {
            assert_eq!(next_line(), "first".into());
            progress.set("second".into());
            assert!((0..1000).any(|_| next_line() == "second".into()));
        });
    }

    #[test]
    fn work_that_ends_first_is_not_reported_nor_kept_waiting() {
        let (sender, told) = mpsc::channel();
        let tell = |status| _ = sender.send(status);
        assert_eq!(report("first".into(), [Duration::from_hours(1); 2], &tell, |_| 7), 7);
        assert!(told.try_recv().is_err());
    }
}
