//! The one question before a move that spends an item or ends a car's race.

use egui::{Align2, Color32, Id, Key, Modal, Ui};

use crate::base::language::message;
use crate::engine::rules::{Choice, Race, narration};
use crate::ui::canvas::{self, SheetView};
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{keys, theme};

pub fn is_needed(choice: &Choice, car: usize) -> bool {
    choice.boost().is_some() || choice.wrecks(car)
}

/// Asks from the far end of the sheet, so that the move stays in view and a double click cannot answer.
pub fn ask(ui: &Ui, view: &SheetView, race: &Race, choice: &Choice, car: usize) -> Option<bool> {
    let (title, yes) = match choice.boost() {
        Some(item) if !choice.wrecks(car) => {
            let left = race.state().cars[car].kit[item];
            (
                message!("confirm-spend", item = item.one(), left = left),
                message!("confirm-spend-yes"),
            )
        }
        _ => (
            message!("confirm-out", car = race.lineup().car_name(car)),
            message!("confirm-out-yes"),
        ),
    };
    let room = view.response.rect.shrink(16.0);
    let is_low = choice
        .target()
        .is_some_and(|at| canvas::position(view.placement.spot(at.into())).y > room.center().y);
    let (pivot, at) = if is_low {
        (Align2::CENTER_TOP, room.center_top())
    } else {
        (Align2::CENTER_BOTTOM, room.center_bottom())
    };
    let id = Id::unique("confirm move");
    let area = egui::Area::new(id)
        .kind(egui::UiKind::Modal)
        .order(egui::Order::Foreground)
        .pivot(pivot)
        .fixed_pos(at);
    let modal = Modal::new(id)
        .area(area)
        .backdrop_color(Color32::TRANSPARENT)
        .frame(theme::card(ui).inner_margin(14).shadow(theme::SHADOW));
    let shown = modal.show(ui.ctx(), |ui| {
        ui.set_width(380.0);
        widgets::column(ui, |ui| {
            ui.set_width(380.0);
            Text::new(title).bold().size(17.0).show(ui);
            Text::new(narration::forecast(race.lineup(), choice)).size(theme::SMALL).show(ui);
            let row = ui.horizontal(|ui| {
                let go = Button::new(yes).primary().shortcut(keys::plain(Key::Enter)).pressed(ui);
                let back = Button::new(message!("confirm-no"))
                    .shortcut(keys::plain(Key::Escape))
                    .pressed(ui);
                (go || back).then_some(go)
            });
            row.inner
        })
    });
    shown.inner.or(shown.backdrop_response.clicked().then_some(false))
}
