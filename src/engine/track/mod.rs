//! A [`Track`] is a draft: editable, and perhaps unfinished. A [`Course`] is made from it, with
//! the exact outline that the rules consult.

mod band;
mod course;
mod curve;
mod draft;
mod gate;
pub mod layout;
pub mod limits;
mod outline;
mod shape;
mod token;
mod tracing;

pub use course::Course;
pub use draft::{CheckpointOrder, SheetSize, Start, Track};
pub use gate::Gate;
pub use outline::Outline;
pub use shape::{Shape, ShapeKind, Width};
pub use token::{Token, TokenKind};
pub use tracing::Tracing;

#[cfg(test)]
mod tests;
