//! A pointer that the keys move, so that every tool can be worked without a mouse.
//!
//! It gives the editor the same inputs as the mouse does. No two keys need be held at once: one
//! press of Space puts it down, and the next lets go. A click on the sheet puts it away.

use egui::{Key, KeyboardShortcut, Ui};

use crate::base::geometry::{Point, SQUARE};
use crate::base::language::{Message, message};
use crate::design::editor::{Editor, Input};
use crate::render::draw;
use crate::render::scene::{Frame, Spot};
use crate::ui::canvas::{Camera, SheetView};
use crate::ui::command::Outbox;
use crate::ui::keys;

pub const KEY_POINTER: KeyboardShortcut = keys::plain(Key::K);
/// In hundredths. It steps by whole squares, and no handle is further than this from a grid point.
const REACH: f64 = 75.0;

#[derive(Default)]
pub struct KeyPointer {
    is_out: bool,
    /// It comes out again where it was put away.
    at: Option<Point>,
    is_pressed: bool,
}

impl KeyPointer {
    /// While it is out, it has the arrow keys, Enter and Space.
    pub fn follow_keys(
        &mut self,
        ui: &Ui,
        editor: &mut Editor,
        camera: &mut Camera,
        outbox: &mut Outbox,
    ) {
        if keys::pressed(ui, KEY_POINTER) {
            if self.is_out {
                self.put_away(editor);
            } else {
                self.is_out = true;
                keys::release_focus(ui);
            }
        }
        if !self.is_out {
            return;
        }
        // Escape, undo or another tool may have ended the drag.
        self.is_pressed &= editor.is_busy();
        editor.reach = REACH;
        let sheet = editor.track().size.bounds();
        let mut at = self.at.unwrap_or(sheet.centre().nearest_grid_point().into());
        let step = if editor.held.free { SQUARE / 4 } else { SQUARE };
        let mut inputs = Vec::new();
        for way in keys::arrows(ui) {
            at = sheet.clamp(at + Point::new(way.x * step, way.y * step));
            camera.bring_into_view(Frame::new(at.into(), Spot::default()));
            inputs.push(Input::Move(at));
        }
        if !self.is_pressed {
            inputs.push(Input::Move(at));
        }
        let clicks = keys::pressed(ui, keys::plain(Key::Enter));
        if clicks || keys::pressed(ui, keys::plain(Key::Space)) {
            if !self.is_pressed {
                inputs.push(Input::Press(at));
            }
            self.is_pressed = !self.is_pressed && !clicks;
            if !self.is_pressed {
                inputs.push(Input::Release);
            }
        }
        self.at = Some(at);
        for input in inputs {
            outbox.report(editor.handle(input));
        }
    }

    /// Whether the mouse is to be ignored in this frame.
    pub fn takes_over(&mut self, view: &SheetView, editor: &mut Editor) -> bool {
        if self.is_out && view.response.is_pointer_button_down_on() {
            self.put_away(editor);
        }
        self.is_out
    }

    fn put_away(&mut self, editor: &mut Editor) {
        self.is_out = false;
        if std::mem::take(&mut self.is_pressed) {
            // Taking back a press is never refused.
            _ = editor.handle(Input::Withdraw);
        }
    }

    pub fn hint(&self) -> Option<Message> {
        match (self.is_out, self.is_pressed) {
            (false, _) => None,
            (true, false) => Some(message!("hint-key-pointer")),
            (true, true) => Some(message!("hint-key-pointer-down")),
        }
    }

    pub fn paint(&self, view: &SheetView) {
        if let Some(at) = self.at.filter(|_| self.is_out) {
            view.paint(&draw::key_pointer(at, self.is_pressed, view.hair()));
        }
    }
}
