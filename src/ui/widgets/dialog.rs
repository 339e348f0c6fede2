//! Dialogs, which hold up everything else until they are answered.

use egui::{Color32, Id, Key, Modal, Ui};

use super::{Button, Text, answers, column};
use crate::base::language::{Message, message};
use crate::ui::{keys, theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    Yes,
    No,
    Cancel,
}

pub fn dialog<R>(ui: &Ui, title: Message, width: f32, content: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = theme::card(ui)
        .fill(theme::PANEL.of(ui))
        .inner_margin(20)
        .corner_radius(12)
        .shadow(theme::SHADOW);
    let id = Id::unique(("dialog", super::say(ui.ctx(), &title)));
    let modal = Modal::new(id).frame(frame).backdrop_color(Color32::from_black_alpha(70));
    let shown = modal.show(ui.ctx(), |ui| {
        ui.set_width(width);
        column(ui, |ui| {
            ui.set_width(width);
            Text::new(title).bold().size(theme::HEADING).lines(3).show(ui);
            content(ui)
        })
    });
    shown.inner
}

/// Enter says yes, and Escape cancels. There is a button for no if it has a label.
pub fn question(
    ui: &Ui,
    title: Message,
    detail: Message,
    yes: Message,
    no: Option<Message>,
) -> Option<Answer> {
    dialog(ui, title, 400.0, |ui| {
        Text::new(detail).show(ui);
        let buttons = [
            Some((Button::new(yes).primary().shortcut(keys::plain(Key::Enter)), Answer::Yes)),
            no.map(|no| (Button::new(no), Answer::No)),
            Some((
                Button::new(message!("cancel")).shortcut(keys::plain(Key::Escape)),
                Answer::Cancel,
            )),
        ];
        answers(ui, |ui| {
            buttons
                .into_iter()
                .flatten()
                .filter_map(|(button, answer)| button.pressed(ui).then_some(answer))
                .last()
        })
    })
}
