//! Pictures with a pixel for each grid point, a red start and a blue finish.
//!
//! Such a picture is a text grid in another form, so it is written out as one. All its other pixels
//! are dark or light. Either may be the road: it is the one that the start mostly borders on,
//! unless the user has chosen a pixel.

use std::iter;

use super::Bitmap;
use super::colours::{difference, lightness};
use super::raster::Raster;
use crate::engine::track::limits;

/// The sheet is one square larger than the map.
const MAX_SIDE: usize = limits::SHEET_SIDE as usize - 1;

#[derive(Clone, Copy, PartialEq, Eq)]
enum MapPixel {
    Red,
    Blue,
    Dark,
    Light,
    /// No map has this.
    OtherColour,
}

/// There is none if the picture is no such map.
pub fn as_text_grid(picture: &Bitmap, chosen_pixel: Option<[f64; 2]>) -> Option<String> {
    if picture.longer_side() > MAX_SIDE {
        return None;
    }
    let map = picture.map(MapPixel::of);
    let has = |pixel| map.cells.contains(&pixel);
    if !has(MapPixel::Red) || !has(MapPixel::Blue) || has(MapPixel::OtherColour) {
        return None;
    }

    let road = match chosen_pixel.and_then(|place| map.at(place)) {
        Some(shade @ (MapPixel::Dark | MapPixel::Light)) => shade,
        _ => shade_around_start(&map),
    };
    let character = |&pixel: &MapPixel| match pixel {
        MapPixel::Red => 's',
        MapPixel::Blue => 'g',
        _ if pixel == road => '.',
        _ => 'x',
    };
    let mut text = format!("dim: {} {}", map.height, map.width);
    for row in map.cells.chunks(map.width) {
        text.extend(iter::once('\n').chain(row.iter().map(character)));
    }
    Some(text)
}

impl MapPixel {
    fn of(colour: [u8; 3]) -> Self {
        let grey = lightness(colour);
        if difference(colour, [255, 0, 0]) < 120 {
            Self::Red
        } else if difference(colour, [0, 0, 255]) < 120 {
            Self::Blue
        } else if difference(colour, [grey; 3]) > 60 {
            Self::OtherColour
        } else if grey < 128 {
            Self::Dark
        } else {
            Self::Light
        }
    }
}

fn shade_around_start(map: &Raster<MapPixel>) -> MapPixel {
    let count_around_start = |shade: MapPixel| {
        let starts = (0..map.cells.len()).filter(|&index| map.cells[index] == MapPixel::Red);
        let around = starts.flat_map(|index| map.neighbours(index));
        around.filter(|&index| map.cells[index] == shade).count()
    };
    if count_around_start(MapPixel::Dark) > count_around_start(MapPixel::Light) {
        MapPixel::Dark
    } else {
        MapPixel::Light
    }
}
