//! The ground beside the road, which is the only place for scenery.
//!
//! It reaches on past the edge of the sheet, so a wood may run off the page.

use super::Decor;
use crate::base::geometry::{Point, Polygon, RowIndex, Segment, SegmentIndex, segments};
use crate::engine::track::{Course, outline};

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
}
