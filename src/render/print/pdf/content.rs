//! The marks of one page, in the drawing language of PDF.
//!
//! That language puts the operands first and the operator last. These are the ones that we use:
//! `m` and `l` move and draw a line, `h` closes a path, `f` fills it, `S` strokes it, and `W n`
//! crops to it. `rg`, `RG` and `w` set the colour of fills, the colour of lines and their width.
//! `q` and `Q` save and restore all that. Between `BT` and `ET`, `Tf` picks a font, `Td` steps to
//! a glyph and `Tj` shows it. Lengths are in points, from the bottom left corner of the page.

use std::fmt::{self, Write};

use super::copied_text;
use super::fonts::{EmbeddedFont, EmbeddedFonts};
use crate::render::print::Page;
use crate::render::scene::{Colour, Glyph, Label, Mark, Millimetres, Path, Scene, Spot};

const POINTS_PER_MILLIMETRE: f32 = 72.0 / 25.4;
const ROUND_ENDS_AND_CORNERS: &str = "1 J 1 j\n";

pub fn of(page: &Page, fonts: &EmbeddedFonts) -> String {
    let content = ROUND_ENDS_AND_CORNERS.to_owned();
    let mut writer = ContentWriter { page_height: page.size.y, fonts, content };
    // Writing to a string cannot fail.
    _ = writer.scene(&page.scene);
    writer.content
}

struct ContentWriter<'a> {
    page_height: f32,
    fonts: &'a EmbeddedFonts,
    content: String,
}

impl ContentWriter<'_> {
    fn scene(&mut self, scene: &Scene<Millimetres>) -> fmt::Result {
        for mark in scene.marks() {
            match mark {
                Mark::Fill { rings, colour } => self.fill(rings, *colour)?,
                Mark::Stroke { paths, width, colour } => self.stroke(paths, *width, *colour)?,
                // As text, icons would turn up as rubbish in a search. Our glyphs stand upright.
                Mark::Text(label) if label.face.is_icons() || label.is_turned() => {
                    self.fill(&label.outlines(), label.colour)?;
                }
                Mark::Text(label) => self.label(label)?,
                Mark::Cropped { frame, scene } => {
                    writeln!(self.content, "q")?;
                    self.path(&frame.corners())?;
                    writeln!(self.content, "h W n")?;
                    self.scene(scene)?;
                    writeln!(self.content, "Q")?;
                }
            }
        }
        Ok(())
    }

    fn fill(&mut self, rings: &[Path<Millimetres>], colour: Colour) -> fmt::Result {
        if rings.is_empty() {
            return Ok(());
        }
        self.colour(colour, "rg")?;
        for ring in rings {
            self.path(ring)?;
        }
        writeln!(self.content, "h f")
    }

    fn stroke(&mut self, paths: &[Path<Millimetres>], width: f32, colour: Colour) -> fmt::Result {
        self.colour(colour, "RG")?;
        writeln!(self.content, "{} w", in_points(width))?;
        for path in paths {
            self.path(path)?;
            writeln!(self.content, "S")?;
        }
        Ok(())
    }

    fn label(&mut self, label: &Label<Millimetres>) -> fmt::Result {
        for run in copied_text::glyphs(label).chunk_by(|a, b| a.typeface == b.typeface) {
            if let Some(font) = self.fonts.get(&run[0].typeface) {
                self.colour(label.colour, "rg")?;
                writeln!(self.content, "BT /{} {} Tf", font.id.0, in_points(label.size))?;
                // Steps repeat, and so compress far better than positions do.
                let mut pen = [0.0, 0.0];
                for glyph in run {
                    let [x, y] = self.position(glyph.at);
                    write!(self.content, "{} {} Td ", rounded(x - pen[0]), rounded(y - pen[1]))?;
                    pen = [x, y];
                    self.glyph(glyph, font)?;
                }
                writeln!(self.content, "ET")?;
            } else {
                let rings: Vec<_> =
                    run.iter().flat_map(|glyph| glyph.outline(label.size)).collect();
                self.fill(&rings, label.colour)?;
            }
        }
        Ok(())
    }

    fn glyph(&mut self, glyph: &Glyph<Millimetres>, font: &EmbeddedFont) -> fmt::Result {
        let Some(embedded) = font.glyphs.get(&glyph.id) else { return Ok(()) };
        if glyph.text == embedded.text {
            return writeln!(self.content, "<{:04X}> Tj", embedded.code);
        }
        // Some characters share a glyph, such as the Persian and the Arabic yeh within a word.
        write!(self.content, "/Span <</ActualText <FEFF")?;
        for unit in glyph.text.encode_utf16() {
            write!(self.content, "{unit:04X}")?;
        }
        writeln!(self.content, ">>> BDC <{:04X}> Tj EMC", embedded.code)
    }

    fn path(&mut self, path: &[Spot<Millimetres>]) -> fmt::Result {
        for (index, &spot) in path.iter().enumerate() {
            let [x, y] = self.position(spot);
            let operator = if index == 0 { "m" } else { "l" };
            writeln!(self.content, "{x} {y} {operator}")?;
        }
        Ok(())
    }

    fn position(&self, spot: Spot<Millimetres>) -> [f32; 2] {
        [in_points(spot.x), in_points(self.page_height - spot.y)]
    }

    fn colour(&mut self, colour: Colour, operator: &str) -> fmt::Result {
        for channel in [colour.red, colour.green, colour.blue] {
            write!(self.content, "{} ", f32::from(channel) / 255.0)?;
        }
        writeln!(self.content, "{operator}")
    }
}

fn in_points(millimetres: f32) -> f32 {
    rounded(millimetres * POINTS_PER_MILLIMETRE)
}

/// To a hundredth of a point, which is finer than any printer and keeps the file small.
fn rounded(points: f32) -> f32 {
    // Adding zero takes the sign off a negative zero.
    (points * 100.0).round() / 100.0 + 0.0
}
