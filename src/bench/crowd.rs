//! A host on loopback with a crowd of waiting guests, all in this process.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::json;
use tokio::runtime::Runtime;
use tokio::task::JoinHandle;

use crate::base::language::{Language, Message};
use crate::engine::rules::{Driver, Pencil, Preset};
use crate::engine::track::Course;
use crate::files::formats;
use crate::net::{Client, Host, Hosting, Listen};
use crate::play::GameSetup;
use crate::play::room::{Act, Room, RoomOptions, Secret, Wish};

const SEATS: usize = 4;
/// For the guests' requests to reach the host.
const SETTLING_TIME: Duration = Duration::from_millis(300);

/// The first few guests have seats, and the others watch. All ask for what a phone shows.
pub struct Crowd {
    runtime: Runtime,
    guests: Vec<Client>,
    waiting: Vec<JoinHandle<bool>>,
    host: Host,
}

impl Crowd {
    /// The host saves each move to `file`.
    ///
    /// # Errors
    /// Says why there is no host, or why a guest could not join.
    pub fn gather(track: &super::TimedTrack, guests: usize, file: &Path) -> Result<Self, String> {
        let host = host(&track.0, file).map_err(|cause| Language::default().say(&cause))?;
        let link = host.links()[0].parse().map_err(|cause| Language::default().say(&cause))?;
        let mut guests = vec![Client { link, token: None }; guests];
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let runtime = runtime.map_err(|error| error.to_string())?;
        for guest in guests.iter_mut().take(SEATS) {
            let answer = runtime.block_on(guest.ask("join", Some(&json!({"name": "Guest"}))));
            let answer = answer.map_err(|error| error.to_string())?;
            guest.token = answer.body["token"].as_str().map(str::to_owned);
        }
        let mut crowd = Self { runtime, guests, waiting: Vec::new(), host };
        crowd.wait_for_news();
        Ok(crowd)
    }

    /// The time from sending a move until the last guest has read it. There is none if any of them
    /// has not, or the race is over.
    pub fn time_move(&mut self) -> Option<Duration> {
        let room = self.host.room();
        let wish = Wish::Give(room.computer_command(0, &|_| true)?);
        let body = formats::write_act(&Act { revision: room.revision(), wish });
        let mover = &self.guests[room.seat_in_turn(0)?];
        let began = Instant::now();
        self.runtime.block_on(mover.ask("act", Some(&body))).ok()?;
        for guest in self.waiting.drain(..) {
            self.runtime.block_on(guest).ok().filter(|&has_news| has_news)?;
        }
        let time = began.elapsed();
        self.wait_for_news();
        Some(time)
    }

    fn wait_for_news(&mut self) {
        let revision = self.host.room().revision();
        for guest in self.guests.clone() {
            self.waiting.push(self.runtime.spawn(async move {
                let answer = guest.ask(&format!("view?after={revision}"), None).await;
                answer.is_ok_and(|answer| answer.body["revision"].as_u64() > Some(revision))
            }));
        }
        self.runtime.block_on(async { tokio::time::sleep(SETTLING_TIME).await });
    }
}

fn host(course: &Arc<Course>, file: &Path) -> Result<Host, Message> {
    let setup = GameSetup::for_drivers(Preset::Advanced.rules(), &[Driver::Human; SEATS])?;
    let game = setup.begin(course, &[], 0)?;
    let room = Room::at_table(Secret::new_key()?, game, &Pencil::ALL, RoomOptions::default());
    let hosting = Hosting {
        listen: Listen::LOOPBACK,
        file: Some(file.to_owned()),
        computer_pause: Duration::ZERO,
        on_change: Box::new(|_| {}),
    };
    Host::start(room, hosting)
}
