//! What the editor shows before anything is done.
//!
//! The preview follows from the tool, the gesture and the pointer alone. Asking for it changes
//! nothing, so a view asks in every frame.

use super::edits::brush;
use super::edits::joining::RoadEnd;
use super::edits::piece::Piece;
use super::gesture::Gesture;
use super::{Editor, Grips, Part, Tool};
use crate::base::geometry::{Bounds, GridPoint, Point, SQUARE, Segment};
use crate::engine::track::{Shape, Start, Token, layout};

/// What would come of the gesture, or of a click.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ToolPreview {
    Shape(Shape),
    /// New shapes, and the middle of a stretch of road that they take the place of.
    Pieces {
        shapes: Vec<Shape>,
        replaced: Vec<Point>,
    },
    /// The soft brush, with its radius in hundredths.
    Disc(Point, i32),
    Start(Start),
    Token(Token),
    Car(GridPoint),
    Box(Bounds),
    Part(Part),
}

impl Editor {
    pub fn preview(&self) -> Option<ToolPreview> {
        match (&self.gesture, self.pointer) {
            (Gesture::Stroking(points), _) => {
                Some(self.pieces_preview(vec![self.stroke_so_far(points)?]))
            }
            (Gesture::Clicking(points), pointer) => {
                let mut points = points.clone();
                let closes = pointer.is_some_and(|at| self.closes(&points, at));
                if !closes && let Some(at) = pointer {
                    points.push(self.snapped(at));
                }
                Some(self.pieces_preview(vec![self.piece(self.clicked_shape(points, closes)?)]))
            }
            (&Gesture::Stamping(from), Some(to)) => {
                Some(self.pieces_preview(self.stamped(from, to).ok()?))
            }
            (&Gesture::Framing(from), Some(to)) => self.framed(from, to).map(ToolPreview::Shape),
            (&Gesture::DrawingLine(from), Some(to)) => {
                Some(self.line_preview(self.drawn_line(from, to)?))
            }
            (&Gesture::Boxing(from), Some(to)) => Some(ToolPreview::Box(Bounds::between(from, to))),
            (
                Gesture::None | Gesture::Pressed(_) | Gesture::Brushing(_) | Gesture::Pushing(_),
                Some(at),
            ) => self.click_preview(at),
            _ => None,
        }
    }

    fn click_preview(&self, at: Point) -> Option<ToolPreview> {
        let on_grid = at.nearest_grid_point();
        match self.tool {
            Tool::Select | Tool::Eraser => {
                Part::at(self.track(), at, self.reach).map(ToolPreview::Part)
            }
            Tool::Push => Some(ToolPreview::Disc(at, self.pen.push as i32 * SQUARE)),
            Tool::Stamp => Some(self.pieces_preview(self.stamped(at, at).ok()?)),
            Tool::Brush => {
                let side = self.pen.brush;
                Some(ToolPreview::Box(brush::dab(brush::corner(at, side), side)))
            }
            Tool::Token => Some(ToolPreview::Token(Token { at: on_grid, kind: self.pen.token })),
            Tool::TestDrive => self.course().is_clear(on_grid).then_some(ToolPreview::Car(on_grid)),
            tool if tool.lays_lines() => Some(self.line_preview(self.line_across(at)?)),
            _ => self.clicked_shape(vec![at], false).map(ToolPreview::Shape),
        }
    }

    fn pieces_preview(&self, pieces: Vec<Piece>) -> ToolPreview {
        let replaced = pieces.iter().flat_map(|piece| piece.replaced(self.track())).collect();
        ToolPreview::Pieces {
            shapes: pieces.into_iter().map(|piece| piece.shape).collect(),
            replaced,
        }
    }

    /// A finish or a checkpoint is shown as a start without places.
    fn line_preview(&self, line: Segment) -> ToolPreview {
        if self.tool == Tool::Start {
            ToolPreview::Start(layout::start_at(self.course(), line, layout::DEFAULT_PLACES))
        } else {
            ToolPreview::Start(Start { line: Some(line), places: Vec::new() })
        }
    }

    pub fn grips(&self) -> Grips {
        if self.tool == Tool::Select {
            Grips::new(&self.selection, self.track(), self.reach)
        } else {
            Grips::default()
        }
    }

    /// The ends of roads that the tool in hand, or the end that is being dragged, can join on to.
    pub fn open_ends(&self) -> Vec<Point> {
        let track = self.document.settled();
        if let Some((_, other)) = self.ends_about_to_join() {
            return vec![other.at(track)];
        }
        let draws_on = self.tool == Tool::Road && !self.pen.figure.is_framed();
        if draws_on || self.tool == Tool::Stamp {
            RoadEnd::all(track).map(|end| end.at(track)).collect()
        } else {
            Vec::new()
        }
    }
}
