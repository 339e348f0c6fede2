//! Puts longitudes and latitudes on a plane.
//!
//! A circuit is so small that the earth is flat there. It is enough to shrink the longitudes by
//! the cosine of the latitude, as meridians draw together towards the poles.
//!
//! A receiver that has lost its fix reports a point far away, often at zero. That would shrink the
//! circuit to a dot, so such strays are dropped.

use super::RawLine;
use crate::base::language::{Message, message};
use crate::files::formats::WithWarnings;

/// A few points that lie this many times further out than all others are strays.
const STRAY_FACTOR: f64 = 20.0;

/// The lines without their strays, in degrees of latitude, with `y` downwards.
pub fn projected(lines: &[RawLine]) -> Result<WithWarnings<Vec<RawLine>>, Message> {
    let mut positions = lines.concat();
    let is_impossible =
        |[longitude, latitude]: &[f64; 2]| longitude.abs() > 360.0 || latitude.abs() > 90.0;
    if positions.iter().any(is_impossible) {
        return Err(message!("import-not-degrees"));
    }

    // A logger writes zeros until it has a fix, and those may be most of its points.
    let is_far_from_zero = |position: &[f64; 2]| position[0].hypot(position[1]) > 1.0;
    let zero_is_no_fix = positions.iter().any(is_far_from_zero);
    let is_fix = |position: &&[f64; 2]| !zero_is_no_fix || position[0].hypot(position[1]) > 0.0;
    positions.retain(|position| is_fix(&position));

    // The origin is the point with the median latitude, which is hardly ever a stray.
    positions.sort_by(|a, b| a[1].total_cmp(&b[1]));
    let &[origin_longitude, origin_latitude] =
        positions.get(positions.len() / 2).ok_or(message!("import-no-line"))?;
    let shrink = origin_latitude.to_radians().cos();
    let project = |&[longitude, latitude]: &[f64; 2]| {
        // The short way round, also across the date line.
        let east = (longitude - origin_longitude + 180.0).rem_euclid(360.0) - 180.0;
        [east * shrink, origin_latitude - latitude]
    };

    let radius = radius_without_strays(positions.iter().map(project));
    let mut content = Vec::new();
    let mut strays = 0;
    for line in lines {
        let kept: RawLine = line
            .iter()
            .filter(is_fix)
            .map(project)
            .filter(|&[x, y]| x.hypot(y) <= radius)
            .collect();
        strays += line.len() - kept.len();
        content.push(kept);
    }
    let mut warnings = Vec::new();
    if strays > 0 {
        warnings.push(message!("import-strays", count = strays));
    }
    Ok(WithWarnings { content, warnings })
}

/// Among the tenth of the points that are furthest from the origin, strays begin with a leap.
fn radius_without_strays(points: impl Iterator<Item = [f64; 2]>) -> f64 {
    let mut distances: Vec<f64> = points.map(|[x, y]| x.hypot(y)).collect();
    distances.sort_by(f64::total_cmp);
    for &[near, far] in distances[distances.len() * 9 / 10..].array_windows() {
        if near > 0.0 && far > STRAY_FACTOR * near {
            return near;
        }
    }
    f64::INFINITY
}
