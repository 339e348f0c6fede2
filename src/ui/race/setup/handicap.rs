//! The button that gives a player a handicap, its menu, and the offer of one under the player's row.
//!
//! The menu has the usual levels, which is all that most tables want, and under them what the chosen
//! one gives, to be changed.

use egui::Ui;

use crate::base::language::{Message, message};
use crate::engine::rules::{Handicap, Player};
use crate::engine::track::limits;
use crate::render::draw::Icon;
use crate::ui::theme;
use crate::ui::widgets::{self, Button, Text};

/// With the gap beside it.
pub const BUTTON_WIDTH: f32 = 48.0;
const MENU_WIDTH: f32 = 300.0;

pub fn button(ui: &mut Ui, handicap: &mut Handicap, player: usize, suggested: Option<Handicap>) {
    let label = message!("handicap-of", number = player + 1);
    let has_any = *handicap != Handicap::NONE;
    let button = widgets::tile(ui, &label, Some(has_any), 6, |ui| {
        ui.set_min_size(egui::vec2(BUTTON_WIDTH - 16.0, 20.0));
        ui.spacing_mut().item_spacing.x = 3.0;
        let colour = if has_any { theme::ACCENT } else { theme::FAINT_INK };
        widgets::icon(ui, Icon::Shield, 18.0, colour);
        let level = handicap.level().map_or("+".into(), Message::from);
        Text::new(level).colour(colour).lines(1).show(ui);
    });
    let button = widgets::with_tooltip(button, message!("handicap"));
    widgets::menu(&button, MENU_WIDTH, |ui| menu(ui, handicap, suggested));
}

fn menu(ui: &mut Ui, handicap: &mut Handicap, suggested: Option<Handicap>) {
    Text::new(message!("handicap")).bold().show(ui);
    Text::new(message!("handicap-about")).faint().show(ui);
    let levels = (0..=Handicap::MAX_LEVEL)
        .map(|level| (Handicap::of_level(level), message!("handicap-level", level = level)));
    widgets::one_of(ui, handicap, levels);
    if let Some(level) = suggested.and_then(Handicap::level) {
        let level = message!("handicap-level", level = level);
        widgets::note(ui, Icon::Bulb, theme::ACCENT, message!("handicap-suggested", level = level));
    }
    for (label, count) in [
        (message!("handicap-extra-armour"), &mut handicap.armour),
        (message!("handicap-extra-brakes"), &mut handicap.brakes),
        (message!("handicap-extra-turbos"), &mut handicap.turbos),
    ] {
        widgets::stepper(ui, &label, count, 0..=limits::COUNT, 1);
    }
}

/// One press gives the player what is suggested. It is left out if they have that already.
pub fn offer(ui: &mut Ui, player: &mut Player, suggested: Option<Handicap>) {
    let Some(suggested) = suggested.filter(|&suggested| suggested != player.handicap) else {
        return;
    };
    let level = suggested.level().unwrap_or_default();
    let words = message!("handicap-offer", player = player.title(), level = level);
    if Button::new(words).icon(Icon::Bulb).row().pressed(ui) {
        player.handicap = suggested;
    }
}
