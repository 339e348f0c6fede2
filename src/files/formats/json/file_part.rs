//! A map of the long lists in our formats, and of the limit on each.
//!
//! The size check follows it from the top of a file downwards: a `Track` has `Shapes` under the key
//! `shapes`, each of those is a `Shape`, and so on. What the map does not lead to is `Other`. A list
//! that is added to a format, and may be long, needs a place here.

use crate::base::language::{Message, message};
use crate::engine::rules::{MAX_ACTIONS, MAX_CARS, MAX_RACES};
use crate::engine::track::limits;

/// One on every grid point of the largest sheet.
const MAX_PLACES: usize = (limits::SHEET_SIDE as usize + 1).pow(2);
/// A shape has at least two points.
const MAX_SHAPES: usize = limits::POINTS / 2;

/// What a list or an object is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FilePart {
    Track,
    Shapes,
    Shape,
    Points,
    /// Numbers, at most one for each point of a shape.
    PerPoint,
    Start,
    Places,
    Checkpoints,
    Gate,
    Areas,
    Tokens,
    Token,
    Decor,
    Piece,

    Race,
    Course,
    Players,
    Player,
    Cars,
    Actions,

    Championship,
    EarlierRaces,
    UpcomingTracks,

    Tournament,

    Settings,
    Setup,

    RecordsFile,
    Records,
    Record,

    /// It cannot hold an unknown field, and may be as long as the file allows.
    Unlimited,
    /// An unknown field, or a known one that is always small.
    Other,
}

impl FilePart {
    /// What this object has under `key`.
    pub fn field(self, key: &str) -> Self {
        match (self, key) {
            (Self::Track, "shapes") => Self::Shapes,
            (Self::Track, "start") => Self::Start,
            (Self::Track, "finish") => Self::Gate,
            (Self::Track, "checkpoints") => Self::Checkpoints,
            (Self::Track, "tokens") => Self::Tokens,
            (Self::Track, "decor") => Self::Decor,
            (Self::Shape, "points") => Self::Points,
            (Self::Shape, "widths" | "corners" | "straights") => Self::PerPoint,
            (Self::Start, "places") => Self::Places,
            (Self::Gate, "areas") => Self::Areas,
            (Self::Race | Self::Tournament, "track") => Self::Track,
            (Self::Race, "course") => Self::Course,
            (Self::Race | Self::Setup, "players") => Self::Players,
            (Self::Race, "actions") => Self::Actions,
            (Self::Player, "cars") => Self::Cars,
            (Self::Championship, "earlier") => Self::EarlierRaces,
            (Self::Championship, "race") => Self::Race,
            (Self::Championship, "upcoming") => Self::UpcomingTracks,
            (Self::Settings, "setup") => Self::Setup,
            (Self::RecordsFile, "records") => Self::Records,
            (Self::Token | Self::Piece, "at")
            | (Self::Course, "walls" | "slicks")
            | (Self::RecordsFile, "players" | "mistakes")
            | (Self::Record, "line")
            | (Self::Unlimited, _) => Self::Unlimited,
            _ => Self::Other,
        }
    }

    /// What each item of this list is.
    pub fn item(self) -> Self {
        match self {
            Self::Shapes => Self::Shape,
            Self::Checkpoints => Self::Gate,
            Self::Tokens => Self::Token,
            Self::Decor => Self::Piece,
            Self::Players => Self::Player,
            Self::EarlierRaces => Self::Race,
            Self::UpcomingTracks => Self::Track,
            Self::Records => Self::Record,
            Self::Points | Self::Places | Self::Areas | Self::Actions | Self::Unlimited => {
                Self::Unlimited
            }
            _ => Self::Other,
        }
    }

    /// Names the limit that this list is past, if it has so many `items`.
    pub fn check_length(self, items: usize) -> Result<(), Message> {
        let too_many_points = || message!("limit-points", limit = limits::POINTS);
        let refusal = match self {
            Self::Points | Self::PerPoint if items > limits::POINTS => too_many_points(),
            Self::Shapes | Self::Areas if items > MAX_SHAPES => too_many_points(),
            Self::Places if items > MAX_PLACES => {
                message!("limit-sheet", limit = limits::SHEET_SIDE)
            }
            Self::Checkpoints if items > limits::CHECKPOINTS => {
                message!("limit-checkpoints", limit = limits::CHECKPOINTS)
            }
            Self::Tokens if items > limits::TOKENS => {
                message!("limit-tokens", limit = limits::TOKENS)
            }
            Self::Decor if items > limits::DECOR => message!("limit-decor", limit = limits::DECOR),
            Self::Actions if items > MAX_ACTIONS => message!("limit-actions", limit = MAX_ACTIONS),
            Self::Players | Self::Cars if items > MAX_CARS => {
                message!("limit-cars", limit = MAX_CARS)
            }
            Self::EarlierRaces | Self::UpcomingTracks if items > MAX_RACES => {
                message!("limit-races", limit = MAX_RACES)
            }
            _ => return Ok(()),
        };
        Err(refusal)
    }
}
