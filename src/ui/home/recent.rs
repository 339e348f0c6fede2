//! The cards of the files that were used last.
//!
//! Nobody has asked for these files, so none may hold up the start, whatever it has become since.
//! Each is looked at in a job of its own. A large one is not read, and an intricate one is not
//! drawn: it gets a plain card, and is opened only when that is clicked.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Context, Ui};

use super::card::{Card, CardText};
use crate::base::language::{Join, Message, message};
use crate::engine::track::{Course, Track};
use crate::files::formats::Content;
use crate::files::storage::{self, FileKind};
use crate::play::progress::Profile;
use crate::play::{self, Game};
use crate::ui::command::{AppCommand, FilePurpose, Outbox};
use crate::ui::job::OnceJob;

const MAX_BYTES_READ: u64 = 2 << 20;
const MAX_POINTS_DRAWN: usize = 5000;

pub struct RecentFile {
    path: PathBuf,
    /// Nothing, if the file is gone or no longer ours.
    summary: OnceJob<Option<FileSummary>>,
    card: Option<Card>,
}

struct FileSummary {
    name: Message,
    kind: Message,
    /// Of a saved game.
    standings: Option<Message>,
    course: Option<Arc<Course>>,
}

impl RecentFile {
    pub fn new(context: &Context, path: &Path) -> Self {
        let mut summary = OnceJob::default();
        let file = path.to_owned();
        summary.start(context, move |keep_going| summarise(&file, keep_going));
        Self { path: path.to_owned(), summary, card: None }
    }

    /// Whether it has a card to show by now.
    pub fn is_ready(&mut self) -> bool {
        self.summary.collect();
        matches!(self.summary.get(), Some(Some(_)))
    }

    pub fn show(&mut self, ui: &mut Ui, width: f32, player: &Profile, outbox: &mut Outbox) {
        let Some(Some(summary)) = self.summary.get() else { return };
        let card = self.card.get_or_insert_with(|| Card::new(summary.course.clone()));
        let file_name = self.path.file_name().unwrap_or_default().to_string_lossy();
        let file_name = Message::from(file_name.as_ref());
        let (notes, instead_of_medals) = match summary.standings.clone() {
            Some(standings) => (standings, Some(file_name)),
            None => (file_name, None),
        };
        let name = summary.name.clone();
        let text = CardText { name, facts: summary.kind.clone(), notes, instead_of_medals };
        if let Some(view) = card.show(ui, width, text, player) {
            outbox.post(AppCommand::Use(FilePurpose::Open(Some(view)), self.path.clone()));
        }
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.summary.is_pending()
    }
}

fn summarise(path: &Path, keep_going: &dyn Fn(u64) -> bool) -> Option<FileSummary> {
    if path.metadata().ok()?.len() > MAX_BYTES_READ {
        let kind = match FileKind::of(path) {
            Some(FileKind::Race | FileKind::Championship) => message!("kind-race"),
            _ => message!("kind-large-track"),
        };
        let name = Message::name(&storage::bare_name(path));
        return Some(FileSummary { name, kind, standings: None, course: None });
    }
    let opened = storage::open_native(path)?;
    let mut standings = None;
    let (track, kind) = match &opened.content {
        Content::Game(game) => {
            standings = standings_of(game, keep_going);
            (game.lineup().course().track(), stage_of(game))
        }
        Content::Track(track) if track.is_circuit() => (track, message!("kind-circuit")),
        Content::Track(track) => (track, message!("kind-sprint")),
    };
    let course = is_quick_to_draw(track).then(|| Arc::new(opened.course()));
    Some(FileSummary { name: track.title(), kind, standings, course })
}

/// How far a saved game has come.
fn stage_of(game: &Game) -> Message {
    let kind = match game.championship() {
        Some(series) => {
            message!(
                "home-saved-series",
                number = series.race_number(),
                count = series.race_count()
            )
        }
        None => message!("kind-race"),
    };
    let stage = if game.race().is_over() {
        message!("home-saved-over")
    } else {
        message!("race-round", round = game.race().state().round)
    };
    Join::Facts.of(kind, stage)
}

/// The players, the leader first. In a championship each has their points.
fn standings_of(game: &Game, keep_going: &dyn Fn(u64) -> bool) -> Option<Message> {
    let mut entries = Vec::new();
    if let Some(series) = game.championship() {
        for standing in series.standings(game.race()) {
            let points = standing.total();
            entries.push(message!("home-saved-points", name = standing.name, points = points));
        }
    } else {
        for position in play::positions(game.terrain(), game.race(), keep_going) {
            let name = game.lineup().car_name(position.car);
            entries.push(match position.place {
                Some(place) => message!("results-standing", place = place, name = name),
                None => name,
            });
        }
    }
    Message::joined(entries, Join::Facts)
}

fn is_quick_to_draw(track: &Track) -> bool {
    track.points().count() <= MAX_POINTS_DRAWN
}
