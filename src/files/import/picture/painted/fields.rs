//! Splits a picture into fields, and ranks them by how like a road they are.
//!
//! A field begins as a connected patch of one colour. Lines across a road cut it into several
//! patches, and those must be joined again, while the road and its infield must stay apart. The
//! length of their border tells which is which. All patches are grown until they meet. Two parts of
//! a road then touch for about the road's width, but a road and its infield for a whole lap.

use std::collections::{BTreeMap, BTreeSet};

use crate::files::import::picture::raster::Raster;
use crate::files::import::progress::{ImportCancelled, ProgressSpan};

/// An edge that goes in steps of pixels is about this much longer than the smooth line.
const STAIRCASE_FACTOR: f64 = 1.2;
/// A patch that covers less than one part in so many of the picture is a speck.
const SPECK_PARTS: usize = 2000;
/// A patch that is narrower than one part in so many of the picture is a line.
const LINE_PARTS: f64 = 110.0;

pub struct PixelField {
    pub pixels: Vec<usize>,
    /// How many sides of its pixels face something else.
    edge: usize,
    /// How many of those lie on the picture's own edge.
    edge_on_frame: usize,
}

/// The field that is most like a road comes first. A line across the road may be
/// up to twice `reach` pixels thick.
pub fn ranked(
    colours: &Raster<u8>,
    reach: usize,
    progress: ProgressSpan,
) -> Result<Vec<PixelField>, ImportCancelled> {
    let min_width = (colours.longer_side() as f64 / LINE_PARTS).max(1.5);
    let mut fields = Vec::new();
    for patch in colours.patches(|_| true) {
        if patch.len() * SPECK_PARTS > colours.cells.len() {
            fields.push(PixelField::new(patch, colours));
        }
    }
    fields.retain(|field| field.width() > min_width);

    let borders = borders(colours, &fields, reach, progress.part(0.5, 1.0))?;
    join_across_lines(&mut fields, borders);
    fields.sort_by(|a, b| b.road_score().total_cmp(&a.road_score()));
    Ok(fields)
}

impl PixelField {
    fn new(pixels: Vec<usize>, colours: &Raster<u8>) -> Self {
        let colour = colours.cells[pixels[0]];
        let mut edge = 0;
        let mut edge_on_frame = 0;
        for &index in &pixels {
            let alike = colours.neighbours(index).filter(|&next| colours.cells[next] == colour);
            edge += 4 - alike.count();
            edge_on_frame += 4 - colours.neighbours(index).count();
        }
        Self { pixels, edge, edge_on_frame }
    }

    /// In pixels. A band's area is its width times its length, and its edge is twice its length.
    pub fn width(&self) -> f64 {
        2.0 * self.pixels.len() as f64 / (self.edge as f64 / STAIRCASE_FACTOR)
    }

    /// Whether it lies along most of the picture's edge.
    pub fn is_surroundings(&self, colours: &Raster<u8>) -> bool {
        self.edge_on_frame > (colours.width + colours.height) * 3 / 2
    }

    /// A road is large, long for its width, and keeps off the picture's edge.
    fn road_score(&self) -> f64 {
        /// To be longer still makes it no more likely.
        const AMPLE_LENGTH: f64 = 25.0;

        let area = self.pixels.len() as f64;
        let length_in_widths = area / (self.width() * self.width());
        let score = area * length_in_widths.min(AMPLE_LENGTH);
        let lies_along_frame = 6 * self.edge_on_frame > self.edge;
        if lies_along_frame { score * 0.05 } else { score }
    }

    /// Leaves `other` without pixels.
    fn absorb(&mut self, other: &mut Self) {
        self.pixels.append(&mut other.pixels);
        self.edge += other.edge;
        self.edge_on_frame += other.edge_on_frame;
    }
}

/// For two fields by their indices, the lower first: along how many pixels they touch.
type BorderLengths = BTreeMap<(usize, usize), usize>;

/// Joins the fields that are about equally wide, and touch for about that width.
fn join_across_lines(fields: &mut Vec<PixelField>, borders: BorderLengths) {
    let widths: Vec<f64> = fields.iter().map(PixelField::width).collect();
    // For each field, the one that has its pixels by now.
    let mut owners: Vec<usize> = (0..fields.len()).collect();
    for ((one, other), length) in borders {
        let narrower = widths[one].min(widths[other]);
        let wider = widths[one].max(widths[other]);
        // The upper bound is generous, as a ring that is cut twice meets its other half twice.
        let touch_end_to_end = (0.5 * narrower..5.0 * wider).contains(&(length as f64));
        let keep_off_frame = fields[one].edge_on_frame + fields[other].edge_on_frame == 0;
        if !(touch_end_to_end && wider < 3.0 * narrower && keep_off_frame) {
            continue;
        }
        let kept = owners[one];
        let absorbed = owners[other];
        // This fails if the two are one field already.
        if let Ok([kept_field, absorbed_field]) = fields.get_disjoint_mut([kept, absorbed]) {
            kept_field.absorb(absorbed_field);
            for owner in owners.iter_mut().filter(|owner| **owner == absorbed) {
                *owner = kept;
            }
        }
    }
    fields.retain(|field| !field.pixels.is_empty());
}

/// Where fields of the same colour touch, once each has grown by `reach`.
fn borders(
    colours: &Raster<u8>,
    fields: &[PixelField],
    reach: usize,
    progress: ProgressSpan,
) -> Result<BorderLengths, ImportCancelled> {
    let colour_of = |field: usize| colours.cells[fields[field].pixels[0]];
    let used_colours: BTreeSet<u8> = (0..fields.len()).map(colour_of).collect();
    let mut borders = BorderLengths::new();
    for (index, &colour) in used_colours.iter().enumerate() {
        progress.begin_part(index, used_colours.len())?;
        let group: Vec<usize> = (0..fields.len()).filter(|&it| colour_of(it) == colour).collect();
        if group.len() > 1 {
            borders.extend(borders_within(&group, fields, colours, reach));
        }
    }
    Ok(borders)
}

/// Grows the fields of `group` a pixel at a time. A free pixel goes to the first that reaches it.
fn borders_within(
    group: &[usize],
    fields: &[PixelField],
    colours: &Raster<u8>,
    reach: usize,
) -> BorderLengths {
    // Specks are no fields, so there are few enough for a `u16`.
    let mut owners: Vec<Option<u16>> = vec![None; colours.cells.len()];
    let mut front = Vec::new();
    for &field in group {
        for &index in &fields[field].pixels {
            owners[index] = Some(field as u16);
            front.push(index);
        }
    }

    let mut borders = BorderLengths::new();
    for _ in 0..=reach {
        for index in std::mem::take(&mut front) {
            for next in colours.neighbours(index) {
                match (owners[index], owners[next]) {
                    (own, None) => {
                        owners[next] = own;
                        front.push(next);
                    }
                    (Some(own), Some(other)) if own < other => {
                        *borders.entry((own.into(), other.into())).or_insert(0) += 1;
                    }
                    _ => {}
                }
            }
        }
    }
    borders
}
