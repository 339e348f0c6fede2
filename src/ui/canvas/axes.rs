//! A sheet on the screen with numbered axes, which stay in view however it is moved.

use super::{SheetView, frame};
use crate::engine::track::SheetSize;
use crate::render::draw::{self, AXES_ROOM, palette};
use crate::render::scene::{Frame, Scene, Spot};

/// The paper beside each axis, as a share of the sheet's longer side.
const MARGIN_SHARE: f32 = 0.055;

/// The sheet with a margin for the numbers.
pub fn with_room_for_axes(size: SheetSize) -> Frame {
    let margin = size.width.max(size.height) as f32 * MARGIN_SHARE;
    let sheet = Frame::from(size.bounds());
    Frame {
        min: sheet.min - Spot::new(1.0, 0.4) * margin,
        max: sheet.max + Spot::new(0.4, 0.8) * margin,
    }
}

impl SheetView {
    /// To be painted before the sheet.
    pub fn paint_margin(&self, size: SheetSize) {
        let mut paper = Scene::default();
        paper.fill([with_room_for_axes(size).corners()], palette::PAPER);
        self.paint(&paper);
    }

    pub fn paint_axes(&self, size: SheetSize) {
        let style = self.style();
        let mut window = self.placement.inverse().frame(frame(self.response.rect));
        window.min.x += AXES_ROOM.x * style.note_size;
        window.max.y -= AXES_ROOM.y * style.note_size;
        self.paint(&draw::axes(size, window, style));
    }
}
