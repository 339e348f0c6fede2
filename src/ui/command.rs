//! What screens, buttons, shortcuts and finished jobs ask the app to do.
//!
//! A screen never reaches into another. It posts an [`AppCommand`] to its [`Outbox`], and the app
//! carries it out after the frame. Whatever would throw work away is a [`Transition`], so that
//! the question about unsaved work is asked in one place.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::activities::Activity;
use super::classroom::ClassroomCommand;
use super::files::Document;
use super::together::{Session, TogetherRequest};
use super::workspace::{OpenRequest, Origin, PreparedWork, SavedWork};
use crate::base::language::Message;
use crate::classroom::tournament::Tournament;
use crate::design::generator::TrackKind;
use crate::engine::track::{Course, Tracing, Track};
use crate::files::formats::{Preferences, RecordChange};
use crate::files::import::ForeignFile;
use crate::files::storage::FileKind;
use crate::play::lessons::Lesson;
use crate::play::progress::FinishedRace;
use crate::play::{Game, GameSetup};
use crate::render::print::Printout;

pub enum AppCommand {
    ShowHome,
    Show(View),
    /// Shows Design with the track that the editor holds, though a championship has gone on.
    ShowHeldTrack,
    ShowRules,
    ShowKeys,
    ShowLessons,
    /// Shows the user's own tracks: to be opened, or for one to be picked for this purpose.
    ShowCollection(Option<FilePurpose>),
    ShowActivity(Activity),
    Classroom(ClassroomCommand),
    /// Opens the generator, on this kind of track if there is one.
    Surprise(Option<TrackKind>),

    /// Begins, joins or goes on with a game whose players are not all at this screen.
    Together(TogetherRequest),
    ShowTogether(Box<Session>),
    /// Puts the open track or its race on the clipboard, as a code.
    CopyCode(Work),

    /// Asks the user for a file.
    Choose(FilePurpose),
    /// The user has named a file.
    Use(FilePurpose, PathBuf),
    /// Text from the clipboard.
    Paste(String),
    /// Shows what a file of another program would come to.
    Import(Box<ForeignFile>),
    /// Offers the track in a picture that is to go under the open one.
    Trace(Box<ForeignFile>),
    /// Opens a track or a game in place of the open one.
    Open(Box<OpenRequest>),
    /// Adds something to the open track or its views.
    Insert(Insertion),

    /// Saves to the work's own file, or else to one that the user names.
    Save(SaveRequest),
    /// A save has succeeded. The transition is what was waiting for it.
    Saved(Box<SavedWork>, Option<Transition>),
    /// Makes the transition, after a question if that would lose unsaved work.
    AskFirst(Transition),
    /// Saves what the transition would lose, and then makes it.
    SaveFirst(Transition),
    /// Makes the transition, whatever is lost.
    Proceed(Transition),
    /// Puts away the open track and its game, which are saved.
    CloseWork,
    /// A window that crashed has left this behind.
    OfferRecovery(Box<PreparedWork>),
    /// Replaces one piece of the open work with what its file holds now.
    Reload(Work, Box<PreparedWork>),

    Remember(SettingsChange),
    /// The people in it may have earned something.
    RaceEnded(Box<FinishedRace>),
    Record(RecordChange),
    /// A change to who is playing, or to their name or colour. The next set-up follows it.
    ChangePlayer(RecordChange),
    PassedLesson(Lesson),
    /// Hands pages to the user's viewer, to be printed.
    Print(Arc<Printout>),
    /// The same with the certificates of a game that is over.
    PrintCertificates(Box<Game>),
    PrintTournament(Box<Tournament>),
    ShowPdf(PathBuf),
    /// A PDF has been written.
    Exported(Message, PathBuf),
    /// Good news, which fades by itself.
    Tell(Message),
    Warn(Message),
    /// A failure, which stays until it is read.
    Fail(Message),
}

impl AppCommand {
    /// Opens a built-in track or a blank sheet. Until it is changed, there is nothing to save.
    pub fn open_built_in(track: Track, view: View) -> Self {
        Self::Open(Box::new(OpenRequest::of_track(track, Origin::BuiltIn, view)))
    }

    /// Whether it saves, shows or leaves the track, so that a half-drawn shape must be put in it.
    pub fn needs_finished_track(&self) -> bool {
        matches!(
            self,
            Self::ShowHome | Self::Show(_) | Self::Choose(_) | Self::Save(_) | Self::AskFirst(_)
        )
    }

    pub fn new_track() -> Self {
        Self::open_built_in(Track::default(), View::Design)
    }
}

pub enum Insertion {
    ChampionshipTrack(Box<Course>),
    BookletTrack(Box<Course>),
    /// Parts of a track, from the clipboard.
    Parts(Box<Track>),
    Tracing(Tracing),
    /// Read from a picture, which lies under it.
    TracedTrack(Box<Track>),
}

#[derive(Clone, Debug)]
pub enum SettingsChange {
    Setup(GameSetup),
    Preferences(Preferences),
    WindowSize([u32; 2]),
    /// The first lesson has been offered.
    Welcomed,
    PassedLesson(Lesson),
    RecentFile(PathBuf),
    CollectionFolder(PathBuf),
    PrintOptions(BTreeMap<String, String>),
}

/// The three tabs of an open track.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Design,
    Race,
    Print,
}

/// What can be unsaved. Each has a file of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    Track,
    Game,
}

impl Work {
    pub const BOTH: [Self; 2] = [Self::Track, Self::Game];
}

pub struct SaveRequest {
    pub work: Work,
    /// What waits for the save to succeed.
    pub then: Option<Transition>,
}

impl From<Work> for SaveRequest {
    fn from(work: Work) -> Self {
        Self { work, then: None }
    }
}

/// What a file is asked for.
pub enum FilePurpose {
    /// Without a view, the file's content decides where it opens.
    Open(Option<View>),
    ChampionshipTrack,
    BookletTrack,
    /// For the referee or the tournament.
    ClassroomTrack,
    /// The moves of a race on paper.
    Log,
    /// Not a file, but the folder of the user's own tracks.
    CollectionFolder,
    Tracing,
    Save(SaveRequest),
    /// A picture of the open track.
    Export(FileKind),
    Write(Document),
}

/// A step that puts an end to the open track, the game, or both.
pub enum Transition {
    Open(Box<PreparedWork>),
    /// Back to the set-up.
    NewRace,
    Rematch,
    /// Puts the track of the championship's current race into the editor.
    DesignCurrentTrack,
    Quit,
}

impl Transition {
    pub fn work_at_stake(&self) -> &'static [Work] {
        match self {
            Self::Open(_) | Self::Quit => &Work::BOTH,
            Self::NewRace | Self::Rematch => &[Work::Game],
            Self::DesignCurrentTrack => &[Work::Track],
        }
    }
}

impl From<Transition> for AppCommand {
    fn from(transition: Transition) -> Self {
        Self::AskFirst(transition)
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

    /// Tells the user why something that they tried was refused, if it was.
    pub fn report(&mut self, outcome: Result<(), impl Into<Message>>) {
        if let Err(cause) = outcome {
            self.post(AppCommand::Warn(cause.into()));
        }
    }
}
