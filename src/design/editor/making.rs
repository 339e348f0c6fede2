//! What clicks and strokes make with the tool in hand: shapes, lines and tokens.

use super::edits::drawing;
use super::gesture::Gesture;
use super::{Editor, Figure, Part, Selection, Tool};
use crate::base::geometry::{Bounds, Point, Segment};
use crate::base::language::{Message, message};
use crate::base::unknown_fields::UnknownFields;
use crate::engine::track::{Gate, Shape, Token, Track, layout};

impl Editor {
    pub(super) fn tap(&mut self, at: Point) -> Result<(), Message> {
        let (on_grid, off_road) = (at.nearest_grid_point(), message!("edit-off-road"));
        match self.tool {
            Tool::TestDrive => {
                self.test_drive =
                    Some(Some(on_grid).filter(|&at| self.course().is_clear(at)).ok_or(off_road)?);
            }
            // It takes the place of any token that is there. The same one again takes it away.
            Tool::Token => {
                let token = Token { at: on_grid, kind: self.pen.token };
                self.document.edit(|track: &mut Track| {
                    let is_new = !track.tokens.contains(&token);
                    track.tokens.retain(|other| other.at != token.at);
                    track.tokens.extend(is_new.then_some(token));
                })?;
            }
            _ => self.lay_line(self.line_across(at).ok_or(off_road)?)?,
        }
        Ok(())
    }

    pub(super) fn closes(&self, points: &[Point], at: Point) -> bool {
        points.len() >= 3 && points[0].distance(at) <= self.reach.max(80.0)
    }

    pub(super) fn clicked_shape(&self, points: Vec<Point>, closed: bool) -> Option<Shape> {
        let kind = self.tool.shape(&self.pen)?;
        Some(Shape {
            closed: closed && !kind.is_polygon(),
            unknown: UnknownFields::default(),
            smooth: self.pen.figure == Figure::Curve,
            kind,
            points,
        })
    }

    pub(super) fn framed(&self, from: Point, to: Point) -> Option<Shape> {
        let (from, size) = (self.snapped(from), self.snapped(to) - self.snapped(from));
        let side = size.x.abs().max(size.y.abs());
        let size = if self.held.shift {
            Point::new(side * size.x.signum(), side * size.y.signum())
        } else {
            size
        };
        drawing::framed(
            self.tool.shape(&self.pen)?,
            self.pen.figure,
            Bounds::between(from, from + size),
        )
    }

    pub(super) fn finish_clicking(&mut self, closed: bool) -> Result<(), Message> {
        let Gesture::Clicking(points) = &self.gesture else { return Ok(()) };
        let shape = self.clicked_shape(points.clone(), closed);
        self.gesture = Gesture::None;
        self.add_shape(shape)
    }

    pub(super) fn add_shape(&mut self, shape: Option<Shape>) -> Result<(), Message> {
        shape.map_or(Ok(()), |shape| self.reshape(|track| drawing::add(track, shape)))
    }

    pub(super) fn line_across(&self, at: Point) -> Option<Segment> {
        layout::line_across(self.course(), at).map(|line| self.faced(line))
    }

    /// A line drawn by hand. It faces the way of the road, whichever end was drawn first.
    pub(super) fn ruled(&self, from: Point, to: Point) -> Option<Segment> {
        let line = Segment::new(self.snapped(from), self.snapped(to));
        (line.from != line.to).then(|| self.faced(layout::facing_forwards(self.course(), line)))
    }

    fn faced(&self, line: Segment) -> Segment {
        if self.tool == Tool::Finish {
            self.bearings.facing_finish(self.document.course(), line)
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
