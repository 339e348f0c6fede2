//! Traces the road that a field of pixels stands for.
//!
//! The field lacks whatever was drawn on the road. A narrow gap that runs from one side to the
//! other is a line across, such as the start line: it is noted and filled. Small holes are arrows,
//! numbers and specks, and are filled too. Larger holes stay, as islands.

use std::cmp::Reverse;

use super::Bitmap;
use super::colours::difference;
use super::fields::PixelField;
use super::line_across::line_across;
use super::raster::Raster;
use crate::base::geometry::{Bounds, Point, Polygon, Region, SQUARE, Segment};
use crate::files::import::progress::{ImportCancelled, ProgressSpan};

/// A line across is at most twice this share of the road's width thick.
const HALF_A_LINE: f64 = 0.3;
/// An island covers at least this share of a square that is as wide as the road.
const MIN_ISLAND: f64 = 0.12;

/// Each pixel of the picture is a square here.
pub struct TracedRoad {
    pub region: Region,
    /// The lines across it, the boldest first.
    pub lines: Vec<Segment>,
}

impl TracedRoad {
    /// The ink was thickened by `thickening` pixels, which the field has lost all round.
    pub fn new(
        picture: &Bitmap,
        field: &PixelField,
        thickening: usize,
        progress: ProgressSpan,
    ) -> Result<Self, ImportCancelled> {
        let mut is_road = picture.map(|_| false);
        is_road.set(&field.pixels);
        let lines = fill_lines_across(&mut is_road, picture, field, thickening);

        progress.report(0.4)?;
        let mut is_road = is_road.grown(thickening);
        let width = field.width();
        for hole in is_road.patches(|is_road| !is_road) {
            if (hole.len() as f64) < MIN_ISLAND * width * width {
                is_road.set(&hole);
            }
        }

        progress.report(0.7)?;
        Ok(Self { region: region_of(&is_road), lines })
    }

    pub fn is_circuit(&self) -> bool {
        self.region.banks().is_some_and(|(_, infield)| infield.is_some())
    }
}

/// Returns the lines, the boldest first.
fn fill_lines_across(
    is_road: &mut Raster<bool>,
    picture: &Bitmap,
    field: &PixelField,
    thickening: usize,
) -> Vec<Segment> {
    let width = field.width();
    let without_gaps = is_road.closed(thickening + (HALF_A_LINE * width) as usize + 2);
    let is_gap = without_gaps.zip(is_road, |is_closed, is_road| is_closed && !is_road);
    let mut found = Vec::new();
    for gap in is_gap.patches(|is_gap| is_gap) {
        if let Some(line) = line_across(is_road, &gap, width) {
            found.push((line, gap));
        }
    }

    let road_colour = picture.cells[field.pixels[field.pixels.len() / 2]];
    found.sort_by_cached_key(|(_, gap)| Reverse(mean_difference(picture, gap, road_colour)));
    let mut lines = Vec::new();
    for (line, gap) in found {
        is_road.set(&gap);
        lines.push(line);
    }
    lines
}

fn mean_difference(picture: &Bitmap, pixels: &[usize], colour: [u8; 3]) -> u64 {
    let differences = pixels.iter().map(|&index| difference(picture.cells[index], colour));
    differences.map(u64::from).sum::<u64>() / pixels.len() as u64
}

/// The union of a rectangle for each run of set pixels in a row.
fn region_of(is_set: &Raster<bool>) -> Region {
    let corner = |x: usize, y: usize| Point::new(x as i32 * SQUARE, y as i32 * SQUARE);
    let mut rectangles = Vec::new();
    for (y, row) in is_set.cells.chunks(is_set.width).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(PartialEq::eq) {
            if run[0] {
                let bounds = Bounds::between(corner(x, y), corner(x + run.len(), y + 1));
                rectangles.push(Polygon::from(bounds));
            }
            x += run.len();
        }
    }
    Region::covered_by(&rectangles)
}
