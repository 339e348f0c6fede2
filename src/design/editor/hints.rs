//! What the status line says that the pointer and the keys will do.
//!
//! It follows from the tool, the gesture and what is under the pointer. A finger points at nothing
//! until it lands, so the hint for a tool at rest must tell all that the tool does.

use super::edits::following::Roads;
use super::edits::joining::RoadEnd;
use super::edits::piece::Joint;
use super::gesture::Gesture;
use super::{Editor, HeldKeys, Tool};
use crate::base::geometry::Point;
use crate::base::language::{Message, message};

impl Editor {
    pub fn hint(&self) -> Message {
        match &self.gesture {
            _ if self.tool == Tool::Scenery => self.scenery_hint(),
            Gesture::None | Gesture::Pressed(_) => self.hint_at_rest(),
            Gesture::Stroking(points) => {
                match self.stroke_so_far(points).map(|piece| piece.joint) {
                    Some(Joint::From(_)) => message!("hint-going-on"),
                    Some(Joint::Between(from, to)) => hint_of_joining(from, to),
                    Some(Joint::Over(..)) => message!("hint-replacing"),
                    _ => message!("hint-stroking"),
                }
            }
            Gesture::Clicking(_) => message!("hint-clicking"),
            Gesture::Pushing(_) => message!("hint-pushing"),
            Gesture::Rubbing(_) => message!("hint-rubbing"),
            Gesture::Stamping(_) => message!("hint-stamping"),
            _ if let Some((own, other)) = self.ends_about_to_join() => hint_of_joining(own, other),
            _ => {
                let [key, other] = HeldKeys::FREE_KEYS;
                message!("hint-dragging", key = key, other = other)
            }
        }
    }

    fn hint_at_rest(&self) -> Message {
        match self.tool {
            Tool::Select if self.selection.is_empty() => message!("hint-select"),
            Tool::Select if self.selection.has_several_points() => message!("hint-points"),
            Tool::Select if self.selection.point().is_some() => message!("hint-point"),
            Tool::Select if self.selection.only_shape().is_some() => message!("hint-shape"),
            Tool::Select => message!("hint-selected"),
            Tool::Eraser => message!("hint-eraser"),
            Tool::Push => message!("hint-push"),
            Tool::Stamp => message!("hint-stamp"),
            Tool::Brush => message!("hint-brush"),
            Tool::Token => message!("hint-token"),
            Tool::TestDrive => message!("hint-test-drive"),
            tool if tool.lays_lines() => message!("hint-line"),
            _ if self.pen.figure.is_framed() => message!("hint-frame"),
            Tool::Road if self.track().shapes.iter().any(|shape| shape.kind.is_road()) => self
                .pointer
                .and_then(|at| self.hint_on_road(at))
                .unwrap_or(message!("hint-draw-more")),
            _ => message!("hint-draw"),
        }
    }

    fn hint_on_road(&self, at: Point) -> Option<Message> {
        if RoadEnd::near(self.track(), at, self.reach, None).is_some() {
            return Some(message!("hint-go-on"));
        }
        Roads::of(self.track()).under(at)?;
        Some(if self.pen.replaces { message!("hint-replace") } else { message!("hint-branch") })
    }
}

fn hint_of_joining(one: RoadEnd, other: RoadEnd) -> Message {
    if one.road == other.road { message!("hint-closing") } else { message!("hint-joining") }
}
