//! Dialogs, which hold up everything else until they are answered.
//!
//! A dialog may open right under the pointer, between the two halves of a double click. The second
//! half must not answer a question that nobody has read. So for a moment an invisible shield
//! covers the place of the click that opened the dialog. The keys and the rest of it work at once.

use std::time::Duration;

use egui::{Color32, Context, Id, Key, Modal, Rect, Sense, Ui, Vec2};

use super::{Button, Text, answers, column, say};
use crate::base::language::{Message, message};
use crate::ui::{double_click, keys, theme};

/// What desktops usually allow between the two clicks.
const DOUBLE_CLICK_SECONDS: f64 = 0.5;
/// In points. A hand or a finger may slip by half of this between the clicks.
const SHIELD_SIDE: f32 = 24.0;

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
    let id = Id::unique(("dialog", say(ui.ctx(), &title)));
    let modal = Modal::new(id).frame(frame).backdrop_color(Color32::from_black_alpha(70));
    let is_opening = !ui.memory(|memory| memory.areas().visible_last_frame(&modal.area.layer()));
    if is_opening {
        ClickShield::raise(ui.ctx());
    }
    let shown = modal.show(ui.ctx(), |ui| {
        ui.set_width(width);
        let result = column(ui, |ui| {
            ui.set_width(width);
            Text::new(title).bold().size(theme::HEADING).lines(3).show(ui);
            content(ui)
        });
        // Of two widgets in one place, the later gets the click.
        ClickShield::show(ui);
        result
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
    let yes = Button::new(yes).primary().shortcut(keys::plain(Key::Enter));
    let cancel = Button::new(message!("cancel")).shortcut(keys::plain(Key::Escape));
    let mut answer = None;
    dialog(ui, title, 400.0, |ui| {
        Text::new(detail).show(ui);
        answers(ui, |ui| {
            if yes.pressed(ui) {
                answer = Some(Answer::Yes);
            }
            if let Some(no) = no
                && Button::new(no).pressed(ui)
            {
                answer = Some(Answer::No);
            }
            if cancel.pressed(ui) {
                answer = Some(Answer::Cancel);
            }
        });
    });
    if answer.is_some() {
        double_click::ignore_second_click(ui.ctx());
    }
    answer
}

#[derive(Clone, Copy)]
struct ClickShield {
    rect: Rect,
    /// On egui's clock.
    until: f64,
}

impl ClickShield {
    /// Its time runs from the last click, which may be some frames ago.
    fn raise(context: &Context) {
        let shield = context.input(|input| {
            let rect =
                Rect::from_center_size(input.pointer.interact_pos()?, Vec2::splat(SHIELD_SIDE));
            let clicked_at = input.time - f64::from(input.pointer.time_since_last_click());
            Some(Self { rect, until: clicked_at + DOUBLE_CLICK_SECONDS })
        });
        context.data_mut(|data| data.insert_temp(Id::NULL, shield));
    }

    fn show(ui: &Ui) {
        let Some(shield) = ui.data(|data| data.get_temp::<Option<Self>>(Id::NULL)).flatten() else {
            return;
        };
        let seconds_left = shield.until - ui.input(|input| input.time);
        if seconds_left > 0.0 {
            ui.interact(shield.rect, Id::unique("click shield"), Sense::CLICK | Sense::DRAG);
            // Clicks are tested against the last frame, so one must be drawn without the shield.
            ui.ctx().request_repaint_after(Duration::from_secs_f64(seconds_left));
        }
    }
}

#[cfg(test)]
mod tests {
    use egui::{Event, Modifiers, PointerButton, Pos2};
    use egui_kittest::Harness;
    use egui_kittest::kittest::Queryable;

    use super::*;

    /// A window that asks two questions of one title, wherever it is clicked.
    #[derive(Default)]
    struct Asker {
        questions_left: u32,
        answers: Vec<Answer>,
    }

    fn show(ui: &mut Ui, asker: &mut Asker) {
        theme::install(ui.ctx());
        double_click::install(ui.ctx());
        if asker.questions_left > 0
            && let Some(answer) = question(ui, "Sure?".into(), "".into(), "Yes".into(), None)
        {
            asker.answers.push(answer);
            asker.questions_left -= 1;
        }
        if ui.interact(ui.max_rect(), Id::unique("ask"), Sense::click()).clicked() {
            asker.questions_left = 2;
        }
    }

    /// With twenty frames to a second, and with the place where the button Yes will appear.
    fn window() -> (Harness<'static, Asker>, Pos2) {
        let asking = Asker { questions_left: 1, ..Asker::default() };
        let mut harness = Harness::builder().with_step_dt(0.05).build_ui_state(show, asking);
        harness.run_steps(4);
        let yes = harness.get_by_label("Yes").rect().center();
        *harness.state_mut() = Asker::default();
        harness.run_steps(4);
        (harness, yes)
    }

    /// It takes a quarter of a second, with the pause after it.
    fn click(harness: &mut Harness<Asker>, pos: Pos2) {
        for pressed in [true, false] {
            let button = PointerButton::Primary;
            let event = Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
            harness.input_mut().events.push(event);
            harness.step();
        }
        harness.run_steps(3);
    }

    #[test]
    fn a_double_click_answers_no_question_that_it_opened() {
        let (mut harness, yes) = window();
        click(&mut harness, yes);
        click(&mut harness, yes);
        assert_eq!(harness.state().answers, []);

        harness.run_steps(10);
        click(&mut harness, yes);
        click(&mut harness, yes);
        assert_eq!(harness.state().answers, [Answer::Yes]);
    }

    #[test]
    fn a_quick_click_in_another_place_counts() {
        let (mut harness, yes) = window();
        click(&mut harness, yes + Vec2::splat(40.0));
        click(&mut harness, yes);
        assert_eq!(harness.state().answers, [Answer::Yes]);
    }
}
