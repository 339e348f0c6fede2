//! A track as its author drew it.

use super::{Gate, Shape, Token};
use crate::geometry::{Bounds, GridPoint, Point, Segment};
use crate::language::{Message, message};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Track {
    pub name: String,
    pub author: String,
    pub notes: String,
    pub size: SheetSize,
    /// Applied in order.
    pub shapes: Vec<Shape>,
    pub start: Start,
    /// Without one, the track is a circuit and ends at its start line.
    pub finish: Option<Gate>,
    pub checkpoints: Vec<Gate>,
    pub checkpoint_order: CheckpointOrder,
    pub tokens: Vec<Token>,
}

impl Track {
    pub fn is_circuit(&self) -> bool {
        self.finish.is_none()
    }

    /// The name, or a stand-in if it has none.
    pub fn title(&self) -> Message {
        match self.name.trim() {
            "" => message!("track-untitled"),
            name => name.into(),
        }
    }

    /// The points of all shapes and gates.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        let gates = self.finish.iter().chain(&self.checkpoints).flat_map(Gate::points);
        self.shapes.iter().flat_map(|shape| shape.points.iter().copied()).chain(gates)
    }
}

/// The sheet, in squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SheetSize {
    pub width: u32,
    pub height: u32,
}

impl SheetSize {
    pub fn bounds(self) -> Bounds {
        let far_corner = GridPoint::new(self.width as i32, self.height as i32);
        Bounds::between(Point::default(), far_corner.into())
    }
}

impl Default for SheetSize {
    /// Fits both A4 and Letter with squares of 5 mm.
    fn default() -> Self {
        Self { width: 36, height: 46 }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Start {
    pub line: Option<Segment>,
    /// Where cars may begin, the best first.
    pub places: Vec<GridPoint>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CheckpointOrder {
    #[default]
    Listed,
    Any,
}
