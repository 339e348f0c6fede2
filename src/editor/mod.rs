//! Editing a track, with no window: the document, its undo history, and the tools.

mod document;
mod freehand;
mod gesture;
mod part;
mod tool;

pub use document::Document;
pub use gesture::{Input, Preview};
pub use part::Part;
pub use tool::{Pen, Tool};

use self::gesture::Gesture;
use crate::geometry::Point;
use crate::language::Message;
use crate::track::{Course, Track};

pub struct Editor {
    document: Document,
    tool: Tool,
    pub pen: Pen,
    selection: Vec<Part>,
    gesture: Gesture,
    /// Where the pointer is, while it is over the sheet.
    pointer: Option<Point>,
    /// How near the pointer must be to pick something, in hundredths. It follows the zoom.
    pub reach: f64,
}

impl Editor {
    pub fn new(track: Track) -> Self {
        Self {
            tool: if track.shapes.is_empty() { Tool::Road } else { Tool::Select },
            document: Document::new(track),
            pen: Pen::default(),
            selection: Vec::new(),
            gesture: Gesture::None,
            pointer: None,
            reach: 50.0,
        }
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn document_mut(&mut self) -> &mut Document {
        &mut self.document
    }

    pub fn course(&self) -> &Course {
        self.document.course()
    }

    pub fn track(&self) -> &Track {
        self.course().track()
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    /// A shape that is being clicked together is kept, if it has enough points.
    pub fn take_up(&mut self, tool: Tool) -> Result<(), Message> {
        let kept = self.handle(Input::Confirm);
        self.cancel_gesture();
        self.tool = tool;
        self.selection.clear();
        kept
    }

    pub fn selection(&self) -> &[Part] {
        &self.selection
    }

    /// The selected part, if there is exactly one.
    pub fn selected(&self) -> Option<Part> {
        self.selection.first().copied().filter(|_| self.selection.len() == 1)
    }

    pub fn delete_selection(&mut self) -> Result<(), Message> {
        self.cancel_gesture();
        let mut parts = std::mem::take(&mut self.selection);
        // From the back, so that the numbers of the others hold.
        parts.sort_unstable();
        self.document.edit(|track| parts.iter().rev().for_each(|part| part.remove(track)))
    }

    pub fn can_undo(&self) -> bool {
        self.document.can_undo() || self.gesture != Gesture::None
    }

    /// In the middle of a gesture, it takes back only that, or its last point.
    pub fn undo(&mut self) {
        match &mut self.gesture {
            Gesture::None => {
                self.document.undo();
                self.selection.clear();
            }
            Gesture::Clicking(points) if points.len() > 1 => _ = points.pop(),
            _ => self.cancel_gesture(),
        }
    }

    pub fn redo(&mut self) {
        self.cancel_gesture();
        self.document.redo();
        self.selection.clear();
    }

    fn cancel_gesture(&mut self) {
        self.gesture = Gesture::None;
        self.document.abandon();
    }
}

#[cfg(test)]
mod tests;
