//! What the pointer does with each tool.
//!
//! A gesture begins with a press, follows the moves, and ends with the release. Only a shape that is
//! clicked together lasts over several presses. Until it ends, its change is only tried out, so each
//! gesture is one step of undo, and Escape cancels it.

use super::edits::cutting::Rub;
use super::edits::pushing::Push;
use super::edits::{brush, stamps};
use super::grip::Grip;
use super::scenery::Carry;
use super::{Editor, Figure, Part, Selection, Tool};
use crate::base::geometry::{Bounds, GridPoint, Point, SQUARE, Segment, polyline};
use crate::base::language::Message;
use crate::engine::track::Track;
use crate::engine::track::layout::fitting;

/// A freehand stroke takes a point only after this many hundredths.
const STROKE_STEP: f64 = 25.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Press(Point),
    Move(Point),
    Release,
    /// The pointer has left the sheet.
    Leave,
    /// The press that goes on was not meant, as it has become a pinch.
    Withdraw,
    Confirm,
    Cancel,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Gesture {
    None,
    /// Pressed, and not yet known to be a click or a drag.
    Pressed(Point),
    /// Drawing a shape freehand.
    Stroking(Vec<Point>),
    /// Between the clicks that give a shape its points.
    Clicking(Vec<Point>),
    /// Pulling out a rectangle or an ellipse.
    Framing(Point),
    Brushing(Vec<GridPoint>),
    Erasing(Vec<Part>),
    /// Erasing along a road or a wall.
    Rubbing(Rub),
    /// Where the soft brush has been.
    Pushing(Vec<Point>),
    /// Pulling out a stamp that was pressed here.
    Stamping(Point),
    /// Dragging out a start, a finish or a checkpoint.
    DrawingLine(Point),
    Holding {
        grip: Grip,
        from: Point,
        dragged: bool,
    },
    /// Pulling a box around what is to be selected.
    Boxing(Point),
    Carrying(Carry),
}

impl Editor {
    /// An error says why nothing came of the input.
    pub fn handle(&mut self, input: Input) -> Result<(), Message> {
        // Near the sheet, the pointer stays within the coordinates that a file may have.
        let near = self.track().size.bounds().grown(500);
        match input {
            Input::Press(at) => return self.press(near.clamp(at)),
            Input::Move(at) => return self.follow(near.clamp(at)),
            Input::Release => return self.release(),
            Input::Confirm => return self.finish_clicking(false),
            Input::Leave => self.pointer = None,
            Input::Withdraw if self.is_busy() => self.undo(),
            Input::Withdraw => {}
            Input::Cancel if self.is_busy() => self.cancel_gesture(),
            Input::Cancel => self.selection = Selection::default(),
        }
        Ok(())
    }

    /// Whether the pointer is down, or a shape is half drawn.
    pub fn is_busy(&self) -> bool {
        self.gesture != Gesture::None
    }

    /// Whether only the last of several moves of the pointer matters.
    pub fn is_holding(&self) -> bool {
        matches!(self.gesture, Gesture::Holding { .. })
    }

    fn press(&mut self, at: Point) -> Result<(), Message> {
        self.pointer = Some(at);
        if let Gesture::Clicking(points) = &self.gesture {
            let again = points.last().is_some_and(|last| last.distance(at) <= self.reach.max(40.0));
            let closes = self.closes(points, at);
            if again || closes {
                return self.finish_clicking(closes);
            }
            self.gesture = Gesture::Clicking([points.as_slice(), &[self.snapped(at)]].concat());
            return if self.is_on_end_of_road(at) { self.finish_clicking(false) } else { Ok(()) };
        }
        self.document.abandon();
        self.gesture = match self.tool {
            Tool::Select => self.grab(at),
            Tool::Scenery => self.grab_decor(at),
            Tool::Brush => Gesture::Brushing(Vec::new()),
            Tool::Push => Gesture::Pushing(vec![at]),
            Tool::Stamp => Gesture::Stamping(at),
            tool if self.pen.figure.is_framed() && tool.shape(&self.pen).is_some() => {
                Gesture::Framing(at)
            }
            _ => Gesture::Pressed(at),
        };
        self.follow(at)
    }

    fn follow(&mut self, to: Point) -> Result<(), Message> {
        let last = self.pointer.replace(to).unwrap_or(to);
        let has_left = |from: Point| from.distance(to) > self.reach / 2.0;
        match &mut self.gesture {
            &mut Gesture::Pressed(from) if has_left(from) => {
                self.gesture = match self.tool {
                    tool if tool.lays_lines() => Gesture::DrawingLine(from),
                    tool if tool.shape(&self.pen).is_some() => Gesture::Stroking(vec![from, to]),
                    Tool::Eraser => {
                        self.gesture = Gesture::Erasing(Vec::new());
                        return self.erase_along(from, to);
                    }
                    _ => Gesture::Pressed(to),
                };
            }
            Gesture::Stroking(points)
                if points.last().is_none_or(|last| last.distance(to) >= STROKE_STEP) =>
            {
                points.push(to);
            }
            Gesture::Brushing(stroke)
                if stroke.last() != Some(&brush::corner(to, self.pen.brush)) =>
            {
                brush::extend(stroke, brush::corner(to, self.pen.brush));
                self.document
                    .try_out(|track| brush::apply(track, stroke, self.pen.brush, self.pen.paint))?;
            }
            Gesture::Carrying(_) => self.carry_decor(to)?,
            Gesture::Erasing(_) | Gesture::Rubbing(_) => self.erase_along(last, to)?,
            Gesture::Pushing(stroke)
                if stroke.last().is_none_or(|last| last.distance(to) >= STROKE_STEP) =>
            {
                stroke.push(to);
                if let Some(push) = Push::new(stroke, self.pen.push as i32 * SQUARE) {
                    self.document.sketch(|track| push.apply(track))?;
                }
            }
            &mut Gesture::Holding { grip, from, dragged } if dragged || has_left(from) => {
                self.gesture = Gesture::Holding { grip, from, dragged: true };
                let change = grip.change(self, Segment::new(from, to));
                // Only a change to shapes makes the course slow to follow.
                if self.selection.has_shapes() {
                    self.document.sketch(change)?;
                } else {
                    self.document.try_out(change)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// The eraser takes whole parts, unless the first that it meets is a road or a wall. Then it
    /// takes the stretch of that which it goes along.
    fn erase_along(&mut self, from: Point, to: Point) -> Result<(), Message> {
        let track = self.document.settled();
        for point in polyline::resampled(&[from, to], self.reach) {
            match &mut self.gesture {
                Gesture::Rubbing(rub) => rub.go_to(track, point),
                Gesture::Erasing(erased) => {
                    if let Some(rub) = erase_at(track, point, self.reach, erased) {
                        self.gesture = Gesture::Rubbing(rub);
                    }
                }
                _ => {}
            }
        }
        match &self.gesture {
            Gesture::Rubbing(rub) => self.document.sketch(|track| rub.erase(track)),
            Gesture::Erasing(parts) => {
                self.document.try_out(|track| Selection::of(parts.iter().copied()).remove(track))
            }
            _ => Ok(()),
        }
    }

    fn release(&mut self) -> Result<(), Message> {
        let released = self.finish_gesture();
        if released.is_err() {
            self.cancel_gesture();
        }
        released
    }

    fn finish_gesture(&mut self) -> Result<(), Message> {
        let to = self.pointer.unwrap_or_default();
        let kind = self.tool.shape(&self.pen);
        match (std::mem::replace(&mut self.gesture, Gesture::None), kind) {
            (Gesture::Pressed(at), Some(_)) => {
                self.gesture = Gesture::Clicking(vec![self.snapped(at)]);
            }
            (Gesture::Pressed(at), None) => self.click_at(at)?,
            (clicking @ Gesture::Clicking(_), _) => self.gesture = clicking,
            (Gesture::Stroking(points), Some(kind)) => {
                let smooth = self.pen.figure == Figure::Curve;
                self.add_shape(Some(fitting::freehand(kind, &points, smooth)))?;
            }
            (Gesture::Carrying(carry), _) => self.drop_decor(&carry, to)?,
            (Gesture::Framing(from), _) => self.add_shape(self.framed(from, to))?,
            (Gesture::DrawingLine(from), _) => {
                if let Some(line) = self.drawn_line(from, to) {
                    self.lay_line(line)?;
                }
            }
            (Gesture::Stamping(from), _) => {
                let pieces = self.stamped(from, to)?;
                self.reshape(|track| stamps::lay(track, pieces))?;
            }
            (Gesture::Boxing(from), _) => self.select_within(Bounds::between(from, to)),
            (Gesture::Holding { grip: grip @ Grip::Plus(handle, _), from, dragged }, _) => {
                self.reshape(
                    grip.change(self, Segment::new(from, if dragged { to } else { from })),
                )?;
                self.selection.set_points([handle]);
            }
            (Gesture::Holding { grip, dragged: false, .. }, _) => self.click_grip(grip),
            // A line whose end or place is put somewhere by hand stays so.
            (Gesture::Holding { grip: Grip::Handle(_), .. }, _) if !self.selection.has_shapes() => {
                self.document.commit();
            }
            (Gesture::Holding { grip, .. }, _) => self.let_go(grip, to)?,
            (Gesture::Brushing(_) | Gesture::Rubbing(_) | Gesture::Pushing(_), _) => {
                let tried = self.track().clone();
                self.reshape(|track| *track = tried)?;
            }
            _ => self.document.commit(),
        }
        Ok(())
    }
}

/// Adds the part at `point` to those that the eraser has `erased` in this stroke, or begins to rub.
fn erase_at(track: &Track, point: Point, reach: f64, erased: &mut Vec<Part>) -> Option<Rub> {
    let part = Part::at(track, point, reach)?;
    if let Part::Shape(index) = part
        && erased.is_empty()
        && !track.shapes[index].kind.is_polygon()
    {
        return Some(Rub::new(track, index, point));
    }
    // Whoever rubs out a token does not mean the road under it.
    let is_ground = |part: Part| matches!(part.tool(track), Tool::Road | Tool::Area);
    let is_spared = is_ground(part) && erased.first().is_some_and(|&first| !is_ground(first));
    if !is_spared && !erased.contains(&part) {
        erased.push(part);
    }
    None
}
