//! The properties of what is selected, and what can be done to it.
//!
//! A button only names its command, which is applied once the whole panel has been drawn. A command
//! may remove the very part that the rest of the panel is about.

use egui::{Key, Ui};

use super::{input, tools};
use crate::base::geometry::SQUARE;
use crate::base::language::{Message, message};
use crate::design::editor::{EditCommand, Editor, Part, Tool};
use crate::engine::rules::MAX_CARS;
use crate::engine::track::{CheckpointOrder, ShapeKind, layout};
use crate::render::draw::Icon;
use crate::ui::keys;
use crate::ui::widgets::{self, Button};

const SCALE_STEP: f64 = 1.1;

pub fn show(ui: &mut Ui, editor: &mut Editor) -> Result<(), Message> {
    let part = editor.selection().only();
    let is_selecting = editor.tool() == Tool::Select;
    match part {
        Some(part) if is_selecting => widgets::heading(ui, part.tool(editor.track()).words().0),
        Some(_) => {}
        None => widgets::heading(
            ui,
            message!("design-several", count = editor.selection().parts().len()),
        ),
    }
    match part {
        Some(Part::Shape(index)) => shape(ui, editor, index)?,
        Some(Part::Start) => start(ui, editor)?,
        Some(Part::Checkpoint(index)) => checkpoint(ui, editor, index)?,
        Some(Part::Token(index)) => token(ui, editor, index)?,
        Some(Part::Finish) | None => {}
    }
    match buttons(ui, editor) {
        Some(command) => editor.apply(command),
        None => Ok(()),
    }
}

/// Returns the command of the button that was pressed.
fn buttons(ui: &mut Ui, editor: &Editor) -> Option<EditCommand> {
    let part = editor.selection().only();
    let mut chosen = None;
    let mut offer = |ui: &mut Ui, button: Button, command| {
        if button.pressed(ui) && chosen.is_none() {
            chosen = Some(command);
        }
    };
    if editor.selection().has_shapes() {
        ui.horizontal(|ui| {
            offer(
                ui,
                Button::new(message!("design-smooth-out")).icon(Icon::Curve),
                EditCommand::Smooth,
            );
            offer(
                ui,
                Button::new(message!("design-straighten")).icon(Icon::Corners),
                EditCommand::Straighten,
            );
        });
    }
    if editor.grips().frame.is_some() {
        ui.horizontal(|ui| {
            for (icon, label, command) in [
                (Icon::MirrorAcross, message!("design-flip-across"), EditCommand::Scale(-1.0, 1.0)),
                (Icon::MirrorDown, message!("design-flip-down"), EditCommand::Scale(1.0, -1.0)),
                (Icon::TurnBack, message!("design-turn-left"), EditCommand::Turn(-90.0)),
                (Icon::Again, message!("design-turn-right"), EditCommand::Turn(90.0)),
                (Icon::Grow, message!("design-grow"), EditCommand::Scale(SCALE_STEP, SCALE_STEP)),
                (
                    Icon::Shrink,
                    message!("design-shrink"),
                    EditCommand::Scale(1.0 / SCALE_STEP, 1.0 / SCALE_STEP),
                ),
            ] {
                offer(ui, Button::icon_only(icon, label), command);
            }
        });
    }
    ui.horizontal(|ui| {
        let label = if editor.selection().point.is_some() {
            message!("design-delete-point")
        } else {
            message!("design-delete")
        };
        offer(
            ui,
            Button::new(label).icon(Icon::Bin).shortcut(keys::plain(Key::Delete)),
            EditCommand::Delete,
        );
        if matches!(part, Some(Part::Start | Part::Finish)) {
            offer(ui, Button::new(message!("design-flip")).icon(Icon::Flip), EditCommand::Reverse);
            return;
        }
        offer(
            ui,
            Button::icon_only(Icon::Copy, message!("design-duplicate"))
                .shortcut(keys::command(Key::D)),
            EditCommand::Duplicate,
        );
        if Button::icon_only(Icon::Clipboard, message!("design-copy"))
            .shortcut(keys::command(Key::C))
            .pressed(ui)
        {
            input::copy(ui, editor);
        }
    });
    chosen
}

fn shape(ui: &mut Ui, editor: &mut Editor, index: usize) -> Result<(), Message> {
    let shape = &editor.track().shapes[index];
    let point = editor.selection().point;
    let is_polygon = shape.kind.is_polygon();
    let mut smooth = shape.smooth;
    let mut closed = shape.closed;
    if let ShapeKind::Road(width) = &shape.kind {
        let mut squares = ((width.at(point.unwrap_or(0)) + SQUARE / 2) / SQUARE) as u32;
        let label =
            if point.is_some() { message!("design-width-here") } else { message!("design-width") };
        if widgets::stepper(ui, &label, &mut squares, tools::WIDTHS, 1) {
            editor.apply(EditCommand::Width(squares as i32 * SQUARE))?;
        }
    }
    let mut is_changed = widgets::switch(ui, &message!("design-smooth"), &mut smooth);
    if !is_polygon {
        is_changed |= widgets::switch(ui, &message!("design-closed"), &mut closed);
    }
    if is_changed {
        editor.reshape(|track| {
            track.shapes[index].smooth = smooth;
            track.shapes[index].closed = closed;
        })?;
    }
    Ok(())
}

fn start(ui: &mut Ui, editor: &mut Editor) -> Result<(), Message> {
    let Some(line) = editor.track().start.line else { return Ok(()) };
    let mut count = editor.track().start.places.len() as u32;
    if widgets::stepper(ui, &message!("design-places"), &mut count, 1..=MAX_CARS as u32, 1) {
        let start = layout::start_at(editor.course(), line, count as usize);
        editor.document_mut().adjust("places", |track| track.start = start)?;
    }
    Ok(())
}

fn checkpoint(ui: &mut Ui, editor: &mut Editor, index: usize) -> Result<(), Message> {
    let mut number = index as u32 + 1;
    let count = editor.track().checkpoints.len() as u32;
    if widgets::stepper(ui, &message!("design-number"), &mut number, 1..=count, 1) {
        editor.apply(EditCommand::Renumber(number as usize - 1))?;
    }
    let mut any = editor.track().checkpoint_order == CheckpointOrder::Any;
    if widgets::switch(ui, &message!("design-any-order"), &mut any) {
        let order = if any { CheckpointOrder::Any } else { CheckpointOrder::Listed };
        editor.document_mut().edit(|track| track.checkpoint_order = order)?;
    }
    Ok(())
}

fn token(ui: &mut Ui, editor: &mut Editor, index: usize) -> Result<(), Message> {
    let mut kind = editor.track().tokens[index].kind;
    tools::token_kinds(ui, &mut kind);
    if kind != editor.track().tokens[index].kind {
        editor.document_mut().adjust("token", |track| track.tokens[index].kind = kind)?;
    }
    Ok(())
}
