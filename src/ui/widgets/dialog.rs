//! Dialogs, which hold up everything else until they are answered.
//!
//! A dialog may open right under the pointer, between the two halves of a double click. The second
//! half must not answer a question that nobody has read, so it is ignored.

use egui::{Color32, Id, Key, Modal, Ui};

use super::{Button, Text, answers, column, say};
use crate::base::language::{Message, message};
use crate::ui::{double_click, keys, theme};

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
        double_click::ignore_second_click(ui.ctx());
    }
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

/// A question with two answers. Enter gives the `default`, and Escape says no.
pub fn yes_or_no(
    ui: &Ui,
    title: Message,
    detail: Message,
    [yes, no]: [Message; 2],
    default: Answer,
) -> Option<Answer> {
    let mut buttons = [(yes, Answer::Yes), (no, Answer::No)];
    if default != Answer::Yes {
        buttons.reverse();
    }
    let mut given = None;
    dialog(ui, title, 400.0, |ui| {
        Text::new(detail).show(ui);
        if keys::pressed(ui, keys::plain(Key::Escape)) {
            given = Some(Answer::No);
        }
        answers(ui, |ui| {
            for (label, answer) in buttons {
                let mut button = Button::new(label);
                if answer == default {
                    button = button.primary().shortcut(keys::plain(Key::Enter));
                }
                if button.pressed(ui) {
                    given = Some(answer);
                }
            }
        });
    });
    if given.is_some() {
        double_click::ignore_second_click(ui.ctx());
    }
    given
}

/// Asks before something that cannot be taken back, or that ends someone's race. Enter cancels,
/// so that one press too many does no harm. Returns whether to go ahead, once that is answered.
pub fn confirm(ui: &Ui, title: Message, detail: Message, yes: Message) -> Option<bool> {
    let answer = yes_or_no(ui, title, detail, [yes, message!("cancel")], Answer::No)?;
    Some(answer == Answer::Yes)
}

#[cfg(test)]
mod tests {
    use egui::{Event, Modifiers, PointerButton, Pos2, Sense, Vec2};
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
