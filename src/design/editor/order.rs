//! What buttons and keys do to the selection and to the track. Each is one step of undo.

use super::edits::{drawing, lines, tidying};
use super::{Editor, Part, Selection, Tool};
use crate::base::geometry::{Point, SQUARE, Transform, Vector};
use crate::base::language::{Message, message};
use crate::engine::rules::Rules;
use crate::engine::solver::{self, Budget, Terrain};
use crate::engine::track::{TokenKind, Track, layout};

#[derive(Clone, Debug, PartialEq)]
pub enum EditCommand {
    SelectAll,
    /// The selected point, or else the selected parts.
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
    Smooth,
    Straighten,
    /// Of the selected road or of its selected point, in hundredths.
    Width(i32),
    /// Turns the selected line round.
    Reverse,
    /// Swaps the selected checkpoint with the one that has this number.
    Renumber(usize),
    MakeSprint,
    MakeCircuit,
    /// Replaces the tokens of these kinds.
    Scatter {
        kinds: Vec<TokenKind>,
        seed: u64,
    },
}

impl Editor {
    pub fn apply(&mut self, order: EditCommand) -> Result<(), Message> {
        self.cancel_gesture();
        let selection = self.selection.clone();
        // On a grid point, so that what is on the grid stays on it.
        let centre = selection
            .bounds(self.track())
            .map_or(Point::default(), |bounds| bounds.centre().nearest_grid_point().into());
        let selection = &selection;
        let moved = |transform| move |track: &mut Track| selection.transform(track, transform);
        let each_shape = |change: fn(&_) -> _| {
            move |track: &mut Track| {
                selection
                    .shapes()
                    .for_each(|index| track.shapes[index] = change(&track.shapes[index]));
            }
        };
        match (order, selection.only()) {
            (EditCommand::SelectAll, _) => {
                (self.tool, self.selection) =
                    (Tool::Select, Selection::of(Part::all(self.track())));
                Ok(())
            }
            (EditCommand::Delete, _) => self.delete(),
            (EditCommand::DeleteParts, _) => {
                self.selection.point = None;
                self.delete()
            }
            (EditCommand::Duplicate, _) => self.paste(selection.copied(self.track()), None),
            (EditCommand::Paste(copy), _) => self.paste(*copy, self.pointer),
            (EditCommand::Nudge(way), _) => self.nudge(way),
            (EditCommand::Scale(across, down), _) => {
                self.reshape(moved(Transform::scale(centre, across, down)))
            }
            (EditCommand::Turn(degrees), _) => {
                self.reshape(moved(Transform::turn(centre, degrees)))
            }
            (order @ (EditCommand::Smooth | EditCommand::Straighten), _) => {
                self.selection.point = None;
                self.reshape(each_shape(if order == EditCommand::Smooth {
                    tidying::smoothed
                } else {
                    tidying::straightened
                }))
            }
            (EditCommand::Width(width), Some(Part::Shape(index))) => {
                let widen =
                    |track: &mut Track| track.shapes[index].set_width(selection.point, width);
                self.document.adjust("width", lines::following(widen))
            }
            (EditCommand::Reverse, Some(part)) => {
                self.selection.point = None;
                self.document.edit(|track| lines::turn_round(track, part))
            }
            (EditCommand::Renumber(new), Some(Part::Checkpoint(old)))
                if new < self.track().checkpoints.len() =>
            {
                self.selection = Selection::of([Part::Checkpoint(new)]);
                self.document.edit(|track| track.checkpoints.swap(old, new))
            }
            (order @ (EditCommand::MakeSprint | EditCommand::MakeCircuit), _) => {
                self.selection = Selection::default();
                self.document.edit(if order == EditCommand::MakeSprint {
                    lines::make_sprint
                } else {
                    lines::make_circuit
                })?;
                if order == EditCommand::MakeSprint && self.track().is_circuit() {
                    Err(message!("edit-no-place-for-finish"))
                } else {
                    Ok(())
                }
            }
            (EditCommand::Scatter { kinds, seed }, _) => self.scatter(&kinds, seed),
            (EditCommand::Width(_) | EditCommand::Reverse | EditCommand::Renumber(_), _) => Ok(()),
        }
    }

    /// The selected point if its part can spare it, and else all that is selected.
    fn delete(&mut self) -> Result<(), Message> {
        let selection = std::mem::take(&mut self.selection);
        if let Some((part, handle)) = selection.only().zip(selection.point) {
            let mut spared = false;
            self.reshape(|track| spared = part.remove_handle(track, handle))?;
            if spared {
                self.selection =
                    Selection::of(Part::all(self.track()).filter(|&other| other == part));
                return Ok(());
            }
        }
        self.document.edit(|track| selection.remove(track))
    }

    fn paste(&mut self, mut copy: Track, at: Option<Point>) -> Result<(), Message> {
        let all = Selection::of(Part::all(&copy));
        let Some(bounds) = all.bounds(&copy) else { return Ok(()) };
        all.transform(
            &mut copy,
            drawing::centring(
                bounds,
                at.unwrap_or(bounds.centre() + Point::new(2 * SQUARE, 2 * SQUARE)),
            ),
        );
        let mut pasted = Selection::default();
        self.document.edit(|track| pasted = Selection::pasted(track, copy))?;
        (self.tool, self.selection) = (Tool::Select, pasted);
        Ok(())
    }

    /// By a square if anything stands on the grid or Shift is held, and else by a half or a tenth.
    fn nudge(&mut self, way: Vector) -> Result<(), Message> {
        let selection = self.selection.clone();
        let is_whole = self.held.shift || selection.parts().iter().any(|part| part.is_on_grid());
        let step = if is_whole {
            SQUARE
        } else if self.held.free {
            SQUARE / 10
        } else {
            SQUARE / 2
        };
        let offset = Point::new(way.x * step, way.y * step);
        match selection.only().zip(selection.point) {
            Some((part, handle)) => {
                let Some(&at) = part.handles(self.track()).get(handle) else { return Ok(()) };
                let nudge = |track: &mut Track| part.move_handle(track, handle, at + offset);
                if let Part::Shape(_) = part {
                    self.document.adjust("nudge", lines::following(nudge))
                } else {
                    self.document.adjust("nudge", nudge)
                }
            }
            None => self.document.adjust(
                "nudge",
                lines::following(|track| selection.transform(track, Transform::shift(offset))),
            ),
        }
    }

    fn scatter(&mut self, kinds: &[TokenKind], seed: u64) -> Result<(), Message> {
        let terrain = Terrain::new(self.document.course());
        let line =
            solver::crawl(&terrain, &Rules::default(), &mut Budget::new(Budget::QUICK, &|_| true));
        let route: Vec<Point> =
            line.ok_or(message!("edit-no-route"))?.points().into_iter().map(Point::from).collect();
        self.selection = Selection::default();
        self.document.edit(|track| {
            let is_replaced = |kind| {
                kinds
                    .iter()
                    .any(|other| std::mem::discriminant(other) == std::mem::discriminant(&kind))
            };
            track.tokens.retain(|token| !is_replaced(token.kind));
            track.tokens.extend(layout::scatter(
                &crate::engine::track::Course::new(track.clone()),
                &route,
                kinds,
                seed,
            ));
        })
    }
}
