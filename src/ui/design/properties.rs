//! The properties of what is selected.

use std::ops::RangeInclusive;

use egui::Ui;

use super::panel::token_kinds;
use crate::draw::Icon;
use crate::editor::{Editor, Part, Tool};
use crate::geometry::SQUARE;
use crate::language::{Message, message};
use crate::rules::MOST_CARS;
use crate::track::{CheckpointOrder, ShapeKind, Width, layout};
use crate::ui::widgets::{self, Button};

/// Of a road, in squares.
pub const WIDTHS: RangeInclusive<u32> = 1..=30;

pub fn show(ui: &mut Ui, editor: &mut Editor) -> Result<(), Message> {
    let Some(part) = editor.selected() else {
        widgets::heading(ui, message!("design-several", count = editor.selection().len()));
        return Ok(());
    };
    if editor.tool() == Tool::Select {
        widgets::heading(ui, part.tool(editor.track()).name());
    }
    match part {
        Part::Shape(index) => shape(ui, editor, index)?,
        Part::Start => start(ui, editor)?,
        Part::Checkpoint(_) => return checkpoints(ui, editor),
        Part::Token(index) => token(ui, editor, index)?,
        Part::Finish => {}
    }
    if let Some(line) = part.line(editor.track())
        && Button::new(message!("design-flip")).icon(Icon::Flip).pressed(ui)
    {
        editor.document_mut().edit(|track| part.set_line(track, line.reversed()))?;
    }
    Ok(())
}

fn shape(ui: &mut Ui, editor: &mut Editor, index: usize) -> Result<(), Message> {
    let mut shape = editor.track().shapes[index].clone();
    if let ShapeKind::Road(width) = &shape.kind {
        let mut squares = ((width.at(0) + SQUARE / 2) / SQUARE) as u32;
        if widgets::stepper(ui, &message!("design-width"), &mut squares, WIDTHS, 1) {
            shape.kind = ShapeKind::Road(Width::Even(squares as i32 * SQUARE));
            editor.document_mut().adjust("width", |track| track.shapes[index] = shape.clone())?;
        }
    }
    let mut switched = widgets::switch(ui, &message!("design-smooth"), &mut shape.smooth);
    if !shape.kind.is_polygon() {
        switched |= widgets::switch(ui, &message!("design-closed"), &mut shape.closed);
    }
    if switched {
        editor.document_mut().edit(|track| track.shapes[index] = shape)?;
    }
    Ok(())
}

fn start(ui: &mut Ui, editor: &mut Editor) -> Result<(), Message> {
    let Some(line) = editor.track().start.line else { return Ok(()) };
    let mut count = editor.track().start.places.len() as u32;
    if widgets::stepper(ui, &message!("design-places"), &mut count, 1..=MOST_CARS as u32, 1) {
        let start = layout::start_at(editor.course(), line, count as usize);
        editor.document_mut().adjust("places", |track| track.start = start)?;
    }
    Ok(())
}

fn checkpoints(ui: &mut Ui, editor: &mut Editor) -> Result<(), Message> {
    let mut any = editor.track().checkpoint_order == CheckpointOrder::Any;
    if widgets::switch(ui, &message!("design-any-order"), &mut any) {
        let order = if any { CheckpointOrder::Any } else { CheckpointOrder::Listed };
        editor.document_mut().edit(|track| track.checkpoint_order = order)?;
    }
    Ok(())
}

fn token(ui: &mut Ui, editor: &mut Editor, index: usize) -> Result<(), Message> {
    let mut kind = editor.track().tokens[index].kind;
    token_kinds(ui, &mut kind);
    if kind != editor.track().tokens[index].kind {
        editor.document_mut().adjust("token", |track| track.tokens[index].kind = kind)?;
    }
    Ok(())
}
