//! What the pointer does with each tool. A gesture is one step of undo, and Escape cancels it.

use super::{Editor, Part, Tool, freehand};
use crate::geometry::{Bounds, Point, Segment};
use crate::language::{Message, message};
use crate::track::{Gate, Shape, ShapeKind, Start, Token, Track, layout};

/// A freehand stroke takes a point only after this many hundredths.
const STROKE_STEP: f64 = 25.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// `adding` keeps what is selected already.
    Press {
        at: Point,
        adding: bool,
    },
    Move(Point),
    Release,
    /// The pointer has left the sheet.
    Leave,
    Confirm,
    Cancel,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Gesture {
    None,
    /// Pressed, and not yet known to be a click or a drag.
    Pressed(Point),
    Stroking(Vec<Point>),
    Clicking(Vec<Point>),
    Ruling(Point),
    Moving(Point),
    Reshaping {
        part: Part,
        handle: usize,
    },
    Boxing(Point),
}

/// What would come of the gesture, or of a click.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Preview {
    Shape(Shape),
    Start(Start),
    Token(Token),
    Box(Bounds),
    Part(Part),
}

impl Editor {
    /// An error says why nothing came of the input.
    pub fn handle(&mut self, input: Input) -> Result<(), Message> {
        match input {
            Input::Press { at, adding } => self.press(self.point_at(at), adding),
            Input::Move(at) => self.drag(self.point_at(at)),
            Input::Release => self.release(),
            Input::Leave => {
                self.pointer = None;
                Ok(())
            }
            Input::Confirm => self.finish_clicking(false),
            Input::Cancel => {
                if self.gesture == Gesture::None {
                    self.selection.clear();
                }
                self.cancel_gesture();
                Ok(())
            }
        }
    }

    /// Whether the pointer is down, or a shape is half drawn.
    pub fn is_busy(&self) -> bool {
        self.gesture != Gesture::None
    }

    pub fn preview(&self) -> Option<Preview> {
        let line = |line| match self.tool {
            Tool::Start => {
                Preview::Start(layout::start_at(self.course(), line, layout::USUAL_PLACES))
            }
            _ => Preview::Start(Start { line: Some(line), places: Vec::new() }),
        };
        match (&self.gesture, self.pointer) {
            (Gesture::Stroking(points), _) => {
                Some(Preview::Shape(Shape::straight(self.tool.shape(&self.pen)?, points.clone())))
            }
            (Gesture::Clicking(points), Some(at)) if self.closes(points, at) => {
                self.clicked_shape(points.clone(), true).map(Preview::Shape)
            }
            (Gesture::Clicking(points), at) => self
                .clicked_shape(points.iter().copied().chain(at.map(snapped)).collect(), false)
                .map(Preview::Shape),
            (&Gesture::Ruling(from), Some(to)) => Some(line(self.ruled(from, to)?)),
            (&Gesture::Boxing(from), Some(to)) => Some(Preview::Box(Bounds::between(from, to))),
            (Gesture::None | Gesture::Pressed(_), Some(at)) => match self.tool {
                Tool::Select => Part::at(self.track(), at, self.reach).map(Preview::Part),
                Tool::Token => Some(Preview::Token(Token {
                    at: at.nearest_grid_point(),
                    kind: self.pen.token,
                })),
                tool if tool.lays_lines() => layout::line_across(self.course(), at).map(line),
                _ => self.clicked_shape(vec![at], false).map(Preview::Shape),
            },
            _ => None,
        }
    }

    /// What the pointer and the keys will do.
    pub fn hint(&self) -> Message {
        match (&self.gesture, self.tool) {
            (Gesture::Stroking(_), _) => message!("hint-stroking"),
            (Gesture::Clicking(_), _) => message!("hint-clicking"),
            (
                Gesture::Ruling(_)
                | Gesture::Moving(_)
                | Gesture::Reshaping { .. }
                | Gesture::Boxing(_),
                _,
            ) => message!("hint-dragging"),
            (_, Tool::Select) if self.selection.is_empty() => message!("hint-select"),
            (_, Tool::Select) => message!("hint-selected"),
            (_, Tool::Token) => message!("hint-token"),
            (_, tool) if tool.lays_lines() => message!("hint-line"),
            _ => message!("hint-draw"),
        }
    }

    /// Keeps the pointer near the sheet, and so within the coordinates that a file may have.
    fn point_at(&self, at: Point) -> Point {
        self.track().size.bounds().grown(500).clamp(at)
    }

    fn press(&mut self, at: Point, adding: bool) -> Result<(), Message> {
        self.pointer = Some(at);
        if let Gesture::Clicking(points) = &self.gesture {
            let again = points.last().is_some_and(|last| last.distance(at) <= self.reach.max(40.0));
            let closes = self.closes(points, at);
            if again || closes {
                return self.finish_clicking(closes);
            }
            self.gesture = Gesture::Clicking([points.as_slice(), &[snapped(at)]].concat());
        } else if self.tool == Tool::Select {
            self.gesture = self.grab(at, adding);
        } else {
            self.gesture = Gesture::Pressed(at);
        }
        Ok(())
    }

    fn grab(&mut self, at: Point, adding: bool) -> Gesture {
        if let Some(part) = self.selected() {
            let handles = part
                .handles(self.track())
                .into_iter()
                .map(|handle| handle.distance(at))
                .enumerate();
            if let Some((handle, _)) =
                handles.filter(|&(_, gap)| gap <= self.reach).min_by(|a, b| a.1.total_cmp(&b.1))
            {
                return Gesture::Reshaping { part, handle };
            }
        }
        let part = Part::at(self.track(), at, self.reach);
        let is_new = !part.is_some_and(|part| self.selection.contains(&part));
        if is_new && !adding {
            self.selection.clear();
        }
        self.selection.extend(part.filter(|_| is_new));
        if part.is_some() { Gesture::Pressed(at) } else { Gesture::Boxing(at) }
    }

    fn drag(&mut self, to: Point) -> Result<(), Message> {
        self.pointer = Some(to);
        if let Gesture::Pressed(from) = self.gesture
            && from.distance(to) > self.reach / 2.0
        {
            self.gesture = match self.tool {
                Tool::Select => Gesture::Moving(from),
                Tool::Token => Gesture::Pressed(to),
                tool if tool.lays_lines() => Gesture::Ruling(from),
                _ => Gesture::Stroking(vec![from]),
            };
        }
        match &mut self.gesture {
            Gesture::Stroking(points)
                if points.last().is_none_or(|last| last.distance(to) >= STROKE_STEP) =>
            {
                points.push(to);
            }
            &mut Gesture::Moving(from) => {
                let on_grid = self.selection.iter().any(|part| part.is_on_grid());
                let offset = if on_grid {
                    (to - from).nearest_grid_point().into()
                } else {
                    snapped(to - from)
                };
                self.document.try_out(|track| {
                    self.selection.iter().for_each(|part| part.shift(track, offset));
                })?;
            }
            &mut Gesture::Reshaping { part, handle } => {
                self.document.try_out(|track| part.move_handle(track, handle, to))?;
            }
            _ => {}
        }
        Ok(())
    }

    fn release(&mut self) -> Result<(), Message> {
        let to = self.pointer.unwrap_or_default();
        match (std::mem::replace(&mut self.gesture, Gesture::None), self.tool.shape(&self.pen)) {
            (Gesture::Pressed(at), Some(_)) => self.gesture = Gesture::Clicking(vec![snapped(at)]),
            (clicking @ Gesture::Clicking(_), _) => self.gesture = clicking,
            (Gesture::Stroking(points), Some(kind)) => {
                self.add_shape(freehand::shape(kind, &points, self.pen.smooth))?;
            }
            (Gesture::Pressed(_), None) if self.tool == Tool::Token => self.place_token(to)?,
            (Gesture::Pressed(at), None) if self.tool.lays_lines() => {
                self.lay_line(
                    layout::line_across(self.course(), at).ok_or(message!("edit-off-road"))?,
                )?;
            }
            (Gesture::Ruling(from), _) => {
                self.ruled(from, to).map_or(Ok(()), |line| self.lay_line(line))?;
            }
            (Gesture::Boxing(from), _) => self.select_within(Bounds::between(from, to)),
            _ => self.document.commit(),
        }
        Ok(())
    }

    fn closes(&self, points: &[Point], at: Point) -> bool {
        points.len() >= 3 && points[0].distance(at) <= self.reach.max(80.0)
    }

    fn clicked_shape(&self, points: Vec<Point>, closed: bool) -> Option<Shape> {
        let kind = self.tool.shape(&self.pen)?;
        Some(Shape { closed: closed && !kind.is_polygon(), smooth: self.pen.smooth, kind, points })
    }

    fn finish_clicking(&mut self, closed: bool) -> Result<(), Message> {
        let Gesture::Clicking(points) = &self.gesture else { return Ok(()) };
        let shape = self.clicked_shape(points.clone(), closed);
        self.gesture = Gesture::None;
        shape.map_or(Ok(()), |shape| self.add_shape(shape))
    }

    fn add_shape(&mut self, shape: Shape) -> Result<(), Message> {
        if shape.points.len() < shape.kind.fewest_points() {
            return Ok(());
        }
        self.document.edit(|track| track.shapes.push(shape))
    }

    /// A line drawn by hand. It faces the way of the road, whichever end was drawn first.
    fn ruled(&self, from: Point, to: Point) -> Option<Segment> {
        let line = Segment::new(snapped(from), snapped(to));
        let has_road =
            self.track().shapes.iter().any(|shape| matches!(shape.kind, ShapeKind::Road(_)));
        (line.from != line.to)
            .then(|| if has_road { layout::facing_forwards(self.course(), line) } else { line })
    }

    fn lay_line(&mut self, line: Segment) -> Result<(), Message> {
        let (tool, count) = (self.tool, self.track().checkpoints.len());
        self.document.edit(|track| match tool {
            Tool::Start => Part::Start.set_line(track, line),
            Tool::Finish => track.finish = Some(Gate::Line(line)),
            _ => track.checkpoints.push(Gate::Line(line)),
        })?;
        // Selected, so that turning it round is one click away.
        self.selection = vec![match tool {
            Tool::Start => Part::Start,
            Tool::Finish => Part::Finish,
            _ => Part::Checkpoint(count),
        }];
        Ok(())
    }

    /// Takes the place of any token that is there. The same one again takes it away.
    fn place_token(&mut self, at: Point) -> Result<(), Message> {
        let token = Token { at: at.nearest_grid_point(), kind: self.pen.token };
        self.document.edit(|track: &mut Track| {
            let is_new = !track.tokens.contains(&token);
            track.tokens.retain(|other| other.at != token.at);
            track.tokens.extend(is_new.then_some(token));
        })
    }

    fn select_within(&mut self, bounds: Bounds) {
        let track = self.document.course().track();
        let is_within =
            |part: &Part| part.lines(track).iter().flatten().all(|&point| bounds.contains(point));
        let found: Vec<Part> = Part::all(track)
            .filter(|part| is_within(part) && !self.selection.contains(part))
            .collect();
        self.selection.extend(found);
    }
}

/// To the nearest half square.
fn snapped(point: Point) -> Point {
    let snap = |hundredths: i32| (hundredths + 25).div_euclid(50) * 50;
    Point::new(snap(point.x), snap(point.y))
}
