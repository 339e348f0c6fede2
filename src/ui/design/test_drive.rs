//! A drive from any point of the track that is being drawn.

use std::sync::Arc;

use egui::{Key, Ui};

use crate::base::geometry::GridPoint;
use crate::base::language::message;
use crate::engine::rules::{Lineup, Pencil, Player, Rules};
use crate::engine::track::{Course, Track};
use crate::play::Coaching;
use crate::render::draw::Icon;
use crate::ui::command::Outbox;
use crate::ui::keys;
use crate::ui::race::Practice;
use crate::ui::widgets::{self, Button, Text};

pub struct TestDrive(pub Practice);

impl TestDrive {
    /// On a copy of the track, with a car that cannot be wrecked.
    pub fn new(track: &Track, from: GridPoint) -> Option<Self> {
        let mut track = track.clone();
        track.start.places = vec![from];
        let rules = Rules { armour: None, ..Rules::default() };
        let lineup =
            Lineup::in_order(&Arc::new(Course::new(track)), rules, vec![Player::new(Pencil::Red)])
                .ok()?;
        Some(Self(Practice::new(lineup, Coaching { warnings: true, ..Coaching::default() })))
    }

    /// Returns whether it goes on.
    pub fn show(&mut self, ui: &mut Ui, outbox: &mut Outbox) -> bool {
        let (mut ends, mut again, moves) = (false, false, self.0.race().state().cars[0].moves);
        self.0.show(ui, true, outbox, |ui| {
            ends = Button::new(message!("test-drive-end"))
                .icon(Icon::Pencil)
                .primary()
                .shortcut(keys::plain(Key::Escape))
                .pressed(ui);
            again = Button::new(message!("practice-again"))
                .icon(Icon::Again)
                .shortcut(keys::plain(Key::R))
                .pressed(ui);
            Text::new(message!("test-drive-moves", moves = moves)).lines(1).show(ui);
            widgets::icon(ui, Icon::Wheel, 20.0, crate::ui::theme::FAINT_INK);
        });
        if again {
            self.0.restart();
        }
        !ends
    }
}
