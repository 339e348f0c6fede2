//! The tools, and their settings.

use crate::language::{Message, message};
use crate::track::{ShapeKind, TokenKind, Width};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Select,
    Road,
    Wall,
    Area,
    Island,
    Slick,
    Start,
    Finish,
    Checkpoint,
    Token,
}

impl Tool {
    pub const ALL: [Self; 10] = [
        Self::Select,
        Self::Road,
        Self::Wall,
        Self::Area,
        Self::Island,
        Self::Slick,
        Self::Start,
        Self::Finish,
        Self::Checkpoint,
        Self::Token,
    ];

    /// The kind of shape that it draws, if any.
    pub fn shape(self, pen: &Pen) -> Option<ShapeKind> {
        match self {
            Self::Road => Some(ShapeKind::Road(Width::Even(pen.width))),
            Self::Wall => Some(ShapeKind::Wall),
            Self::Area => Some(ShapeKind::Area),
            Self::Island => Some(ShapeKind::Island),
            Self::Slick => Some(ShapeKind::Slick),
            Self::Select | Self::Start | Self::Finish | Self::Checkpoint | Self::Token => None,
        }
    }

    pub fn lays_lines(self) -> bool {
        matches!(self, Self::Start | Self::Finish | Self::Checkpoint)
    }

    pub fn name(self) -> Message {
        match self {
            Self::Select => message!("tool-select"),
            Self::Road => message!("tool-road"),
            Self::Wall => message!("tool-wall"),
            Self::Area => message!("tool-area"),
            Self::Island => message!("tool-island"),
            Self::Slick => message!("tool-slick"),
            Self::Start => message!("tool-start"),
            Self::Finish => message!("tool-finish"),
            Self::Checkpoint => message!("tool-checkpoint"),
            Self::Token => message!("tool-token"),
        }
    }

    pub fn purpose(self) -> Message {
        match self {
            Self::Select => message!("tool-select-about"),
            Self::Road => message!("tool-road-about"),
            Self::Wall => message!("tool-wall-about"),
            Self::Area => message!("tool-area-about"),
            Self::Island => message!("tool-island-about"),
            Self::Slick => message!("tool-slick-about"),
            Self::Start => message!("tool-start-about"),
            Self::Finish => message!("tool-finish-about"),
            Self::Checkpoint => message!("tool-checkpoint-about"),
            Self::Token => message!("tool-token-about"),
        }
    }
}

/// What the next shape or token will be like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pen {
    /// Of a road, in hundredths.
    pub width: i32,
    pub smooth: bool,
    pub token: TokenKind,
}

impl Default for Pen {
    fn default() -> Self {
        Self { width: Width::USUAL, smooth: true, token: TokenKind::Turbos }
    }
}
