//! A room that is being served. It listens from [`Host::start`] until it is dropped.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::referee::{Pending, Referee, RefereeHandle};
use super::{Listen, addresses, server};
use crate::base::language::Message;
use crate::play::room::{Order, Request, Room};

pub struct Hosting {
    pub listen: Listen,
    /// Where the room is kept. Without a file, it ends with the host.
    pub file: Option<PathBuf>,
    /// The least time that a turn of the computer takes, so that people can follow it.
    pub computer_pause: Duration,
    pub on_change: OnChange,
}

/// It is called on another thread after each request, with the cause if the room could not be saved.
pub type OnChange = Box<dyn Fn(Option<&Message>) + Send>;

pub struct Host {
    referee: RefereeHandle,
    address: SocketAddr,
    threads: Vec<JoinHandle<()>>,
}

impl Host {
    pub fn start(mut room: Room, hosting: Hosting) -> Result<Self, Message> {
        let listen = hosting.listen;
        let (listener, address) = listen.bind()?;
        room.options.port = Some(address.port());
        let (referee, handle) = Referee::new(room, hosting)?;
        let serve = server::prepare(listener, handle.clone());
        let serve = serve.map_err(|error| listen.explain(&error))?;
        let threads = vec![thread::spawn(move || referee.run()), thread::spawn(serve)];
        Ok(Self { referee: handle, address, threads })
    }

    /// As it was last stored.
    pub fn room(&self) -> Arc<Room> {
        self.referee.room()
    }

    /// The room's link by each of this computer's addresses, the best first. There is at least one.
    pub fn links(&self) -> Vec<String> {
        let room = self.room();
        let link = |address| format!("http://{address}/{}", room.key.reveal());
        addresses::reachable(self.address).into_iter().map(link).collect()
    }

    pub fn order(&self, order: Order) -> Pending {
        self.referee.ask(Request::Host(order))
    }

    /// Serves until the process is ended.
    pub fn serve_for_good(mut self) {
        self.wait_for_threads();
    }

    fn wait_for_threads(&mut self) {
        for thread in self.threads.drain(..) {
            // A panic has been reported already.
            _ = thread.join();
        }
    }
}

impl Drop for Host {
    /// Afterwards the port is free, and the file is no longer written.
    fn drop(&mut self) {
        self.referee.stop();
        self.wait_for_threads();
    }
}
