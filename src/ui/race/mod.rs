//! The Race view: the set-up, and then the game that it starts.
//!
//! This file keeps track of how the game stands to its file and to the track in the editor.
//! [`GameScreen`] shows the game, and [`Practice`] is its small relative for lessons and test
//! drives. Both are built on a [`playfield::Playfield`].

mod aiming;
mod autopilot;
mod board;
mod cards;
mod coach;
mod copy;
mod game_screen;
mod garage;
mod giving_up;
mod hosted;
mod live_positions;
mod log;
mod magnifier;
mod playfield;
mod practice;
mod replay;
mod results;
mod review;
pub mod rule_switches;
mod setup;
mod sliding;
mod standings;
mod trial;
pub mod vector_bar;

use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use egui::Ui;

pub use self::cards::card as car_card;
pub use self::copy::{CopyEvent, CopyRole, GameCopy};
pub use self::giving_up::GiveUp;
pub use self::hosted::{HostedEvent, HostedRace};
pub use self::practice::Practice;

use self::game_screen::GameScreen;
use self::setup::SetupForm;
use super::command::{AppCommand, Outbox, SettingsChange};
use super::design::TrackChecks;
use super::workspace::FileLink;
use crate::base::language::Message;
use crate::engine::track::{Course, Track};
use crate::files::formats::Records;
use crate::files::storage::FileOnDisk;
use crate::play::{Command, Game, GameSetup};

pub struct RaceView {
    form: SetupForm,
    /// The set-up is shown while there is none.
    open: Option<OpenGame>,
}

struct OpenGame {
    screen: GameScreen,
    link: FileLink,
    /// The game's revision when it was begun, opened or saved. Recovered work has none.
    saved_revision: Option<u64>,
    /// The editor's track, as it was when the editor and the game last agreed.
    editor_track: Track,
    /// Which race of a championship is run on that track, if any is.
    editor_race: Option<usize>,
    /// Whether the track has been edited since.
    track_changed: bool,
}

impl OpenGame {
    /// Whether the track of the current race has been edited since the game began.
    fn is_on_edited_track(&self) -> bool {
        self.track_changed && self.editor_race == Some(self.screen.game().race_number())
    }
}

impl RaceView {
    pub fn new(setup: GameSetup) -> Self {
        Self { form: SetupForm::new(setup), open: None }
    }

    /// Goes on with a game on the editor's track.
    pub fn resume(&mut self, game: Game, file: Option<FileOnDisk>) {
        self.open = Some(OpenGame {
            link: FileLink::to(file),
            saved_revision: Some(game.revision()),
            editor_track: game.lineup().course().track().clone(),
            editor_race: Some(game.race_number()),
            track_changed: false,
            screen: GameScreen::new(game.with_seed(fresh_seed())),
        });
    }

    /// Goes on with a newer version of the game, which may have moved to another track.
    pub fn reload(&mut self, game: Game, file: Option<FileOnDisk>, editor_track: &Track) {
        self.resume(game, file);
        if let Some(open) = &mut self.open
            && open.editor_track != *editor_track
        {
            open.editor_track = editor_track.clone();
            open.editor_race = None;
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        course: &Arc<Course>,
        checks: &TrackChecks,
        records: &Records,
        outbox: &mut Outbox,
    ) {
        let Some(open) = &mut self.open else {
            if let Some(game) = self.form.show(ui, course, checks, &records.roster, outbox) {
                self.resume(game, None);
            }
            return;
        };
        let setup = &mut self.form.setup;
        let coaching_before = setup.coaching;
        let track_changed = open.is_on_edited_track();
        open.screen.show(ui, &mut setup.coaching, records, track_changed, outbox);
        if setup.coaching != coaching_before {
            outbox.post(AppCommand::Remember(SettingsChange::Setup(setup.clone())));
        }
    }

    pub fn game(&self) -> Option<&Game> {
        self.open.as_ref().map(|open| open.screen.game())
    }

    pub fn setup(&self) -> &GameSetup {
        &self.form.setup
    }

    pub fn undo(&mut self, ui: &Ui, outbox: &mut Outbox) {
        if let Some(open) = &mut self.open {
            open.screen.give(ui.ctx(), Command::Undo, outbox);
        }
    }

    pub fn back_to_setup(&mut self) {
        self.open = None;
    }

    /// A rematch is a game of its own, so it is never saved over the last one.
    pub fn rematch(&mut self) -> Result<(), Message> {
        let Some(open) = &mut self.open else { return Ok(()) };
        let mut game = open.screen.game().clone();
        game.apply_at_shared_screen(Command::Rematch)?;
        open.link = FileLink::default();
        open.saved_revision = Some(game.revision());
        open.screen = GameScreen::new(game);
        Ok(())
    }

    pub fn add_to_championship(&mut self, course: Course) {
        self.form.add_to_championship(course);
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.open.as_ref().is_some_and(|open| open.screen.is_working())
    }
}

/// The game and the editor.
impl RaceView {
    /// A game keeps the track that it began on. It gives way to an edited one only if nothing is
    /// lost by that.
    pub fn compare_with_editor(&mut self, editor_track: &Track) {
        let has_unsaved_changes = self.has_unsaved_changes();
        let Some(open) = &mut self.open else { return };
        open.track_changed = open.editor_track != *editor_track;
        if open.is_on_edited_track() && !has_unsaved_changes && !open.link.is_outdated {
            self.back_to_setup();
        }
    }

    /// The course of the current race, if the game has gone on from the track in the editor.
    pub fn course_beyond(&self, editor_track: &Track) -> Option<&Arc<Course>> {
        let open = self.open.as_ref()?;
        let game = open.screen.game();
        let course = game.lineup().course();
        let has_moved_on = open.editor_race != Some(game.race_number());
        (has_moved_on && course.track() != editor_track).then_some(course)
    }

    /// The editor has been given the track of the current race.
    pub fn follow_with_editor(&mut self, editor_track: &Track) {
        if let Some(open) = &mut self.open {
            open.editor_track = editor_track.clone();
            open.editor_race = Some(open.screen.game().race_number());
            open.track_changed = false;
        }
    }
}

/// The game and its file.
impl RaceView {
    /// A single race that is played out is not worth a question, unless it has a file.
    pub fn has_unsaved_changes(&self) -> bool {
        let Some(open) = &self.open else { return false };
        let game = open.screen.game();
        let is_worth_keeping =
            !game.is_over() || game.championship().is_some() || open.link.file.is_some();
        is_worth_keeping && open.saved_revision != Some(game.revision())
    }

    pub fn mark_unsaved(&mut self) {
        if let Some(open) = &mut self.open {
            open.saved_revision = None;
        }
    }

    pub fn mark_saved(&mut self, revision: u64) {
        if let Some(open) = &mut self.open {
            open.saved_revision = Some(revision);
        }
    }

    pub fn link(&self) -> Option<&FileLink> {
        self.open.as_ref().map(|open| &open.link)
    }

    pub fn link_mut(&mut self) -> Option<&mut FileLink> {
        self.open.as_mut().map(|open| &mut open.link)
    }
}

/// The window's one source of randomness: the clock.
pub fn fresh_seed() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_nanos() as u64)
}
