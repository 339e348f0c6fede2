//! What has happened, in plain sentences, the latest first.

use egui::Ui;

use crate::base::language::message;
use crate::engine::rules::{Event, Race, narration};
use crate::ui::theme;
use crate::ui::widgets::{self, Text};

/// The replay shows what is older.
const MAX_STEPS: usize = 120;

pub fn show(ui: &mut Ui, race: &Race) {
    if race.steps().is_empty() || ui.available_height() < 90.0 {
        return;
    }
    widgets::heading(ui, message!("log-title"));
    egui::ScrollArea::vertical().id_salt("log").min_scrolled_height(0.0).auto_shrink(false).show(
        ui,
        |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            let mut round = 0;
            for step in race.steps().iter().rev().take(MAX_STEPS) {
                if std::mem::replace(&mut round, step.round) != step.round {
                    Text::new(message!("race-round", round = round)).faint().bold().show(ui);
                }
                let sentences = step
                    .events
                    .iter()
                    .filter_map(|event| narration::sentence(race.lineup(), event));
                if let Some(entry) = sentences
                    .reduce(|first, then| message!("list-sentences", first = first, then = then))
                {
                    let colour = if step.events.iter().any(does_damage) {
                        theme::DANGER
                    } else {
                        theme::INK
                    };
                    Text::new(entry).size(theme::SMALL).colour(colour).show(ui);
                }
            }
        },
    );
}

fn does_damage(event: &Event) -> bool {
    event.is_accident() || matches!(event, Event::MissileHit { .. } | Event::Fired { .. })
}
