//! Lines as files give them: in any unit, and often in several pieces.

use super::source::Material;
use crate::formats::Read;
use crate::geometry::{Bounds, Point, polyline};
use crate::language::{Message, message};
use crate::track::limits;

/// `y` grows downwards.
pub type Piece = Vec<[f64; 2]>;

/// The longer side of what is read, in hundredths. That is far finer than any sheet.
const SPAN: f64 = 100_000.0;
/// Ends that are nearer than this belong together.
const JOINING_GAP: f64 = SPAN / 25.0;
/// Joining takes the square of their number.
const MOST_PIECES: usize = 500;

/// Longitudes and latitudes on a plane that touches the earth at the first of them.
pub fn projected(pieces: &[Piece]) -> Result<Vec<Piece>, Message> {
    let mut places = pieces.iter().flatten();
    let &[west, south] = places.clone().next().ok_or(message!("import-no-line"))?;
    if places.any(|[longitude, latitude]| longitude.abs() > 360.0 || latitude.abs() > 90.0) {
        return Err(message!("import-not-degrees"));
    }
    let shrink = south.to_radians().cos();
    let place = |&[longitude, latitude]: &[f64; 2]| {
        [((longitude - west + 180.0).rem_euclid(360.0) - 180.0) * shrink, south - latitude]
    };
    Ok(pieces.iter().map(|piece| piece.iter().map(place).collect()).collect())
}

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

/// The longest piece, in its own direction, with all that continue it.
pub fn centre(mut pieces: Vec<Vec<Point>>) -> Result<Read<Material>, Message> {
    pieces.retain(|piece| polyline::length(piece) > 0.0);
    pieces.sort_by_cached_key(|piece| polyline::length(piece) as i64);
    let unseen = pieces.drain(..pieces.len().saturating_sub(MOST_PIECES)).count();
    let mut line = pieces.pop().ok_or(message!("import-no-line"))?;
    for _ in 0..2 {
        while let Some((index, backwards)) = continuation(&line, &pieces) {
            let piece = pieces.remove(index);
            if backwards { line.extend(piece.into_iter().rev()) } else { line.extend(piece) }
        }
        line.reverse();
    }
    let mut warnings = Vec::from_iter(
        (unseen + pieces.len() > 0)
            .then(|| message!("import-pieces-dropped", count = unseen + pieces.len())),
    );
    line.dedup();
    if let Some(end) = end_of_first_lap(&line) {
        if polyline::length(&line[end..]) > polyline::length(&line) / 10.0 {
            warnings.push(message!("import-first-lap"));
        }
        line.truncate(end + 1);
        line.push(line[0]);
    }
    Ok(Read { content: Material::Centre(line), warnings })
}

/// The piece that begins, or else ends, nearest to the end of `line`, if it is nearer than the line's own start.
fn continuation(line: &[Point], pieces: &[Vec<Point>]) -> Option<(usize, bool)> {
    let (first, last) = (*line.first()?, *line.last()?);
    let open = pieces.iter().enumerate().filter(|(_, piece)| piece.first() != piece.last());
    let ends = open.flat_map(|(index, piece)| {
        [(piece[0], index, false), (piece[piece.len() - 1], index, true)]
    });
    let (end, index, backwards) = ends.min_by_key(|(end, ..)| end.distance(last) as i64)?;
    (end.distance(last) < JOINING_GAP.min(first.distance(last))).then_some((index, backwards))
}

/// The last point before the line passes its start again, or its very last if that is near the start.
fn end_of_first_lap(line: &[Point]) -> Option<usize> {
    let (bounds, first, last) = (Bounds::around(line.iter().copied())?, line[0], line.len() - 1);
    let size = bounds.min.distance(bounds.max);
    let away = line.iter().position(|point| point.distance(first) > size / 4.0)?;
    let setting_off = *line.iter().find(|point| point.distance(first) > size / 100.0)? - first;
    let passes = |&index: &usize| {
        let piece = crate::geometry::Segment::new(line[index], line[index + 1]);
        piece.distance_to(first) < size / 100.0
            && piece.offset().with_length(100.0).dot(setting_off.with_length(100.0)) > 8000
            && (piece.to - first).dot(setting_off) >= 0
    };
    let longest_step =
        crate::geometry::segments(line).map(crate::geometry::Segment::length).fold(0.0, f64::max);
    let closing_gap = (size / 25.0).max((1.5 * longest_step).min(size / 4.0));
    let is_closed = last > 2 && line[last].distance(first) <= closing_gap;
    (away..last).find(passes).or(is_closed.then_some(last - usize::from(line[last] == first)))
}
