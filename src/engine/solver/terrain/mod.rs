//! A course, prepared so that what moves touch can be told for a whole tile of them at once.

mod fan;
mod layer;
mod memory;
mod tile;

use std::sync::Arc;

pub use tile::{Points, Tile};

use self::layer::Layer;
use self::memory::Memory;
use self::tile::SIDE;
use crate::base::geometry::{Bounds, GridPoint, Point, SQUARE, Segment, Vector, segments};
use crate::engine::track::{Course, Gate};

pub struct Terrain {
    course: Arc<Course>,
    tiling: Tiling,
    walls: Layer,
    slicks: Layer,
    checkpoints: Layer,
    finish: Layer,
    /// For each tile, the points that are inside an odd number of closed walls.
    sides: Vec<Points>,
    memory: Option<Memory>,
}

/// The points of a tile whose move touches each kind of thing.
#[derive(Clone, Copy, Debug)]
pub struct Touched {
    pub wall: Points,
    pub slick: Points,
    pub checkpoint: Points,
    pub finish: Points,
}

impl Terrain {
    pub fn new(course: &Arc<Course>) -> Self {
        let (track, outline) = (course.track(), course.outline());
        let tiling = Tiling { far_corner: track.size.bounds().max.nearest_grid_point() };
        let gates = |gates: &[&Gate]| {
            let lines = gates.iter().filter_map(|gate| gate.line());
            Layer::new(tiling, lines, gates.iter().flat_map(|gate| gate.areas()))
        };
        let closed_walls = outline.walls.iter().filter(|wall| wall.first() == wall.last());
        Self {
            walls: Layer::new(tiling, outline.walls.iter().flat_map(|wall| segments(wall)), []),
            slicks: Layer::new(tiling, [], &outline.slicks),
            checkpoints: gates(&Vec::from_iter(&track.checkpoints)),
            finish: gates(&Vec::from_iter(course.finish())),
            sides: tiling.enclosed_by(closed_walls.flat_map(|wall| segments(wall))),
            memory: None,
            course: Arc::clone(course),
            tiling,
        }
    }

    /// A race searches anew in every turn. Its terrain remembers which moves touch a wall, which
    /// slows the first search a little and halves the time of the others.
    pub fn for_a_race(course: &Arc<Course>) -> Self {
        Self { memory: Some(Memory::default()), ..Self::new(course) }
    }

    pub fn course(&self) -> &Arc<Course> {
        &self.course
    }

    pub(super) fn tiling(&self) -> Tiling {
        self.tiling
    }

    /// What the moves by `step` from a tile of the sheet touch.
    pub(super) fn touched(&self, tile: Tile, step: Vector) -> Touched {
        let touched = |layer: &Layer| layer.touched(self.tiling, tile, step);
        let wall = || touched(&self.walls);
        Touched {
            wall: self.memory.as_ref().map_or_else(wall, |memory| memory.recall(tile, step, wall)),
            slick: touched(&self.slicks),
            checkpoint: touched(&self.checkpoints),
            finish: touched(&self.finish),
        }
    }

    /// False if a closed wall or the sheet's edge lies between a point of the sheet and `other`.
    pub(super) fn may_join(&self, point: GridPoint, other: GridPoint) -> bool {
        let side = |point: GridPoint| {
            let tile = Tile::holding(point);
            (self.sides[self.tiling.index(tile)] & tile.only(point)).is_empty()
        };
        self.tiling.holds(other) && side(point) == side(other)
    }
}

/// The tiles of a sheet.
#[derive(Clone, Copy)]
pub struct Tiling {
    pub far_corner: GridPoint,
}

impl Tiling {
    pub fn count(self) -> usize {
        self.index(Tile::holding(self.far_corner)) + 1
    }

    /// The number of a tile of the sheet.
    #[inline]
    pub fn index(self, tile: Tile) -> usize {
        (i32::from(tile.row) * (self.far_corner.x / SIDE + 1) + i32::from(tile.column)) as usize
    }

    fn holds(self, point: GridPoint) -> bool {
        (0..=self.far_corner.x).contains(&point.x) && (0..=self.far_corner.y).contains(&point.y)
    }

    /// The first and last tile whose squares `bounds` reaches. The outer ones reach on without end.
    #[inline]
    fn corners(self, bounds: Bounds) -> [Tile; 2] {
        let tile = |Point { x, y }| {
            let line = |hundredths: i32, last: i32| (hundredths / SQUARE).min(last).max(0);
            Tile::holding(GridPoint::new(line(x, self.far_corner.x), line(y, self.far_corner.y)))
        };
        [tile(bounds.min), tile(bounds.max)]
    }

    fn under(self, bounds: Bounds) -> impl Iterator<Item = Tile> {
        let [first, last] = self.corners(bounds);
        (first.row..=last.row).flat_map(move |row| {
            (first.column..=last.column).map(move |column| Tile { column, row })
        })
    }

    /// Along each row, the side changes at every crossing of a closed wall.
    fn enclosed_by(self, sides: impl Iterator<Item = Segment>) -> Vec<Points> {
        let mut crossings: Vec<(i32, i32)> = Vec::new();
        for side in sides {
            let Segment { from: top, to: bottom } =
                if side.from.y < side.to.y { side } else { side.reversed() };
            let row_from = |hundredths: i32| {
                (hundredths + SQUARE - 1).div_euclid(SQUARE).clamp(0, self.far_corner.y + 1)
            };
            crossings.extend((row_from(top.y)..row_from(bottom.y)).map(|y| {
                let run = i64::from(bottom.x - top.x) * i64::from(y * SQUARE - top.y);
                let x = top.x + run.div_euclid(i64::from(bottom.y - top.y)) as i32;
                (y, (x.div_euclid(SQUARE) + 1).clamp(0, self.far_corner.x + 1))
            }));
        }
        crossings.sort_unstable();
        let mut enclosed = vec![Points::NONE; self.count()];
        for &[(y, enters), (_, leaves)] in crossings.as_chunks().0 {
            for point in (enters..leaves).map(|x| GridPoint::new(x, y)) {
                let tile = Tile::holding(point);
                enclosed[self.index(tile)] |= tile.only(point);
            }
        }
        enclosed
    }
}
