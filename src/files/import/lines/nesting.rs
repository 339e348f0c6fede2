//! What it means when one loop lies within another.
//!
//! Two that keep about the same distance are the edges of one road. Otherwise the outer one may be
//! a frame or a fence, or the inner one a lake. If the outer one does not look like a fence, shape
//! alone cannot tell, and the three meanings become rivals.

use super::roads::{FoundRoad, SCENERY_TRUST};
use super::{LinePiece, LineRole, extent};
use crate::base::geometry::{Polygon, Region, polyline};
use crate::files::import::reading::Reading;

/// Two edges of one road are at most this many times as far apart in one place as in another.
const MAX_WIDTH_RATIO: f64 = 3.0;
/// A loop that is shorter than this share of the one around it is only an ornament.
const MIN_INNER_LENGTH: f64 = 0.3;
/// A fence has no more corners than this, and a circuit has more.
const MAX_FENCE_CORNERS: usize = 10;
/// For the less likely meanings. It is enough for them to be close rivals.
const RIVAL_TRUST: f64 = 0.85;

/// Makes one road of two loops that belong together, and distrusts frames and fences.
/// One of the `pieces` may be a start line.
pub fn resolve(roads: &mut Vec<FoundRoad>, pieces: &[LinePiece]) {
    while let Some([outer, inner]) = take_pair(roads, are_edges) {
        roads.push(between(&outer, &inner, pieces));
    }
    for index in 0..roads.len() {
        if roads.iter().any(|inner| is_fence(&roads[index], inner)) {
            roads[index].trust = roads[index].trust.min(SCENERY_TRUST);
            roads[index].role = LineRole::Scenery;
        }
    }
    while let Some([outer, inner]) = take_pair(roads, are_nested_loops) {
        roads.push(rivals(outer, inner, pieces));
    }
}

/// Removes the first outer and inner road that pass `test`.
fn take_pair(
    roads: &mut Vec<FoundRoad>,
    test: fn(&FoundRoad, &FoundRoad) -> bool,
) -> Option<[FoundRoad; 2]> {
    let count = roads.len();
    let mut pairs = (0..count).flat_map(|outer| (0..count).map(move |inner| (outer, inner)));
    let (outer, inner) = pairs.find(|&(outer, inner)| test(&roads[outer], &roads[inner]))?;
    let outer_road = roads.remove(outer);
    let inner_road = roads.remove(if inner > outer { inner - 1 } else { inner });
    Some([outer_road, inner_road])
}

fn encloses(outer: &FoundRoad, inner: &FoundRoad) -> bool {
    let Some(line) = outer.lone_loop() else { return false };
    let polygon = Polygon::from_closed_line(outer.course.clone());
    extent(&inner.course) < extent(&outer.course)
        && polyline::length(&inner.course) > MIN_INNER_LENGTH * polyline::length(line)
        && inner.course.iter().all(|&point| polygon.surrounds(point))
}

fn are_nested_loops(outer: &FoundRoad, inner: &FoundRoad) -> bool {
    outer.role == inner.role
        && outer.role != LineRole::Scenery
        && inner.lone_loop().is_some()
        && encloses(outer, inner)
}

fn are_edges(outer: &FoundRoad, inner: &FoundRoad) -> bool {
    if !are_nested_loops(outer, inner) || is_fence(outer, inner) {
        return false;
    }
    let mut widths = Vec::new();
    for (from, to) in [(outer, inner), (inner, outer)] {
        let points = from.course.iter().step_by(8);
        widths.extend(points.map(|&point| polyline::distance(&to.course, point)));
    }
    widths.sort_by(f64::total_cmp);
    // The narrowest and the widest tenth are passed over, for the sake of corners.
    widths[widths.len() * 9 / 10] <= MAX_WIDTH_RATIO * widths[widths.len() / 10]
}

/// A loop around a road that has both its edges, or one of a few corners around a curve on a map.
fn is_fence(outer: &FoundRoad, inner: &FoundRoad) -> bool {
    let has_few_corners = |road: &FoundRoad| {
        let corners = polyline::corners(&road.course, extent(&road.course) / 200.0);
        corners.len() <= MAX_FENCE_CORNERS + 1
    };
    let is_on_map = outer.role == LineRole::Unlabelled && inner.role != LineRole::Scenery;
    encloses(outer, inner)
        && (inner.has_edges || (is_on_map && has_few_corners(outer) && !has_few_corners(inner)))
}

fn between(outer: &FoundRoad, inner: &FoundRoad, pieces: &[LinePiece]) -> FoundRoad {
    // Where a line has very many points, they may cross too often to be filled quickly.
    let edge = |road: &FoundRoad| match road.lone_loop() {
        Some(line) if line.len() <= road.course.len() => Polygon::new(line.to_vec()),
        _ => Polygon::new(road.course.clone()),
    };
    let mut road = FoundRoad::of_area(Region::inside(&[edge(outer), edge(inner)]), pieces);
    // The two loops stand in for the one area.
    road.piece_count += outer.piece_count + inner.piece_count - 1;
    if outer.role != LineRole::FillEdge {
        road.trust = outer.trust;
    }
    road
}

/// In a drawing the two are most likely edges. On a map, the inner one is most likely the road.
fn rivals(outer: FoundRoad, mut inner: FoundRoad, pieces: &[LinePiece]) -> FoundRoad {
    let mut road = between(&outer, &inner, pieces);
    road.trust = outer.trust;
    if matches!(outer.role, LineRole::Stroke | LineRole::FillEdge) {
        road.readings.append(&mut inner.readings);
    } else {
        road.readings.splice(..0, inner.readings);
    }
    road.readings.extend(outer.readings);
    // Their shapes must not settle it either, so all get the same score but for their order.
    let lowest = road.readings.iter().map(Reading::score).fold(1.0, f64::min);
    for (rank, reading) in road.readings.iter_mut().enumerate() {
        reading.trust *= lowest / reading.score().max(f64::MIN_POSITIVE);
        if rank > 0 {
            reading.trust *= RIVAL_TRUST;
        }
    }
    road
}
