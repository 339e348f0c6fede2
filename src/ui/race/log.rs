//! The log of a race: what has happened, in plain sentences, the latest first.

use egui::Ui;

use crate::base::language::{Join, Message, message};
use crate::engine::rules::{Event, Lineup, Race, Step, narration};
use crate::ui::theme;
use crate::ui::widgets::{self, Text};

/// The replay shows what is older.
const MAX_STEPS: usize = 120;
/// With less room than this, the log is left out.
const MIN_HEIGHT: f32 = 90.0;

pub fn show(ui: &mut Ui, race: &Race) {
    if race.steps().is_empty() || ui.available_height() < MIN_HEIGHT {
        return;
    }
    widgets::heading(ui, message!("log-title"));
    let scroll = egui::ScrollArea::vertical().id_salt("log").min_scrolled_height(0.0);
    scroll.auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        let mut round = None;
        for step in race.steps().iter().rev().take(MAX_STEPS) {
            if round != Some(step.round) {
                round = Some(step.round);
                Text::new(message!("race-round", round = step.round)).faint().bold().show(ui);
            }
            entry(ui, race.lineup(), step);
        }
    });
}

fn entry(ui: &mut Ui, lineup: &Lineup, step: &Step) {
    let sentences = step.events.iter().filter_map(|event| narration::sentence(lineup, event));
    let Some(text) = Message::joined(sentences, Join::Sentences) else { return };
    let colour = if step.events.iter().any(does_damage) { theme::DANGER } else { theme::INK };
    Text::new(text).size(theme::SMALL).colour(colour).show(ui);
}

fn does_damage(event: &Event) -> bool {
    event.is_accident() || matches!(event, Event::MissileHit { .. } | Event::Fired { .. })
}
