//! Longitudes and latitudes to a plane.

use super::Piece;
use crate::base::language::{Message, message};
use crate::files::formats::WithWarnings;

/// A few points that lie this many times further out than all others are a receiver's mistakes.
const STRAY: f64 = 20.0;

/// On a plane that touches the earth at one of them, and without strays.
pub fn projected(pieces: &[Piece]) -> Result<WithWarnings<Vec<Piece>>, Message> {
    let mut places = pieces.concat();
    if places.iter().any(|[longitude, latitude]| longitude.abs() > 360.0 || latitude.abs() > 90.0) {
        return Err(message!("import-not-degrees"));
    }
    places.sort_by(|a, b| a[1].total_cmp(&b[1]));
    let &[east, north] = places.get(places.len() / 2).ok_or(message!("import-no-line"))?;
    let shrink = north.to_radians().cos();
    let flatten = |&[longitude, latitude]: &[f64; 2]| {
        [((longitude - east + 180.0).rem_euclid(360.0) - 180.0) * shrink, north - latitude]
    };
    let reach = reach(places.iter().map(flatten).map(|[x, y]| x.hypot(y)).collect());
    let kept = |piece: &Piece| -> Piece {
        piece.iter().map(flatten).filter(|&[x, y]| x.hypot(y) <= reach).collect()
    };
    let content: Vec<Piece> = pieces.iter().map(kept).collect();
    let strays = places.len() - content.iter().map(Vec::len).sum::<usize>();
    let warnings = Vec::from_iter((strays > 0).then(|| message!("import-strays", count = strays)));
    Ok(WithWarnings { content, warnings })
}

/// The greatest of `distances` that is no stray's.
fn reach(mut distances: Vec<f64>) -> f64 {
    distances.sort_by(f64::total_cmp);
    let outer = &distances[distances.len() * 9 / 10..];
    let leap = outer.array_windows().find(|&&[near, far]| near > 0.0 && far > STRAY * near);
    leap.map_or(f64::INFINITY, |&[near, _]| near)
}
