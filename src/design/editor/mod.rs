//! Editing a track, with no window: the document, its undo history, and the tools.
//!
//! An [`Editor`] takes the pointer as [`Input`]s, and buttons and keys as [`EditCommand`]s. It
//! answers with the track, a [`ToolPreview`] and a hint, for a view to show. Each whole gesture or
//! command is one step of undo, and one that is refused gives the reason as a message.

mod command;
mod creating;
mod document;
mod edits;
mod feedback;
mod gesture;
mod grip;
mod hints;
mod part;
mod picking;
mod scatter;
mod scenery;
mod selection;
mod shaping;
mod tool;
mod tracing;

pub use command::EditCommand;
pub use document::Document;
pub use edits::stamps::Stamp;
pub use feedback::ToolPreview;
pub use gesture::Input;
pub use grip::Grips;
pub use part::Part;
pub use scatter::ScatteredTokens;
pub use scenery::{SceneryCommand, SceneryHand};
pub use selection::Selection;
pub use shaping::Shaping;
pub use tool::{Figure, Paint, Snap, Tool, ToolSettings};
pub use tracing::TracingGrips;

use self::edits::lines::FinishFacing;
use self::gesture::Gesture;
use crate::base::geometry::{GridPoint, Point};
use crate::base::language::Message;
use crate::engine::track::{Course, Track};

pub struct Editor {
    document: Document,
    tool: Tool,
    pub pen: ToolSettings,
    pub scenery: SceneryHand,
    selection: Selection,
    gesture: Gesture,
    /// Where the pointer is, while it is over the sheet.
    pointer: Option<Point>,
    /// How near the pointer must be to pick something, in hundredths. It follows the zoom.
    pub reach: f64,
    pub held: HeldKeys,
    finish_facing: FinishFacing,
    /// Where a test drive has been asked to begin.
    test_drive: Option<GridPoint>,
}

/// The keys that change what the pointer does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HeldKeys {
    /// Adds to the selection, and keeps proportions.
    pub shift: bool,
    /// Suspends snapping.
    pub free: bool,
}

impl HeldKeys {
    /// The names of the two keys that suspend snapping.
    pub const FREE_KEYS: [&str; 2] =
        if cfg!(target_os = "macos") { ["Cmd", "Option"] } else { ["Ctrl", "Alt"] };
}

impl Editor {
    pub fn new(track: Track) -> Self {
        Self {
            tool: if track.shapes.is_empty() { Tool::Road } else { Tool::Select },
            document: Document::new(track),
            pen: ToolSettings::default(),
            scenery: SceneryHand::default(),
            selection: Selection::default(),
            gesture: Gesture::None,
            pointer: None,
            reach: 50.0,
            held: HeldKeys::default(),
            finish_facing: FinishFacing::default(),
            test_drive: None,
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
        self.document.track()
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    /// Whether a shape is being clicked together, which is in no track yet.
    pub fn has_unfinished_shape(&self) -> bool {
        matches!(&self.gesture, Gesture::Clicking(points) if points.len() > 1)
    }

    /// Ends any gesture. A shape that is being clicked together is kept, if it has enough points.
    pub fn put_pen_down(&mut self) -> Result<(), Message> {
        let kept = self.handle(Input::Confirm);
        self.cancel_gesture();
        kept
    }

    pub fn choose_tool(&mut self, tool: Tool) -> Result<(), Message> {
        let kept = self.put_pen_down();
        self.tool = tool;
        self.selection = Selection::default();
        kept
    }

    pub fn selection(&self) -> &Selection {
        &self.selection
    }

    pub fn take_test_drive(&mut self) -> Option<GridPoint> {
        self.test_drive.take()
    }

    pub fn can_undo(&self) -> bool {
        self.document.can_undo() || self.is_busy()
    }

    /// In the middle of a gesture, it takes back only that, or its last point.
    pub fn undo(&mut self) {
        match &mut self.gesture {
            Gesture::None => self.step_through_history(Document::undo),
            Gesture::Clicking(points) if points.len() > 1 => _ = points.pop(),
            _ => self.cancel_gesture(),
        }
    }

    pub fn redo(&mut self) {
        self.cancel_gesture();
        self.step_through_history(Document::redo);
    }

    /// The selection lasts as long as its parts keep their numbers.
    fn step_through_history(&mut self, step: fn(&mut Document)) {
        let before: Vec<Part> = Part::all(self.track()).collect();
        let only = self.selection.only();
        let point_count = |track: &Track| only.map(|part| part.handles(track).len());
        let points_before = point_count(self.track());
        step(&mut self.document);
        if !Part::all(self.track()).eq(before) {
            self.selection = Selection::default();
        } else if point_count(self.track()) != points_before {
            self.selection.set_points([]);
        }
    }

    fn cancel_gesture(&mut self) {
        if self.is_busy() {
            self.selection.set_points([]);
        }
        self.gesture = Gesture::None;
        self.document.abandon();
    }

    /// Makes a change, after which lines that spanned the road span it again, and the route is whole.
    pub fn reshape(&mut self, change: impl FnOnce(&mut Track)) -> Result<(), Message> {
        self.document.edit(edits::lines::refitting_after(change))
    }

    fn snapped(&self, point: Point) -> Point {
        if self.held.free { point } else { self.pen.snap.apply(point) }
    }
}

#[cfg(test)]
mod tests;
