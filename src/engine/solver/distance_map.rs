//! How many steps each grid point is from some starting points, going around the walls.
//!
//! This is a flood fill, with no cars and no momentum: a step goes to any of the eight neighbouring
//! points, if it touches no wall. The checks, the editor and the importers use it to learn which
//! parts of the road hang together, and which way the road runs.

use std::collections::VecDeque;

use super::terrain::{PointMask, Terrain, Tile};
use crate::base::geometry::{GridPoint, Vector};

pub struct DistanceMap {
    far_corner: GridPoint,
    /// For each point of the sheet, row by row, its distance if it can be reached.
    steps: Vec<Option<u32>>,
    reached: Vec<GridPoint>,
}

impl DistanceMap {
    /// Starting points that are off the sheet are left out.
    pub fn new(terrain: &Terrain, starts: impl IntoIterator<Item = GridPoint>) -> Self {
        let grid = terrain.grid();
        let far_corner = grid.far_corner;
        let point_count = ((far_corner.x + 1) * (far_corner.y + 1)) as usize;
        let mut map = Self { far_corner, steps: vec![None; point_count], reached: Vec::new() };

        let mut waiting = VecDeque::new();
        for start in starts {
            if map.insert(start, 0) {
                waiting.push_back((start, 0));
            }
        }

        let directions: Vec<Vector> = Vector::within(1).collect();
        // For each tile and direction, the points from which that step touches a wall. A tile's
        // list is filled when the flood first gets there.
        let mut blocked_by_tile: Vec<Vec<PointMask>> = vec![Vec::new(); grid.tile_count()];
        while let Some((at, steps)) = waiting.pop_front() {
            let tile = Tile::containing(at);
            let blocked = &mut blocked_by_tile[grid.index(tile)];
            if blocked.is_empty() {
                blocked.extend(directions.iter().map(|&step| terrain.touches(tile, step).wall));
            }
            for (&step, blocked) in directions.iter().zip(blocked.iter()) {
                if !blocked.overlaps(tile.mask_of(at)) && map.insert(at + step, steps + 1) {
                    waiting.push_back((at + step, steps + 1));
                }
            }
        }
        map
    }

    /// It is `None` for a point that cannot be reached.
    pub fn steps_to(&self, point: GridPoint) -> Option<u32> {
        self.steps[self.index(point)?]
    }

    /// Every point that can be reached, the nearest first.
    pub fn reached(&self) -> &[GridPoint] {
        &self.reached
    }

    /// A shortest way from a starting point to `end`.
    pub fn way_to(&self, end: GridPoint) -> Vec<GridPoint> {
        let mut way = vec![end];
        let mut at = end;
        while let Some(nearer) = self.one_step_nearer(at) {
            way.push(nearer);
            at = nearer;
        }
        way.reverse();
        way
    }

    /// A neighbour that is nearer to the start. A straight step is preferred to a diagonal one.
    fn one_step_nearer(&self, at: GridPoint) -> Option<GridPoint> {
        let distance = self.steps_to(at)?.checked_sub(1)?;
        let steps = Vector::within(1).filter(|&step| self.steps_to(at + step) == Some(distance));
        Some(at + steps.min_by_key(|step| step.speed())?)
    }

    /// Notes the distance of a point, if it is on the sheet and has none yet. Returns whether it did.
    fn insert(&mut self, point: GridPoint, steps: u32) -> bool {
        let Some(index) = self.index(point) else { return false };
        if self.steps[index].is_some() {
            return false;
        }
        self.steps[index] = Some(steps);
        self.reached.push(point);
        true
    }

    fn index(&self, GridPoint { x, y }: GridPoint) -> Option<usize> {
        let is_on_sheet =
            (0..=self.far_corner.x).contains(&x) && (0..=self.far_corner.y).contains(&y);
        is_on_sheet.then(|| (y * (self.far_corner.x + 1) + x) as usize)
    }
}
