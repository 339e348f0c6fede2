//! What has to be read, saved or started before a screen for playing together can be shown.
//!
//! It is work for a background task, which ends in a [`Session`].

use std::net::{IpAddr, Ipv4Addr};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use egui::Context;

use crate::base::language::{Message, message};
use crate::engine::rules::Seating;
use crate::files::formats::{self, VisitNote};
use crate::files::storage;
use crate::net::{DEFAULT_PORT, Host, Hosting, Link, Listen};
use crate::play::room::{MAX_GUESTS, Room, RoomOptions, Secret};
use crate::play::{Correspondence, Game, Letter, Opening};
use crate::ui::app::TaskWork;
use crate::ui::command::AppCommand;

pub const ROOM_ENDING: &str = ".room.json";
pub const LETTERS_ENDING: &str = ".letters.json";
const LAST_VISIT: &str = "visit.json";
const COMPUTER_PAUSE: Duration = Duration::from_millis(500);

/// Where this app keeps such games, and where it listens when it hosts one.
#[derive(Clone)]
pub struct Venue {
    /// Without a home folder, nothing is kept.
    pub folder: Option<PathBuf>,
    pub address: IpAddr,
}

pub enum TogetherRequest {
    ShowMenu,
    /// A new game, some of whose people sit elsewhere.
    Begin(Box<Game>),
    /// A ghost race, from a game of one car.
    BeginGhostRace(Box<Game>),
    /// A kept game, by its file.
    Resume(PathBuf),
    Join {
        link: Link,
        name: String,
    },
    /// One that was pasted while its game was not on the screen.
    Receive(Box<Letter>),
}

pub enum Session {
    Menu(Option<VisitNote>),
    Host(Hosted),
    Visit(VisitNote),
    Letters(Box<Correspondence>, Option<PathBuf>),
}

pub struct Hosted {
    pub host: Host,
    pub file: Option<PathBuf>,
    /// Why the room could not be saved, each time that it could not.
    pub faults: Receiver<Message>,
}

impl Venue {
    /// Phones have to reach a host, so it listens to every network that the computer is in.
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, address: Ipv4Addr::UNSPECIFIED.into() }
    }

    pub fn prepare(&self, context: &Context, request: TogetherRequest) -> TaskWork {
        let venue = self.clone();
        let context = context.clone();
        Box::new(move |_| {
            Some(match venue.open(context, request) {
                Ok(session) => AppCommand::ShowTogether(Box::new(session)),
                Err(cause) => AppCommand::Warn(cause),
            })
        })
    }

    pub fn open(&self, context: Context, request: TogetherRequest) -> Result<Session, Message> {
        match request {
            TogetherRequest::ShowMenu => Ok(Session::Menu(self.last_visit())),
            TogetherRequest::Begin(game) => {
                let key = Secret::new_key()?;
                let invited = game.people_seated(Seating::ByMessage);
                if !invited.is_empty() {
                    return self
                        .keep(Correspondence::invite(key, Opening { game: *game, invited }));
                }
                let guests = game.people_seated(Seating::OtherDevice);
                self.host(context, Room::at_table(key, *game, &guests, RoomOptions::default()))
            }
            TogetherRequest::BeginGhostRace(game) => {
                let key = Secret::new_key()?;
                self.host(context, Room::for_ghosts(key, *game, MAX_GUESTS, RoomOptions::default()))
            }
            TogetherRequest::Resume(file) if file.to_string_lossy().ends_with(ROOM_ENDING) => {
                self.host(context, storage::read_kept(&file, formats::read_room)?)
            }
            TogetherRequest::Resume(file) => {
                let copy = storage::read_kept(&file, formats::read_correspondence)?;
                Ok(Session::Letters(Box::new(copy), Some(file)))
            }
            TogetherRequest::Join { link, name } => self.join(&link, name),
            TogetherRequest::Receive(letter) => self.receive(&letter),
        }
    }

    fn file(&self, name: &str, ending: &str) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(format!("{name}{ending}")))
    }

    fn host(&self, context: Context, room: Room) -> Result<Session, Message> {
        let file = self.file(room.key.reveal(), ROOM_ENDING);
        let port = room.options.port.unwrap_or(DEFAULT_PORT);
        let (fault_sender, faults) = mpsc::channel();
        let hosting = Hosting {
            listen: Listen { address: (self.address, port).into(), or_any_port: true },
            file: file.clone(),
            computer_pause: COMPUTER_PAUSE,
            on_change: Box::new(move |fault| {
                if let Some(cause) = fault {
                    _ = fault_sender.send(cause.clone());
                }
                context.request_repaint();
            }),
        };
        Ok(Session::Host(Hosted { host: Host::start(room, hosting)?, file, faults }))
    }

    /// A note that cannot be read costs only the typing of the link, and maybe the seat.
    fn last_visit(&self) -> Option<VisitNote> {
        storage::read_kept(&self.file(LAST_VISIT, "")?, formats::read_visit).ok()
    }

    /// Whoever comes back to the room of their last visit gets their seat again.
    fn join(&self, link: &Link, name: String) -> Result<Session, Message> {
        let is_same_room =
            |note: &VisitNote| note.link.parse::<Link>().is_ok_and(|old| old.key() == link.key());
        let ticket = match self.last_visit().filter(is_same_room) {
            Some(note) => note.ticket,
            None => Secret::new_token()?,
        };
        let note = VisitNote { link: link.to_string(), name, ticket };
        if let Some(file) = self.file(LAST_VISIT, "") {
            storage::keep(&file, &formats::write_visit(&note))?;
        }
        Ok(Session::Visit(note))
    }

    fn receive(&self, letter: &Letter) -> Result<Session, Message> {
        let copy = match self.file(letter.id.reveal(), LETTERS_ENDING).filter(|it| it.exists()) {
            Some(file) => {
                let mut copy = storage::read_kept(&file, formats::read_correspondence)?;
                copy.receive(letter)?;
                copy
            }
            None if letter.opening.is_some() => Correspondence::accept(letter)?,
            None => return Err(message!("letter-unknown-game")),
        };
        self.keep(copy)
    }

    fn keep(&self, copy: Correspondence) -> Result<Session, Message> {
        let file = self.file(copy.id().reveal(), LETTERS_ENDING);
        if let Some(file) = &file {
            storage::keep(file, &formats::write_correspondence(&copy))?;
        }
        Ok(Session::Letters(Box::new(copy), file))
    }
}

impl From<TogetherRequest> for AppCommand {
    fn from(request: TogetherRequest) -> Self {
        Self::Together(request)
    }
}
