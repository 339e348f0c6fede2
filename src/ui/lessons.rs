//! The lessons: a list of them, what the teacher says, and the sheet.

use std::collections::BTreeSet;

use egui::{Key, Ui};

use super::command::{AppCommand, Destination, Outbox, SettingsChange, View};
use super::race::{self, Practice};
use super::widgets::{self, Button, Text};
use super::{keys, preferences, theme};
use crate::base::language::message;
use crate::engine::rules::Driver;
use crate::files::builtin::Builtin;
use crate::play::GameSetup;
use crate::play::lessons::{Lesson, LessonStatus, Remark};
use crate::render::draw::Icon;

pub struct Lessons {
    pub lesson: Lesson,
    pub practice: Option<Practice>,
    passed: BTreeSet<Lesson>,
}

impl Default for Lessons {
    fn default() -> Self {
        Self {
            lesson: Lesson::Momentum,
            practice: practice(Lesson::Momentum),
            passed: BTreeSet::new(),
        }
    }
}

fn practice(lesson: Lesson) -> Option<Practice> {
    lesson.lineup().ok().map(|lineup| Practice::new(lineup, lesson.coaching()))
}

impl Lessons {
    pub fn show(&mut self, ui: &mut Ui, outbox: &mut Outbox) {
        let Some(remark) =
            self.practice.as_ref().map(|practice| self.lesson.remark(practice.race()))
        else {
            return outbox.post(AppCommand::ShowHome);
        };
        if remark.status == LessonStatus::Passed {
            self.passed.insert(self.lesson);
        }
        outbox.hint = Some(message!("hint-lesson-over"));
        let wanted = widgets::side_panel(ui, "lessons", 330.0, |ui| {
            let next =
                widgets::foot(ui, "lesson exits", |ui| self.exits(ui, remark.status, outbox));
            widgets::scrolled(ui, |ui| {
                self.teacher(ui, &remark);
                self.list(ui)
            })
            .or(next)
        });
        if let Some(practice) = &mut self.practice {
            let (mut undoes, mut again, can_undo, mut wishes) =
                (false, false, practice.can_undo(), Outbox::default());
            practice.show(ui, remark.status == LessonStatus::Going, outbox, |ui| {
                preferences::button(ui, &mut wishes);
                again = Button::icon_only(Icon::Again, message!("practice-again"))
                    .shortcut(keys::plain(Key::R))
                    .pressed(ui);
                undoes = Button::new(message!("undo"))
                    .icon(Icon::Undo)
                    .quiet()
                    .enabled(can_undo)
                    .shortcut(keys::command(Key::Z))
                    .pressed(ui);
            });
            outbox.commands.append(&mut wishes.commands);
            if undoes {
                practice.undo();
            } else if again {
                practice.restart();
            }
        }
        if let Some(lesson) = wanted {
            (self.lesson, self.practice) = (lesson, practice(lesson));
            keys::release_focus(ui);
        }
        if self
            .practice
            .as_ref()
            .is_some_and(|practice| self.lesson.remark(practice.race()).words != remark.words)
            || wanted.is_some()
        {
            ui.ctx().request_repaint();
        }
    }

    fn teacher(&self, ui: &mut Ui, remark: &Remark) {
        let (title, task) = self.lesson.words();
        ui.add_space(6.0);
        Text::new(title).bold().size(theme::HEADING).show(ui);
        // With room to spare, so that the list below stays put from lesson to lesson.
        widgets::column(ui, |ui| {
            ui.set_min_height(64.0);
            Text::new(task).show(ui);
        });
        let (sign, tone) = match remark.status {
            LessonStatus::Going => (Icon::Cap, theme::ACCENT),
            LessonStatus::Passed => (Icon::Star, theme::SUCCESS),
            LessonStatus::Failed => (Icon::Warning, theme::CAUTION),
        };
        theme::card(ui).stroke((2.0, tone.of(ui))).show(ui, |ui| {
            ui.set_min_size(egui::vec2(ui.available_width(), 106.0));
            ui.horizontal_top(|ui| {
                widgets::icon(ui, sign, 24.0, tone);
                Text::new(remark.words.clone()).show(ui);
            });
        });
        if let Some(practice) = &self.practice {
            widgets::column(ui, |ui| {
                ui.set_min_height(72.0);
                race::car_card(ui, practice.race(), 0);
            });
        }
    }

    /// Returns the lesson that is picked.
    fn list(&self, ui: &mut Ui) -> Option<Lesson> {
        let mut picked = None;
        ui.spacing_mut().item_spacing.y = 0.0;
        for (title, lessons) in [
            (message!("lesson-basics"), Lesson::BASICS),
            (message!("lesson-extras"), Lesson::EXTRAS),
        ] {
            widgets::heading(ui, title);
            for lesson in lessons {
                let sign = if self.passed.contains(&lesson) { Icon::Done } else { Icon::Circle };
                if Button::new(lesson.words().0)
                    .icon(sign)
                    .row()
                    .chosen(lesson == self.lesson)
                    .pressed(ui)
                {
                    picked = Some(lesson);
                }
            }
        }
        picked
    }

    /// Returns the lesson to go on with.
    fn exits(&self, ui: &mut Ui, status: LessonStatus, outbox: &mut Outbox) -> Option<Lesson> {
        let (width, next) = (ui.available_width(), self.lesson.next());
        let main = |label, icon| {
            Button::new(label).icon(icon).primary().wide(width).shortcut(keys::plain(Key::Enter))
        };
        if status == LessonStatus::Passed
            && (next.is_none() || Lesson::BASICS.last() == Some(&self.lesson))
        {
            let race = if next.is_none() {
                main(message!("lesson-race"), Icon::ChequeredFlag)
            } else {
                Text::new(message!("lesson-all-done")).faint().show(ui);
                Button::new(message!("lesson-race")).icon(Icon::ChequeredFlag).wide(width)
            };
            if race.pressed(ui) {
                let mut setup = GameSetup::default();
                setup.players[1].driver = Driver::Novice;
                outbox.post(AppCommand::Remember(SettingsChange::Setup(setup)));
                outbox.post(Destination::track(
                    Builtin::ALL[0].track_in(widgets::language(ui.ctx())),
                    View::Race,
                ));
            }
        }
        let mut wanted = match status {
            LessonStatus::Passed => {
                next.filter(|_| main(message!("lesson-next"), Icon::Play).pressed(ui))
            }
            LessonStatus::Failed => {
                main(message!("practice-again"), Icon::Again).pressed(ui).then_some(self.lesson)
            }
            LessonStatus::Going => None,
        };
        ui.horizontal(|ui| {
            if Button::new(message!("lesson-leave"))
                .icon(Icon::Home)
                .quiet()
                .shortcut(keys::command(Key::H))
                .pressed(ui)
            {
                outbox.post(AppCommand::ShowHome);
            }
            if next.is_some()
                && status != LessonStatus::Passed
                && Button::new(message!("lesson-skip")).quiet().pressed(ui)
            {
                wanted = next;
            }
        });
        wanted
    }
}
