//! The list of keys.
//!
//! It has three columns: the keys that work anywhere, in Design, and in a race. It only describes
//! them. Each screen listens for its own keys, so a new shortcut needs a row here too.

use egui::{Key, KeyboardShortcut, Ui};

use crate::base::language::{Join, Message, message};
use crate::design::editor::{HeldKeys, Tool};
use crate::ui::keys::{self, command, plain};
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{design, presenting, theme};

const COLUMN_GAP: f32 = 22.0;

/// What a key does, and how the key is written.
struct KeyRow {
    action: Message,
    keys: Message,
}

/// Returns whether it stays open.
pub fn show(ui: &Ui) -> bool {
    let room = super::room(ui);
    widgets::dialog(ui, message!("keys-title"), room.x, |ui| {
        let scroll = egui::ScrollArea::vertical().max_height(room.y).auto_shrink([false, true]);
        scroll.min_scrolled_height(room.y.min(470.0)).show(ui, show_columns);
        widgets::answers(ui, |ui| {
            !Button::new(message!("close")).shortcut(plain(Key::Escape)).pressed(ui)
        })
    })
}

fn show_columns(ui: &mut Ui) {
    let columns = [
        (message!("keys-anywhere"), keys_anywhere(ui)),
        (message!("view-design"), keys_in_design(ui)),
        (message!("view-race"), keys_in_race(ui)),
    ];
    let width = ui.available_width() / columns.len() as f32 - COLUMN_GAP;
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = COLUMN_GAP;
        let mut ends = Vec::new();
        for (title, rows) in columns {
            let column =
                ui.scope(|ui| widgets::column(ui, |ui| show_column(ui, title, rows, width)));
            let place = column.response.rect.expand2(egui::vec2(COLUMN_GAP / 2.0, 0.0));
            ends.push(if widgets::is_mirrored(ui) { place.left() } else { place.right() });
        }
        // Without a line between them, a key looks as if it belonged to the next column.
        ends.pop();
        for x in ends {
            ui.painter().vline(x, ui.min_rect().y_range(), (1.0, theme::RULE.of(ui)));
        }
    });
}

fn show_column(ui: &mut Ui, title: Message, rows: Vec<KeyRow>, width: f32) {
    ui.set_width(width);
    ui.spacing_mut().item_spacing = egui::vec2(6.0, 0.0);
    widgets::heading(ui, title);
    ui.spacing_mut().interact_size.y = 23.0;
    for row in rows {
        let keys = Text::new(row.keys).size(theme::SMALL).bold().colour(theme::ACCENT).lines(1);
        let action = Text::new(row.action).size(theme::SMALL).lines(1);
        // The keys take their room first, so it is the action that is cut short.
        ui.horizontal(|ui| {
            widgets::from_end(ui, |ui| {
                keys.show(ui);
                widgets::from_start(ui, |ui| action.show(ui));
            });
        });
    }
}

fn row(ui: &Ui, action: Message, shortcuts: &[KeyboardShortcut]) -> KeyRow {
    let names: Vec<String> = shortcuts.iter().map(|&shortcut| keys::name(ui, shortcut)).collect();
    KeyRow { action, keys: names.join("  ").into() }
}

fn keys_anywhere(ui: &Ui) -> Vec<KeyRow> {
    let views = format!("{}  2  3", keys::name(ui, command(Key::Num1)));
    vec![
        row(ui, message!("home"), &[keys::HOME]),
        KeyRow { action: message!("keys-views"), keys: views.into() },
        row(ui, message!("home-new"), &[command(Key::N)]),
        row(ui, message!("open"), &[command(Key::O)]),
        row(ui, message!("files-save"), &[command(Key::S)]),
        row(ui, message!("changed-save-as"), &[keys::command_shift(Key::S)]),
        row(ui, message!("print-now"), &[command(Key::P)]),
        row(ui, message!("print-export"), &[command(Key::E)]),
        row(ui, message!("undo"), &[command(Key::Z)]),
        row(ui, message!("redo"), &[keys::REDO]),
        row(ui, message!("keys-focus"), &[plain(Key::Tab), plain(Key::Enter)]),
        row(ui, message!("keys-zoom"), &[plain(Key::Plus), plain(Key::Minus), plain(Key::Num0)]),
        row(ui, message!("rules"), &[plain(Key::F1)]),
        row(ui, message!("keys-title"), &[plain(Key::F2)]),
        row(ui, message!("quit"), &[command(Key::Q)]),
    ]
}

fn keys_in_design(ui: &Ui) -> Vec<KeyRow> {
    let mut rows = Vec::new();
    // Two tools to a row, as in the toolbox.
    for tools in Tool::ALL.chunks(2) {
        let names = Message::joined(tools.iter().map(|tool| tool.words().0), Join::Items);
        let keys: Vec<_> = tools.iter().map(|&tool| plain(design::tool_sign(tool).1)).collect();
        rows.extend(names.map(|names| row(ui, names, &keys)));
    }
    let clipboard = format!("{}  V  D", keys::name(ui, command(Key::C)));
    rows.extend([
        KeyRow { action: message!("keys-edit"), keys: clipboard.into() },
        row(ui, message!("design-analyse"), &[command(Key::I)]),
        row(ui, message!("keys-select-all"), &[command(Key::A)]),
        row(ui, message!("keys-next-point"), &[design::NEXT_POINT, design::NEXT_POINT_TOO]),
        row(ui, message!("keys-cut-join"), &[design::CUT, design::JOIN]),
        row(ui, message!("keys-pointer"), &[design::KEY_POINTER]),
        row(ui, message!("design-delete"), &[plain(Key::Delete)]),
        KeyRow { action: message!("keys-nudge"), keys: message!("keys-arrows") },
        KeyRow { action: message!("keys-free"), keys: HeldKeys::FREE_KEYS.join("  ").into() },
    ]);
    rows
}

fn keys_in_race(ui: &Ui) -> Vec<KeyRow> {
    vec![
        KeyRow { action: message!("keys-aim"), keys: message!("keys-arrows") },
        row(ui, message!("keys-go"), &[plain(Key::Enter), plain(Key::Space)]),
        row(ui, message!("coach-hint"), &[plain(Key::H)]),
        row(ui, message!("vectors"), &[plain(Key::V)]),
        row(ui, message!("vectors-type"), &[plain(Key::T)]),
        row(ui, message!("present"), &[presenting::KEY]),
        row(ui, message!("turn-fire"), &[plain(Key::M)]),
        row(ui, message!("turn-spray"), &[plain(Key::O)]),
        row(ui, message!("garage-suggest"), &[plain(Key::S)]),
        row(ui, message!("practice-again"), &[plain(Key::R)]),
        row(ui, message!("results-rematch"), &[plain(Key::R)]),
        row(ui, message!("results-next"), &[plain(Key::N)]),
    ]
}
