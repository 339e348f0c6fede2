//! The keys and the clipboard, as the editor wants them.
//!
//! This turns egui's events into the editor's inputs and commands, and reports what it refuses. It
//! decides nothing about the track.

use egui::{Event, Key, KeyboardShortcut, Modifiers, Ui};

use crate::base::language::Message;
use crate::design::editor::{EditCommand, Editor, HeldKeys, Input};
use crate::files::formats;
use crate::render::scene::{Frame, Spot};
use crate::ui::canvas::Camera;
use crate::ui::command::{AppCommand, Outbox};
use crate::ui::keys;

pub const NEXT_POINT: KeyboardShortcut = keys::plain(Key::N);
pub const NEXT_POINT_TOO: KeyboardShortcut = KeyboardShortcut::new(Modifiers::SHIFT, Key::N);

pub fn follow_keys(ui: &Ui, editor: &mut Editor, camera: &mut Camera, outbox: &mut Outbox) {
    editor.held = ui.input(|input| HeldKeys {
        shift: input.modifiers.shift,
        free: input.modifiers.alt || input.modifiers.command,
    });
    for (key, input) in [(Key::Enter, Input::Confirm), (Key::Escape, Input::Cancel)] {
        if keys::pressed(ui, keys::plain(key)) {
            outbox.report(editor.handle(input));
        }
    }
    for (shortcut, command) in [
        (keys::command(Key::A), EditCommand::SelectAll),
        (keys::plain(Key::Backspace), EditCommand::Delete),
    ] {
        if keys::pressed(ui, shortcut) {
            outbox.report(editor.apply(command));
        }
    }
    for (shortcut, adds) in [(NEXT_POINT, false), (NEXT_POINT_TOO, true)] {
        if keys::pressed(ui, shortcut) {
            outbox.report(editor.apply(EditCommand::SelectNextPoint { adds }));
            if let Some(&at) = editor.selection().places(editor.track()).last() {
                camera.bring_into_view(Frame::new(at.into(), Spot::default()));
            }
        }
    }
    for way in keys::arrows(ui) {
        if editor.selection().is_empty() {
            camera.pan(way);
        } else {
            outbox.report(editor.apply(EditCommand::Nudge(way)));
        }
    }
    if keys::are_ours(ui) {
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::Copy => copy(ui, editor),
                Event::Cut => outbox.report(cut(ui, editor)),
                Event::Paste(text) => outbox.post(AppCommand::Paste(text)),
                _ => {}
            }
        }
    }
}

/// As a track file's text, so that another window can paste it.
pub fn copy(ui: &Ui, editor: &Editor) {
    if !editor.selection().is_empty() {
        ui.ctx().copy_text(formats::write_track(&editor.selection().copied(editor.track())));
    }
}

fn cut(ui: &Ui, editor: &mut Editor) -> Result<(), Message> {
    copy(ui, editor);
    editor.apply(EditCommand::DeleteParts)
}
