//! Makes one clean centre line of the lines in a file.
//!
//! Files give lines in any unit, often in pieces, and with the flaws of a recording. In order:
//! 1. [`projection`] puts longitudes and latitudes on a plane, and drops a receiver's stray points.
//! 2. [`normalised`] scales all lines to one size, so that later steps can say what "near" means.
//! 3. [`joining`] chains the pieces into the longest road, and leaves out the rest.
//! 4. [`lap`] smooths jitter, keeps one lap, and decides between a circuit and a sprint.

mod joining;
mod lap;
mod projection;

use super::reading::TrackSource;
use crate::base::geometry::Point;
use crate::base::language::{Message, message};
use crate::engine::track::limits;
use crate::files::formats::WithWarnings;

/// A line in its file's own unit: `x` and `y` with `y` downwards, or longitudes and latitudes.
pub type RawLine = Vec<[f64; 2]>;

/// The longer side of normalised lines. A step of 1 in it is far finer than a sheet shows.
pub const NORMAL_SIZE: f64 = 100_000.0;

/// The middle of one road, from as many of the normalised `pieces` as belong to it.
pub fn centre_line(pieces: Vec<Vec<Point>>) -> Result<WithWarnings<TrackSource>, Message> {
    let joined = joining::longest_line(pieces).ok_or(message!("import-no-line"))?;
    Ok(lap::one_lap(joined.content).map(TrackSource::CentreLine).after(joined.warnings))
}

/// Like [`centre_line`], for longitudes and latitudes.
pub fn centre_line_from_degrees(lines: &[RawLine]) -> Result<WithWarnings<TrackSource>, Message> {
    let flat = projection::projected(lines)?;
    Ok(centre_line(normalised(&flat.content)?)?.after(flat.warnings))
}

/// The lines, moved and scaled together so that they span from zero to [`NORMAL_SIZE`].
pub fn normalised(lines: &[RawLine]) -> Result<Vec<Vec<Point>>, Message> {
    if lines.iter().map(Vec::len).sum::<usize>() > limits::POINTS {
        return Err(message!("limit-points", limit = limits::POINTS));
    }
    let values = |axis: usize| lines.iter().flatten().map(move |position| position[axis]);
    let left = values(0).fold(f64::MAX, f64::min);
    let right = values(0).fold(f64::MIN, f64::max);
    let top = values(1).fold(f64::MAX, f64::min);
    let bottom = values(1).fold(f64::MIN, f64::max);

    let scale = NORMAL_SIZE / (right - left).max(bottom - top);
    let has_extent = scale.is_normal() && scale > 0.0;
    if !has_extent || !values(0).chain(values(1)).all(f64::is_finite) {
        return Err(message!("import-no-line"));
    }
    let point = |&[x, y]: &[f64; 2]| Point::rounded((x - left) * scale, (y - top) * scale);
    Ok(lines.iter().map(|line| line.iter().map(point).collect()).collect())
}
