//! A course, prepared for searching.
//!
//! The rules ask a [`Course`] what one move touches. The search asks the same about millions, so a
//! [`Terrain`] answers for 64 at once: all the moves at one velocity from one [`Tile`] of the sheet.
//! Its answers are exactly those of the course, which a property test checks.
//!
//! `tile` has the bit masks, `shape_index` finds the segments that are near a tile, and
//! `touch_test` tests the 64 moves against each of them.

mod shape_index;
mod tile;
mod tile_grid;
mod touch_test;
mod wall_cache;

use std::sync::Arc;

pub use tile::{PointMask, Tile};

use self::shape_index::ShapeIndex;
use self::tile_grid::TileGrid;
use self::wall_cache::WallCache;
use super::many_orders::OrdersVerdict;
use crate::base::geometry::{GridPoint, Vector, segments};
use crate::engine::track::{Course, Gate};

pub struct Terrain {
    course: Arc<Course>,
    grid: TileGrid,
    walls: ShapeIndex,
    slicks: ShapeIndex,
    checkpoints: ShapeIndex,
    finish: ShapeIndex,
    /// For each tile, the points that are inside an odd number of closed walls.
    enclosed: Vec<PointMask>,
    wall_cache: Option<WallCache>,
    pub(super) orders_verdict: OrdersVerdict,
}

/// For each kind of thing, the points of a tile whose move touches one.
#[derive(Clone, Copy, Debug)]
pub struct Touches {
    pub wall: PointMask,
    pub slick: PointMask,
    pub checkpoint: PointMask,
    pub finish: PointMask,
}

impl Terrain {
    pub fn new(course: &Arc<Course>) -> Self {
        let track = course.track();
        let outline = course.outline();
        let grid = TileGrid { far_corner: track.size.bounds().max.nearest_grid_point() };
        let closed_walls = outline.walls.iter().filter(|wall| wall.first() == wall.last());
        let mut enclosed = vec![PointMask::NONE; grid.tile_count()];
        let closed_sides = closed_walls.flat_map(|wall| segments(wall));
        grid.mark_enclosed(closed_sides, track.size.bounds(), &mut enclosed);
        Self {
            course: Arc::clone(course),
            grid,
            walls: ShapeIndex::new(grid, outline.walls.iter().flat_map(|wall| segments(wall)), []),
            slicks: ShapeIndex::new(grid, [], &outline.slicks),
            checkpoints: index_of_gates(grid, &Vec::from_iter(&track.checkpoints)),
            finish: index_of_gates(grid, course.finish().as_slice()),
            enclosed,
            wall_cache: None,
            orders_verdict: OrdersVerdict::default(),
        }
    }

    /// A race searches anew in every turn. Its terrain remembers which moves touch a wall, which
    /// slows the first search a little and halves the time of the others.
    pub fn for_a_race(course: &Arc<Course>) -> Self {
        Self { wall_cache: Some(WallCache::default()), ..Self::new(course) }
    }

    pub fn course(&self) -> &Arc<Course> {
        &self.course
    }

    pub(super) fn grid(&self) -> TileGrid {
        self.grid
    }

    /// What the moves at `velocity` from `tile` touch. The tile must be on the sheet.
    pub(super) fn touches(&self, tile: Tile, velocity: Vector) -> Touches {
        let touching = |shapes: &ShapeIndex| shapes.touching(self.grid, tile, velocity);
        let wall = match &self.wall_cache {
            Some(cache) => cache.get_or_compute(tile, velocity, || touching(&self.walls)),
            None => touching(&self.walls),
        };
        Touches {
            wall,
            slick: touching(&self.slicks),
            checkpoint: touching(&self.checkpoints),
            finish: touching(&self.finish),
        }
    }

    /// A quick test of whether a car could drive from `point`, which is on the sheet, to `other`.
    /// A "no" is certain: a closed wall or the sheet's edge lies between them. A "yes" is not.
    pub(super) fn may_be_connected(&self, point: GridPoint, other: GridPoint) -> bool {
        self.grid.contains(other) && self.is_enclosed(point) == self.is_enclosed(other)
    }

    fn is_enclosed(&self, point: GridPoint) -> bool {
        let tile = Tile::containing(point);
        self.enclosed[self.grid.index(tile)].overlaps(tile.mask_of(point))
    }
}

fn index_of_gates(grid: TileGrid, gates: &[&Gate]) -> ShapeIndex {
    let lines = gates.iter().filter_map(|gate| gate.line());
    let areas = gates.iter().flat_map(|gate| gate.areas());
    ShapeIndex::new(grid, lines, areas)
}
