//! Pictures: a road in one colour, or a photo of two pen loops on graph paper.

mod bitmap;
mod fields;
mod graph_paper;
mod perspective;
mod pixel_map;
mod raster;
mod road;

pub use bitmap::Bitmap;

use self::raster::Raster;
use self::road::Road;
use super::outline::{self, Sketch};
use super::{ImportOptions, circuit, grid};
use crate::base::geometry::{Point, Polygon, Region, SQUARE, Segment, polyline};
use crate::base::language::{Message, message};
use crate::engine::track::Track;
use crate::files::formats::WithWarnings;

/// Each try takes ink to be this share as dark as the darkest, and closes gaps of twice this many
/// thousandths of the picture's size.
const TRIES: [(f32, usize); 8] =
    [(0.5, 2), (0.5, 5), (0.5, 9), (0.36, 3), (0.7, 3), (0.5, 14), (0.36, 9), (0.7, 9)];
/// Graph paper on which a road would be narrower or wider than this, in squares, is something else.
const LIKELY_WIDTHS: std::ops::Range<f64> = 2.0..20.0;
/// A road is at least this many times as long as it is wide.
const STOUTEST_SPRINT: f64 = 10.0;
/// What has more islands is gravel, leaves or noise.
const MAX_RINGS: usize = 100;

pub fn lay(
    picture: &Bitmap,
    options: &ImportOptions,
    keep_going: &dyn Fn(u64) -> bool,
) -> Result<WithWarnings<Track>, Message> {
    let road_at = options
        .road_at
        .map(|[x, y]| [f64::from(x) * picture.width as f64, f64::from(y) * picture.height as f64]);
    if let Some(text) = pixel_map::as_grid(picture, road_at) {
        return grid::read(&text, "")
            .map(|read| WithWarnings { warnings: vec![message!("import-pixel-map")], ..read });
    }
    let ink = picture.ink();
    let paper = graph_paper::find(&ink);
    let colours = if paper.is_some() { None } else { picture.flat_colours() };
    let Road { region, lines } = find_road(picture, colours.as_ref(), &ink, road_at, keep_going)
        .filter(|road| road.region.rings().len() <= MAX_RINGS)
        .ok_or(message!("import-no-road"))?;
    let is_drawn = colours.as_ref().is_none_or(is_line_drawing);
    if let Some(line) = lone_loop(&region).filter(|_| is_drawn && road_at.is_none()) {
        // Whoever asked for it turns the track round.
        let read = circuit::lay(&line, &ImportOptions { reversed: false, ..*options }, keep_going)?;
        return Ok(read.after([message!("import-one-loop")]));
    }

    let paper = paper.filter(|paper| {
        LIKELY_WIDTHS.contains(&(region.usual_width() / f64::from(SQUARE) / paper.square()))
    });
    let flatten = |point: Point| paper.as_ref().map_or(point, |paper| paper.flatten(point));
    let sketch = Sketch {
        road: region.moved(flatten),
        start: lines.first().map(|line| Segment::new(flatten(line.from), flatten(line.to))),
        square: paper.as_ref().map(|paper| paper.square() * f64::from(SQUARE)),
        grain: SQUARE.into(),
    };
    let mut read = outline::lay(&sketch, options)?;
    read.warnings.extend(
        (lines.len() > 1).then(|| message!("import-lines-dropped", count = lines.len() - 1)),
    );
    Ok(read)
}

/// The edge of a field that has no infield, and is too stout to be a road itself.
fn lone_loop(region: &Region) -> Option<Vec<Point>> {
    let (outer, None) = region.banks()? else { return None };
    let is_stout = region.area() < STOUTEST_SPRINT * region.usual_width().powi(2);
    is_stout.then(|| polyline::resampled(&outer.closed_line(), 3.0 * f64::from(SQUARE)))
}

/// The first way of looking that shows a circuit, and else the first that shows any road.
fn find_road(
    picture: &Bitmap,
    colours: Option<&Raster<u8>>,
    ink: &Raster<f32>,
    road_at: Option<[f64; 2]>,
    keep_going: &dyn Fn(u64) -> bool,
) -> Option<Road> {
    let mut darkness = ink.cells.clone();
    let rank = darkness.len() * 997 / 1000;
    let (darkest, side) =
        (*darkness.select_nth_unstable_by(rank, f32::total_cmp).1, picture.longer_side());
    let by_ink = TRIES.into_iter().filter(|_| darkest > 0.12).map(|(share, gap)| {
        let worn = (side * gap).div_ceil(1000);
        (
            ink.map(|darkness| darkness > share * darkest)
                .grown(worn)
                .map(|is_ink| (!is_ink).then_some(0)),
            worn,
        )
    });
    let mut fallback = None;
    for (step, (parts, worn)) in
        colours.map(|colours| (colours.map(Some), 0)).into_iter().chain(by_ink).enumerate()
    {
        if !keep_going((100 * (step + 1) / (TRIES.len() + 2)) as u64) {
            break;
        }
        let mut fields = fields::fields(&parts, worn + side / 70 + 1);
        if let Some([x, y]) = road_at {
            fields
                .retain(|field| field.pixels.contains(&(y as usize * picture.width + x as usize)));
        }
        let mut roads: Vec<Road> =
            fields.iter().take(3).map(|field| road::road(picture, field, worn)).collect();
        if let Some(circuit) =
            roads.iter().position(|road| is_circuit(&road.region, road_at.is_some()))
        {
            return Some(roads.swap_remove(circuit));
        }
        let is_road = |road: &Road| road_at.is_some() || !is_backdrop(&road.region);
        fallback = fallback.or(roads.into_iter().find(is_road));
        if fallback.is_some() && colours.is_some_and(|colours| !is_line_drawing(colours)) {
            break;
        }
    }
    fallback
}

fn is_circuit(region: &Region, is_chosen: bool) -> bool {
    region.banks().is_some_and(|(_, infield)| infield.is_some())
        && (is_chosen || !is_backdrop(region))
}

/// Whether it is the paper around the track: its outer edge is four straight sides, with square corners.
fn is_backdrop(region: &Region) -> bool {
    region.banks().is_none_or(|(outer, infield)| {
        let (hull, size) = (
            Polygon::convex_hull(outer.corners().to_vec()),
            outer.bounds().min.distance(outer.bounds().max),
        );
        let is_framed = |ring: &Polygon, hull: &Polygon| {
            polyline::corners(&hull.closed_line(), size / 80.0).len() <= 6
                && 100 * ring.signed_double_area().abs() > 95 * hull.signed_double_area().abs()
        };
        // A rectangular road has a rectangular infield too.
        is_framed(outer, &hull)
            && !infield
                .is_some_and(|hole| is_framed(hole, &Polygon::convex_hull(hole.corners().to_vec())))
    })
}

/// Whether it is nearly all paper, so that gaps in its lines are worth closing.
fn is_line_drawing(colours: &Raster<u8>) -> bool {
    colours.cells.iter().filter(|&&colour| colour != 0).count() * 100 < colours.cells.len() * 8
}
