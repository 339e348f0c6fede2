//! Two ways to tell what each pixel of a picture is.
//!
//! A picture from a paint program has a few flat colours, and [`flat_colours`] names them. In a
//! photo no two pixels are alike, and the paper in a shadow may be darker than the pen in the sun.
//! There [`ink`] compares each pixel only with the paper around it.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Bitmap;
use super::raster::Raster;

/// A picture is flat if this many shades
const FLAT_SHADES: usize = 8;
/// cover this much of it.
const FLAT_PERCENT: usize = 88;
/// So many of the commonest shades are considered for the palette.
const MAX_SHADES: usize = 40;
/// Shades that differ by no more are one colour.
const SAME_COLOUR: u32 = 110;

/// Colours that the eye could hardly tell apart.
struct Shade {
    /// The first of them in the picture.
    colour: [u8; 3],
    pixels: usize,
}

pub fn lightness([red, green, blue]: [u8; 3]) -> u8 {
    ((30 * u32::from(red) + 59 * u32::from(green) + 11 * u32::from(blue)) / 100) as u8
}

/// From 0 for the same colour to 765 for black and white.
pub fn difference(one: [u8; 3], other: [u8; 3]) -> u32 {
    (0..3).map(|channel| u32::from(one[channel].abs_diff(other[channel]))).sum()
}

/// How much darker each pixel is than the paper around it, from 0 to 1.
///
/// To see the bare paper, light areas are spread until they cover thin lines, and then shrunk back.
/// Broad dark areas, such as shadows and the table, come back as they were, and so count as paper.
pub fn ink(picture: &Bitmap) -> Raster<f32> {
    /// Paper counts as at least this light, or noise in a black area would be ink.
    const MIN_PAPER_LIGHTNESS: u8 = 40;

    let light = picture.map(lightness);
    let reach = picture.longer_side() / 100 + 1;
    let paper = light.spread(reach, u8::max).spread(reach, u8::min);
    light.zip(&paper, |own, paper| {
        f32::from(paper.saturating_sub(own)) / f32::from(paper.max(MIN_PAPER_LIGHTNESS))
    })
}

/// If nearly all of the picture is in a few colours: for each pixel, the number of the one that it
/// is nearest to. The commonest is 0.
pub fn flat_colours(picture: &Bitmap) -> Option<Raster<u8>> {
    let shades = commonest_first(picture);
    let covered: usize = shades.iter().take(FLAT_SHADES).map(|shade| shade.pixels).sum();
    if covered * 100 < picture.cells.len() * FLAT_PERCENT {
        return None;
    }

    let mut palette: Vec<[u8; 3]> = Vec::new();
    for Shade { colour, pixels } in shades.into_iter().take(MAX_SHADES) {
        let is_rare = pixels * 50 < picture.cells.len();
        let is_soft_edge = is_rare && is_between_main_colours(colour, &palette);
        let is_new = palette.iter().all(|&other| difference(colour, other) > SAME_COLOUR);
        if is_new && !is_soft_edge {
            palette.push(colour);
        }
    }
    Some(picture.map(|colour| {
        let nearest = (0..palette.len()).min_by_key(|&index| difference(colour, palette[index]));
        nearest.unwrap_or(0) as u8
    }))
}

/// Whether nearly all of a flat picture is its commonest colour, as when it has only lines on it.
pub fn is_line_drawing(flat_colours: &Raster<u8>) -> bool {
    let drawn = flat_colours.cells.iter().filter(|&&colour| colour != 0).count();
    drawn * 100 < flat_colours.cells.len() * 8
}

fn commonest_first(picture: &Bitmap) -> Vec<Shade> {
    let mut shades = BTreeMap::new();
    for &colour in &picture.cells {
        let rounded = colour.map(|channel| channel / 16);
        shades.entry(rounded).or_insert(Shade { colour, pixels: 0 }).pixels += 1;
    }
    let mut shades: Vec<Shade> = shades.into_values().collect();
    shades.sort_by_key(|shade| Reverse(shade.pixels));
    shades
}

/// Whether it is a mix of the first two colours: to go from one to the other by it is no detour.
fn is_between_main_colours(colour: [u8; 3], palette: &[[u8; 3]]) -> bool {
    const MAX_DETOUR: u32 = 24;
    let &[first, second, ..] = palette else { return false };
    difference(first, colour) + difference(colour, second) < difference(first, second) + MAX_DETOUR
}
