//! Makes a track of a road that is known only by its edges.

use std::sync::Arc;

use super::ImportOptions;
use crate::base::geometry::{
    Bounds, GridPoint, Point, Polygon, Region, SQUARE, Segment, Transform, polyline,
};
use crate::base::language::{Message, message};
use crate::engine::solver::{DistanceMap, Terrain};
use crate::engine::track::layout::{self, CentreLine, StartAt, fitting};
use crate::engine::track::{Course, Shape, ShapeKind, SheetSize, Track, limits};
use crate::files::formats::WithWarnings;

/// A road whose scale is not known is made at least and at most this wide, in hundredths.
const WIDTHS: [f64; 2] = [400.0, 800.0];

/// A road at any scale, and what else is known of it.
#[derive(Debug)]
pub struct Sketch {
    pub road: Region,
    /// A start line that was drawn.
    pub start: Option<Segment>,
    /// The side of a square of the graph paper that it was drawn on, which has a crossing at the origin.
    pub square: Option<f64>,
    /// How large a step in its edges may be just an accident of pixels.
    pub grain: f64,
}

impl Sketch {
    pub fn of(road: Region) -> Self {
        Self { road, start: None, square: None, grain: 0.0 }
    }
}

pub fn lay(sketch: &Sketch, options: &ImportOptions) -> Result<WithWarnings<Track>, Message> {
    let bounds = sketch
        .road
        .bounds()
        .filter(|_| sketch.road.area() > 0.0)
        .ok_or(message!("import-no-road"))?;
    let (scale, remark) = scale(sketch, bounds, options);
    let needed = |side: i32| (f64::from(side) * scale / f64::from(SQUARE)).ceil() as u32 + 2;
    let least = SheetSize { width: needed(bounds.size().x), height: needed(bounds.size().y) };
    if least.width.max(least.height) > limits::SHEET_SIDE {
        return Err(message!("limit-sheet", limit = limits::SHEET_SIDE));
    }
    let holds = |sheet: &SheetSize| sheet.width >= least.width && sheet.height >= least.height;
    let size = options.sheet.into_iter().chain(SheetSize::PAGES).find(holds).unwrap_or(least);
    let centred = Transform::pinning(bounds.centre(), size.bounds().centre(), scale);
    let place = sketch.square.map_or(centred, |_| {
        let crossing = Point::default();
        Transform::pinning(crossing, centred.point(crossing).nearest_grid_point().into(), scale)
    });

    let road = sketch.road.moved(|point| place.point(point));
    let shapes = Shape::paving(&road, |kind, ring| fitted(kind, ring, sketch.grain * scale));
    let mut track = Track { size, shapes, ..Track::default() };
    if !track.is_paved() {
        return Err(message!("import-no-road"));
    }
    limits::check(&track)?;
    let start = sketch.start.map(|line| place.line(line));
    route(&mut track, start);
    let remarks = [
        remark,
        (size == least && !SheetSize::PAGES.iter().any(holds))
            .then(|| message!("import-larger-sheet", width = size.width, height = size.height)),
        (!track.has_no_lines()).then(|| {
            if start.is_some() {
                message!("import-start-seen")
            } else {
                message!("import-start-guessed")
            }
        }),
    ];
    Ok(WithWarnings { content: track, warnings: remarks.into_iter().flatten().collect() })
}

/// Hundredths on the sheet to a unit of the sketch, and what is to be said of that.
fn scale(sketch: &Sketch, bounds: Bounds, options: &ImportOptions) -> (f64, Option<Message>) {
    let width = sketch.road.usual_width();
    // The margin is a hair more than a square, so that rounding up does not outgrow the sheet.
    let fitting =
        |sheet: SheetSize| bounds.scale_to_fit(sheet.bounds().grown(-SQUARE - 1)).max(1e-6);
    match (options.width, options.sheet, sketch.square) {
        (Some(squares), ..) => (f64::from(squares) * f64::from(SQUARE) / width, None),
        (None, Some(sheet), _) => (fitting(sheet), None),
        (None, None, Some(square)) => {
            (f64::from(SQUARE) / square, Some(message!("import-grid-seen")))
        }
        (None, None, None) => {
            let on_page = SheetSize::PAGES.map(fitting).into_iter().fold(0.0, f64::max);
            let scale = on_page.clamp(WIDTHS[0] / width, WIDTHS[1] / width);
            (
                scale,
                Some(message!(
                    "import-scaled",
                    width = (scale * width / f64::from(SQUARE)).round()
                )),
            )
        }
    }
}

/// As a curve, unless straight sides take no more points.
fn fitted(kind: ShapeKind, ring: &Polygon, grain: f64) -> Shape {
    let tolerance = (0.6 * grain).max(10.0);
    let dense = polyline::resampled(&ring.closed_line(), 20.0);
    let curved = fitting::curved(
        kind.clone(),
        &polyline::steadied(&dense, (grain / 10.0).ceil() as usize),
        tolerance,
    );
    let cornered = fitting::cornered(kind, &ring.closed_line(), tolerance.max(grain));
    if (3..=curved.points.len() * 3 / 4).contains(&cornered.points.len()) {
        cornered
    } else {
        curved
    }
}

/// A road around an infield is a clockwise circuit. Any other is a sprint between its furthest points.
fn route(track: &mut Track, drawn: Option<Segment>) {
    let start = drawn.map(Segment::middle);
    let course = Arc::new(Course::new(track.clone()));
    let Some((outer, infield)) = course.road().banks() else { return };
    let clockwise =
        infield.map(|hole| Polygon::new(hole.corners().iter().rev().copied().collect()));
    let passes_start = |centre: &CentreLine| {
        start.is_none_or(|at| centre.at(centre.station_near(at)).distance(at) < centre.width)
    };
    let circuit =
        clockwise.and_then(|inner| CentreLine::between(&inner, outer)).filter(passes_start);
    let Some(centre) = circuit.or_else(|| longest_way(&course, start)) else { return };
    layout::lay_route(track, &centre, StartAt::BestStraight);
    if let Some(line) = drawn.and_then(|line| layout::line_like(&course, line)) {
        track.start = layout::start_at(
            &course,
            line.facing(centre.heading(centre.station_near(line.middle()))),
            layout::DEFAULT_PLACES,
        );
        track.checkpoints.clear();
    }
}

fn longest_way(course: &Arc<Course>, start: Option<Point>) -> Option<CentreLine> {
    let (terrain, (outer, _)) = (Terrain::new(course), course.road().banks()?);
    let is_clear = |&at: &GridPoint| course.is_clear(at);
    let anywhere = || {
        outer
            .corners()
            .iter()
            .flat_map(|&corner| Bounds::between(corner, corner).grown(2 * SQUARE).grid_points())
            .find(is_clear)
    };
    let furthest_from = |at: GridPoint| DistanceMap::new(&terrain, [at]).reached().last().copied();
    let from = start
        .map(Point::nearest_grid_point)
        .filter(is_clear)
        .or_else(|| furthest_from(anywhere()?))?;
    let spread = DistanceMap::new(&terrain, [from]);
    let way: Vec<Point> =
        spread.way_to(*spread.reached().last()?).into_iter().map(Point::from).collect();
    // Its very ends lie in corners, where no line would span the road.
    let width = course.road().usual_width();
    let corner = ((width / f64::from(SQUARE) * 0.7) as usize).min(way.len() / 4);
    let mut centre = CentreLine::new(
        &polyline::steadied(&way[if start.is_some() { 0 } else { corner }..way.len() - corner], 3),
        width,
    )?;
    centre.width *= 1.3;
    Some(centre)
}
