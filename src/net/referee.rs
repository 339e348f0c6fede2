//! The one thread that changes a served room.
//!
//! It takes requests one at a time, from the server, the host's window and the computer's drivers.
//! Each change is saved, then published, and only then answered. Between requests it sleeps until
//! a clock runs out, so an idle room costs nothing.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use tokio::sync::oneshot::error::TryRecvError;
use tokio::sync::{oneshot, watch};

use super::Hosting;
use crate::base::language::{Message, message};
use crate::files::{formats, storage};
use crate::play::room::{Denial, Request, Room};

/// How long the clocks and the computer wait after a save has failed.
const RETRY_AFTER: Duration = Duration::from_secs(2);

/// A request that has been handed in. It is dealt with whether or not this is kept.
pub struct Pending(oneshot::Receiver<Result<Arc<Room>, Denial>>);

impl Pending {
    /// Whether it was carried out, once that is known.
    pub fn answer(&mut self) -> Option<Result<(), Message>> {
        match self.0.try_recv() {
            Ok(outcome) => Some(outcome.map(drop).map_err(Message::from)),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Closed) => Some(Err(message!("serve-failed"))),
        }
    }

    /// The room just after the request. There is no answer if the referee has stopped.
    pub(super) async fn wait(self) -> Option<Result<Arc<Room>, Denial>> {
        self.0.await.ok()
    }
}

enum Errand {
    Handle(Request, oneshot::Sender<Result<Arc<Room>, Denial>>),
    Stop,
}

/// How other threads reach the referee.
#[derive(Clone)]
pub struct RefereeHandle {
    errands: Sender<Errand>,
    published: watch::Receiver<Arc<Room>>,
}

pub struct Referee {
    room: Room,
    hosting: Hosting,
    errands: Receiver<Errand>,
    publisher: watch::Sender<Arc<Room>>,
    own_handle: RefereeHandle,
    /// For each table, the revision for which the computer has been asked.
    asked_at: Vec<Option<u64>>,
    /// While saving fails, when to try again.
    retry_at: Option<Instant>,
}

impl RefereeHandle {
    pub fn room(&self) -> Arc<Room> {
        Arc::clone(&self.published.borrow())
    }

    /// It hears of each later room, and of the referee's end.
    pub fn watch(&self) -> watch::Receiver<Arc<Room>> {
        self.published.clone()
    }

    pub fn ask(&self, request: Request) -> Pending {
        let (answer, pending) = oneshot::channel();
        _ = self.errands.send(Errand::Handle(request, answer));
        Pending(pending)
    }

    pub fn stop(&self) {
        _ = self.errands.send(Errand::Stop);
    }
}

impl Referee {
    /// Saves the room first, so that no link is given out that a restart would break.
    pub fn new(mut room: Room, hosting: Hosting) -> Result<(Self, RefereeHandle), Message> {
        keep(&room, &hosting)?;
        room.wind_clocks(Instant::now());
        let (sender, errands) = mpsc::channel();
        let (publisher, published) = watch::channel(Arc::new(room.clone()));
        let handle = RefereeHandle { errands: sender, published };
        let asked_at = vec![None; room.table_count()];
        let own_handle = handle.clone();
        Ok((
            Self { room, hosting, errands, publisher, own_handle, asked_at, retry_at: None },
            handle,
        ))
    }

    pub fn run(mut self) {
        loop {
            if self.retry_at.take_if(|time| *time <= Instant::now()).is_some() {
                self.asked_at.fill(None);
            }
            self.let_computer_think();
            let (request, answer) = match self.next_errand() {
                Some(Errand::Handle(request, answer)) => (request, Some(answer)),
                Some(Errand::Stop) => return,
                None => (Request::CheckClocks, None),
            };
            let outcome = self.handle(request);
            let fault = match &outcome {
                Err(Denial::NotKept(cause)) => Some(cause.clone()),
                _ => None,
            };
            if let Some(answer) = answer {
                // Whoever asked may have gone.
                _ = answer.send(outcome);
            }
            (self.hosting.on_change)(fault.as_ref());
        }
    }

    /// There is none if it is time to look at the clocks, however many errands are waiting.
    fn next_errand(&self) -> Option<Errand> {
        let Some(deadline) = self.retry_at.or(self.room.next_deadline()) else {
            return self.errands.recv().ok();
        };
        self.errands.recv_timeout(deadline.checked_duration_since(Instant::now())?).ok()
    }

    fn handle(&mut self, request: Request) -> Result<Arc<Room>, Denial> {
        let revision = self.room.revision();
        let outcome = self.room.handle(request, Instant::now(), &mut |it| keep(it, &self.hosting));
        if matches!(outcome, Err(Denial::NotKept(_))) {
            self.retry_at.get_or_insert(Instant::now() + RETRY_AFTER);
        }
        if self.room.revision() != revision {
            self.publisher.send_replace(Arc::new(self.room.clone()));
        }
        outcome.map(|()| self.own_handle.room())
    }

    fn let_computer_think(&mut self) {
        for table in 0..self.room.table_count() {
            let revision = Some(self.room.changed_at(table));
            if self.room.awaits_computer(table) && self.asked_at[table] != revision {
                self.asked_at[table] = revision;
                let referee = self.own_handle.clone();
                let room = referee.room();
                let pause = self.hosting.computer_pause;
                thread::spawn(move || think(&room, table, pause, &referee));
            }
        }
    }
}

fn keep(room: &Room, hosting: &Hosting) -> Result<(), Message> {
    match &hosting.file {
        Some(file) => storage::keep(file, &formats::write_room(room)),
        None => Ok(()),
    }
}

/// Works out the computer's command at a table, and hands it in. It gives up if the table changes.
fn think(room: &Room, table: usize, pause: Duration, referee: &RefereeHandle) {
    let began = Instant::now();
    let revision = room.changed_at(table);
    let is_wanted = |_| {
        let is_running = referee.published.has_changed().is_ok();
        is_running && referee.published.borrow().changed_at(table) == revision
    };
    // A driver that fails must not leave the others waiting.
    let command =
        panic::catch_unwind(AssertUnwindSafe(|| room.computer_command(table, &is_wanted)));
    thread::sleep(pause.saturating_sub(began.elapsed()));
    drop(referee.ask(Request::Computer { table, revision, command: command.unwrap_or(None) }));
}
