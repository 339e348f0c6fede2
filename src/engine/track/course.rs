//! A track made ready for rulings.
//!
//! A course holds the track's outline, with indexes that tell quickly whether a move touches a wall
//! and whether a point is on the road. It never changes, so races, searches and pictures can share
//! one. The preview of a move, the move itself and its replay all ask the same course.

use std::collections::HashSet;
use std::sync::OnceLock;

use super::{Decor, Gate, Outline, Track, Verge, outline};
use crate::base::geometry::{
    Fraction, GridPoint, Point, Polygon, Region, RowIndex, Segment, SegmentIndex, segments,
};

#[derive(Clone, Debug)]
pub struct Course {
    track: Track,
    road: Region,
    road_index: RowIndex,
    outline: Outline,
    /// Whether the outline came from a file and differs from what the shapes give.
    overridden: bool,
    walls: SegmentIndex,
    finish: Option<Gate>,
    /// Only a track with scenery needs it.
    verge: OnceLock<Verge>,
}

impl Course {
    pub fn new(track: Track) -> Self {
        Self::with_outline(track, None)
    }

    /// A course whose walls and slicks are `stored` ones, if given, whatever its shapes come to.
    pub fn with_outline(track: Track, stored: Option<Outline>) -> Self {
        let road = outline::road(&track);
        let derived = Outline::new(&track, &road);
        let overridden = stored.as_ref().is_some_and(|stored| stored.walls != derived.walls);
        let mut outline = stored.unwrap_or(derived);
        // The edge keeps cars on the sheet, even if a stored outline leaves it out.
        let edge = outline::sheet_edge(&track);
        if !outline.walls.contains(&edge) {
            outline.walls.insert(0, edge);
        }
        let wall_segments = outline.walls.iter().flat_map(|wall| segments(wall));
        let walls = SegmentIndex::new(track.size.bounds().max, wall_segments);
        let finish = track.finish.clone().or(track.start.line.map(Gate::Line));
        let road_index = RowIndex::new(road.rings().iter().flat_map(Polygon::sides));
        Self { track, road, road_index, outline, overridden, walls, finish, verge: OnceLock::new() }
    }

    pub fn track(&self) -> &Track {
        &self.track
    }

    pub fn road(&self) -> &Region {
        &self.road
    }

    pub fn outline(&self) -> &Outline {
        &self.outline
    }

    /// Whether the outline came from a file, and need not be the road's edge.
    pub fn is_overridden(&self) -> bool {
        self.overridden
    }

    pub fn verge(&self) -> &Verge {
        self.verge.get_or_init(|| Verge::of(self))
    }

    /// The scenery and lettering that the road does not touch.
    pub fn shown_decor(&self) -> impl Iterator<Item = &Decor> {
        self.track.decor.iter().filter(|decor| self.verge().holds(decor, 0))
    }

    /// Where a lap or a sprint ends. An unfinished track may have no such place.
    pub fn finish(&self) -> Option<&Gate> {
        self.finish.as_ref()
    }

    /// How far along `path` it first touches a wall. Every ruling on walls comes through here.
    pub fn first_wall(&self, path: Segment) -> Option<Fraction> {
        self.walls.first_touch(path)
    }

    pub fn touches_slick(&self, path: Segment) -> bool {
        self.outline.slicks.iter().any(|slick| slick.first_touch(path).is_some())
    }

    /// Whether `point` is on the road and touches no wall.
    pub fn is_clear(&self, point: impl Into<Point>) -> bool {
        let point = point.into();
        // A stored outline is only walls, which do not say on which side of them the road is.
        let paved = if self.overridden {
            self.track.size.bounds().contains(point)
        } else {
            self.road_index.surrounds(point)
        };
        paved && self.first_wall(Segment::standing(point)).is_none()
    }

    /// The start places that a car can use, each once.
    pub fn usable_places(&self) -> Vec<GridPoint> {
        let mut seen = HashSet::new();
        let places = self.track.start.places.iter().copied();
        places.filter(|&place| self.is_clear(place) && seen.insert(place)).collect()
    }
}
