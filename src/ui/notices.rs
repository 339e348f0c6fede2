//! News that fades by itself, and failures that wait to be read.
//!
//! News and warnings are cards at the foot of the window, and never stop anyone. A card's time
//! begins when it is first shown, so none is lost in a crowd. Failures are dialogs, shown one
//! after another.

use std::collections::VecDeque;
use std::time::Duration;

use egui::{Align2, Key, Ui, vec2};

use super::widgets::{self, Button, Text};
use super::{double_click, keys, theme};
use crate::base::language::{Message, message};
use crate::render::draw::Icon;

const MAX_SHOWN: usize = 3;
const MAX_TEXT_WIDTH: f32 = 420.0;
/// The icon, and the gap after it.
const ICON_WIDTH: f32 = 26.0;

#[derive(Default)]
pub struct Notices {
    passing: Vec<Notice>,
    failures: VecDeque<Message>,
}

struct Notice {
    message: Message,
    kind: NoticeKind,
    /// On egui's clock, once it has been shown.
    until: Option<f64>,
}

#[derive(Clone, Copy)]
enum NoticeKind {
    News,
    Warning,
}

impl Notices {
    pub fn tell(&mut self, message: Message) {
        self.add(message, NoticeKind::News);
    }

    pub fn warn(&mut self, message: Message) {
        self.add(message, NoticeKind::Warning);
    }

    /// Warns if something that the user did not ask for has failed.
    pub fn report(&mut self, outcome: Result<(), Message>) {
        if let Err(cause) = outcome {
            self.warn(cause);
        }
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
                    double_click::ignore_second_click(ui.ctx());
                }
            });
        });
    }

    /// A notice that comes again takes the place of its twin.
    fn add(&mut self, message: Message, kind: NoticeKind) {
        self.passing.retain(|other| other.message != message);
        self.passing.push(Notice { message, kind, until: None });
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
                let until = *notice.until.get_or_insert(now + notice.seconds_shown());
                ui.ctx().request_repaint_after(Duration::from_secs_f64(until - now));
                notice.show(ui);
            }
        });
    }
}

impl Notice {
    fn seconds_shown(&self) -> f64 {
        match self.kind {
            NoticeKind::News => 4.0,
            NoticeKind::Warning => 9.0,
        }
    }

    fn show(&self, ui: &mut Ui) {
        let (icon, colour) = match self.kind {
            NoticeKind::News => (Icon::Done, theme::SUCCESS),
            NoticeKind::Warning => (Icon::Warning, theme::CAUTION),
        };
        theme::card(ui).shadow(theme::SHADOW).show(ui, |ui| {
            // The card is no wider than its text.
            let text = Text::new(self.message.clone()).size(theme::SMALL);
            ui.set_width(text.lay_out(ui, MAX_TEXT_WIDTH).size().x + ICON_WIDTH);
            widgets::column(ui, |ui| widgets::note(ui, icon, colour, self.message.clone()));
        });
    }
}
