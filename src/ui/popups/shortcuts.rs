//! The list of keys.

use egui::{Key, KeyboardShortcut, Ui};

use crate::base::language::{Message, message};
use crate::design::editor::Tool;
use crate::ui::keys::{self, command, plain};
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{design, theme};

/// Returns whether it stays open.
pub fn show(ui: &Ui) -> bool {
    let room = super::room(ui);
    widgets::dialog(ui, message!("keys-title"), room.x, |ui| {
        let groups = groups(ui);
        egui::ScrollArea::vertical()
            .max_height(room.y)
            .min_scrolled_height(room.y.min(470.0))
            .show(ui, |ui| {
                let width = (ui.available_width() - 3.0 * 22.0) / 3.0;
                ui.horizontal_top(|ui| {
                    ui.spacing_mut().item_spacing.x = 22.0;
                    for (title, rows) in groups {
                        widgets::column(ui, |ui| group(ui, title, rows, width));
                    }
                });
            });
        widgets::answers(ui, |ui| {
            !Button::new(message!("close")).shortcut(plain(Key::Escape)).pressed(ui)
        })
    })
}

fn group(ui: &mut Ui, title: Message, rows: Vec<(Message, Message)>, width: f32) {
    ui.set_width(width);
    ui.spacing_mut().item_spacing = egui::vec2(6.0, 0.0);
    widgets::heading(ui, title);
    for (deed, keys) in rows {
        ui.spacing_mut().interact_size.y = 23.0;
        ui.horizontal(|ui| {
            widgets::from_end(ui, |ui| {
                Text::new(keys).size(theme::SMALL).bold().colour(theme::ACCENT).lines(1).show(ui);
                widgets::from_start(ui, |ui| Text::new(deed).size(theme::SMALL).lines(1).show(ui));
            });
        });
    }
}

fn groups(ui: &Ui) -> [(Message, Vec<(Message, Message)>); 3] {
    let row = |deed, shortcuts: &[KeyboardShortcut]| {
        let names: Vec<String> =
            shortcuts.iter().map(|&shortcut| keys::name(ui, shortcut)).collect();
        (deed, Message::from(names.join("  ")))
    };
    let anywhere = vec![
        row(message!("home"), &[command(Key::H)]),
        (message!("keys-views"), format!("{}  2  3", keys::name(ui, command(Key::Num1))).into()),
        row(message!("home-new"), &[command(Key::N)]),
        row(message!("open"), &[command(Key::O)]),
        row(message!("files-save"), &[command(Key::S)]),
        row(message!("changed-save-as"), &[keys::command_shift(Key::S)]),
        row(message!("print-export"), &[command(Key::P)]),
        row(message!("undo"), &[command(Key::Z)]),
        row(message!("redo"), &[command(Key::Y)]),
        row(message!("keys-focus"), &[plain(Key::Tab), plain(Key::Enter)]),
        row(message!("keys-zoom"), &[plain(Key::Plus), plain(Key::Minus), plain(Key::Num0)]),
        row(message!("rules"), &[plain(Key::F1)]),
        row(message!("keys-title"), &[plain(Key::F2)]),
        row(message!("quit"), &[command(Key::Q)]),
    ];
    let tools = Tool::ALL.map(|tool| row(tool.words().0, &[plain(design::tool_sign(tool).1)]));
    let editing = [
        (message!("keys-edit"), format!("{}  V  D", keys::name(ui, command(Key::C))).into()),
        row(message!("keys-select-all"), &[command(Key::A)]),
        row(message!("design-delete"), &[plain(Key::Delete)]),
        (message!("keys-nudge"), message!("keys-arrows")),
        (message!("keys-free"), "Ctrl  Alt".into()),
    ];
    let racing = vec![
        (message!("keys-aim"), message!("keys-arrows")),
        row(message!("keys-go"), &[plain(Key::Enter), plain(Key::Space)]),
        row(message!("coach-hint"), &[plain(Key::H)]),
        row(message!("turn-fire"), &[plain(Key::M)]),
        row(message!("turn-spray"), &[plain(Key::O)]),
        row(message!("garage-suggest"), &[plain(Key::S)]),
        row(message!("results-rematch"), &[plain(Key::R)]),
        row(message!("results-next"), &[plain(Key::N)]),
    ];
    [
        (message!("keys-anywhere"), anywhere),
        (message!("view-design"), tools.into_iter().chain(editing).collect()),
        (message!("view-race"), racing),
    ]
}
