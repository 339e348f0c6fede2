//! What buttons and keys do to the selection and to the track.
//!
//! Each command is one step of undo, and first cancels any gesture. A command that does not suit
//! what is selected does nothing. One that cannot be done says why, and changes nothing.

use super::edits::{drawing, following, lines, route, tidying};
use super::{Editor, Part, Selection, Shaping, Tool};
use crate::base::geometry::{Point, SQUARE, Transform, Vector};
use crate::base::language::{Message, message};
use crate::engine::track::Track;

/// How far a copy lies from its original, unless the pointer says where.
const COPY_OFFSET: Point = Point::new(2 * SQUARE, 2 * SQUARE);

#[derive(Clone, Debug, PartialEq)]
pub enum EditCommand {
    SelectAll,
    /// The point after the selected ones, in their place or as well.
    SelectNextPoint {
        adds: bool,
    },
    /// The selected points, or else the selected parts.
    Delete,
    DeleteParts,
    Duplicate,
    /// Under the pointer, if that is over the sheet.
    Paste(Box<Track>),
    Nudge(Vector),
    /// By a factor across and one down. A negative one flips.
    Scale(f64, f64),
    /// Clockwise, in degrees.
    Turn(f64),
    Shape(Shaping),
    /// Makes all sides of the selected shape curved, or all straight.
    Curves(bool),
    Closed(bool),
    /// Whether the inside of the selected road's bends is rounded off.
    RoundBends(bool),
    /// Of the selected road or of its selected points, in hundredths.
    Width(i32),
    /// Turns the selected line round.
    Reverse,
    /// Swaps the selected checkpoint with the one that has this number.
    Renumber(usize),
    MakeSprint,
    MakeCircuit,
}

impl Editor {
    pub fn apply(&mut self, command: EditCommand) -> Result<(), Message> {
        self.cancel_gesture();
        match command {
            EditCommand::SelectAll => {
                self.select(Selection::of(Part::all(self.track())));
                Ok(())
            }
            EditCommand::SelectNextPoint { adds } => {
                self.select_next_point(adds);
                Ok(())
            }
            EditCommand::Delete => self.delete(),
            EditCommand::DeleteParts => {
                self.selection.set_points([]);
                self.delete()
            }
            EditCommand::Duplicate => self.paste(self.selection.copied(self.track()), None),
            EditCommand::Paste(copy) => self.paste(*copy, self.pointer),
            EditCommand::Nudge(way) => self.nudge(way),
            EditCommand::Scale(across, down) => {
                self.transform(Transform::scale(self.pivot(), across, down))
            }
            EditCommand::Turn(degrees) => self.transform(Transform::turn(self.pivot(), degrees)),
            EditCommand::Shape(shaping) => self.shape(shaping),
            EditCommand::Curves(smooth) => {
                self.change_shape(|shape| *shape = tidying::with_curves(shape, smooth))
            }
            EditCommand::Closed(closed) => self.set_closed(closed),
            EditCommand::RoundBends(round) => {
                self.change_shape(|shape| shape.round = round && shape.kind.is_road())
            }
            EditCommand::Width(width) => self.set_width(width),
            EditCommand::Reverse => self.reverse(),
            EditCommand::Renumber(index) => self.renumber(index),
            EditCommand::MakeSprint => self.make_sprint(),
            EditCommand::MakeCircuit => {
                self.selection = Selection::default();
                self.document.edit(route::make_circuit)
            }
        }
    }

    fn select(&mut self, selection: Selection) {
        self.tool = Tool::Select;
        self.selection = selection;
    }

    /// The middle of the selection. It is a grid point, so that what is on the grid stays on it.
    fn pivot(&self) -> Point {
        match self.selection.bounds(self.track()) {
            Some(bounds) => bounds.centre().nearest_grid_point().into(),
            None => Point::default(),
        }
    }

    fn transform(&mut self, transform: Transform) -> Result<(), Message> {
        let selection = self.selection.clone();
        self.reshape(following::side_for_side(|track| selection.transform(track, transform)))
    }

    fn set_width(&mut self, width: i32) -> Result<(), Message> {
        let Some(Part::Shape(index)) = self.selection.only() else { return Ok(()) };
        let points = self.selection.points();
        let widen = following::side_for_side(|track| track.shapes[index].set_width(points, width));
        self.document.adjust("width", lines::refitting_after(widen))
    }

    fn reverse(&mut self) -> Result<(), Message> {
        let Some(part) = self.selection.only() else { return Ok(()) };
        self.selection.set_points([]);
        self.document.edit(|track| lines::turn_round(track, part))
    }

    fn renumber(&mut self, new: usize) -> Result<(), Message> {
        let Some(Part::Checkpoint(old)) = self.selection.only() else { return Ok(()) };
        if new >= self.track().checkpoints.len() {
            return Ok(());
        }
        self.selection = Selection::of([Part::Checkpoint(new)]);
        self.document.edit(|track| track.checkpoints.swap(old, new))
    }

    fn make_sprint(&mut self) -> Result<(), Message> {
        self.selection = Selection::default();
        self.document.edit(lines::make_sprint)?;
        if self.track().is_circuit() { Err(message!("edit-no-place-for-finish")) } else { Ok(()) }
    }

    /// The selected points, as many as their part can spare. If it can spare none, all that is selected.
    fn delete(&mut self) -> Result<(), Message> {
        let selection = std::mem::take(&mut self.selection);
        if let Some(part) = selection.only() {
            let mut is_removed = false;
            self.reshape(following::side_for_side(|track| {
                for &point in selection.points().iter().rev() {
                    is_removed |= part.remove_handle(track, point);
                }
            }))?;
            if is_removed {
                // A start without a line is gone with its last place.
                let if_still_there = Part::all(self.track()).find(|&other| other == part);
                self.selection = Selection::of(if_still_there);
                return Ok(());
            }
        }
        self.document.edit(|track| selection.remove(track))
    }

    fn paste(&mut self, mut copy: Track, at: Option<Point>) -> Result<(), Message> {
        let all = Selection::of(Part::all(&copy));
        let Some(bounds) = all.bounds(&copy) else { return Ok(()) };
        let target = at.unwrap_or(bounds.centre() + COPY_OFFSET);
        all.transform(&mut copy, drawing::centring(bounds, target));
        let mut pasted = Selection::default();
        self.document.edit(|track| pasted = Selection::pasted(track, copy))?;
        self.select(pasted);
        Ok(())
    }

    fn nudge(&mut self, way: Vector) -> Result<(), Message> {
        let step = self.nudge_step();
        let offset = Point::new(way.x * step, way.y * step);
        let selection = self.selection.clone();
        let Some((part, handle)) = selection.only().zip(selection.point()) else {
            let shift = |track: &mut Track| selection.transform(track, Transform::shift(offset));
            return self
                .document
                .adjust("nudge", lines::refitting_after(following::side_for_side(shift)));
        };
        let Some(&at) = part.handles(self.track()).get(handle) else { return Ok(()) };
        let shift = |track: &mut Track| part.move_handle(track, handle, at + offset);
        if let Part::Shape(_) = part {
            self.document.adjust("nudge", lines::refitting_after(following::side_for_side(shift)))
        } else {
            self.document.adjust("nudge", shift)
        }
    }

    /// In hundredths.
    fn nudge_step(&self) -> i32 {
        if self.held.shift || self.selection.parts().iter().any(|part| part.is_on_grid()) {
            SQUARE
        } else if self.held.free {
            SQUARE / 10
        } else {
            SQUARE / 2
        }
    }
}
