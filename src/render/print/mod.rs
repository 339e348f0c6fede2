//! Pages at true scale, and their export as PDF, SVG and PNG.
//!
//! A [`Printout`] is a list of pages, each a scene in millimetres. It is laid out from tracks or
//! races and from [`PrintOptions`]: first their sheets, then the handouts that go with them. The
//! window's preview and the PDF both show those same scenes. Nothing here reads a file or runs the
//! solver, so the same input always gives the same pages.

mod certificate;
mod handouts;
mod options;
mod page_flow;
mod paper;
mod pdf;
mod picture;
mod printable;
mod printout;
mod progress;
mod remembered;
mod sheets;
mod tournament;
mod typesetter;
mod vector_table;
mod worksheet;

pub use certificate::Honours;
pub use options::{Handout, PrintOptions};
pub use paper::{Length, Paper, SquareSize};
pub use pdf::OnOpening;
pub use picture::{to_png, to_svg};
pub use printable::{PrintItem, Printable};
pub use printout::{Page, Printout};
pub use progress::{PrintError, PrintProgress};
pub use sheets::page_borders;
pub use worksheet::SetPart;

#[cfg(test)]
mod tests;
