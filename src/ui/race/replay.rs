//! Watching a race again: play, pause, step and a slider.
//!
//! It shows a copy of the race, cut short. The game itself changes only if the players choose to
//! race on from the step that is shown.

use std::time::Duration;

use egui::{Align, Key, Layout, Ui};

use super::board::Board;
use crate::base::language::message;
use crate::engine::rules::Race;
use crate::render::draw::Icon;
use crate::render::scene::{Frame, Spot};
use crate::ui::keys;
use crate::ui::widgets::{self, Button};

const STEP_SECONDS: f64 = 0.4;

pub struct Replay {
    /// The race up to the step that is shown.
    race: Race,
    /// While it plays, when the next step is due, on egui's clock.
    due: Option<f64>,
    /// Whether it is asking before the later moves are given up.
    is_confirming: bool,
}

pub enum ReplayExit {
    Close,
    /// The race goes on from this many steps.
    RaceOn(usize),
}

impl Replay {
    pub fn of(whole: &Race, ui: &Ui) -> Self {
        keys::release_focus(ui);
        let due = Some(ui.input(|input| input.time) + STEP_SECONDS);
        Self { race: whole.rewound(0), due, is_confirming: false }
    }

    pub fn race(&self) -> &Race {
        &self.race
    }

    /// They are not mirrored, as those of a media player are not.
    pub fn controls(&mut self, ui: &mut Ui, whole: &Race, board: &mut Board) -> Option<ReplayExit> {
        let shown = self.race.steps().len();
        let last = whole.steps().len();
        let mut wanted = shown;
        let mut toggles = false;
        let mut closes = false;
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            toggles = self.player_buttons(ui, &mut wanted, last);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                closes = self.slider_and_exits(ui, &mut wanted, last);
            });
        });

        if wanted == shown {
            wanted = self.play(ui, toggles, last);
        } else {
            self.due = None;
        }
        if wanted != shown {
            self.go_to(ui, whole, wanted, board);
        }
        if closes { Some(ReplayExit::Close) } else { self.confirm_racing_on(ui) }
    }

    /// Returns whether play or pause was pressed.
    fn player_buttons(&self, ui: &mut Ui, wanted: &mut usize, last: usize) -> bool {
        ui.spacing_mut().item_spacing.x = 2.0;
        let mut button = |icon, label, key| {
            Button::icon_only(icon, label).shortcut(keys::plain(key)).pressed(ui)
        };
        if button(Icon::First, message!("replay-first"), Key::Home) {
            *wanted = 0;
        }
        if button(Icon::Left, message!("replay-back"), Key::ArrowLeft) {
            *wanted = wanted.saturating_sub(1);
        }
        let toggles = if self.due.is_some() {
            button(Icon::Pause, message!("replay-pause"), Key::Space)
        } else {
            button(Icon::Play, message!("replay-play"), Key::Space)
        };
        if button(Icon::Right, message!("replay-forward"), Key::ArrowRight) {
            *wanted = last.min(*wanted + 1);
        }
        if button(Icon::Last, message!("replay-last"), Key::End) {
            *wanted = last;
        }
        toggles
    }

    /// Returns whether the replay is to be closed.
    fn slider_and_exits(&mut self, ui: &mut Ui, wanted: &mut usize, last: usize) -> bool {
        let close = Button::icon_only(Icon::Cross, message!("replay-close"));
        let closes = close.shortcut(keys::plain(Key::Escape)).pressed(ui);
        let has_later_moves = self.race.steps().len() < last;
        if Button::new(message!("replay-race-on")).enabled(has_later_moves).pressed(ui) {
            self.is_confirming = true;
            self.due = None;
        }
        ui.add_space(10.0);
        ui.spacing_mut().slider_width = (ui.available_width() - 12.0).max(40.0);
        let slider = egui::Slider::new(wanted, 0..=last).show_value(false).smart_aim(false);
        ui.add(slider).accessible_name(widgets::say(ui.ctx(), &message!("replay-position")));
        closes
    }

    /// Keeps the clock of a replay that plays by itself. Returns the step to show.
    fn play(&mut self, ui: &Ui, toggles: bool, last: usize) -> usize {
        let now = ui.input(|input| input.time);
        let mut step = self.race.steps().len();
        if toggles && self.due.is_some() {
            self.due = None;
        } else if toggles || self.due.is_some_and(|due| now >= due) {
            // Play at the end starts over.
            step = if step == last { 0 } else { step + 1 };
            self.due = (step < last).then_some(now + STEP_SECONDS);
        }
        if let Some(due) = self.due {
            ui.ctx().request_repaint_after(Duration::from_secs_f64((due - now).max(0.0)));
        }
        step
    }

    fn confirm_racing_on(&mut self, ui: &Ui) -> Option<ReplayExit> {
        if !self.is_confirming {
            return None;
        }
        let title = message!("replay-race-on-title");
        let detail = message!("replay-race-on-detail");
        let is_confirmed = widgets::confirm(ui, title, detail, message!("replay-race-on-yes"))?;
        self.is_confirming = false;
        is_confirmed.then(|| ReplayExit::RaceOn(self.race.steps().len()))
    }

    fn go_to(&mut self, ui: &Ui, whole: &Race, steps: usize, board: &mut Board) {
        board.redraw();
        let shown = self.race.steps().len();
        let mut watched_car = self.race.state().next;
        // One step on is the usual case, and need not replay the race from its start.
        if steps == shown + 1 && self.race.play(whole.steps()[shown].action).is_ok() {
            board.animate(ui.ctx());
        } else {
            self.race = whole.rewound(steps);
            watched_car = self.race.state().next;
        }
        if let Some(car) = watched_car {
            let at = self.race.state().cars[car].at;
            board.follow(Some(Frame::new(at.into(), Spot::default())));
        }
        ui.ctx().request_repaint();
    }
}
