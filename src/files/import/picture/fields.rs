//! Parts a picture into fields, and says which of them look most like a road.

use std::collections::BTreeMap;

use super::raster::Raster;

/// Patches of one colour that only a line across parts from each other.
pub struct Field {
    pub pixels: Vec<usize>,
    /// How many sides of its pixels face something else, and how many of those the picture's edge.
    edge: usize,
    rim: usize,
}

impl Field {
    /// In pixels. Edges along pixels are longer than the smooth line by about this factor.
    pub fn width(&self) -> f64 {
        2.0 * self.pixels.len() as f64 / (self.edge as f64 / 1.2)
    }

    /// A road is large, long for its width, and keeps off the picture's edge.
    pub fn likeness(&self) -> f64 {
        let area = self.pixels.len() as f64;
        let length = area / (self.width() * self.width());
        area * length.min(25.0) * if 6 * self.rim > self.edge { 0.05 } else { 1.0 }
    }

    fn absorb(&mut self, other: &mut Self) {
        self.pixels.append(&mut other.pixels);
        (self.edge, self.rim) = (self.edge + other.edge, self.rim + other.rim);
    }
}

/// `colours` has none for ink. A line across may be up to twice `reach` pixels thick.
pub fn fields(colours: &Raster<Option<u8>>, reach: usize) -> Vec<Field> {
    let thinnest = (colours.longer_side() as f64 / 110.0).max(1.5);
    let field = |pixels: Vec<usize>| {
        let colour = colours.cells[pixels[0]];
        let rim = pixels.iter().map(|&index| 4 - colours.neighbours(index).count()).sum();
        let edge: usize = pixels
            .iter()
            .map(|&index| {
                colours.neighbours(index).filter(|&next| colours.cells[next] != colour).count()
            })
            .sum();
        Field { pixels, edge: edge + rim, rim }
    };
    let large = colours
        .patches(|colour| colour.is_some())
        .into_iter()
        .filter(|pixels| pixels.len() * 2000 > colours.cells.len());
    let mut fields: Vec<Field> =
        large.map(field).filter(|field| field.width() > thinnest).collect();

    let widths: Vec<f64> = fields.iter().map(Field::width).collect();
    let mut owners: Vec<usize> = (0..fields.len()).collect();
    for ((one, other), length) in contacts(colours, &fields, reach) {
        let (narrower, wider) = (widths[one].min(widths[other]), widths[one].max(widths[other]));
        let (from, to) = (owners[other], owners[one]);
        // A ring that is cut twice meets its other half in two places.
        if from != to
            && (0.5 * narrower..5.0 * wider).contains(&(length as f64))
            && wider < 3.0 * narrower
            && fields[one].rim + fields[other].rim == 0
        {
            let Ok([kept, gone]) = fields.get_disjoint_mut([to, from]) else { continue };
            kept.absorb(gone);
            owners.iter_mut().filter(|owner| **owner == from).for_each(|owner| *owner = to);
        }
    }
    fields.retain(|field| !field.pixels.is_empty());
    fields.sort_by(|a, b| b.likeness().total_cmp(&a.likeness()));
    fields
}

/// For two fields of one colour, along how many pixels they meet once each has grown by `reach`.
fn contacts(
    colours: &Raster<Option<u8>>,
    fields: &[Field],
    reach: usize,
) -> BTreeMap<(usize, usize), usize> {
    let colour_of = |field: usize| colours.cells[fields[field].pixels[0]];
    let mut contacts = BTreeMap::new();
    let mut kinds: Vec<Option<u8>> = (0..fields.len()).map(colour_of).collect();
    kinds.sort_unstable();
    for same in kinds.chunk_by(PartialEq::eq).filter(|same| same.len() > 1) {
        let (mut owners, mut front) = (vec![None; colours.cells.len()], Vec::new());
        for field in (0..fields.len()).filter(|&field| colour_of(field) == same[0]) {
            fields[field].pixels.iter().for_each(|&index| owners[index] = Some(field as u16));
            front.extend(&fields[field].pixels);
        }
        for _ in 0..=reach {
            for index in std::mem::take(&mut front) {
                for next in colours.neighbours(index) {
                    match (owners[index], owners[next]) {
                        (own, None) => {
                            owners[next] = own;
                            front.push(next);
                        }
                        (Some(own), Some(other)) if own < other => {
                            *contacts.entry((own.into(), other.into())).or_insert(0) += 1;
                        }
                        _ => {}
                    }
                }
            }
        }
    }
    contacts
}
