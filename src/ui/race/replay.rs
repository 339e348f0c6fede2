//! Watching a race again: play, pause, step and a slider.

use std::time::Duration;

use egui::{Align, Key, Layout, Ui};

use super::board::Board;
use crate::base::language::message;
use crate::engine::rules::Race;
use crate::render::draw::Icon;
use crate::render::scene::{Frame, Spot};
use crate::ui::keys;
use crate::ui::widgets::{self, Answer, Button};

const STEP_SECONDS: f64 = 0.4;

pub struct Replay {
    /// The race up to the step that is shown.
    race: Race,
    /// While it plays, when the next step is due, on egui's clock.
    due: Option<f64>,
    /// Whether it is asking before the later moves are given up.
    doubts: bool,
}

pub enum Leave {
    Close,
    /// The race goes on from this many steps.
    RaceOn(usize),
}

impl Replay {
    pub fn of(whole: &Race, ui: &Ui) -> Self {
        keys::release_focus(ui);
        let due = Some(ui.input(|input| input.time) + STEP_SECONDS);
        Self { race: whole.rewound(0), due, doubts: false }
    }

    pub fn race(&self) -> &Race {
        &self.race
    }

    /// They are not mirrored, as those of a media player are not.
    pub fn controls(&mut self, ui: &mut Ui, whole: &Race, board: &mut Board) -> Option<Leave> {
        let row = Layout::left_to_right(Align::Center);
        let leave = ui.with_layout(row, |ui| self.buttons(ui, whole, board)).inner;
        if !self.doubts {
            return leave;
        }
        let (title, detail) = (message!("replay-race-on-title"), message!("replay-race-on-detail"));
        let answer = widgets::question(ui, title, detail, message!("replay-race-on-yes"), None)?;
        self.doubts = false;
        (answer == Answer::Yes).then_some(Leave::RaceOn(self.race.steps().len()))
    }

    fn buttons(&mut self, ui: &mut Ui, whole: &Race, board: &mut Board) -> Option<Leave> {
        let (now, shown, last) =
            (ui.input(|input| input.time), self.race.steps().len(), whole.steps().len());
        let mut wanted = shown;
        ui.spacing_mut().item_spacing.x = 2.0;
        let mut button = |icon, label, key| {
            Button::icon_only(icon, label).shortcut(keys::plain(key)).pressed(ui)
        };
        if button(Icon::First, message!("replay-first"), Key::Home) {
            wanted = 0;
        }
        if button(Icon::Left, message!("replay-back"), Key::ArrowLeft) {
            wanted = shown.saturating_sub(1);
        }
        let (icon, label) = if self.due.is_some() {
            (Icon::Pause, message!("replay-pause"))
        } else {
            (Icon::Play, message!("replay-play"))
        };
        let toggled = button(icon, label, Key::Space);
        if button(Icon::Right, message!("replay-forward"), Key::ArrowRight) {
            wanted = last.min(shown + 1);
        }
        if button(Icon::Last, message!("replay-last"), Key::End) {
            wanted = last;
        }
        let leave = ui
            .with_layout(Layout::right_to_left(Align::Center), |ui| {
                self.slider_and_exits(ui, &mut wanted, last)
            })
            .inner;

        if wanted != shown || (toggled && self.due.is_some()) {
            self.due = None;
        } else if toggled || self.due.is_some_and(|due| now >= due) {
            // Play at the end starts over.
            wanted = if shown == last { 0 } else { shown + 1 };
            self.due = (wanted < last).then_some(now + STEP_SECONDS);
        }
        if let Some(due) = self.due {
            ui.ctx().request_repaint_after(Duration::from_secs_f64((due - now).max(0.0)));
        }
        if wanted != shown {
            self.go_to(ui, whole, wanted, board);
        }
        leave
    }

    fn slider_and_exits(&mut self, ui: &mut Ui, wanted: &mut usize, last: usize) -> Option<Leave> {
        let closes = Button::icon_only(Icon::Cross, message!("replay-close"))
            .shortcut(keys::plain(Key::Escape))
            .pressed(ui);
        let shown = self.race.steps().len();
        if Button::new(message!("replay-race-on")).enabled(shown < last).pressed(ui) {
            (self.doubts, self.due) = (true, None);
        }
        ui.add_space(10.0);
        ui.spacing_mut().slider_width = (ui.available_width() - 12.0).max(40.0);
        ui.add(egui::Slider::new(wanted, 0..=last).show_value(false).smart_aim(false))
            .accessible_name(widgets::say(ui.ctx(), &message!("replay-position")));
        closes.then_some(Leave::Close)
    }

    fn go_to(&mut self, ui: &Ui, whole: &Race, steps: usize, board: &mut Board) {
        let is_next = steps == self.race.steps().len() + 1;
        let mover = self.race.state().next.filter(|_| is_next);
        self.race = whole.rewound(steps);
        board.redraw();
        if is_next {
            board.animate(ui);
        }
        let watched = mover.or(self.race.state().next).map(|car| self.race.state().cars[car].at);
        board.follow(watched.map(|at| Frame::new(at.into(), Spot::default())));
        ui.ctx().request_repaint();
    }
}
