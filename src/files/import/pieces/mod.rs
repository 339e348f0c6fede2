//! Lines as files give them: in any unit, often in several pieces, and with the flaws of a recording.

mod globe;
mod joining;
mod lap;

use super::source::Material;
use crate::base::geometry::Point;
use crate::base::language::{Message, message};
use crate::engine::track::limits;
use crate::files::formats::WithWarnings;

/// `y` grows downwards.
pub type Piece = Vec<[f64; 2]>;

/// The longer side of what is read, in hundredths. That is far finer than any sheet.
const SPAN: f64 = 100_000.0;

/// All at one scale.
pub fn normalised(pieces: &[Piece]) -> Result<Vec<Vec<Point>>, Message> {
    if pieces.iter().map(Vec::len).sum::<usize>() > limits::POINTS {
        return Err(message!("limit-points", limit = limits::POINTS));
    }
    let values = |axis: usize| pieces.iter().flatten().map(move |place| place[axis]);
    let [(left, width), (top, height)] = [0, 1].map(|axis| {
        let least = values(axis).fold(f64::MAX, f64::min);
        (least, values(axis).fold(f64::MIN, f64::max) - least)
    });
    let scale = SPAN / width.max(height);
    if !(scale.is_normal() && scale > 0.0 && values(0).chain(values(1)).all(f64::is_finite)) {
        return Err(message!("import-no-line"));
    }
    let point = |&[x, y]: &[f64; 2]| Point::rounded((x - left) * scale, (y - top) * scale);
    Ok(pieces.iter().map(|piece| piece.iter().map(point).collect()).collect())
}

/// The middle of one road, from as many of `pieces` as belong to it.
pub fn centre(pieces: Vec<Vec<Point>>) -> Result<WithWarnings<Material>, Message> {
    let joined = joining::longest_line(pieces).ok_or(message!("import-no-line"))?;
    Ok(lap::one_lap(joined.content).map(Material::Centre).after(joined.warnings))
}

/// Like [`centre`], for longitudes and latitudes.
pub fn centre_on_earth(pieces: &[Piece]) -> Result<WithWarnings<Material>, Message> {
    let flat = globe::projected(pieces)?;
    Ok(centre(normalised(&flat.content)?)?.after(flat.warnings))
}
