//! SVG drawings: a stroked centre line, or the road's outline.
//!
//! The longest path that is no background decides how the drawing is read. The first rule that
//! fits wins:
//! 1. It is filled and has a hole: it is the road.
//! 2. The first two closed lines lie one inside the other: they are the road's two edges.
//! 3. It is filled and has no stroke: it is the road of a sprint.
//! 4. Otherwise all strokes are pieces of a centre line.

mod crossings;
mod paths;
mod sanitise;

use roxmltree::Document;
use usvg::FillRule;

use self::paths::DrawnPath;
use super::lines::{self, NORMAL_SIZE};
use super::outline::RoadOutline;
use super::reading::TrackSource;
use crate::base::geometry::{Point, Polygon, Region, Segment, polyline};
use crate::base::language::{Message, message};
use crate::files::formats::WithWarnings;

/// Two loops that are nearer together are one line drawn twice, not the edges of a road.
const MIN_ROAD_WIDTH: f64 = NORMAL_SIZE / 100.0;

struct DrawnRoad {
    region: Region,
    /// How many of the longest paths it is made of.
    path_count: usize,
}

pub fn read(document: &Document) -> Result<WithWarnings<TrackSource>, Message> {
    let sanitised = sanitise::shapes_only(document)?;
    let mut paths = paths::longest_first(&sanitised.content)?;
    remove_backgrounds(&mut paths);

    let source = if let Some(road) = find_road(&paths)? {
        outline(road.region, &paths[road.path_count.min(paths.len())..])
    } else {
        let stroked = paths.into_iter().filter(|path| path.stroke_width.is_some());
        lines::centre_line(stroked.flat_map(|path| path.lines).collect())?
    };
    Ok(source.after(sanitised.warnings))
}

/// A rectangle is the paper if it is filled, and a frame if its stroke is much finer than the
/// road's. Yet if there is nothing else, it is the road.
fn remove_backgrounds(paths: &mut Vec<DrawnPath>) {
    let road = paths.iter().find(|path| !path.is_rectangle());
    let road_stroke = road.and_then(|path| path.stroke_width).unwrap_or(0.0);
    let is_background = |path: &DrawnPath| {
        let is_fine = path.stroke_width.is_some_and(|stroke| 3.0 * stroke < road_stroke);
        path.is_rectangle() && (path.fill.is_some() || is_fine)
    };
    if !paths.iter().all(is_background) {
        paths.retain(|path| !is_background(path));
    }
}

/// There is none if the drawing shows a centre line.
fn find_road(paths: &[DrawnPath]) -> Result<Option<DrawnRoad>, Message> {
    let longest = paths.first().ok_or(message!("import-no-line"))?;
    let filled = longest.fill.and_then(|rule| enclosed(&longest.lines, rule));
    if filled.as_ref().is_some_and(has_infield) {
        return Ok(filled.map(|region| DrawnRoad { region, path_count: 1 }));
    }
    if let Some(region) = between_two_loops(paths) {
        return Ok(Some(DrawnRoad { region, path_count: 2 }));
    }
    if longest.stroke_width.is_none() {
        let region = filled.ok_or(message!("import-tangled-outline"))?;
        return Ok(Some(DrawnRoad { region, path_count: 1 }));
    }
    Ok(None)
}

/// What lies between the first two closed lines, if one is well inside the other.
fn between_two_loops(paths: &[DrawnPath]) -> Option<Region> {
    let lines = paths.iter().flat_map(|path| &path.lines);
    let loops = lines.filter(|line| line.first() == line.last()).take(2);
    let between = enclosed(loops, FillRule::EvenOdd)?;
    let is_road = between.rings().len() == 2
        && has_infield(&between)
        && between.usual_width() > MIN_ROAD_WIDTH;
    is_road.then_some(between)
}

/// What filling `lines` would paint. There is none if they are too tangled to work that out quickly.
fn enclosed<'a>(lines: impl IntoIterator<Item = &'a Vec<Point>>, rule: FillRule) -> Option<Region> {
    let polygons: Vec<Polygon> = lines.into_iter().cloned().map(Polygon::new).collect();
    if crossings::are_too_many(&polygons) {
        return None;
    }
    match rule {
        FillRule::EvenOdd => Some(Region::inside(&polygons)),
        FillRule::NonZero => Some(Region::covered_by(&polygons)),
    }
}

fn has_infield(region: &Region) -> bool {
    region.banks().is_some_and(|(_, infield)| infield.is_some())
}

/// One of the `others` may be the start line. The rest are left out.
fn outline(road: Region, others: &[DrawnPath]) -> WithWarnings<TrackSource> {
    let width = road.usual_width();
    let start = others.iter().find_map(|path| line_across(path, &road, width));
    let dropped = others.len() - usize::from(start.is_some());
    let mut warnings = Vec::new();
    if dropped > 0 {
        warnings.push(message!("import-pieces-dropped", count = dropped));
    }
    let outline = RoadOutline { road, start, paper_square: None, pixel_size: 0.0 };
    WithWarnings { content: TrackSource::Outline(outline), warnings }
}

/// The path as a segment, if it is one straight stroke on the road, about as long as that is wide.
fn line_across(path: &DrawnPath, road: &Region, width: f64) -> Option<Segment> {
    let [line] = &path.lines[..] else { return None };
    let chord = Segment::new(*line.first()?, *line.last()?);
    let is_straight = polyline::length(line) < 1.05 * chord.length();
    let spans_road = (0.5 * width..3.0 * width).contains(&chord.length());
    (is_straight && spans_road && road.surrounds(chord.middle())).then_some(chord)
}
