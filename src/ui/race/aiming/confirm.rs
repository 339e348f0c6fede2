//! The one question before a move that spends an item or ends a car's race.
//!
//! Enter picks a move, so it is easily pressed twice. That may spend an item, which is what the
//! player aimed at. It must never put a car out, so there Enter chooses again.

use egui::{Align2, Color32, Id, Key, Modal, Ui};

use crate::base::language::{Message, message};
use crate::engine::rules::{Choice, Race, narration};
use crate::ui::canvas::{self, SheetView};
use crate::ui::command::Outbox;
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{keys, theme};

const WIDTH: f32 = 380.0;

pub fn is_needed(choice: &Choice, car: usize) -> bool {
    choice.boost().is_some() || choice.wrecks(car)
}

/// Returns whether to make the move, once that is answered.
pub fn ask(
    ui: &Ui,
    view: &SheetView,
    race: &Race,
    choice: &Choice,
    car: usize,
    outbox: &mut Outbox,
) -> Option<bool> {
    let forecast = narration::forecast(race.lineup(), choice);
    let choose_again = Button::new(message!("confirm-no"));
    match choice.boost() {
        Some(item) if !choice.wrecks(car) => {
            outbox.hint = Some(message!("hint-confirm-spend"));
            let left = race.state().cars[car].kit[item];
            let title = message!("confirm-spend", item = item.one(), left = left);
            let yes = Button::new(message!("confirm-spend-yes"));
            let answers = [(by_default(yes), true), (choose_again, false)];
            show(ui, view, choice, [title, forecast], answers)
        }
        _ => {
            outbox.hint = Some(message!("hint-confirm-out"));
            let title = message!("confirm-out", car = race.lineup().car_name(car));
            let yes = Button::new(message!("confirm-out-yes")).shortcut(keys::plain(Key::Y));
            let answers = [(by_default(choose_again), false), (yes, true)];
            show(ui, view, choice, [title, forecast], answers)
        }
    }
}

fn by_default(button: Button) -> Button {
    button.primary().shortcut(keys::plain(Key::Enter))
}

/// Escape, or a click anywhere else, says no.
fn show(
    ui: &Ui,
    view: &SheetView,
    choice: &Choice,
    [title, forecast]: [Message; 2],
    answers: [(Button, bool); 2],
) -> Option<bool> {
    let id = Id::unique("confirm move");
    let frame = theme::card(ui).inner_margin(14).shadow(theme::SHADOW);
    let modal =
        Modal::new(id).area(far_from(choice, view, id)).backdrop_color(Color32::TRANSPARENT);
    let mut given = None;
    let shown = modal.frame(frame).show(ui.ctx(), |ui| {
        ui.set_width(WIDTH);
        widgets::column(ui, |ui| {
            ui.set_width(WIDTH);
            Text::new(title).bold().size(17.0).show(ui);
            Text::new(forecast).size(theme::SMALL).show(ui);
            ui.horizontal(|ui| {
                for (button, answer) in answers {
                    if button.pressed(ui) {
                        given = Some(answer);
                    }
                }
            });
        });
        keys::pressed(ui, keys::plain(Key::Escape))
    });
    let is_dismissed = shown.inner || shown.backdrop_response.clicked();
    if is_dismissed { Some(false) } else { given }
}

/// The end of the sheet that leaves the move in view.
fn far_from(choice: &Choice, view: &SheetView, id: Id) -> egui::Area {
    let room = view.response.rect.shrink(16.0);
    let target = choice.target().map(|at| canvas::position(view.placement.spot(at.into())));
    let area = egui::Area::new(id).kind(egui::UiKind::Modal).order(egui::Order::Foreground);
    if target.is_some_and(|target| target.y > room.center().y) {
        area.pivot(Align2::CENTER_TOP).fixed_pos(room.center_top())
    } else {
        area.pivot(Align2::CENTER_BOTTOM).fixed_pos(room.center_bottom())
    }
}
