//! The strip over the sheet: whose turn it is, and what they may do besides driving.

use egui::{Key, Ui};

use super::{Aiming, HintUse};
use crate::base::language::{Message, message};
use crate::play::{ActionKind, Coaching, Game, Phase};
use crate::render::draw::Icon;
use crate::ui::race::cards;
use crate::ui::race::coach::{Coach, Hint};
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{keys, theme};

const TITLE_SIZE: f32 = 18.0;

impl Aiming {
    pub fn strip(&mut self, ui: &mut Ui, game: &Game, coach: &mut Coach, coaching: &mut Coaching) {
        let Some(car) = game.current_car() else {
            if game.has_finisher() {
                widgets::icon(ui, Icon::Trophy, 26.0, theme::CAUTION);
            }
            Text::new(game.headline()).bold().size(TITLE_SIZE).lines(1).show(ui);
            return;
        };
        widgets::from_end(ui, |ui| {
            let may_drive = self.kind == ActionKind::Drive && !self.choices.is_empty();
            if coach.buttons(ui, game, coaching, may_drive) {
                self.hint_use = Some(HintUse::PointAt);
            }
            self.weapon_buttons(ui);
            widgets::from_start(ui, |ui| {
                cards::car_badge(ui, game.lineup(), car, 36.0);
                Text::new(game.turn_title()).bold().size(TITLE_SIZE).lines(1).show(ui);
                ui.add_space(6.0);
                if let Some(remark) = self.remark(game, coach.hint()) {
                    Text::new(remark).size(theme::SMALL).colour(theme::ACCENT).lines(2).show(ui);
                }
            });
        });
    }

    /// What is special about this turn.
    fn remark(&self, game: &Game, hint: Hint) -> Option<Message> {
        match game.phase() {
            _ if game.awaits_person_elsewhere() => return Some(message!("turn-elsewhere")),
            Phase::Placing { .. } => return None,
            Phase::Shopping { .. } => return Some(message!("turn-shopping-remark")),
            Phase::Racing if game.awaits_computer() => return Some(message!("turn-computer")),
            Phase::Racing => {}
        }
        if self.awaits_landing() {
            return Some(message!("vectors-question"));
        }
        match (self.kind, hint) {
            (ActionKind::Missile, _) => Some(message!("turn-missile")),
            (ActionKind::Launch, _) => Some(message!("turn-launch")),
            (ActionKind::Oil, _) => Some(message!("turn-oil")),
            (ActionKind::Drive, Hint::Thinking) => Some(message!("turn-hint-thinking")),
            (ActionKind::Drive, Hint::Given(action)) => Some(game.hint_remark(action)),
            (ActionKind::Drive, Hint::Unasked) => game.driving_remark(),
        }
    }

    /// Each takes its weapon out, or puts it away again.
    fn weapon_buttons(&mut self, ui: &mut Ui) {
        for (kind, icon, label, key) in [
            (ActionKind::Oil, Icon::Drop, message!("turn-spray"), Key::O),
            (ActionKind::Launch, Icon::Rocket, message!("turn-fire"), Key::M),
        ] {
            let mut kinds = self.choices.iter().filter_map(|choice| ActionKind::of(choice.action));
            if !kinds.any(|legal| legal == kind) {
                continue;
            }
            let is_out = self.kind == kind;
            let button = Button::new(label).icon(icon).chosen(is_out);
            if button.shortcut(keys::plain(key)).pressed(ui) {
                self.switch_to(ui, if is_out { ActionKind::Drive } else { kind });
            }
        }
    }
}
