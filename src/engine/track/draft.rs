//! A track as its author drew it.
//!
//! It is plain data, and may be unfinished or unplayable: that is for `check` to say. Nothing here
//! is worked out ahead, so a track is cheap to change, to copy and to compare.

use super::{Decor, Gate, Shape, Token, TokenKind, Tracing, TrackTheme};
use crate::base::geometry::{Bounds, GridPoint, Point, Region, Segment, polyline};
use crate::base::language::{Message, message};
use crate::base::unknown_fields::UnknownFields;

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
    /// Without one, it looks like a page of a notebook.
    pub theme: Option<TrackTheme>,
    pub decor: Vec<Decor>,
    pub tracing: Option<Tracing>,
    /// What its file had that this release does not know.
    pub unknown: UnknownFields,
}

impl Track {
    pub fn is_circuit(&self) -> bool {
        self.finish.is_none()
    }

    /// The name, or a stand-in if it has none.
    pub fn title(&self) -> Message {
        match self.name.trim() {
            "" => message!("track-untitled"),
            name => Message::name(name),
        }
    }

    pub fn passengers(&self) -> usize {
        self.tokens.iter().filter(|token| token.kind == TokenKind::Passenger).count()
    }

    /// Whether it is meant for riverboats.
    pub fn is_river(&self) -> bool {
        self.passengers() > 0
    }

    /// Whether it has neither a start nor a finish yet.
    pub fn has_no_lines(&self) -> bool {
        self.start == Start::default() && self.finish.is_none()
    }

    /// Whether any shape paves. If none does, the whole sheet is road.
    pub fn is_paved(&self) -> bool {
        self.shapes.iter().any(|shape| shape.kind.paves())
    }

    /// What is paved once every shape is applied, also beyond the sheet.
    pub fn paving(&self) -> Region {
        super::outline::paving(self)
    }

    /// The index of the longest road among the shapes.
    pub fn main_road(&self) -> Option<usize> {
        let roads = self.shapes.iter().enumerate().filter(|(_, shape)| shape.kind.is_road());
        roads.max_by_key(|(_, road)| polyline::length(&road.line()) as i64).map(|(index, _)| index)
    }

    /// Whether the middle of any road leaves the sheet.
    pub fn runs_off_sheet(&self) -> bool {
        let mut roads = self.shapes.iter().filter(|shape| shape.kind.is_road());
        roads.any(|road| road.line().into_iter().any(|point| !self.size.bounds().contains(point)))
    }

    /// A point as people are told it: from the bottom left corner, with north up as at school.
    pub fn as_read(&self, point: impl Into<Point>) -> Message {
        let point = point.into();
        let [x, y] = Point::new(point.x, self.size.bounds().max.y - point.y).in_squares();
        message!("pair", x = x, y = y)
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
    /// Upright and sideways, each fits both A4 and Letter with squares of 5 mm.
    pub const PAGES: [Self; 2] = [Self { width: 36, height: 46 }, Self { width: 50, height: 32 }];

    pub fn bounds(self) -> Bounds {
        let far_corner = GridPoint::new(self.width as i32, self.height as i32);
        Bounds::between(Point::default(), far_corner.into())
    }
}

impl Default for SheetSize {
    fn default() -> Self {
        Self::PAGES[0]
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
