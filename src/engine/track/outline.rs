//! The exact walls and slicks that a track's shapes come to.

use super::{Shape, ShapeKind, Track};
use crate::base::geometry::{Point, Polygon, Region};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outline {
    /// The sheet's edge, the road's edges and the barriers. A closed wall repeats its first point.
    pub walls: Vec<Vec<Point>>,
    pub slicks: Vec<Polygon>,
}

impl Outline {
    pub(super) fn new(track: &Track, road: &Region) -> Self {
        let sheet = track.size.bounds();
        let of_kind = |kind| track.shapes.iter().filter(move |shape| shape.kind == kind);
        let is_sheet = |ring: &&Polygon| {
            ring.bounds() == sheet
                && ring.corners().len() == 4
                && ring.sides().all(|side| side.offset().x == 0 || side.offset().y == 0)
        };
        let edges = road.rings().iter().filter(|ring| !is_sheet(ring)).map(Polygon::closed_line);
        Self {
            walls: [sheet_edge(track)]
                .into_iter()
                .chain(edges)
                .chain(of_kind(ShapeKind::Wall).map(Shape::line))
                .collect(),
            slicks: of_kind(ShapeKind::Slick).map(Shape::polygon).collect(),
        }
    }
}

pub(super) fn sheet_edge(track: &Track) -> Vec<Point> {
    Polygon::from(track.size.bounds()).closed_line()
}

/// What is paved on the sheet.
pub(super) fn road(track: &Track) -> Region {
    let (road, sheet) = (paving(track), track.size.bounds());
    let is_within =
        road.bounds().is_some_and(|own| sheet.contains(own.min) && sheet.contains(own.max));
    if is_within { road } else { road.within(&Polygon::from(sheet).into()) }
}

pub(super) fn paving(track: &Track) -> Region {
    let mut road = if track.is_paved() {
        Region::default()
    } else {
        Polygon::from(track.size.bounds()).into()
    };
    let shapes: Vec<&Shape> = track
        .shapes
        .iter()
        .filter(|shape| shape.kind.paves() || shape.kind == ShapeKind::Island)
        .collect();
    // Neighbours of one sort are applied together, or a thousand islands would take a thousand passes.
    for batch in shapes.chunk_by(|a, b| a.kind.paves() == b.kind.paves()) {
        let mut parts: Vec<Region> = batch.iter().map(|shape| shape.region()).collect();
        if batch[0].kind.paves() {
            parts.extend((!road.is_empty()).then_some(road));
            road = if parts.len() == 1 { parts.remove(0) } else { Region::union(&parts) };
        } else {
            road = road.without(&Region::union(&parts));
        }
    }
    road
}
