//! What the editor shows and says before anything is done.

use super::edits::brush;
use super::gesture::Gesture;
use super::{Editor, Figure, Grips, Part, Tool};
use crate::base::geometry::{Bounds, GridPoint};
use crate::base::language::{Message, message};
use crate::engine::track::{Shape, Start, Token, layout};

/// What would come of the gesture, or of a click.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ToolPreview {
    Shape(Shape),
    Start(Start),
    Token(Token),
    Car(GridPoint),
    Box(Bounds),
    Part(Part),
}

impl Editor {
    pub fn preview(&self) -> Option<ToolPreview> {
        let line = |line| match self.tool {
            Tool::Start => {
                ToolPreview::Start(layout::start_at(self.course(), line, layout::DEFAULT_PLACES))
            }
            _ => ToolPreview::Start(Start { line: Some(line), places: Vec::new() }),
        };
        let clicked = |points, closed| self.clicked_shape(points, closed).map(ToolPreview::Shape);
        match (&self.gesture, self.pointer) {
            (Gesture::Stroking(points), _) => Some(ToolPreview::Shape(Shape::straight(
                self.tool.shape(&self.pen)?,
                points.clone(),
            ))),
            (Gesture::Clicking(points), Some(at)) if self.closes(points, at) => {
                clicked(points.clone(), true)
            }
            (Gesture::Clicking(points), at) => clicked(
                points.iter().copied().chain(at.map(|at| self.snapped(at))).collect(),
                false,
            ),
            (&Gesture::Framing(from), Some(to)) => self.framed(from, to).map(ToolPreview::Shape),
            (&Gesture::Ruling(from), Some(to)) => self.ruled(from, to).map(line),
            (&Gesture::Boxing(from), Some(to)) => Some(ToolPreview::Box(Bounds::between(from, to))),
            (Gesture::None | Gesture::Pressed(_) | Gesture::Brushing(_), Some(at)) => {
                match self.tool {
                    Tool::Select | Tool::Eraser => {
                        Part::at(self.track(), at, self.reach).map(ToolPreview::Part)
                    }
                    Tool::Brush => Some(ToolPreview::Box(brush::dab(
                        brush::corner(at, self.pen.brush),
                        self.pen.brush,
                    ))),
                    Tool::Token => Some(ToolPreview::Token(Token {
                        at: at.nearest_grid_point(),
                        kind: self.pen.token,
                    })),
                    Tool::TestDrive => Some(at.nearest_grid_point())
                        .filter(|&at| self.course().is_clear(at))
                        .map(ToolPreview::Car),
                    tool if tool.lays_lines() => self.line_across(at).map(line),
                    _ => clicked(vec![at], false),
                }
            }
            _ => None,
        }
    }

    pub fn grips(&self) -> Grips {
        if self.tool == Tool::Select {
            Grips::new(&self.selection, self.track(), self.reach)
        } else {
            Grips::default()
        }
    }

    /// What the pointer and the keys will do.
    pub fn hint(&self) -> Message {
        match (&self.gesture, self.tool) {
            (Gesture::Stroking(_), _) => message!("hint-stroking"),
            (Gesture::Clicking(_), _) => message!("hint-clicking"),
            (Gesture::None | Gesture::Pressed(_), tool) => match tool {
                Tool::Select if self.selection.is_empty() => message!("hint-select"),
                Tool::Select if self.selection.point.is_some() => message!("hint-point"),
                Tool::Select => message!("hint-selected"),
                Tool::Eraser => message!("hint-eraser"),
                Tool::Brush => message!("hint-brush"),
                Tool::Token => message!("hint-token"),
                Tool::TestDrive => message!("hint-test-drive"),
                _ if tool.lays_lines() => message!("hint-line"),
                _ if matches!(self.pen.figure, Figure::Rectangle | Figure::Ellipse) => {
                    message!("hint-frame")
                }
                _ => message!("hint-draw"),
            },
            _ => message!("hint-dragging"),
        }
    }
}
