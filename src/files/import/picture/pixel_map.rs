//! Small pictures with a pixel for each grid point, a red start and a blue finish.

use super::Bitmap;
use super::bitmap::{difference, lightness};

const LONGEST_SIDE: usize = 256;

/// The picture as a text grid, if it is such a map. The road has the shade that `road_at` has, or
/// else the one that the start mostly borders on.
pub fn as_grid(picture: &Bitmap, road_at: Option<[f64; 2]>) -> Option<String> {
    let cells = picture.map(|colour| match lightness(colour) {
        _ if difference(colour, [255, 0, 0]) < 120 => 's',
        _ if difference(colour, [0, 0, 255]) < 120 => 'g',
        _ if difference(colour, [lightness(colour); 3]) > 60 => '?',
        0..128 => 'd',
        _ => 'l',
    });
    let has = |cell| cells.cells.contains(&cell);
    if picture.longer_side() > LONGEST_SIDE || !has('s') || !has('g') || has('?') {
        return None;
    }
    let starts = (0..cells.cells.len()).filter(|&index| cells.cells[index] == 's');
    let around: Vec<char> =
        starts.flat_map(|index| cells.neighbours(index)).map(|index| cells.cells[index]).collect();
    let usual = ['d', 'l']
        .into_iter()
        .max_by_key(|shade| around.iter().filter(|&cell| cell == shade).count());
    let road =
        road_at.and_then(|place| cells.at(place)).filter(|cell| "dl".contains(*cell)).or(usual)?;
    let grid = cells.map(|cell| {
        if "sg".contains(cell) {
            cell
        } else if cell == road {
            '.'
        } else {
            'x'
        }
    });
    let rows: Vec<String> = grid.cells.chunks(grid.width).map(String::from_iter).collect();
    Some(format!("dim: {} {}\n{}", grid.height, grid.width, rows.join("\n")))
}
