//! The top bar of the screens for playing together.

use std::time::Duration;

use egui::Ui;

use crate::base::language::{Message, message};
use crate::render::draw::Icon;
use crate::ui::command::Outbox;
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{keys, preferences, theme};

/// With less time than this, the clock is red.
const LITTLE_TIME: Duration = Duration::from_secs(5);

/// Returns whether the way out was pressed. `more` adds to the bar, from its end.
pub fn show(
    ui: &mut Ui,
    way_out: Message,
    title: Message,
    outbox: &mut Outbox,
    more: impl FnOnce(&mut Ui),
) -> bool {
    widgets::strip(ui, "together", |ui| {
        let leaves = Button::new(way_out).icon(Icon::Home).quiet().shortcut(keys::HOME).pressed(ui);
        widgets::from_end(ui, |ui| {
            preferences::button(ui, outbox);
            more(ui);
            widgets::from_start(ui, |ui| Text::new(title).bold().size(17.0).lines(1).show(ui));
        });
        leaves
    })
}

/// The seconds that are left for a turn, if it has a clock.
pub fn clock(ui: &mut Ui, time_left: Option<Duration>) {
    let Some(time_left) = time_left else { return };
    let seconds = time_left.as_secs_f64().ceil();
    let colour = if time_left < LITTLE_TIME { theme::DANGER } else { theme::INK };
    let words = message!("lobby-seconds", seconds = seconds);
    Text::new(words).bold().size(theme::HEADING).colour(colour).lines(1).show(ui);
    if !time_left.is_zero() {
        ui.ctx().request_repaint_after(Duration::from_nanos(time_left.subsec_nanos().into()));
    }
}
