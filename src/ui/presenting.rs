//! Present: a race on the whole of a projector's picture.
//!
//! While it is on, the window is full screen. Where a race is being driven, the panels and strips
//! around the sheet are put out of sight too. They still run, so their keys go on working, and they
//! come back for whatever needs them, such as the garage or the results.

use egui::{Context, Id, Key, KeyboardShortcut, Ui, ViewportCommand};

use super::keys;

pub const KEY: KeyboardShortcut = keys::plain(Key::F5);
/// How much larger numbers, notes and arrows are drawn.
const ENLARGEMENT: f32 = 1.6;

#[derive(Clone, Copy, Default)]
struct Presenting {
    is_on: bool,
    /// Whether a race was being driven in the last frame, and whether one is in this.
    had_race: bool,
    has_race: bool,
}

fn current(context: &Context) -> Presenting {
    context.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
}

fn store(context: &Context, presenting: Presenting) {
    context.data_mut(|data| data.insert_temp(Id::NULL, presenting));
}

pub fn is_on(context: &Context) -> bool {
    current(context).is_on
}

pub fn hides_panels(context: &Context) -> bool {
    let presenting = current(context);
    presenting.is_on && presenting.had_race
}

pub fn enlargement(context: &Context) -> f32 {
    if hides_panels(context) { ENLARGEMENT } else { 1.0 }
}

pub fn switch(context: &Context, is_on: bool) {
    if is_on != current(context).is_on {
        store(context, Presenting { is_on, ..current(context) });
        context.send_viewport_cmd(ViewportCommand::Fullscreen(is_on));
    }
}

/// To be called in each frame by a sheet that needs no panel.
pub fn note_race(context: &Context) {
    store(context, Presenting { has_race: true, ..current(context) });
}

/// To be called at the end of each frame, when all else has had its keys.
pub fn end_frame(ui: &Ui) {
    let Presenting { is_on, had_race, has_race } = current(ui.ctx());
    store(ui.ctx(), Presenting { is_on, had_race: has_race, has_race: false });
    if is_on && had_race != has_race {
        ui.ctx().request_repaint();
    }
    let is_ended = is_on && keys::pressed(ui, keys::plain(Key::Escape));
    if is_ended || ((is_on || has_race) && keys::pressed(ui, KEY)) {
        switch(ui.ctx(), !is_on);
    }
}
