//! The panel beside the editor's sheet.

use egui::{Key, Ui};

use super::{Findings, properties};
use crate::check;
use crate::draw::{self, Icon};
use crate::editor::{Editor, Tool};
use crate::geometry::SQUARE;
use crate::language::{Message, message};
use crate::scene::Spot;
use crate::track::{TokenKind, Track, limits};
use crate::ui::command::{Command, Outbox, View};
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{keys, theme};

pub fn show(ui: &mut Ui, editor: &mut Editor, findings: &Findings, outbox: &mut Outbox) {
    let verdict = egui::Panel::bottom("verdict").frame(theme::panel(0, 8)).resizable(false);
    verdict.show(ui, |ui| readiness(ui, editor, findings, outbox));
    egui::ScrollArea::vertical().show(ui, |ui| {
        if editor.tool() != Tool::Select || editor.selection().is_empty() {
            tool_options(ui, editor);
        }
        if !editor.selection().is_empty() {
            outbox.report(properties::show(ui, editor));
            let delete = Button::new(message!("design-delete"))
                .icon(Icon::Bin)
                .shortcut(keys::plain(Key::Delete));
            if delete.pressed(ui) || keys::pressed(ui, keys::plain(Key::Backspace)) {
                outbox.report(editor.delete_selection());
            }
        }
        ui.add_space(4.0);
        ui.separator();
        outbox.report(track_details(ui, editor));
    });
}

fn tool_options(ui: &mut Ui, editor: &mut Editor) {
    let tool = editor.tool();
    widgets::heading(ui, tool.name());
    Text::new(tool.purpose()).faint().show(ui);
    let pen = &mut editor.pen;
    if tool == Tool::Road {
        let mut width = (pen.width / SQUARE) as u32;
        widgets::stepper(ui, &message!("design-width"), &mut width, properties::WIDTHS, 1);
        pen.width = width as i32 * SQUARE;
    }
    if tool.shape(pen).is_some() {
        widgets::switch(ui, &message!("design-smooth"), &mut pen.smooth);
    }
    if tool == Tool::Token {
        token_kinds(ui, &mut pen.token);
    }
}

/// Every kind of token to pick from, and the amount for money.
pub(super) fn token_kinds(ui: &mut Ui, chosen: &mut TokenKind) {
    for row in TokenKind::ALL.chunks(5) {
        ui.horizontal(|ui| {
            for &kind in row {
                let is_chosen = std::mem::discriminant(&kind) == std::mem::discriminant(chosen);
                let badge = |ui: &mut Ui| {
                    widgets::badge(ui, &draw::token_badge(kind, Spot::default()), 1.3, 33.0);
                };
                if widgets::tile(ui, &kind.name(), Some(is_chosen), 5, badge).clicked()
                    && !is_chosen
                {
                    *chosen = kind;
                }
            }
        });
    }
    Text::new(message!("design-token-gives", gain = chosen.name())).show(ui);
    if let TokenKind::Money(amount) = chosen {
        widgets::stepper(ui, &message!("design-amount"), amount, 0..=limits::COUNT, 5);
    }
}

fn track_details(ui: &mut Ui, editor: &mut Editor) -> Result<(), Message> {
    let Track { mut name, mut author, mut size, .. } = editor.track().clone();
    let document = editor.document_mut();
    widgets::heading(ui, message!("design-track"));
    let width = ui.available_width();
    if widgets::field(ui, &message!("design-name"), &message!("design-name"), &mut name, width)
        .changed()
    {
        document.adjust("name", |track| track.name = name)?;
    }
    if widgets::field(
        ui,
        &message!("design-author"),
        &message!("design-author"),
        &mut author,
        width,
    )
    .changed()
    {
        document.adjust("author", |track| track.author = author)?;
    }
    let sides = 4..=limits::SHEET_SIDE;
    if widgets::stepper(ui, &message!("design-sheet-width"), &mut size.width, sides.clone(), 1)
        | widgets::stepper(ui, &message!("design-sheet-height"), &mut size.height, sides, 1)
    {
        document.adjust("size", |track| track.size = size)?;
    }
    Ok(())
}

fn readiness(ui: &mut Ui, editor: &Editor, findings: &Findings, outbox: &mut Outbox) {
    let track = editor.track();
    if track.shapes.is_empty() && track.start.places.is_empty() {
        return widgets::note(ui, Icon::Pencil, theme::ACCENT, message!("design-begin"));
    }
    findings.list(ui);
    let playable = check::is_playable(findings.problems());
    if playable {
        let kind = if track.is_circuit() {
            message!("design-ready-circuit")
        } else {
            message!("design-ready-sprint")
        };
        let verdict = findings
            .par
            .map_or(kind.clone(), |moves| message!("design-par", ready = kind, moves = moves));
        widgets::note(ui, Icon::Done, theme::SUCCESS, verdict);
    }
    let race = Button::new(message!("design-race"))
        .icon(Icon::ChequeredFlag)
        .primary()
        .wide(ui.available_width());
    if race.enabled(playable).pressed(ui) {
        outbox.post(Command::Show(View::Race));
    }
}
