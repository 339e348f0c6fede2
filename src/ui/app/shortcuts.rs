//! What works on every screen: a few keys, and dropping a file on the window.

use egui::{Key, Ui};

use crate::ui::command::{AppCommand, FilePurpose, Outbox, Transition};
use crate::ui::keys;

pub fn listen(ui: &Ui, outbox: &mut Outbox) {
    if keys::pressed(ui, keys::command(Key::Q)) {
        outbox.post(Transition::Quit);
    }
    if keys::pressed(ui, keys::command(Key::N)) {
        outbox.post(AppCommand::new_track());
    }
    if keys::pressed(ui, keys::command(Key::O)) {
        outbox.post(AppCommand::Choose(FilePurpose::Open(None)));
    }
    if keys::pressed(ui, keys::plain(Key::F1)) {
        outbox.post(AppCommand::ShowRules);
    }
    if keys::pressed(ui, keys::plain(Key::F2)) {
        outbox.post(AppCommand::ShowKeys);
    }
    let dropped = ui.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()));
    if let Some(file) = dropped {
        outbox.post(AppCommand::Use(FilePurpose::Open(None), file));
    }
}
