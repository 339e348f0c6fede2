//! Lines and areas of one kind, filed by the tiles that they reach.

use super::Tiling;
use super::fan::Fan;
use super::tile::{Points, SIDE, Tile};
use crate::base::geometry::{Bounds, Point, Polygon, SQUARE, Segment, Vector};

/// A long segment is filed in parts of this length, as it passes few of the tiles in its bounds.
const PART: i32 = SIDE * SQUARE;

#[derive(Default)]
pub struct Layer {
    /// For each tile, the segments and the bounds of their parts. An empty layer has no lists.
    near: Vec<Vec<(Bounds, Segment)>>,
    inside: Vec<Points>,
    /// Of all that is in it.
    bounds: Option<Bounds>,
}

impl Layer {
    pub fn new<'a>(
        tiling: Tiling,
        lines: impl IntoIterator<Item = Segment>,
        areas: impl IntoIterator<Item = &'a Polygon>,
    ) -> Self {
        let areas: Vec<&Polygon> = areas.into_iter().collect();
        let segments: Vec<Segment> =
            lines.into_iter().chain(areas.iter().flat_map(|area| area.sides())).collect();
        let bounds = Bounds::around(segments.iter().flat_map(|segment| [segment.from, segment.to]));
        if bounds.is_none() {
            return Self::default();
        }
        let mut near = vec![Vec::new(); tiling.count()];
        for segment in segments {
            let parts = (segment.length() / f64::from(PART)) as u32 + 1;
            let end = |part: u32| segment.along(f64::from(part) / f64::from(parts));
            // One hundredth more makes up for the rounded ends.
            let reach = |part: u32| Bounds::between(end(part), end(part + 1)).grown(1);
            for reach in (0..parts).map(reach) {
                tiling
                    .under(reach)
                    .for_each(|tile| near[tiling.index(tile)].push((reach, segment)));
            }
        }
        let mut inside = vec![Points::NONE; tiling.count()];
        for area in areas {
            for tile in tiling.under(area.bounds()) {
                inside[tiling.index(tile)] |=
                    tile.those(Points::ALL, |point| area.surrounds(point.into()));
            }
        }
        Self { near, inside, bounds }
    }

    /// The points of `tile` whose move by `step` touches anything in the layer.
    #[inline]
    pub fn touched(&self, tiling: Tiling, tile: Tile, step: Vector) -> Points {
        let sweep = tile.sweep(step);
        if self.bounds.is_some_and(|bounds| bounds.overlaps(sweep)) {
            self.inside[tiling.index(tile)] | self.crossed(tiling, tile, step)
        } else {
            Points::NONE
        }
    }

    fn crossed(&self, tiling: Tiling, tile: Tile, step: Vector) -> Points {
        let (sweep, mut fan) = (tile.sweep(step), Fan::new(tile, step));
        let [first, last] = tiling.corners(sweep);
        for row in first.row..=last.row {
            for column in first.column..=last.column {
                let tile = Tile { column, row };
                // A part that reaches into several tiles is tried in the first.
                let edge = Point::from(tile.corner());
                let left = if column == first.column { i32::MIN } else { edge.x };
                let top = if row == first.row { i32::MIN } else { edge.y };
                for &(reach, segment) in &self.near[tiling.index(tile)] {
                    if reach.min.x >= left && reach.min.y >= top && reach.overlaps(sweep) {
                        fan.try_segment(segment);
                    }
                }
            }
        }
        fan.touching()
    }
}
