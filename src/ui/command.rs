//! What screens, buttons and shortcuts ask the app to do.

use std::path::PathBuf;

use crate::base::language::Message;
use crate::design::generator::TrackKind;
use crate::engine::rules::Race;
use crate::engine::track::{Tracing, Track};
use crate::files::formats::Preferences;
use crate::files::import::{Bitmap, ForeignFile};
use crate::files::storage::{FileKind, Opened, Recovery, UnsavedWork};
use crate::play::GameSetup;

#[derive(Debug)]
pub enum AppCommand {
    ShowHome,
    Show(View),
    ShowRules,
    ShowKeys,
    ShowLessons,
    /// Opens the generator, on this kind if there is one.
    Surprise(Option<TrackKind>),
    /// Asks the user for a file.
    Choose(FilePurpose),
    /// The user has named a file.
    Use(FilePurpose, PathBuf),
    /// Text from the clipboard.
    Paste(String),
    /// Shows what a file of another program would come to.
    Import(Box<ForeignFile>),
    /// Something for the open track, or to be opened if there is none.
    Hand(Delivery),
    /// To the work's own file, or else to one that the user names. `then` waits for success.
    Save {
        work: Work,
        then: Option<Departure>,
    },
    Depart(Departure),
    Remember(SettingsChange),
    /// A race that has ended, and may be a personal best.
    OfferRecord(Box<Race>),
    /// A PDF has been written.
    Exported(Message, PathBuf),
    Tell(Message),
    Warn(Message),
    Fail(Message),
}

#[derive(Debug)]
pub enum Delivery {
    ChampionshipTrack(Box<Opened>),
    BookletTrack(Box<Opened>),
    Pasted(Box<Track>),
    Tracing(Tracing),
}

/// A change to the settings.
#[derive(Clone, Debug)]
pub enum SettingsChange {
    Setup(GameSetup),
    Preferences(Preferences),
    Window([u32; 2]),
    Welcomed,
    Recent(PathBuf),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Design,
    Race,
    Print,
}

/// What can be unsaved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    Track,
    Game,
}

#[derive(Debug)]
pub enum FilePurpose {
    Open,
    ChampionshipTrack,
    Save { work: Work, then: Option<Departure> },
    BookletTrack,
    Tracing,
    Export(FileKind),
}

/// A step that would throw work away, so the user is asked about what is unsaved first.
#[derive(Debug)]
pub struct Departure {
    pub destination: Destination,
    /// What the user has not yet agreed to lose.
    pub at_stake: Vec<Work>,
}

#[derive(Debug)]
pub enum Destination {
    Open(Box<Opened>, View),
    /// A blank sheet over a picture.
    Trace(Bitmap),
    Recover(Recovery, Box<UnsavedWork>),
    NewRace,
    Quit,
}

impl Destination {
    /// A track that has no file yet.
    pub fn track(track: Track, view: View) -> Self {
        Self::Open(Box::new(track.into()), view)
    }
}

impl From<Destination> for AppCommand {
    fn from(destination: Destination) -> Self {
        let at_stake = match destination {
            Destination::NewRace => vec![Work::Game],
            _ => vec![Work::Track, Work::Game],
        };
        Self::Depart(Departure { destination, at_stake })
    }
}

/// What a screen hands back from a frame.
#[derive(Default)]
pub struct Outbox {
    pub commands: Vec<AppCommand>,
    /// For the status line: what the pointer and the keys will do.
    pub hint: Option<Message>,
}

impl Outbox {
    pub fn post(&mut self, command: impl Into<AppCommand>) {
        self.commands.push(command.into());
    }

    /// Tells the user why something that they tried was refused.
    pub fn report(&mut self, outcome: Result<(), impl Into<Message>>) {
        self.commands.extend(outcome.err().map(|cause| AppCommand::Warn(cause.into())));
    }
}
