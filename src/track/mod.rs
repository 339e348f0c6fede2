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

pub use course::Course;
pub use draft::{CheckpointOrder, SheetSize, Start, Track};
pub use gate::Gate;
pub use outline::Outline;
pub use shape::{Shape, ShapeKind, Width};
pub use token::{Token, TokenKind};

#[cfg(test)]
mod tests;
