//! The ground beside the road, which is the only place for scenery.
//!
//! It reaches on past the edge of the sheet, so a wood may run off the page.

use super::Decor;
use crate::base::geometry::{
    Bounds, Point, Polygon, RowIndex, SQUARE, Segment, SegmentIndex, Vector, segments,
};
use crate::engine::track::{Course, outline};

// How a piece is pushed off the road, in hundredths.
const PUSH_STEP: i32 = SQUARE / 5;
const MAX_PUSH: i32 = 8 * SQUARE;

#[derive(Clone, Debug)]
pub struct Verge {
    road: RowIndex,
    /// The edges of the road, and every barrier.
    walls: SegmentIndex,
}

impl Verge {
    pub fn of(course: &Course) -> Self {
        let road_edges = || course.road().rings().iter().flat_map(Polygon::sides);
        let sheet_edge = outline::sheet_edge(course.track());
        let inner_walls = course.outline().walls.iter().filter(|&wall| *wall != sheet_edge);
        let walls: Vec<Segment> = inner_walls.flat_map(|wall| segments(wall)).collect();
        Self {
            road: RowIndex::new(road_edges()),
            walls: SegmentIndex::new(course.track().size.bounds().max, walls.into_iter()),
        }
    }

    pub fn is_road(&self, point: Point) -> bool {
        self.road.surrounds(point)
    }

    /// Whether `decor` is off the road, and at least `margin` hundredths from any wall.
    pub fn holds(&self, decor: &Decor, margin: i32) -> bool {
        if self.is_road(decor.at) {
            return false;
        }
        let footprint = decor.footprint(margin);
        let is_clear =
            |side: Segment| !self.is_road(side.from) && self.walls.first_touch(side).is_none();
        footprint.sides().all(is_clear)
    }

    /// `decor` where it is, or else pushed off the road by as little as will do. Its middle stays
    /// on the `sheet`. There is none if it would have to go far.
    pub fn nearest_place(&self, decor: &Decor, sheet: Bounds) -> Option<Decor> {
        let ways = || Vector::within(2).filter(|way| way.longer_side() == 2);
        let pushes = (PUSH_STEP..=MAX_PUSH).step_by(PUSH_STEP as usize).flat_map(|length| {
            ways().map(move |way| Point::new(way.x, way.y).with_length(length.into()))
        });
        let onto_sheet = sheet.clamp(decor.at) - decor.at;
        let mut places =
            [Point::default()].into_iter().chain(pushes).map(|push| decor.moved(onto_sheet + push));
        places.find(|placed| sheet.contains(placed.at) && self.holds(placed, 0))
    }
}
