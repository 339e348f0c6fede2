//! Pictures: a road in one colour, or a photo of two pen loops on graph paper.
//!
//! Both show the road as a large, long area with something else around it. So the reader does not
//! follow lines. It looks for areas, as a paint program's bucket does:
//! 1. [`colours`] says which pixels belong together: those of one colour, or those with no ink.
//! 2. [`fields`] gathers them into connected fields, and ranks those by how like a road they are.
//! 3. [`road`] traces a field's edge, once the start line and other marks on it are painted over.
//! 4. [`search`] repeats those steps with other settings, until one shows a circuit.
//! 5. [`graph_paper`] gives the scale and undoes the camera's tilt, if the paper has squares.
//!
//! Traced shapes use a square for each pixel. A tiny map of red and blue is a [`pixel_map`] instead.

mod bitmap;
mod colours;
mod fields;
mod graph_paper;
mod line_across;
mod pixel_map;
mod raster;
mod road;
mod search;

pub use bitmap::Bitmap;

use std::ops::Range;

use self::graph_paper::GraphPaper;
use self::road::TracedRoad;
use self::search::RoadSearch;
use super::outline::RoadOutline;
use super::progress::ProgressSpan;
use super::reading::{Reading, TrackSource};
use super::{ImportOptions, grid};
use crate::base::geometry::{Point, Region, SQUARE, Segment, polyline};
use crate::base::language::{Message, message};

/// The side of a pixel in traced shapes, in hundredths.
const PIXEL: f64 = SQUARE as f64;
/// In squares. A pattern on which the road would be narrower or wider is not graph paper.
const LIKELY_WIDTHS: Range<f64> = 2.0..20.0;
/// A road is at least this many times as long as it is wide.
const MIN_LENGTH_IN_WIDTHS: f64 = 10.0;
/// What has more edges, counting those of its islands, is gravel, leaves or noise.
const MAX_EDGES: usize = 100;

pub fn readings(
    picture: &Bitmap,
    options: &ImportOptions,
    progress: ProgressSpan,
) -> Result<Vec<Reading>, Message> {
    let chosen_pixel = options
        .road_at
        .map(|[x, y]| [f64::from(x) * picture.width as f64, f64::from(y) * picture.height as f64]);
    if let Some(text) = pixel_map::as_text_grid(picture, chosen_pixel) {
        let track = grid::read(&text, "")?.content;
        return Ok(only(TrackSource::Grid(track), vec![message!("import-pixel-map")]));
    }

    let ink = colours::ink(picture);
    let paper = GraphPaper::find(&ink, progress.part(0.0, 0.3))?;
    // The lines of graph paper would cut every field of colour into squares.
    let flat_colours = if paper.is_some() { None } else { colours::flat_colours(picture) };
    let is_drawn = flat_colours.as_ref().is_none_or(colours::is_line_drawing);
    let search = RoadSearch { picture, ink, flat_colours, chosen_pixel };
    let road = match search.run(progress.part(0.3, 1.0))? {
        Some(road) if road.region.rings().len() <= MAX_EDGES => road,
        _ => return Err(message!("import-no-road")),
    };

    if is_drawn
        && chosen_pixel.is_none()
        && let Some(line) = single_loop(&road.region)
    {
        return Ok(only(TrackSource::CentreLine(line), vec![message!("import-one-loop")]));
    }

    let mut notes = Vec::new();
    if road.lines.len() > 1 {
        notes.push(message!("import-lines-dropped", count = road.lines.len() - 1));
    }
    Ok(only(TrackSource::Outline(outline_of(&road, paper)), notes))
}

fn only(source: TrackSource, notes: Vec<Message>) -> Vec<Reading> {
    vec![Reading { source, explained: 1.0, trust: 1.0, notes }]
}

/// Someone who draws only one loop means the middle of the road. The field that is found is then
/// the inside of that loop: it has no infield, and is too broad to be a road. This is its edge.
fn single_loop(region: &Region) -> Option<Vec<Point>> {
    let (outer, infield) = region.banks()?;
    let is_broad = region.area() < MIN_LENGTH_IN_WIDTHS * region.usual_width().powi(2);
    if infield.is_some() || !is_broad {
        return None;
    }
    Some(polyline::resampled(&outer.closed_line(), 3.0 * PIXEL))
}

/// The road as seen from straight above, with the boldest line across it as the start.
fn outline_of(road: &TracedRoad, paper: Option<GraphPaper>) -> RoadOutline {
    let width_in_pixels = road.region.usual_width() / PIXEL;
    let paper = paper.filter(|paper| LIKELY_WIDTHS.contains(&(width_in_pixels / paper.square())));
    let from_above = |point: Point| match &paper {
        Some(paper) => paper.seen_from_above(point),
        None => point,
    };
    let boldest_line = road.lines.first();
    RoadOutline {
        road: road.region.moved(from_above),
        start: boldest_line.map(|line| Segment::new(from_above(line.from), from_above(line.to))),
        paper_square: paper.as_ref().map(|paper| paper.square() * PIXEL),
        pixel_size: PIXEL,
    }
}
