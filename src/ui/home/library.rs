//! The cards of the built-in tracks.

use egui::{Key, Ui};

use super::card::{Card, CardText};
use crate::files::builtin::Builtin;
use crate::play::progress::Profile;
use crate::ui::command::{AppCommand, Outbox, View};
use crate::ui::thumbnail::Thumbnail;
use crate::ui::{keys, widgets};

pub struct Library {
    /// In the order of [`Builtin::ALL`].
    cards: Vec<Card>,
}

impl Default for Library {
    fn default() -> Self {
        let card = |&builtin| Card::with_picture(Thumbnail::of_built_in(builtin));
        Self { cards: Builtin::ALL.iter().map(card).collect() }
    }
}

impl Library {
    pub fn show_card(
        &mut self,
        ui: &mut Ui,
        index: usize,
        width: f32,
        player: &Profile,
        outbox: &mut Outbox,
    ) {
        let builtin = Builtin::ALL[index];
        let (name, notes) = builtin.words();
        let facts = builtin.difficulty.name();
        let text = CardText { name, facts, notes, instead_of_medals: None };
        // Enter races on the first, for whoever has no mouse.
        let by_key = index == 0 && keys::pressed(ui, keys::plain(Key::Enter));
        let clicked = self.cards[index].show(ui, width, text, player);
        if let Some(view) = clicked.or(by_key.then_some(View::Race)) {
            let track = builtin.track_in(widgets::language(ui.ctx()));
            outbox.post(AppCommand::open_built_in(track, view));
        }
    }
}
