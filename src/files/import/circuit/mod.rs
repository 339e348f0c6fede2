//! Real circuits, and any other centre line: turned and scaled to a sheet, and widened to a road.

mod columns;
pub mod geojson;
pub mod gpx;
mod spacing;
pub mod table;

use std::sync::Arc;

use super::ImportOptions;
use crate::base::geometry::{Bounds, Point, Polygon, SQUARE, Transform, polyline};
use crate::base::language::{Message, message};
use crate::engine::check;
use crate::engine::solver::Terrain;
use crate::engine::track::layout::{self, CentreLine, StartAt, fitting};
use crate::engine::track::{Course, ShapeKind, SheetSize, Track, Width, limits};
use crate::files::formats::WithWarnings;

/// In squares. At true proportions a road would be far narrower than one.
const DEFAULT_WIDTH: u32 = 4;
/// What stays between two parts of the road, in hundredths.
const VERGE: f64 = 90.0;
/// Larger sheets are tried, by these factors, until the road has room.
const GROWTH: [f64; 7] = [1.0, 1.4, 2.0, 2.8, 4.0, 6.0, 9.0];
/// A line that is longer than this on its sheet, in hundredths, is a scribble.
const LONGEST: f64 = 1_000_000.0;

pub fn lay(
    line: &[Point],
    options: &ImportOptions,
    keep_going: &dyn Fn(u64) -> bool,
) -> Result<WithWarnings<Track>, Message> {
    let width = options.width.unwrap_or(DEFAULT_WIDTH) as i32 * SQUARE;
    let line: Vec<Point> =
        if options.reversed { line.iter().rev().copied().collect() } else { line.to_vec() };
    let sheets = options.sheet.map_or(SheetSize::PAGES.to_vec(), |sheet| vec![sheet]);
    let mut last = None;
    for (step, factor) in GROWTH.into_iter().enumerate() {
        let grown = |side: u32| ((f64::from(side) * factor) as u32).min(limits::SHEET_SIDE);
        let sheets = sheets
            .iter()
            .map(|sheet| SheetSize { width: grown(sheet.width), height: grown(sheet.height) });
        let Some((size, room, placed)) = turned_to_fit(&line, sheets, width) else { continue };
        if polyline::length(&placed) > LONGEST || !keep_going((100 * step / GROWTH.len()) as u64) {
            break;
        }
        let spaced = spacing::spaced(
            &polyline::resampled(&placed, spacing::STEP),
            f64::from(width) + VERGE,
            room,
        );
        let is_last = step + 1 == GROWTH.len();
        if !(spaced.is_faithful || is_last || last.is_none()) {
            continue;
        }
        let track = road(&spaced.line, size, width);
        let is_sound = spaced.is_faithful
            && check::problems(&Terrain::new(&Arc::new(Course::new(track.clone()))), &|_| true)
                .is_empty();
        let remarks = [
            options.width.is_none().then(|| message!("import-widened", width = DEFAULT_WIDTH)),
            (step > 0)
                .then(|| message!("import-larger-sheet", width = size.width, height = size.height)),
            spaced.has_moved.then(|| message!("import-spaced")),
            (!track.checkpoints.is_empty()).then(|| message!("import-checkpoints")),
            (!is_sound).then(|| message!("import-crowded")),
        ];
        last = Some(WithWarnings {
            content: track,
            warnings: remarks.into_iter().flatten().collect(),
        });
        if is_sound {
            break;
        }
    }
    last.ok_or(message!("import-no-room"))
}

/// On the sheet and at the angle where it is largest, but not turned for the sake of a little.
/// Also returns the room that the centre line has there.
fn turned_to_fit(
    line: &[Point],
    sheets: impl Iterator<Item = SheetSize>,
    width: i32,
) -> Option<(SheetSize, Bounds, Vec<Point>)> {
    let hull = Polygon::convex_hull(line.to_vec());
    let turn = |degrees: i32| Transform::turn(Point::default(), degrees.into());
    let on_sheet = |sheet: SheetSize| {
        let room = sheet.bounds().grown(-width / 2 - SQUARE);
        let corners = hull.corners();
        (-90..90).filter(move |_| room.size().x.min(room.size().y) > 0).filter_map(move |degrees| {
            let bounds = Bounds::around(corners.iter().map(|&corner| turn(degrees).point(corner)))?;
            Some((
                bounds.scale_to_fit(room) * if degrees == 0 { 1.05 } else { 1.0 },
                degrees,
                sheet,
                bounds,
                room,
            ))
        })
    };
    let (_, degrees, sheet, bounds, room) =
        sheets.flat_map(on_sheet).max_by(|a, b| a.0.total_cmp(&b.0))?;
    let fit = Transform::pinning(bounds.centre(), room.centre(), bounds.scale_to_fit(room));
    Some((sheet, room, line.iter().map(|&point| fit.point(turn(degrees).point(point))).collect()))
}

fn road(line: &[Point], size: SheetSize, width: i32) -> Track {
    let steady = polyline::steadied(&polyline::resampled(line, 25.0), 3);
    let shape = fitting::curved(ShapeKind::Road(Width::Even(width)), &steady, 12.0);
    let centre = CentreLine::of_road(&shape);
    let mut track = Track {
        size,
        shapes: Vec::from_iter((shape.points.len() > 1).then_some(shape)),
        ..Track::default()
    };
    if let Some(centre) = centre {
        layout::lay_route(&mut track, &centre, StartAt::StraightNear(line[0]));
    }
    track
}
