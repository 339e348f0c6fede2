//! The cards of the built-in tracks.

use std::sync::Arc;

use egui::{Key, Ui};

use super::card::{Card, CardText};
use crate::engine::track::Course;
use crate::files::builtin::Builtin;
use crate::play::progress::Profile;
use crate::ui::command::{AppCommand, Outbox, View};
use crate::ui::page::Columns;
use crate::ui::{keys, widgets};

pub struct Library {
    /// In the order of [`Builtin::ALL`].
    cards: Vec<Card>,
}

impl Default for Library {
    fn default() -> Self {
        let card = |builtin: &Builtin| Card::new(Some(Arc::new(Course::new(builtin.track()))));
        Self { cards: Builtin::ALL.iter().map(card).collect() }
    }
}

impl Library {
    pub fn show(&mut self, ui: &mut Ui, columns: Columns, player: &Profile, outbox: &mut Outbox) {
        columns.show(ui, self.cards.len(), |ui, index| {
            let builtin = Builtin::ALL[index];
            let (name, notes) = builtin.words();
            let facts = builtin.difficulty.name();
            let text = CardText { name, facts, notes, instead_of_medals: None };
            // Enter races on the first, for whoever has no mouse.
            let by_key = index == 0 && keys::pressed(ui, keys::plain(Key::Enter));
            let clicked = self.cards[index].show(ui, columns.width, text, player);
            if let Some(view) = clicked.or(by_key.then_some(View::Race)) {
                let track = builtin.track_in(widgets::language(ui.ctx()));
                outbox.post(AppCommand::open_built_in(track, view));
            }
        });
    }
}
