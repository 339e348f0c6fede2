//! Tracks: what their authors draw, and what the rules make of it.
//!
//! A [`Track`] is a draft: editable, and perhaps unfinished. A [`Course`] is made from it, with the
//! exact [`Outline`] that the rules consult. [`limits`] says how large a track may be, and [`layout`]
//! finds good places for its lines, start places and tokens.

mod course;
mod draft;
mod gate;
pub mod layout;
pub mod limits;
mod look;
mod node;
mod outline;
mod pair;
mod shape;
mod token;
mod tracing;

pub use course::Course;
pub use draft::{CheckpointOrder, SheetSize, Start, Track};
pub use gate::Gate;
pub use look::{Decor, DecorKind, TrackTheme, Verge};
pub use node::Node;
pub use outline::Outline;
pub use pair::{Notation, Pair};
pub use shape::{Shape, ShapeKind, Width};
pub use token::{Token, TokenKind};
pub use tracing::Tracing;
