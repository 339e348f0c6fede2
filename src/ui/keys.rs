//! Keys that are meant for the screen itself, not for a dialog, a menu or a control that has the focus.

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
    let KeyboardShortcut { modifiers: wanted_modifiers, logical_key: wanted } = shortcut;
    let confirms = matches!(wanted, Key::Enter | Key::Space);
    let moves_focus =
        matches!(wanted, Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown);
    let taken_by_control = if confirms || moves_focus {
        ui.memory(|memory| memory.focused().is_some())
    } else {
        ui.ctx().text_edit_focused()
            && (wanted_modifiers.is_none() || matches!(wanted, Key::A | Key::Z | Key::Y))
    };
    let taken_by_menu =
        (confirms || moves_focus || wanted == Key::Escape) && Popup::is_any_open(ui.ctx());
    if taken_by_control
        || taken_by_menu
        || !ui.memory(|memory| memory.allows_interaction(ui.layer_id()))
    {
        return false;
    }
    // On most layouts a plus takes Shift, and an arrow may be held with anything.
    // A key that is held down must not answer the next question.
    let is_it = |event: &Event| {
        let Event::Key { key, pressed: true, repeat, modifiers, .. } = *event else { return false };
        let is_lenient =
            wanted_modifiers.is_none() && (moves_focus || (key == Key::Plus && !modifiers.command));
        key == wanted
            && !(repeat && confirms)
            && (is_lenient || modifiers.matches_exact(wanted_modifiers))
    };
    ui.input_mut(|input| {
        input.events.iter().position(is_it).map(|index| input.events.remove(index)).is_some()
    })
}

/// Whether neither a text field nor a dialog has the keyboard.
pub fn are_ours(ui: &Ui) -> bool {
    !ui.ctx().text_edit_focused() && ui.memory(|memory| memory.allows_interaction(ui.layer_id()))
}

/// The arrow keys that were pressed, in order.
pub fn arrows(ui: &Ui) -> Vec<Vector> {
    let direction = |key| match key {
        Key::ArrowLeft => Some(Vector::new(-1, 0)),
        Key::ArrowRight => Some(Vector::new(1, 0)),
        Key::ArrowUp => Some(Vector::new(0, -1)),
        Key::ArrowDown => Some(Vector::new(0, 1)),
        _ => None,
    };
    let key = |event: &Event| {
        if let Event::Key { key, pressed: true, .. } = *event { Some(key) } else { None }
    };
    let keys: Vec<Key> = ui.input(|input| input.events.iter().filter_map(key).collect());
    keys.into_iter().filter_map(|key| direction(key).filter(|_| pressed(ui, plain(key)))).collect()
}

/// Hands the keys back to the sheet.
pub fn release_focus(ui: &Ui) {
    ui.memory_mut(egui::Memory::stop_text_input);
}
