//! Where the camera looks, and how closely.
//!
//! This is the camera's geometry, with no input and no state. The room is the part of the window
//! that shows the sheet, and a view's centre lies in the middle of it.

use egui::Rect;

use super::{ScreenPoints, frame, spot};
use crate::render::scene::{Frame, Placement, Spot, Squares};

/// The points of desk that show around a fitted sheet.
const BORDER: f32 = 14.0;
const MIN_SCALE: f32 = 0.05;
/// How many squares around a thing must show for it to count as in view.
const SURROUNDINGS: f32 = 2.0;

#[derive(Clone, Copy, PartialEq)]
pub struct CameraView {
    pub centre: Spot,
    /// Points of the screen to a square.
    pub scale: f32,
}

impl CameraView {
    pub fn fitting(part: Frame, room: Rect) -> Self {
        let scale = Placement::fitting(part, frame(room.shrink(BORDER))).scale;
        Self { centre: part.centre(), scale: scale.max(MIN_SCALE) }
    }

    /// With `wanted` as near to the middle as it can be without showing more desk than it must.
    pub fn showing(wanted: Frame, sheet: Frame, room: Rect, max_scale: f32) -> Self {
        let scale = max_scale.min(Self::fitting(wanted.grown(SURROUNDINGS), room).scale);
        // A car may aim beyond the edge of the sheet.
        let corners = [sheet.corners(), wanted.grown(1.0).corners()].concat();
        let extent = Frame::around(&corners).unwrap_or(sheet);
        let x = centre_within(wanted.centre().x, extent.min.x, extent.max.x, room.width() / scale);
        let y = centre_within(wanted.centre().y, extent.min.y, extent.max.y, room.height() / scale);
        Self { centre: Spot::new(x, y), scale }
    }

    /// Whether `wanted` is in view, with as much of its surroundings as lies on the sheet.
    pub fn shows(self, wanted: Frame, sheet: Frame, room: Rect) -> bool {
        let seen = self.placement(room).inverse().frame(frame(room));
        let mut corners = wanted.corners();
        for corner in wanted.grown(SURROUNDINGS).corners() {
            corners.push(sheet.nearest_to(corner));
        }
        corners.into_iter().all(|corner| seen.overlaps(Frame::new(corner, Spot::default())))
    }

    pub fn towards(self, goal: Self, share: f32) -> Self {
        Self {
            centre: self.centre.towards(goal.centre, share),
            scale: egui::lerp(self.scale..=goal.scale, share),
        }
    }

    /// Whether the eye could not tell the two apart.
    pub fn looks_like(self, other: Self) -> bool {
        let points_apart = (other.centre - self.centre).length() * self.scale;
        points_apart < 0.1 && (other.scale - self.scale).abs() < 0.01
    }

    pub fn placement(self, room: Rect) -> Placement<Squares, ScreenPoints> {
        Placement::pinning(self.centre, spot(room.center()), self.scale)
    }
}

/// Along one axis: the centre nearest to `wanted` for a view of `length` between `min` and `max`.
fn centre_within(wanted: f32, min: f32, max: f32, length: f32) -> f32 {
    if max - min < length {
        min.midpoint(max)
    } else {
        wanted.max(min + length / 2.0).min(max - length / 2.0)
    }
}
