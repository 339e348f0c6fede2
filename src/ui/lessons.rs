//! The screen of the lessons: a list of them, what the teacher says, and the sheet.
//!
//! The lessons themselves are in `play::lessons`. Each player has their own passed ones.

use std::collections::BTreeSet;

use egui::{Key, Ui};

use super::command::{AppCommand, Outbox, SettingsChange, View};
use super::race::{self, Practice};
use super::widgets::{self, Button, Text};
use super::{double_click, keys, preferences, theme};
use crate::base::language::{Message, message};
use crate::engine::rules::SetupError;
use crate::files::builtin::Builtin;
use crate::play::GameSetup;
use crate::play::lessons::{Lesson, LessonStatus, Remark};
use crate::render::draw::Icon;

const PANEL_WIDTH: f32 = 330.0;

pub struct Lessons {
    lesson: Lesson,
    pub practice: Practice,
}

impl Lessons {
    pub fn new(lesson: Lesson) -> Result<Self, SetupError> {
        Ok(Self { lesson, practice: Practice::new(lesson.game()?, lesson.coaching()) })
    }

    pub fn show(&mut self, ui: &mut Ui, passed: &BTreeSet<Lesson>, outbox: &mut Outbox) {
        let remark = self.lesson.remark(self.practice.race());
        if remark.status == LessonStatus::Passed && !passed.contains(&self.lesson) {
            outbox.post(AppCommand::PassedLesson(self.lesson));
        }
        outbox.hint = Some(message!("hint-lesson-over"));
        let wanted = widgets::side_panel(ui, "lessons", PANEL_WIDTH, |ui| {
            let next =
                widgets::foot(ui, "lesson exits", |ui| self.exits(ui, remark.status, outbox));
            let picked = widgets::scrolled(ui, |ui| {
                self.teacher(ui, &remark);
                self.list(ui, passed)
            });
            picked.or(next)
        });
        self.sheet(ui, remark.status, outbox);

        if let Some(lesson) = wanted {
            outbox.report(Self::new(lesson).map(|next| *self = next));
            keys::release_focus(ui);
            double_click::ignore_second_click(ui.ctx());
            ui.ctx().request_repaint();
        }
    }

    fn sheet(&mut self, ui: &mut Ui, status: LessonStatus, outbox: &mut Outbox) {
        let can_undo = self.practice.can_undo();
        let mut undoes = false;
        let mut restarts = false;
        self.practice.show(ui, status == LessonStatus::Going, outbox, |ui, outbox| {
            preferences::button(ui, outbox);
            let again = Button::icon_only(Icon::Again, message!("practice-again"));
            restarts = again.shortcut(keys::plain(Key::R)).pressed(ui);
            let undo = Button::new(message!("undo")).icon(Icon::Undo).quiet().enabled(can_undo);
            undoes = undo.shortcut(keys::command(Key::Z)).pressed(ui);
        });
        if undoes {
            self.practice.undo(ui, outbox);
        } else if restarts {
            self.practice.restart(ui, outbox);
        }
    }

    /// Each part has room to spare, so that the list below stays put from lesson to lesson.
    fn teacher(&self, ui: &mut Ui, remark: &Remark) {
        ui.add_space(6.0);
        Text::new(self.lesson.title()).bold().size(theme::HEADING).show(ui);
        widgets::column(ui, |ui| {
            ui.set_min_height(64.0);
            Text::new(self.lesson.task()).show(ui);
        });
        let (icon, colour) = match remark.status {
            LessonStatus::Going => (Icon::Cap, theme::ACCENT),
            LessonStatus::Passed => (Icon::Star, theme::SUCCESS),
            LessonStatus::Failed => (Icon::Warning, theme::CAUTION),
        };
        theme::card(ui).stroke((2.0, colour.of(ui))).show(ui, |ui| {
            ui.set_min_size(egui::vec2(ui.available_width(), 106.0));
            ui.horizontal_top(|ui| {
                widgets::icon(ui, icon, 24.0, colour);
                Text::new(remark.words.clone()).show(ui);
            });
        });
        widgets::column(ui, |ui| {
            ui.set_min_height(72.0);
            race::car_card(ui, self.practice.race(), 0);
        });
    }

    /// Returns the lesson that is picked.
    fn list(&self, ui: &mut Ui, passed: &BTreeSet<Lesson>) -> Option<Lesson> {
        let mut picked = None;
        ui.spacing_mut().item_spacing.y = 0.0;
        for (title, lessons) in [
            (message!("lesson-basics"), Lesson::BASICS),
            (message!("lesson-extras"), Lesson::EXTRAS),
        ] {
            widgets::heading(ui, title);
            for lesson in lessons {
                let icon = if passed.contains(&lesson) { Icon::Done } else { Icon::Circle };
                let button = Button::new(lesson.title()).icon(icon).row();
                if button.chosen(lesson == self.lesson).pressed(ui) {
                    picked = Some(lesson);
                }
            }
        }
        picked
    }

    /// Returns the lesson to go on with.
    fn exits(&self, ui: &mut Ui, status: LessonStatus, outbox: &mut Outbox) -> Option<Lesson> {
        let next = self.lesson.next();
        let mut wanted = None;
        match status {
            LessonStatus::Passed => {
                self.offer_first_race(ui, outbox);
                if next.is_some() && main_button(ui, message!("lesson-next"), Icon::Play) {
                    wanted = next;
                }
            }
            LessonStatus::Failed => {
                if main_button(ui, message!("practice-again"), Icon::Again) {
                    wanted = Some(self.lesson);
                }
            }
            LessonStatus::Going => {}
        }
        ui.horizontal(|ui| {
            let leave = Button::new(message!("lesson-leave")).icon(Icon::Home).quiet();
            if leave.shortcut(keys::HOME).pressed(ui) {
                outbox.post(AppCommand::ShowHome);
            }
            let may_skip = next.is_some() && status != LessonStatus::Passed;
            if may_skip && Button::new(message!("lesson-skip")).quiet().pressed(ui) {
                wanted = next;
            }
        });
        wanted
    }

    /// After the basics, and again after the last lesson.
    fn offer_first_race(&self, ui: &mut Ui, outbox: &mut Outbox) {
        let label = message!("lesson-race");
        let is_pressed = if self.lesson.next().is_none() {
            main_button(ui, label, Icon::ChequeredFlag)
        } else if Lesson::BASICS.last() == Some(&self.lesson) {
            Text::new(message!("lesson-all-done")).faint().show(ui);
            Button::new(label).icon(Icon::ChequeredFlag).wide(ui.available_width()).pressed(ui)
        } else {
            false
        };
        if is_pressed {
            let track = Builtin::ALL[0].track_in(widgets::language(ui.ctx()));
            outbox.post(AppCommand::Remember(SettingsChange::Setup(GameSetup::first_race())));
            outbox.post(AppCommand::open_built_in(track, View::Race));
        }
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.practice.is_working()
    }
}

/// Returns whether it was pressed.
fn main_button(ui: &mut Ui, label: Message, icon: Icon) -> bool {
    let button = Button::new(label).icon(icon).primary().wide(ui.available_width());
    button.shortcut(keys::plain(Key::Enter)).pressed(ui)
}
