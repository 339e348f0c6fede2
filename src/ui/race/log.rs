//! The log of a race: a short line for each thing that has happened, the latest first.
//!
//! Ordinary moves can be seen on the sheet, so only each car's last is told. Each line begins with the
//! number of its round.

use egui::{Ui, vec2};

use crate::base::language::{Message, message};
use crate::engine::rules::{DriveEnd, Event, Race, narration};
use crate::ui::theme::{self, ThemeColour};
use crate::ui::widgets::Text;

/// The replay shows what is older.
const MAX_STEPS: usize = 1000;
const MAX_LINES: usize = 60;
/// With less room than this, the log is left out.
const MIN_HEIGHT: f32 = 60.0;
const ROUND_WIDTH: f32 = 20.0;

pub fn show(ui: &mut Ui, race: &Race) {
    if race.steps().is_empty() || ui.available_height() < MIN_HEIGHT {
        return;
    }
    Text::new(message!("log-title")).faint().bold().show(ui);
    let scroll = egui::ScrollArea::vertical().id_salt("log").min_scrolled_height(0.0);
    scroll.auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 1.0);
        ui.spacing_mut().interact_size.y = 0.0;
        for (round, event) in worth_telling(race).take(MAX_LINES) {
            if let Some(sentence) = narration::sentence(race.lineup(), event) {
                ui.horizontal_top(|ui| line(ui, round, sentence, colour(event)));
            }
        }
    });
}

/// Each with its round, the latest first.
fn worth_telling(race: &Race) -> impl Iterator<Item = (u32, &Event)> {
    let steps = race.steps().iter().rev().take(MAX_STEPS).enumerate();
    let cars = race.lineup().car_count();
    steps.flat_map(move |(age, step)| {
        let is_told = move |event: &&Event| {
            age < cars || !matches!(event, Event::Drove { end: DriveEnd::Moved, .. })
        };
        step.events.iter().rev().filter(is_told).map(|event| (step.round, event))
    })
}

fn line(ui: &mut Ui, round: u32, sentence: Message, colour: ThemeColour) {
    let before = ui.available_width();
    Text::new(round).faint().show(ui);
    ui.add_space((ROUND_WIDTH - (before - ui.available_width())).max(0.0));
    Text::new(sentence).size(theme::SMALL).colour(colour).lines(2).show(ui);
}

fn colour(event: &Event) -> ThemeColour {
    match event {
        Event::Drove { end: DriveEnd::Finished { .. }, .. } => theme::SUCCESS,
        Event::BrokeDown { .. } | Event::Wrecked { .. } => theme::CAUTION,
        _ if event.is_blow() => theme::DANGER,
        _ => theme::INK,
    }
}
