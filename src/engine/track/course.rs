//! A track made ready for rulings.

use super::{Gate, Outline, Track, outline};
use crate::base::geometry::{
    Fraction, GridPoint, Point, Polygon, Region, SQUARE, Segment, SegmentIndex, segments,
};

#[derive(Clone, Debug)]
pub struct Course {
    track: Track,
    road: Region,
    /// For each row of squares, the sides of the road that reach into it.
    sides: Vec<Vec<Segment>>,
    outline: Outline,
    /// Whether the outline came from a file and differs from what the shapes give.
    overridden: bool,
    walls: SegmentIndex,
    finish: Option<Gate>,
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
        let lines = outline.walls.iter();
        let walls =
            SegmentIndex::new(track.size.bounds().max, lines.flat_map(|line| segments(line)));
        let finish = track.finish.clone().or(track.start.line.map(Gate::Line));
        let mut sides = vec![Vec::new(); track.size.height as usize + 1];
        for side in road.rings().iter().flat_map(Polygon::sides).filter(|side| side.offset().y != 0)
        {
            let [top, bottom] =
                [side.bounds().min, side.bounds().max].map(|end| (end.y.max(0) / SQUARE) as usize);
            sides.iter_mut().take(bottom + 1).skip(top).for_each(|row| row.push(side));
        }
        Self { track, road, sides, outline, overridden, walls, finish }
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
        // Walls alone do not say which side of them is road.
        let paved = if self.overridden {
            self.track.size.bounds().contains(point)
        } else {
            let row = usize::try_from(point.y.div_euclid(SQUARE))
                .ok()
                .and_then(|row| self.sides.get(row));
            row.into_iter().flatten().filter(|side| side.passes_east_of(point)).count() % 2 == 1
        };
        paved && self.first_wall(Segment::standing(point)).is_none()
    }

    /// The start places that a car can use, each once.
    pub fn usable_places(&self) -> Vec<GridPoint> {
        let mut seen = std::collections::HashSet::new();
        let places = self.track.start.places.iter().copied();
        places.filter(|&place| self.is_clear(place) && seen.insert(place)).collect()
    }
}
