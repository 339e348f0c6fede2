//! The pointer, the keys and the clipboard, as the editor wants them.
//!
//! This turns egui's events into the editor's inputs and commands, and reports what it refuses. It
//! decides nothing about the track.

use egui::{Event, Key, PointerButton, Ui};

use crate::base::language::Message;
use crate::design::editor::{EditCommand, Editor, HeldKeys, Input};
use crate::files::formats;
use crate::ui::canvas::{Camera, SheetView};
use crate::ui::command::{AppCommand, Outbox};
use crate::ui::keys;

pub fn follow_pointer(
    ui: &Ui,
    view: &SheetView,
    editor: &mut Editor,
    pressed: &mut bool,
    outbox: &mut Outbox,
) {
    let mut inputs = inputs(ui, view, pressed).into_iter().peekable();
    while let Some(input) = inputs.next() {
        let is_overtaken = matches!((input, inputs.peek()), (Input::Move(_), Some(Input::Move(_))));
        if !(is_overtaken && editor.is_holding()) {
            outbox.report(editor.handle(input));
        }
    }
}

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

/// Every event counts, not only the frame's last, so that a quick stroke keeps its shape.
fn inputs(ui: &Ui, view: &SheetView, pressed: &mut bool) -> Vec<Input> {
    let response = &view.response;
    let is_ours =
        response.hovered() || response.is_pointer_button_down_on() || response.drag_stopped();
    let events = ui.input(|input| input.events.clone());
    let panning = ui.input(|input| input.key_down(Key::Space));
    let down = ui.input(|input| input.pointer.primary_down());
    let mut inputs = Vec::new();
    for event in events {
        match event {
            Event::PointerMoved(at) if is_ours || *pressed => {
                inputs.push(Input::Move(view.spot_at(at).into()));
            }
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. }
                if is_ours && !panning && response.rect.contains(pos) =>
            {
                *pressed = true;
                inputs.push(Input::Press(view.spot_at(pos).into()));
            }
            Event::PointerButton { button: PointerButton::Primary, pressed: false, .. }
                if *pressed =>
            {
                *pressed = false;
                inputs.push(Input::Release);
            }
            _ => {}
        }
    }
    // The button went up while another view was shown.
    if !down && std::mem::take(pressed) {
        inputs.push(Input::Cancel);
    }
    if !is_ours && !*pressed {
        inputs.push(Input::Leave);
    }
    inputs
}
