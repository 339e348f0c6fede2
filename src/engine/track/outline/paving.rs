//! What is paved once the roads, areas and islands of a track are applied in their order.
//!
//! Shapes in a row that all pave, or that are all islands, make one *coat*, and are applied
//! together. Each coat is a pass over all that is paved so far, so a great many coats are not
//! applied in turn: each half of them is first brought to one coat of islands and one of paving.

use std::slice;

use super::band::RoadPen;
use super::{Knot, curve, detail, rounding};
use crate::base::geometry::{Polygon, Region};
use crate::engine::track::{Shape, ShapeKind, Track};

/// More shapes than this in one coat are joined in stages.
const MAX_JOINED_AT_ONCE: usize = 2000;
/// Coats are applied in turn if they are few, or if their number times their corners is small.
const FEW_COATS: usize = 8;
const MAX_WORK_IN_TURN: usize = 1_000_000;

enum Coat {
    Paving(Vec<Region>),
    Islands(Vec<Region>),
}

/// What is paved, also beyond the sheet.
pub fn paving(track: &Track) -> Region {
    let shapes: Vec<&Shape> =
        track.shapes.iter().filter(|shape| shape.kind.changes_paving()).collect();
    let mut coats = Vec::new();
    if !track.is_paved() {
        coats.push(Coat::Paving(vec![Polygon::from(track.size.bounds()).into()]));
    }
    let regions = regions(&shapes, detail::max_steps(&track.shapes));
    let corners: usize = regions.iter().map(Region::corner_count).sum();
    let mut regions = regions.into_iter();
    for run in shapes.chunk_by(|one, next| one.kind.paves() == next.kind.paves()) {
        let parts = with_round_bends(run, regions.by_ref().take(run.len()).collect());
        coats.push(if run[0].kind.paves() { Coat::Paving(parts) } else { Coat::Islands(parts) });
    }
    if coats.len() > FEW_COATS && coats.len() * corners > MAX_WORK_IN_TURN {
        by_halves(coats).paved
    } else {
        in_turn(coats)
    }
}

/// What a road or a polygon covers, taken alone.
pub fn covered_by(shape: &Shape) -> Region {
    let max_steps = detail::max_steps(slice::from_ref(shape));
    with_round_bends(&[shape], regions(&[shape], max_steps)).pop().unwrap_or_default()
}

/// The `regions` of the `shapes` of one coat. Those of its round roads are joined and then rounded,
/// so that the tips between two of them are rounded too.
fn with_round_bends(shapes: &[&Shape], regions: Vec<Region>) -> Vec<Region> {
    let mut parts = Vec::new();
    let mut round = Vec::new();
    for (shape, region) in shapes.iter().zip(regions) {
        if shape.round && shape.kind.is_road() { round.push(region) } else { parts.push(region) }
    }
    if !round.is_empty() {
        parts.push(rounding::rounded(joined(round)));
    }
    parts
}

/// What each of the `shapes` covers.
fn regions(shapes: &[&Shape], max_steps: u32) -> Vec<Region> {
    let roads = shapes.iter().filter(|shape| shape.kind.is_road());
    let lines: Vec<Vec<Knot>> = roads.map(|road| curve::knots(road, max_steps)).collect();
    let mut bands = bands(&lines).into_iter();
    let region = |shape: &&Shape| {
        if let ShapeKind::Road(_) = shape.kind {
            return bands.next().unwrap_or_default();
        }
        let line = curve::knots(shape, max_steps).iter().map(|knot| knot.at).collect();
        Polygon::from_closed_line(line).into()
    };
    shapes.iter().map(region).collect()
}

fn bands(roads: &[Vec<Knot>]) -> Vec<Region> {
    if detail::are_ordinary(roads) {
        let pen = RoadPen::fine();
        roads.iter().map(|road| Region::union(&pen.pieces(road))).collect()
    } else {
        let (pen, roads) = detail::simplified(roads);
        roads.iter().map(|road| Region::union_in_stages(pen.pieces(road))).collect()
    }
}

fn in_turn(coats: Vec<Coat>) -> Region {
    let mut paved = Region::default();
    for coat in coats {
        paved = match coat {
            Coat::Paving(mut parts) => {
                if !paved.is_empty() {
                    parts.push(paved);
                }
                if parts.len() == 1 { parts.remove(0) } else { joined(parts) }
            }
            Coat::Islands(parts) => paved.without(&joined(parts)),
        };
    }
    paved
}

/// What a run of coats does to whatever lies under it: first it cuts, and then it paves.
#[derive(Default)]
struct Effect {
    cut: Region,
    paved: Region,
}

fn by_halves(mut coats: Vec<Coat>) -> Effect {
    if coats.len() < 2 {
        return match coats.pop() {
            Some(Coat::Paving(parts)) => Effect { paved: joined(parts), ..Effect::default() },
            Some(Coat::Islands(parts)) => Effect { cut: joined(parts), ..Effect::default() },
            None => Effect::default(),
        };
    }
    let later = by_halves(coats.split_off(coats.len() / 2));
    let earlier = by_halves(coats);
    Effect {
        paved: Region::union(&[earlier.paved.without(&later.cut), later.paved]),
        cut: Region::union(&[earlier.cut, later.cut]),
    }
}

fn joined(parts: Vec<Region>) -> Region {
    if parts.len() > MAX_JOINED_AT_ONCE {
        Region::union_in_stages(parts)
    } else {
        Region::union(&parts)
    }
}
