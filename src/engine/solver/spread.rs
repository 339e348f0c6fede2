//! How many steps each grid point is from some others, around the walls.

use std::collections::VecDeque;

use super::terrain::{Points, Terrain, Tile};
use crate::base::geometry::{GridPoint, Vector};

/// A step is to any of the eight neighbouring points.
pub struct DistanceMap {
    far_corner: GridPoint,
    steps: Vec<Option<u32>>,
    /// The nearest first.
    reached: Vec<GridPoint>,
}

impl DistanceMap {
    pub fn new(terrain: &Terrain, sources: impl IntoIterator<Item = GridPoint>) -> Self {
        let (tiling, ways) = (terrain.tiling(), Vector::within(1).collect::<Vec<_>>());
        let far_corner = tiling.far_corner;
        let steps = vec![None; ((far_corner.x + 1) * (far_corner.y + 1)) as usize];
        let mut spread = Self { far_corner, steps, reached: Vec::new() };
        let mut walled: Vec<Vec<Points>> = vec![Vec::new(); tiling.count()];
        let mut waiting: VecDeque<_> =
            sources.into_iter().filter(|&at| spread.reach(at, 0)).map(|at| (at, 0)).collect();
        while let Some((at, steps)) = waiting.pop_front() {
            let tile = Tile::holding(at);
            let walled = &mut walled[tiling.index(tile)];
            if walled.is_empty() {
                walled.extend(ways.iter().map(|&way| terrain.touched(tile, way).wall));
            }
            for (&way, &walled) in ways.iter().zip(walled.iter()) {
                if (walled & tile.only(at)).is_empty() && spread.reach(at + way, steps + 1) {
                    waiting.push_back((at + way, steps + 1));
                }
            }
        }
        spread
    }

    pub fn steps_to(&self, point: GridPoint) -> Option<u32> {
        self.steps[self.index(point)?]
    }

    /// The nearest first.
    pub fn reached(&self) -> &[GridPoint] {
        &self.reached
    }

    /// A shortest way from a source to `end`.
    pub fn way_to(&self, end: GridPoint) -> Vec<GridPoint> {
        let back = |&at: &GridPoint| {
            let before = self.steps_to(at)?.checked_sub(1)?;
            let earlier = Vector::within(1).filter(|&way| self.steps_to(at + way) == Some(before));
            Some(at + earlier.min_by_key(|way| way.speed())?)
        };
        let mut way: Vec<GridPoint> = std::iter::successors(Some(end), back).collect();
        way.reverse();
        way
    }

    /// Returns whether the point is new.
    fn reach(&mut self, point: GridPoint, steps: u32) -> bool {
        let Some(index) = self.index(point).filter(|&index| self.steps[index].is_none()) else {
            return false;
        };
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
