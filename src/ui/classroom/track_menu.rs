//! The button that chooses a track: the open one, one of the user's own, or a built-in one.

use std::sync::Arc;

use egui::Ui;

use super::ClassroomCommand;
use crate::base::language::message;
use crate::engine::track::Course;
use crate::files::builtin::Builtin;
use crate::render::draw::Icon;
use crate::ui::command::{AppCommand, FilePurpose, Outbox};
use crate::ui::widgets::{self, Button};

const LIST_HEIGHT: f32 = 240.0;

pub fn show(ui: &mut Ui, chosen: Option<&Course>, open: Option<&Arc<Course>>, outbox: &mut Outbox) {
    let label = match chosen {
        Some(course) => message!("classroom-track", track = course.track().title()),
        None => message!("classroom-choose-track"),
    };
    let width = ui.available_width();
    let button = Button::new(label).icon(Icon::Road).row().chosen(true).response(ui);
    widgets::menu(&button, width, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        if let Some(command) = choice(ui, open) {
            outbox.post(command);
            ui.close();
        }
    });
}

fn choice(ui: &mut Ui, open: Option<&Arc<Course>>) -> Option<AppCommand> {
    let mut chosen = None;
    if let Some(course) = open
        && Button::new(course.track().title()).icon(Icon::Pencil).row().pressed(ui)
    {
        chosen = Some(ClassroomCommand::UseTrack(Arc::clone(course)).into());
    }
    if Button::new(message!("championship-from-collection")).icon(Icon::Folder).row().pressed(ui) {
        chosen = Some(AppCommand::ShowCollection(Some(FilePurpose::ClassroomTrack)));
    }
    if Button::new(message!("championship-from-file")).icon(Icon::OpenFolder).row().pressed(ui) {
        chosen = Some(AppCommand::Choose(FilePurpose::ClassroomTrack));
    }
    ui.separator();
    let list =
        egui::ScrollArea::vertical().min_scrolled_height(LIST_HEIGHT).max_height(LIST_HEIGHT);
    list.show(ui, |ui| {
        for builtin in Builtin::ALL {
            if Button::new(builtin.words().0).row().pressed(ui) {
                let course = Course::new(builtin.track_in(widgets::language(ui.ctx())));
                chosen = Some(ClassroomCommand::UseTrack(Arc::new(course)).into());
            }
        }
    });
    chosen
}
