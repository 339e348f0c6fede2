//! The list of tracks that makes a race a championship.

use std::sync::Arc;

use egui::Ui;

use crate::draw::Icon;
use crate::language::message;
use crate::rules::{MOST_RACES, Setup, narration};
use crate::sources::Builtin;
use crate::track::{Course, limits};
use crate::ui::command::{Command, Outbox, Purpose};
use crate::ui::widgets::{self, Button, Text};

#[derive(Default)]
pub struct Series {
    /// The tracks after the open one.
    pub further: Vec<Arc<Course>>,
    /// The built-in tracks, once they are offered.
    offered: Vec<Course>,
    open: bool,
}

impl Series {
    pub fn add(&mut self, course: Course) {
        if !self.is_full() {
            self.further.push(Arc::new(course));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, first: &Course, setup: &mut Setup, outbox: &mut Outbox) {
        let mut open = self.open;
        widgets::fold(ui, message!("championship-title"), &mut open, |ui| {
            ui.set_width(ui.available_width());
            Text::new(message!("championship-about")).faint().show(ui);
            self.list(ui, first);
            ui.add_enabled_ui(!self.is_full(), |ui| self.offer(ui, outbox));
            rewards(ui, setup);
        });
        self.open = open;
    }

    fn is_full(&self) -> bool {
        self.further.len() + 1 >= MOST_RACES
    }

    fn list(&mut self, ui: &mut Ui, first: &Course) {
        let entry = |number: usize, course: &Course| {
            Text::new(message!(
                "championship-entry",
                number = number,
                track = course.track().title()
            ))
            .lines(1)
        };
        entry(1, first).show(ui);
        let mut number = 1;
        self.further.retain(|course| {
            number += 1;
            let remove = Button::icon_only(
                Icon::Cross,
                message!("setup-remove", name = course.track().title()),
            )
            .small();
            !widgets::labelled(
                ui,
                |ui| entry(number, course).show(ui),
                28.0,
                |ui| remove.pressed(ui),
            )
        });
    }

    fn offer(&mut self, ui: &mut Ui, outbox: &mut Outbox) {
        if self.offered.is_empty() {
            self.offered =
                Builtin::ALL.iter().map(|builtin| Course::new(builtin.track())).collect();
        }
        ui.horizontal_wrapped(|ui| {
            let is_pressed =
                |course: &&Course| Button::new(course.track().title()).icon(Icon::Plus).pressed(ui);
            if let Some(course) = self.offered.iter().filter(is_pressed).last().cloned() {
                self.add(course);
            }
            if Button::new(message!("championship-from-file")).icon(Icon::OpenFolder).pressed(ui) {
                outbox.post(Command::Choose(Purpose::ChampionshipTrack));
            }
        });
    }
}

fn rewards(ui: &mut Ui, setup: &mut Setup) {
    if !setup.rules.garage {
        Text::new(message!("championship-no-garage")).faint().show(ui);
        return;
    }
    let places = setup.car_count();
    let rewards = &mut setup.rewards;
    widgets::switch(ui, &message!("championship-save"), &mut rewards.save_unspent);
    rewards.prizes.resize(rewards.prizes.len().max(places), 0);
    for (prize, place) in rewards.prizes.iter_mut().zip(1..=places) {
        widgets::stepper(
            ui,
            &message!("championship-prize", place = narration::place(place)),
            prize,
            0..=limits::COUNT,
            5,
        );
    }
}
