//! Pages at true scale, and their export as PDF, SVG and PNG.

mod layout;
mod pages;
mod paper;
mod pdf;
mod pdf_fonts;
mod picture;

pub use pages::{Page, Printout};
pub use paper::{Paper, SquareSize};
pub use picture::{to_png, to_svg};

use crate::draw::{self, Medium, Style};
use crate::language::Language;
use crate::rules::Race;
use crate::scene::{Frame, Scene};
use crate::track::Course;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Options {
    pub paper: Paper,
    pub square: SquareSize,
    pub language: Language,
}

/// What is printed.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    Track(&'a Course),
    /// With its trails and cars.
    Race(&'a Race),
}

impl<'a> Subject<'a> {
    fn course(self) -> &'a Course {
        match self {
            Self::Track(course) => course,
            Self::Race(race) => race.contest().course(),
        }
    }

    fn draw(self, extent: Frame, medium: Medium, language: Language) -> Scene {
        let style = Style::new(medium, language);
        match self {
            Self::Track(course) => draw::track(course, extent, style),
            Self::Race(race) => draw::race(race, extent, style),
        }
    }
}

#[cfg(test)]
mod tests;
