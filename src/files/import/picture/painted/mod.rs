//! Looks for a road that has a colour of its own, as a paint program's bucket would.
//!
//! [`fields`] gathers the pixels of each colour into fields, and ranks those by how like a road
//! they are. [`marks`] paints over the start line and whatever else lies on the best of them.
//!
//! A picture of this kind consists of its borders between colours. A road explains those that lie
//! on it or along its edge, and is trusted if its own edge is such a border all round.

mod fields;
mod marks;

use std::ops::Range;

use super::Bitmap;
use super::candidate::{RoadCandidate, RoadCandidates, RoadPart, ramp};
use super::colours::{self, PictureStyle, difference};
use super::mask::Mask;
use super::raster::Raster;
use crate::files::import::progress::{ImportCancelled, ProgressSpan};
use crate::files::import::reading::GUESS_TRUST;

/// Shades that differ by no more are one colour. The second tells a black road from dark grass.
const TOLERANCES: [u32; 2] = [110, 40];
/// With each, so many of the fields that are most like a road are traced.
const FIELDS_TO_TRACE: usize = 3;
/// Across a true border the colour changes by this much within a few pixels. Light fades slowly.
const MIN_CONTRAST: u32 = 30;
/// The share of a road's edge that is a true border, from no trust to full trust.
const SHARP_SHARES: Range<f64> = 0.6..0.9;
/// Of a band, in its widths.
const MIN_LENGTH: f64 = 10.0;
const MAX_SWELLING: f64 = 3.0;

pub fn propose(
    picture: &Bitmap,
    style: PictureStyle,
    candidates: &mut RoadCandidates,
    progress: ProgressSpan,
) -> Result<(), ImportCancelled> {
    let side = picture.longer_side();
    let near = side / 150 + 2;
    let mut last_colours = None;
    for (attempt, tolerance) in TOLERANCES.into_iter().enumerate() {
        let progress = progress.begin_part(attempt, TOLERANCES.len())?;
        let colours = colours::main_colours(picture, tolerance);
        if candidates.are_convincing() || last_colours.as_ref() == Some(&colours) {
            break;
        }
        let borders = borders(picture, &colours);
        let near_border = borders.grown(near);
        let mut fields = fields::ranked(&colours, side / 70 + 1, progress.part(0.0, 0.3))?;
        if let Some([x, y]) = candidates.chosen_pixel {
            let index = y as usize * picture.width + x as usize;
            fields.retain(|field| field.pixels.contains(&index));
        } else {
            fields.retain(|field| !field.is_surroundings(&colours));
        }

        for (index, field) in fields.iter().take(FIELDS_TO_TRACE).enumerate() {
            progress.part(0.3, 1.0).begin_part(index, FIELDS_TO_TRACE)?;
            let (area, lines) = marks::painted_over(picture, &colours, field);
            let edge = area.edge();
            let mut road = RoadCandidate {
                region: area.region(),
                part: RoadPart::Area,
                lines,
                explained: borders.share_in(&area.grown(near)),
                trust: ramp(edge.share_in(&near_border), SHARP_SHARES),
                area,
            };
            road.trust *= trust_in_shape(&road, style, colours.cells[field.pixels[0]]);
            candidates.add(road);
        }
        last_colours = Some(colours);
    }
    Ok(())
}

/// Any patch of colour has a sharp edge, and so may a shadow or the page itself.
fn trust_in_shape(road: &RoadCandidate, style: PictureStyle, colour: u8) -> f64 {
    let is_band = road.length_in_widths() > MIN_LENGTH && road.swelling() < MAX_SWELLING;
    // The commonest colour is more often the paper than the road.
    let is_ground = colour == 0;
    let is_paper = is_ground && style == PictureStyle::Lines;
    let is_suspect = is_ground || style == PictureStyle::Photo;
    let is_sound = if road.has_infield() {
        is_band || !is_suspect
    } else {
        // A piece of a circuit, or its infield, leaves much unexplained.
        road.length_in_widths() > MIN_LENGTH / 2.0 && road.explained > 0.75 && !is_suspect
    };
    match style {
        _ if is_sound && !is_paper => 1.0,
        PictureStyle::Photo if !is_band => 0.0,
        _ => GUESS_TRUST,
    }
}

/// The pixels at which one colour gives way sharply to another, to the right or below.
fn borders(picture: &Bitmap, colours: &Raster<u8>) -> Mask {
    let last = picture.cells.len() - 1;
    let is_border = |index: usize, step: usize| {
        let before = picture.cells[index.saturating_sub(2 * step)];
        let after = picture.cells[(index + 3 * step).min(last)];
        colours.cells[index] != colours.cells[(index + step).min(last)]
            && difference(before, after).max(difference(before, picture.cells[index]))
                > MIN_CONTRAST
    };
    let cells = (0..=last).map(|index| is_border(index, 1) || is_border(index, picture.width));
    picture.with_cells(cells.collect())
}
