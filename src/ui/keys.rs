//! Keyboard shortcuts, and who gets a key.
//!
//! A key goes first to a control that has the focus and a use for it, then to an open menu, and
//! then to the dialog in front. Only what is left is a shortcut of the screen. A key that has been
//! acted on is taken out of the input, so one press never does two things.

use egui::{Event, Key, KeyboardShortcut, Modifiers, Popup, Ui};

use crate::base::geometry::Vector;

pub const fn plain(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

pub const fn command(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

pub const fn command_shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}

/// On a Mac, Cmd+H hides the program.
pub const HOME: KeyboardShortcut =
    if cfg!(target_os = "macos") { command_shift(Key::H) } else { command(Key::H) };

pub const REDO: KeyboardShortcut =
    if cfg!(target_os = "macos") { command_shift(Key::Z) } else { command(Key::Y) };

/// As it is written on the keys.
pub fn name(ui: &Ui, shortcut: KeyboardShortcut) -> String {
    match shortcut.logical_key {
        Key::Plus => "+".to_owned(),
        Key::Minus => "-".to_owned(),
        _ => ui.ctx().format_shortcut(&shortcut),
    }
}

/// Whether the shortcut was pressed for `ui` to act on. If so, nothing else will see it.
pub fn pressed(ui: &Ui, shortcut: KeyboardShortcut) -> bool {
    if is_for_focused_control(ui, shortcut)
        || is_for_open_menu(ui, shortcut.logical_key)
        || is_behind_dialog(ui)
    {
        return false;
    }
    ui.input_mut(|input| {
        let found = input.events.iter().position(|event| is_press_of(event, shortcut));
        if let Some(index) = found {
            input.events.remove(index);
        }
        found.is_some()
    })
}

fn is_for_focused_control(ui: &Ui, shortcut: KeyboardShortcut) -> bool {
    let key = shortcut.logical_key;
    if confirms(key) || is_arrow(key) {
        return ui.memory(|memory| memory.focused().is_some());
    }
    // A text field has its own Select all, Undo and Redo.
    let edits_text = shortcut.modifiers.is_none() || matches!(key, Key::A | Key::Z | Key::Y);
    let is_function_key = matches!(key, Key::F1 | Key::F2 | Key::F5);
    edits_text && !is_function_key && ui.ctx().text_edit_focused()
}

fn is_for_open_menu(ui: &Ui, key: Key) -> bool {
    let works_a_menu = confirms(key) || is_arrow(key) || key == Key::Escape;
    works_a_menu && Popup::is_any_open(ui.ctx())
}

fn is_behind_dialog(ui: &Ui) -> bool {
    !ui.memory(|memory| memory.allows_interaction(ui.layer_id()))
}

fn is_press_of(event: &Event, shortcut: KeyboardShortcut) -> bool {
    let Event::Key { key, pressed: true, repeat, modifiers, .. } = *event else { return false };
    if key != shortcut.logical_key {
        return false;
    }
    // An Enter that is held down must not answer the next question.
    if repeat && confirms(key) {
        return false;
    }
    // An arrow may be held with anything, and on most layouts a plus takes Shift.
    let ignores_modifiers = is_arrow(key) || (key == Key::Plus && !modifiers.command);
    if shortcut.modifiers.is_none() && ignores_modifiers {
        return true;
    }
    modifiers.matches_exact(shortcut.modifiers)
}

fn confirms(key: Key) -> bool {
    matches!(key, Key::Enter | Key::Space)
}

fn is_arrow(key: Key) -> bool {
    arrow_direction(key).is_some()
}

fn arrow_direction(key: Key) -> Option<Vector> {
    match key {
        Key::ArrowLeft => Some(Vector::new(-1, 0)),
        Key::ArrowRight => Some(Vector::new(1, 0)),
        Key::ArrowUp => Some(Vector::new(0, -1)),
        Key::ArrowDown => Some(Vector::new(0, 1)),
        _ => None,
    }
}

/// Whether neither a text field nor a dialog has the keyboard.
pub fn are_ours(ui: &Ui) -> bool {
    !ui.ctx().text_edit_focused() && !is_behind_dialog(ui)
}

/// The arrow keys that were pressed, in order.
pub fn arrows(ui: &Ui) -> Vec<Vector> {
    let mut directions = Vec::new();
    for event in ui.input(|input| input.events.clone()) {
        if let Event::Key { key, pressed: true, .. } = event
            && let Some(direction) = arrow_direction(key)
            && pressed(ui, plain(key))
        {
            directions.push(direction);
        }
    }
    directions
}

/// Hands the keys back to the sheet.
pub fn release_focus(ui: &Ui) {
    ui.memory_mut(egui::Memory::stop_text_input);
}

/// The text that has been pasted in this frame, unless it went into a field.
pub fn pasted(ui: &Ui) -> Option<String> {
    let text_of = |event: &egui::Event| match event {
        egui::Event::Paste(text) => Some(text.clone()),
        _ => None,
    };
    ui.input(|input| input.events.iter().find_map(text_of)).filter(|_| are_ours(ui))
}
