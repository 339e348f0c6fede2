//! What the editor shows and says before anything is done.
//!
//! The preview and the hint follow from the tool, the gesture and the pointer alone. Asking for them
//! changes nothing, so a view asks in every frame.

use super::edits::brush;
use super::gesture::Gesture;
use super::{Editor, Grips, HeldKeys, Part, Tool};
use crate::base::geometry::{Bounds, GridPoint, Point, Segment};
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
        match (&self.gesture, self.pointer) {
            (Gesture::Stroking(points), _) => {
                let kind = self.tool.shape(&self.pen)?;
                Some(ToolPreview::Shape(Shape::straight(kind, points.clone())))
            }
            (Gesture::Clicking(points), pointer) => {
                let mut points = points.clone();
                let closes = pointer.is_some_and(|at| self.closes(&points, at));
                if !closes && let Some(at) = pointer {
                    points.push(self.snapped(at));
                }
                self.clicked_shape(points, closes).map(ToolPreview::Shape)
            }
            (&Gesture::Framing(from), Some(to)) => self.framed(from, to).map(ToolPreview::Shape),
            (&Gesture::DrawingLine(from), Some(to)) => {
                Some(self.line_preview(self.drawn_line(from, to)?))
            }
            (&Gesture::Boxing(from), Some(to)) => Some(ToolPreview::Box(Bounds::between(from, to))),
            (Gesture::None | Gesture::Pressed(_) | Gesture::Brushing(_), Some(at)) => {
                self.click_preview(at)
            }
            _ => None,
        }
    }

    fn click_preview(&self, at: Point) -> Option<ToolPreview> {
        let on_grid = at.nearest_grid_point();
        match self.tool {
            Tool::Select | Tool::Eraser => {
                Part::at(self.track(), at, self.reach).map(ToolPreview::Part)
            }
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

    /// What the pointer and the keys will do.
    pub fn hint(&self) -> Message {
        match (&self.gesture, self.tool) {
            (_, Tool::Scenery) => self.scenery_hint(),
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
                _ if self.pen.figure.is_framed() => {
                    message!("hint-frame")
                }
                _ => message!("hint-draw"),
            },
            _ => {
                let [key, other] = HeldKeys::FREE_KEYS;
                message!("hint-dragging", key = key, other = other)
            }
        }
    }
}
