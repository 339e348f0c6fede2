//! Pages at true scale, and their export as PDF, SVG and PNG.

mod form;
mod handouts;
mod options;
mod paper;
mod pdf;
mod pdf_fonts;
mod picture;
mod printout;
mod sheets;
mod subject;
mod typesetter;

pub use options::{Handout, PrintOptions};
pub use paper::{Length, Paper, SquareSize};
pub use picture::{to_png, to_svg};
pub use printout::{Page, Printout};
pub use sheets::page_borders;
pub use subject::{PrintItem, Printable};

#[cfg(test)]
mod tests;
