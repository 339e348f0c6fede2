//! The properties of what is selected, and what can be done to it.
//!
//! A button only names its command, which is applied once the whole panel has been drawn. A command
//! may remove the very part that the rest of the panel is about.

use egui::{Key, KeyboardShortcut, Ui};

use super::{input, tools};
use crate::base::geometry::SQUARE;
use crate::base::language::{Message, message};
use crate::design::editor::{EditCommand, Editor, Part, Shaping, Tool};
use crate::engine::rules::MAX_CARS;
use crate::engine::track::{CheckpointOrder, layout};
use crate::render::draw::Icon;
use crate::ui::keys;
use crate::ui::widgets::{self, Button};

const SCALE_STEP: f64 = 1.1;
pub const CUT: KeyboardShortcut = keys::plain(Key::X);
pub const JOIN: KeyboardShortcut = keys::plain(Key::J);

pub fn show(ui: &mut Ui, editor: &mut Editor) -> Result<(), Message> {
    let part = editor.selection().only();
    let is_selecting = editor.tool() == Tool::Select;
    let point_count = editor.selection().points().len();
    match part {
        Some(Part::Shape(_)) if point_count > 0 => {
            widgets::heading(ui, message!("design-points", count = point_count));
        }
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
    let command = shaping_buttons(ui, editor).or(buttons(ui, editor));
    if is_selecting {
        tools::adding(ui, &mut editor.pen);
    }
    command.map_or(Ok(()), |command| editor.apply(command))
}

/// Those that suit the selection. Returns the command of the one that was pressed.
fn shaping_buttons(ui: &mut Ui, editor: &Editor) -> Option<EditCommand> {
    let mut chosen = None;
    let smooth = Button::new(message!("design-smooth-out")).icon(Icon::Curve);
    let straighten = Button::new(message!("design-straighten")).icon(Icon::Corners);
    let cut = Button::new(message!("design-cut")).icon(Icon::Scissors).shortcut(CUT);
    let join = Button::new(message!("design-join")).icon(Icon::Link).shortcut(JOIN);
    let mut offers = vec![
        (smooth, Shaping::Smooth),
        (straighten, Shaping::Straighten),
        (cut, Shaping::Cut),
        (join, Shaping::Join),
    ];
    offers.retain(|&(_, shaping)| editor.can_shape(shaping));
    if !offers.is_empty() {
        ui.horizontal_wrapped(|ui| {
            for (button, shaping) in offers {
                if button.pressed(ui) {
                    chosen = Some(EditCommand::Shape(shaping));
                }
            }
        });
    }
    chosen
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
    let point_count = editor.selection().points().len();
    // A quarter turn would only tangle a few points of a line.
    let turn = if point_count > 1 { 15.0 } else { 90.0 };
    if editor.grips().frame.is_some() && point_count != 1 {
        ui.horizontal(|ui| {
            for (icon, label, command) in [
                (Icon::MirrorAcross, message!("design-flip-across"), EditCommand::Scale(-1.0, 1.0)),
                (Icon::MirrorDown, message!("design-flip-down"), EditCommand::Scale(1.0, -1.0)),
                (Icon::TurnBack, message!("design-turn-left"), EditCommand::Turn(-turn)),
                (Icon::Again, message!("design-turn-right"), EditCommand::Turn(turn)),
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
        let label = match point_count {
            0 => message!("design-delete"),
            1 => message!("design-delete-point"),
            _ => message!("design-delete-points"),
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
    let points = editor.selection().points();
    let mut command = None;
    if shape.kind.is_road() {
        let width = shape.width_at(points.first().copied().unwrap_or(0));
        let mut squares = ((width + SQUARE / 2) / SQUARE) as u32;
        let label = if points.is_empty() {
            message!("design-width")
        } else {
            message!("design-width-here")
        };
        if widgets::stepper(ui, &label, &mut squares, tools::WIDTHS, 1) {
            command = Some(EditCommand::Width(squares as i32 * SQUARE));
        }
    }
    let mut switch = |label: Message, mut is_on: bool, flipped: fn(bool) -> EditCommand| {
        if widgets::switch(ui, &label, &mut is_on) {
            command = Some(flipped(is_on));
        }
    };
    if points.is_empty() {
        switch(message!("design-smooth"), shape.smooth, EditCommand::Curves);
        if shape.kind.is_road() {
            switch(message!("design-round-bends"), shape.round, EditCommand::RoundBends);
        }
        if !shape.kind.is_polygon() {
            switch(message!("design-closed"), shape.closed, EditCommand::Closed);
        }
    } else {
        let nodes = shape.nodes();
        let are_corners = points.iter().all(|&point| nodes[point].is_corner);
        switch(message!("design-corner"), are_corners, |is_on| {
            EditCommand::Shape(if is_on { Shaping::Corner } else { Shaping::Curve })
        });
    }
    command.map_or(Ok(()), |command| editor.apply(command))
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
