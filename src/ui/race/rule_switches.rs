//! The controls for the rules: the presets, and every rule as a switch.
//!
//! The race set-up shows them, and so does Print, for its rules page and its cards.

use egui::Ui;

use crate::base::language::message;
use crate::engine::rules::{MAX_LAPS, MAX_REPAIRS, MAX_TRUCE, Preset, Rules, Steering};
use crate::engine::track::limits;
use crate::ui::theme;
use crate::ui::widgets::{self, Text};

/// The margins of a preset's tile, on both sides together.
const TILE_MARGINS: f32 = 16.0;

/// Returns the preset that is picked. The first has a row to itself.
pub fn presets(ui: &mut Ui, rules: &Rules) -> Option<Preset> {
    let current = Preset::of(rules);
    let (first, others) = Preset::ALL.split_at(1);
    let mut picked = None;
    for row in [first].into_iter().chain(others.chunks(2)) {
        let gaps = ui.spacing().item_spacing.x * (row.len() - 1) as f32;
        let width = ((ui.available_width() - gaps) / row.len() as f32).floor() - TILE_MARGINS;
        let height = if row.len() == 1 { 0.0 } else { 57.0 };
        ui.horizontal_top(|ui| {
            for &preset in row {
                let is_chosen = current == Some(preset);
                let content = |ui: &mut Ui| describe(ui, preset, egui::vec2(width, height));
                if widgets::tile(ui, &preset.name(), Some(is_chosen), 8, content).clicked() {
                    picked = Some(preset);
                }
            }
        });
    }
    if current.is_none() {
        Text::new(message!("setup-own-mix")).size(theme::SMALL).colour(theme::ACCENT).show(ui);
    }
    picked
}

fn describe(ui: &mut Ui, preset: Preset, size: egui::Vec2) {
    widgets::column(ui, |ui| {
        ui.set_min_size(size);
        ui.set_max_width(size.x);
        ui.spacing_mut().item_spacing.y = 0.0;
        Text::new(preset.name()).bold().show(ui);
        Text::new(preset.explanation()).faint().show(ui);
    });
}

pub fn laps(ui: &mut Ui, rules: &mut Rules) {
    widgets::stepper(ui, &message!("option-laps"), &mut rules.laps, 1..=MAX_LAPS, 1);
}

pub fn all(ui: &mut Ui, rules: &mut Rules) {
    driving(ui, rules);
    widgets::switch(ui, &message!("option-photo-finish"), &mut rules.photo_finish);
    widgets::stepper(ui, &message!("option-truce"), &mut rules.truce, 0..=MAX_TRUCE, 1);
    widgets::stepper(ui, &message!("option-repairs"), &mut rules.repairs, 0..=MAX_REPAIRS, 1);
    ui.separator();

    widgets::switch(ui, &message!("option-garage"), &mut rules.garage);
    if rules.garage {
        widgets::stepper(ui, &message!("option-budget"), &mut rules.budget, 0..=limits::COUNT, 10);
        widgets::switch(ui, &message!("option-weapons"), &mut rules.weapons);
    } else {
        equipment(ui, rules);
    }
}

/// Those that matter to a car that races alone, with no garage.
pub fn for_one_car(ui: &mut Ui, rules: &mut Rules) {
    driving(ui, rules);
    equipment(ui, rules);
}

fn driving(ui: &mut Ui, rules: &mut Rules) {
    ui.spacing_mut().item_spacing.y = 2.0;
    let mut eight = rules.steering == Steering::Eight;
    widgets::switch(ui, &message!("option-eight"), &mut eight);
    rules.steering = if eight { Steering::Eight } else { Steering::Four };
    widgets::switch(ui, &message!("option-slicks"), &mut rules.slicks);
    widgets::switch(ui, &message!("option-tokens"), &mut rules.tokens);
    widgets::switch(ui, &message!("option-riverboat"), &mut rules.riverboat);
}

fn equipment(ui: &mut Ui, rules: &mut Rules) {
    let any_count = || 0..=limits::COUNT;
    let mut unlimited = rules.armour.is_none();
    if widgets::switch(ui, &message!("option-unlimited-armour"), &mut unlimited) {
        rules.armour = (!unlimited).then_some(Rules::DEFAULT_ARMOUR);
    }
    if let Some(armour) = &mut rules.armour {
        widgets::stepper(ui, &message!("option-armour"), armour, any_count(), 1);
    }
    widgets::stepper(ui, &message!("option-brakes"), &mut rules.brakes, any_count(), 1);
    widgets::stepper(ui, &message!("option-turbos"), &mut rules.turbos, any_count(), 1);
}
