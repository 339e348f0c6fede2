//! Sorts the pixels of a picture into a few colours.
//!
//! A picture from a paint program has a few flat colours, and soft edges between them. Its palette
//! is its commonest shades, less those that are nearly alike. A photo can be sorted in the same
//! way, but there the border between two colours may be no more than a change in the light.

use std::cmp::Reverse;

use super::Bitmap;
use super::raster::Raster;

/// A picture is flat if this many shades
const FLAT_SHADES: usize = 8;
/// cover this much of it.
const FLAT_PERCENT: usize = 85;
/// Into so many steps each of red, green and blue is divided: to see whether the light changes,
const FINE_LEVELS: usize = 64;
/// and to find the main colours.
const COARSE_LEVELS: usize = 16;
/// So many of the commonest shades are considered for the palette.
const MAX_SHADES: usize = 40;

/// Colours that the eye could hardly tell apart.
#[derive(Clone)]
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

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PictureStyle {
    /// Areas in a few flat colours.
    Painted,
    /// Thin lines on a flat ground.
    Lines,
    /// Or anything else with shading or texture.
    Photo,
}

impl PictureStyle {
    pub fn of(picture: &Bitmap) -> Self {
        if !is_flat(picture) {
            Self::Photo
        } else if is_line_drawing(picture) {
            Self::Lines
        } else {
            Self::Painted
        }
    }
}

/// Whether nearly all of the picture is in a few colours.
fn is_flat(picture: &Bitmap) -> bool {
    let shades = commonest_first(picture, FINE_LEVELS);
    let covered: usize = shades.iter().take(FLAT_SHADES).map(|shade| shade.pixels).sum();
    covered * 100 >= picture.cells.len() * FLAT_PERCENT
}

/// For each pixel, the number of the main colour that it is nearest to. The commonest is 0. Shades
/// whose [`difference`] is within `tolerance` are one colour.
pub fn main_colours(picture: &Bitmap, tolerance: u32) -> Raster<u8> {
    let shades = commonest_first(picture, COARSE_LEVELS);
    let mut palette: Vec<[u8; 3]> = Vec::new();
    for Shade { colour, pixels } in shades.into_iter().take(MAX_SHADES) {
        let is_rare = pixels * 50 < picture.cells.len();
        let is_soft_edge = is_rare && is_between_main_colours(colour, &palette);
        let is_new = palette.iter().all(|&other| difference(colour, other) > tolerance);
        if is_new && !is_soft_edge {
            palette.push(colour);
        }
    }
    picture.map(|colour| {
        let nearest = (0..palette.len()).min_by_key(|&index| difference(colour, palette[index]));
        nearest.unwrap_or(0) as u8
    })
}

/// Whether nearly all of a picture is its commonest colour, as when it has only lines on it.
fn is_line_drawing(picture: &Bitmap) -> bool {
    let ground = commonest_first(picture, COARSE_LEVELS)[0].colour;
    let drawn = picture.cells.iter().filter(|&&colour| difference(colour, ground) > 40).count();
    drawn * 100 < picture.cells.len() * 8
}

fn commonest_first(picture: &Bitmap, levels: usize) -> Vec<Shade> {
    let mut shades: Vec<Option<Shade>> = vec![None; levels.pow(3)];
    for &colour in &picture.cells {
        let [red, green, blue] = colour.map(|channel| usize::from(channel) * levels / 256);
        let shade = &mut shades[(red * levels + green) * levels + blue];
        shade.get_or_insert(Shade { colour, pixels: 0 }).pixels += 1;
    }
    let mut shades: Vec<Shade> = shades.into_iter().flatten().collect();
    shades.sort_by_key(|shade| Reverse(shade.pixels));
    shades
}

/// Whether it is a mix of the first two colours.
fn is_between_main_colours(colour: [u8; 3], palette: &[[u8; 3]]) -> bool {
    const STEPS: u32 = 16;
    const TOLERANCE: u32 = 60;

    let &[first, second, ..] = palette else { return false };
    (0..=STEPS).any(|step| {
        let mixed =
            |it: usize| u32::from(first[it]) * step + u32::from(second[it]) * (STEPS - step);
        difference(colour, [0, 1, 2].map(|channel| (mixed(channel) / STEPS) as u8)) < TOLERANCE
    })
}
