//! The layout of a screen that has no sheet: a scrolled page, with rows of cards on it.

use egui::{Ui, vec2};

use super::{theme, widgets};

const MAX_WIDTH: f32 = 1640.0;
const GAP: f32 = 14.0;

/// Fills the rest of the window with a column in its middle.
pub fn show(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    egui::CentralPanel::no_frame().frame(theme::panel(ui, 0, 0)).show(ui, |ui| {
        // The scroll bar has the rest.
        let room = ui.available_width() - 12.0;
        let width = (room - 40.0).min(MAX_WIDTH);
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.horizontal_top(|ui| {
                ui.add_space((room - width) / 2.0);
                ui.allocate_ui(vec2(width, ui.available_height()), |ui| {
                    widgets::column(ui, |ui| {
                        ui.add_space(12.0);
                        content(ui);
                    });
                });
            });
        });
    });
}

/// Columns of equal width that fill the page.
#[derive(Clone, Copy)]
pub struct Columns {
    pub count: usize,
    pub width: f32,
}

impl Columns {
    /// As many as there is room for, up to `max_count`.
    pub fn fitting(ui: &Ui, min_width: f32, max_count: usize) -> Self {
        let room = ui.available_width() + GAP;
        let count = ((room / (min_width + GAP)) as usize).clamp(1, max_count);
        Self { count, width: (room / count as f32 - GAP).floor() }
    }

    /// Shows `cards` cards, each by its index, in as many rows as they need.
    pub fn show(self, ui: &mut Ui, cards: usize, mut card: impl FnMut(&mut Ui, usize)) {
        for first in (0..cards).step_by(self.count) {
            ui.horizontal_top(|ui| {
                ui.spacing_mut().item_spacing.x = GAP;
                for index in first..cards.min(first + self.count) {
                    card(ui, index);
                }
            });
            ui.add_space(GAP - 6.0);
        }
    }
}
