//! From something that was read to work that is ready to be shown.
//!
//! Making a large track's outline takes seconds, so it is done in a job, by
//! [`OpenRequest::prepare`], before the open work is touched.

use crate::base::language::Message;
use crate::design::editor::Editor;
use crate::engine::track::Track;
use crate::files::formats::Content;
use crate::files::storage::{FileOnDisk, Opened, Recovery, UnsavedWork};
use crate::play::Game;
use crate::ui::command::{View, Work};

/// Where work has come from. That decides whether it would be lost if it were closed at once.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    File,
    /// A built-in track, or a blank sheet.
    BuiltIn,
    /// Imported or pasted.
    Imported,
    Generated,
}

pub struct OpenRequest {
    pub opened: Opened,
    pub origin: Origin,
    /// Without one, the content decides.
    pub view: Option<View>,
}

pub struct PreparedWork {
    pub editor: Editor,
    pub track_file: Option<FileOnDisk>,
    pub game: Option<Game>,
    pub game_file: Option<FileOnDisk>,
    /// What is in no file as it stands.
    pub unsaved: Vec<Work>,
    /// What belongs to a file that has changed since.
    pub outdated: Vec<Work>,
    pub origin: Origin,
    pub view: View,
    pub warnings: Vec<Message>,
    /// The folder that the work was recovered from, if it was.
    pub recovery: Option<Recovery>,
}

impl OpenRequest {
    pub fn of_track(track: Track, origin: Origin, view: impl Into<Option<View>>) -> Self {
        Self { opened: track.into(), origin, view: view.into() }
    }

    pub fn prepare(self) -> PreparedWork {
        let view = self.view.unwrap_or_else(|| self.default_view());
        let Opened { content, warnings, file, .. } = self.opened;
        let (mut prepared, work) = match content {
            Content::Track(track) => {
                (PreparedWork { track_file: file, ..PreparedWork::new(track) }, Work::Track)
            }
            Content::Game(game) => {
                let on_its_track = PreparedWork::new(game.lineup().course().track().clone());
                (PreparedWork { game: Some(game), game_file: file, ..on_its_track }, Work::Game)
            }
        };
        if matches!(self.origin, Origin::Imported | Origin::Generated) {
            prepared.unsaved.push(work);
        }
        PreparedWork { origin: self.origin, view, warnings, ..prepared }
    }

    /// The user's own tracks and unfinished ones are opened to be worked on, and the rest to be
    /// raced.
    fn default_view(&self) -> View {
        match &self.opened.content {
            Content::Track(_) if self.origin == Origin::File => View::Design,
            Content::Track(track) if track.start.places.is_empty() => View::Design,
            Content::Track(_) | Content::Game(_) => View::Race,
        }
    }
}

impl PreparedWork {
    fn new(track: Track) -> Self {
        Self {
            editor: Editor::new(track),
            track_file: None,
            game: None,
            game_file: None,
            unsaved: Vec::new(),
            outdated: Vec::new(),
            origin: Origin::File,
            view: View::Design,
            warnings: Vec::new(),
            recovery: None,
        }
    }

    pub fn recovered(recovery: Recovery, unsaved: UnsavedWork) -> Self {
        let mut outdated = Vec::new();
        for (work, file) in Work::BOTH.into_iter().zip(&unsaved.files) {
            if file.as_ref().is_some_and(FileOnDisk::has_changed) {
                outdated.push(work);
            }
        }
        let [track_file, game_file] = unsaved.files;
        let mut prepared = match (unsaved.track, &unsaved.game) {
            (Some(track), _) => Self { track_file, unsaved: vec![Work::Track], ..Self::new(track) },
            (None, Some(game)) => Self::new(game.lineup().course().track().clone()),
            (None, None) => Self::new(Track::default()),
        };
        if unsaved.game.is_some() {
            prepared.game = unsaved.game;
            prepared.game_file = game_file;
            prepared.unsaved.push(Work::Game);
            prepared.view = View::Race;
        }
        outdated.retain(|work| prepared.unsaved.contains(work));
        Self { outdated, recovery: Some(recovery), ..prepared }
    }
}
