//! What clicks and strokes make with the tool in hand: shapes, lines and tokens.
//!
//! The preview and the gesture's end call the same functions here, so what is shown is what is made.

use super::edits::drawing;
use super::edits::joining::RoadEnd;
use super::edits::piece::Piece;
use super::gesture::Gesture;
use super::{Editor, Figure, Part, Selection, Tool};
use crate::base::geometry::{Bounds, Point, Segment};
use crate::base::language::{Message, message};
use crate::engine::track::layout::fitting;
use crate::engine::track::{Gate, Shape, Token, layout};

impl Editor {
    pub(super) fn click_at(&mut self, at: Point) -> Result<(), Message> {
        let on_grid = at.nearest_grid_point();
        match self.tool {
            Tool::Token => self.toggle_token(Token { at: on_grid, kind: self.pen.token }),
            Tool::Eraser => {
                let erased = Selection::of(Part::at(self.track(), at, self.reach));
                self.document.edit(|track| erased.remove(track))
            }
            Tool::TestDrive if self.course().is_clear(on_grid) => {
                self.test_drive = Some(on_grid);
                Ok(())
            }
            tool if tool.lays_lines()
                && let Some(line) = self.line_across(at) =>
            {
                self.lay_line(line)
            }
            _ => Err(message!("edit-off-road")),
        }
    }

    /// It takes the place of any token that is there. The same one again takes it away.
    fn toggle_token(&mut self, token: Token) -> Result<(), Message> {
        self.document.edit(|track| {
            let is_new = !track.tokens.contains(&token);
            track.tokens.retain(|other| other.at != token.at);
            if is_new {
                track.tokens.push(token);
            }
        })
    }

    /// Whether a click at `at` joins the ends of the clicked `points`.
    pub(super) fn closes(&self, points: &[Point], at: Point) -> bool {
        points.len() >= 3 && points[0].distance(at) <= self.reach.max(80.0)
    }

    pub(super) fn clicked_shape(&self, points: Vec<Point>, closed: bool) -> Option<Shape> {
        let kind = self.tool.shape(&self.pen)?;
        let closed = closed && !kind.is_polygon();
        Some(Shape {
            closed,
            smooth: self.pen.figure == Figure::Curve,
            ..Shape::straight(kind, points)
        })
    }

    /// The rectangle or the ellipse of a drag. With Shift it is a square or a circle.
    pub(super) fn framed(&self, from: Point, to: Point) -> Option<Shape> {
        let from = self.snapped(from);
        let mut size = self.snapped(to) - from;
        if self.held.shift {
            let side = size.x.abs().max(size.y.abs());
            size = Point::new(side * size.x.signum(), side * size.y.signum());
        }
        let kind = self.tool.shape(&self.pen)?;
        drawing::framed(kind, self.pen.figure, Bounds::between(from, from + size))
    }

    pub(super) fn finish_clicking(&mut self, closed: bool) -> Result<(), Message> {
        let Gesture::Clicking(points) = &self.gesture else { return Ok(()) };
        let shape = self.clicked_shape(points.clone(), closed);
        self.gesture = Gesture::None;
        self.add_shape(shape)
    }

    pub(super) fn add_shape(&mut self, shape: Option<Shape>) -> Result<(), Message> {
        let Some(shape) = shape else { return Ok(()) };
        let piece = self.piece(Shape { round: shape.kind.is_road(), ..shape });
        self.reshape(|track| piece.lay(track))
    }

    /// How a drawn `shape` joins the roads that are there.
    pub(super) fn piece(&self, shape: Shape) -> Piece {
        Piece::drawn(self.track(), shape, self.reach, self.pen.replaces)
    }

    /// A stroke as it stands, before a curve is fitted to it.
    pub(super) fn stroke_so_far(&self, points: &[Point]) -> Option<Piece> {
        let shape = Shape::straight(self.tool.shape(&self.pen)?, points.to_vec());
        let is_loop = fitting::comes_back(&shape.kind, points);
        Some(if is_loop { Piece::apart(shape) } else { self.piece(shape) })
    }

    /// Whether a road that is clicked together has come to one that it can join.
    pub(super) fn is_on_end_of_road(&self, at: Point) -> bool {
        let Gesture::Clicking(points) = &self.gesture else { return false };
        let own = RoadEnd::near(self.track(), points[0], self.reach, None);
        self.tool == Tool::Road && RoadEnd::near(self.track(), at, self.reach, own).is_some()
    }

    /// The stamp in hand, pressed on one place and pulled to another.
    pub(super) fn stamped(&self, from: Point, to: Point) -> Result<Vec<Piece>, Message> {
        self.pen.stamp.pieces(self.track(), Segment::new(from, to), self.pen.width, self.reach)
    }

    pub(super) fn line_across(&self, at: Point) -> Option<Segment> {
        layout::line_across(self.course(), at).map(|line| self.faced(line))
    }

    /// A line drawn by hand. It faces the way of the road, whichever end was drawn first.
    pub(super) fn drawn_line(&self, from: Point, to: Point) -> Option<Segment> {
        let line = Segment::new(self.snapped(from), self.snapped(to));
        if line.from == line.to {
            return None;
        }
        Some(self.faced(layout::facing_forwards(self.course(), line)))
    }

    fn faced(&self, line: Segment) -> Segment {
        if self.tool == Tool::Finish {
            self.finish_facing.facing_finish(self.document.course(), line)
        } else {
            line
        }
    }

    pub(super) fn lay_line(&mut self, line: Segment) -> Result<(), Message> {
        let part = match self.tool {
            Tool::Start => Part::Start,
            Tool::Finish => Part::Finish,
            _ => Part::Checkpoint(self.track().checkpoints.len()),
        };
        self.document.edit(|track| match part {
            Part::Start => part.set_line(track, line),
            Part::Finish => track.finish = Some(Gate::Line(line)),
            _ => track.checkpoints.push(Gate::Line(line)),
        })?;
        // Selected, so that turning it round is one click away.
        self.selection = Selection::of([part]);
        Ok(())
    }
}
