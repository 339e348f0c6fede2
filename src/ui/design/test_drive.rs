//! A drive from any point of the track that is being drawn, to get a feel for it.

use egui::{Key, Ui};

use crate::base::geometry::GridPoint;
use crate::base::language::message;
use crate::engine::track::Track;
use crate::play::{Coaching, Game};
use crate::render::draw::Icon;
use crate::ui::command::Outbox;
use crate::ui::race::Practice;
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{keys, theme};

pub struct TestDrive(Practice);

impl TestDrive {
    /// There is none from a point that is off the road.
    pub fn new(track: &Track, from: GridPoint) -> Option<Self> {
        let game = Game::test_drive(track, from).ok()?;
        Some(Self(Practice::new(game, Coaching { warnings: true, ..Coaching::default() })))
    }

    pub fn can_undo(&self) -> bool {
        self.0.can_undo()
    }

    pub fn undo(&mut self, ui: &Ui, outbox: &mut Outbox) {
        self.0.undo(ui, outbox);
    }

    /// Returns whether it goes on.
    pub fn show(&mut self, ui: &mut Ui, outbox: &mut Outbox) -> bool {
        let moves = self.0.race().state().cars[0].moves;
        let mut ends = false;
        let mut restarts = false;
        self.0.show(ui, true, outbox, |ui, _| {
            let end = Button::new(message!("test-drive-end")).icon(Icon::Pencil).primary();
            ends = end.shortcut(keys::plain(Key::Escape)).pressed(ui);
            let again = Button::new(message!("practice-again")).icon(Icon::Again);
            restarts = again.shortcut(keys::plain(Key::R)).pressed(ui);
            Text::new(message!("test-drive-moves", moves = moves)).lines(1).show(ui);
            widgets::icon(ui, Icon::Wheel, 20.0, theme::FAINT_INK);
        });
        if restarts {
            self.0.restart(ui, outbox);
        }
        !ends
    }
}
