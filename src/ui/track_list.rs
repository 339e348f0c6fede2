//! A list of the tracks that follow the open one, in a championship or a booklet, with buttons
//! to add and remove them.

use std::sync::Arc;

use egui::Ui;

use super::command::{AppCommand, FilePurpose, Outbox};
use super::double_click;
use super::widgets::{self, Button, Text};
use crate::base::language::message;
use crate::engine::rules::MAX_RACES;
use crate::engine::track::Course;
use crate::files::builtin::Builtin;
use crate::render::draw::Icon;

#[derive(Default)]
pub struct TrackList {
    further: Vec<Arc<Course>>,
}

impl TrackList {
    pub fn further(&self) -> &[Arc<Course>] {
        &self.further
    }

    pub fn add(&mut self, course: Course) {
        if !self.is_full() {
            self.further.push(Arc::new(course));
        }
    }

    /// A file is asked for with `purpose`.
    pub fn show(&mut self, ui: &mut Ui, first: &Course, purpose: FilePurpose, outbox: &mut Outbox) {
        ui.set_width(ui.available_width());
        self.list(ui, first);
        ui.add_enabled_ui(!self.is_full(), |ui| {
            ui.horizontal_wrapped(|ui| {
                let own = Button::new(message!("championship-from-collection")).icon(Icon::Folder);
                let from_file = Button::new(message!("championship-from-file"));
                match (own.pressed(ui), from_file.icon(Icon::OpenFolder).pressed(ui)) {
                    (true, _) => outbox.post(AppCommand::ShowCollection(Some(purpose))),
                    (_, true) => outbox.post(AppCommand::Choose(purpose)),
                    _ => {}
                }
                for builtin in Builtin::ALL {
                    if Button::new(builtin.words().0).icon(Icon::Plus).pressed(ui) {
                        self.add(Course::new(builtin.track_in(widgets::language(ui.ctx()))));
                    }
                }
            });
        });
    }

    fn is_full(&self) -> bool {
        self.further.len() + 1 >= MAX_RACES
    }

    fn list(&mut self, ui: &mut Ui, first: &Course) {
        entry(1, first).show(ui);
        let mut removed = None;
        for (index, course) in self.further.iter().enumerate() {
            let label = message!("setup-remove", name = course.track().title());
            let remove = |ui: &mut Ui| Button::icon_only(Icon::Cross, label).small().pressed(ui);
            if widgets::labelled(ui, |ui| entry(index + 2, course).show(ui), 28.0, remove) {
                removed = Some(index);
            }
        }
        if let Some(index) = removed {
            self.further.remove(index);
            // The next track's button has moved up under the pointer.
            double_click::ignore_second_click(ui.ctx());
        }
    }
}

fn entry(number: usize, course: &Course) -> Text {
    let track = course.track().title();
    Text::new(message!("championship-entry", number = number, track = track)).lines(1)
}
