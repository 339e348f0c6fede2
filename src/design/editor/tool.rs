//! The tools, and their settings.
//!
//! A new tool is a variant of [`Tool`], with its gesture in `gesture`, its preview in
//! `feedback`, its hint in `hints`, and its icon and key in the Design view's toolbox.

use super::Stamp;
use crate::base::geometry::{Point, SQUARE};
use crate::base::language::{Message, message};
use crate::engine::track::{ShapeKind, TokenKind, Width};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Select,
    Eraser,
    Road,
    Push,
    Stamp,
    Wall,
    Area,
    Island,
    Slick,
    Brush,
    Start,
    Finish,
    Checkpoint,
    Token,
    Scenery,
    TestDrive,
}

impl Tool {
    pub const ALL: [Self; 16] = [
        Self::Select,
        Self::Eraser,
        Self::Road,
        Self::Push,
        Self::Stamp,
        Self::Wall,
        Self::Area,
        Self::Island,
        Self::Slick,
        Self::Brush,
        Self::Start,
        Self::Finish,
        Self::Checkpoint,
        Self::Token,
        Self::Scenery,
        Self::TestDrive,
    ];

    /// The kind of shape that it draws, if any.
    pub fn shape(self, pen: &ToolSettings) -> Option<ShapeKind> {
        match self {
            Self::Road => Some(ShapeKind::Road(Width::Even(pen.width))),
            Self::Wall => Some(ShapeKind::Wall),
            Self::Area => Some(ShapeKind::Area),
            Self::Island => Some(ShapeKind::Island),
            Self::Slick => Some(ShapeKind::Slick),
            _ => None,
        }
    }

    pub fn lays_lines(self) -> bool {
        matches!(self, Self::Start | Self::Finish | Self::Checkpoint)
    }

    /// Its name, and what it is for.
    pub fn words(self) -> (Message, Message) {
        match self {
            Self::Select => (message!("tool-select"), message!("tool-select-about")),
            Self::Eraser => (message!("tool-eraser"), message!("tool-eraser-about")),
            Self::Road => (message!("tool-road"), message!("tool-road-about")),
            Self::Push => (message!("tool-push"), message!("tool-push-about")),
            Self::Stamp => (message!("tool-stamp"), message!("tool-stamp-about")),
            Self::Wall => (message!("tool-wall"), message!("tool-wall-about")),
            Self::Area => (message!("tool-area"), message!("tool-area-about")),
            Self::Island => (message!("tool-island"), message!("tool-island-about")),
            Self::Slick => (message!("tool-slick"), message!("tool-slick-about")),
            Self::Brush => (message!("tool-brush"), message!("tool-brush-about")),
            Self::Start => (message!("tool-start"), message!("tool-start-about")),
            Self::Finish => (message!("tool-finish"), message!("tool-finish-about")),
            Self::Checkpoint => (message!("tool-checkpoint"), message!("tool-checkpoint-about")),
            Self::Token => (message!("tool-token"), message!("tool-token-about")),
            Self::Scenery => (message!("tool-scenery"), message!("tool-scenery-about")),
            Self::TestDrive => (message!("tool-test-drive"), message!("tool-test-drive-about")),
        }
    }
}

/// What the next shape, dab or token will be like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ToolSettings {
    /// Of a road, in hundredths.
    pub width: i32,
    pub figure: Figure,
    /// Whether a line from a road back to it takes the place of the stretch between, or is a branch.
    pub replaces: bool,
    pub stamp: Stamp,
    /// How far the soft brush reaches from its middle, in squares.
    pub push: u32,
    /// It does for a finger what Shift does.
    pub adds_to_selection: bool,
    pub paint: Paint,
    /// The side of the brush, in squares.
    pub brush: u32,
    pub token: TokenKind,
    pub snap: Snap,
}

impl Default for ToolSettings {
    fn default() -> Self {
        Self {
            width: Width::DEFAULT,
            figure: Figure::Curve,
            replaces: true,
            stamp: Stamp::Hairpin,
            push: 8,
            adds_to_selection: false,
            paint: Paint::Road,
            brush: 4,
            token: TokenKind::Turbos,
            snap: Snap::Half,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    /// Freehand, or through clicked points.
    Curve,
    /// The same with straight sides.
    Polygon,
    Rectangle,
    Ellipse,
}

impl Figure {
    /// Whether it is made by dragging from one corner of its frame to the other.
    pub fn is_framed(self) -> bool {
        matches!(self, Self::Rectangle | Self::Ellipse)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    Road,
    Slick,
    NoRoad,
    NoSlick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Snap {
    Whole,
    Half,
    Off,
}

impl Snap {
    pub fn apply(self, point: Point) -> Point {
        let step = match self {
            Self::Whole => SQUARE,
            Self::Half => SQUARE / 2,
            Self::Off => 1,
        };
        let snap = |hundredths: i32| (hundredths + step / 2).div_euclid(step) * step;
        Point::new(snap(point.x), snap(point.y))
    }
}
