//! News that fades by itself, and failures that wait to be read.

use std::collections::VecDeque;
use std::time::Duration;

use egui::{Align2, Key, Ui, vec2};

use super::widgets::{self, Button, Text};
use super::{keys, theme};
use crate::base::language::{Message, message};
use crate::render::draw::Icon;

const MAX_SHOWN: usize = 3;

#[derive(Default)]
pub struct Notices {
    passing: Vec<Notice>,
    failures: VecDeque<Message>,
}

struct Notice {
    message: Message,
    sign: (Icon, theme::ThemeColour),
    seconds: f64,
    /// On egui's clock, once it has been shown.
    until: Option<f64>,
}

impl Notices {
    pub fn tell(&mut self, message: Message) {
        self.add(Notice { message, sign: (Icon::Done, theme::SUCCESS), seconds: 4.0, until: None });
    }

    pub fn warn(&mut self, message: Message) {
        self.add(Notice {
            message,
            sign: (Icon::Warning, theme::CAUTION),
            seconds: 9.0,
            until: None,
        });
    }

    /// Warns if something that the user did not ask for has failed.
    pub fn report(&mut self, outcome: Result<(), Message>) {
        outcome.unwrap_or_else(|cause| self.warn(cause));
    }

    pub fn fail(&mut self, cause: Message) {
        self.failures.push_back(cause);
    }

    pub fn show(&mut self, ui: &Ui) {
        self.show_passing(ui);
        let Some(cause) = self.failures.front().cloned() else { return };
        widgets::dialog(ui, message!("failure-title"), 460.0, |ui| {
            Text::new(cause).lines(16).show(ui);
            widgets::answers(ui, |ui| {
                let understood =
                    Button::new(message!("ok")).primary().shortcut(keys::plain(Key::Enter));
                if understood.pressed(ui) || keys::pressed(ui, keys::plain(Key::Escape)) {
                    self.failures.pop_front();
                }
            });
        });
    }

    fn add(&mut self, notice: Notice) {
        self.passing.retain(|other| other.message != notice.message);
        self.passing.push(notice);
    }

    fn show_passing(&mut self, ui: &Ui) {
        let now = ui.input(|input| input.time);
        self.passing.retain(|notice| notice.until.is_none_or(|until| now < until));
        if self.passing.is_empty() {
            return;
        }
        // Clicks pass through, so that a notice is never in the way of the sheet.
        let area = egui::Area::new(egui::Id::unique("notices"))
            .anchor(Align2::CENTER_BOTTOM, vec2(0.0, -40.0))
            .interactable(false);
        area.order(egui::Order::Foreground).show(ui.ctx(), |ui| {
            ui.set_max_width(460.0);
            for notice in self.passing.iter_mut().take(MAX_SHOWN) {
                let until = *notice.until.get_or_insert(now + notice.seconds);
                ui.ctx().request_repaint_after(Duration::from_secs_f64(until - now));
                let (sign, colour) = notice.sign;
                theme::card(ui).shadow(theme::SHADOW).show(ui, |ui| {
                    let width = Text::new(notice.message.clone())
                        .size(theme::SMALL)
                        .lay_out(ui, 420.0)
                        .size()
                        .x;
                    ui.set_width(width + 26.0);
                    widgets::column(ui, |ui| {
                        widgets::note(ui, sign, colour, notice.message.clone());
                    });
                });
            }
        });
    }
}
