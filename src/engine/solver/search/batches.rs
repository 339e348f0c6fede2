//! What each move leads to, worked out once in a search.
//!
//! A [`MoveBatch`] is the 64 moves at one velocity from the points of one tile. The first time that
//! the search wants any of them, all are sorted into those that crash, those that simply arrive,
//! and the few that pass something which counts. That holds for every lap and checkpoint.
//!
//! Batches are numbered as they come up, so the search can keep what it knows about each in a
//! `Vec`. A hash map from tile and velocity to that number would be slow, and a full table mostly
//! empty. So the table has two levels, and a row of the second is made only when it is needed.

use super::frontier::CarSet;
use super::{Constraints, StartState};
use crate::base::geometry::{Segment, Vector};
use crate::engine::rules::Rules;
use crate::engine::solver::terrain::{PointMask, Terrain, Tile};

/// Marks a place in the table that has not been filled yet.
const EMPTY: u32 = 0;

/// What comes of the move from each point of a tile. A move that is neither `plain` nor `eventful`
/// cannot be made: it crashes, or ends on a blocked point.
#[derive(Clone, Copy)]
pub struct MoveBatch {
    pub tile: Tile,
    pub velocity: Vector,
    /// The car arrives, and stays in its group.
    pub plain: PointMask,
    /// The move touches the finish, a checkpoint or a boat's token, so the rules have to be asked.
    pub eventful: PointMask,
    /// After the move, the car slides.
    pub slippery: PointMask,
    /// The move touches a wall. It may still be eventful, if it touches the finish too.
    pub hits_wall: PointMask,
}

impl MoveBatch {
    /// Moves the cars on `points`, and adds them to `arrivals`.
    #[inline]
    pub fn move_cars(&self, points: PointMask, arrivals: &mut Vec<CarSet>) {
        let gripping = points & !self.slippery;
        let skidding = points & self.slippery;
        for (points, sliding) in [(gripping, false), (skidding, true)] {
            if points.is_empty() {
                continue;
            }
            for (tile, landed) in self.tile.shift(points, self.velocity) {
                if !landed.is_empty() {
                    arrivals.push(CarSet::new(tile, landed, self.velocity, sliding));
                }
            }
        }
    }
}

pub struct BatchTable<'a> {
    terrain: &'a Terrain,
    rules: &'a Rules,
    constraints: &'a Constraints,
    /// The table has room for velocities from `-limit` to `limit`.
    limit: Vector,
    /// The first level: for each tile and each `y` of a velocity, where its row begins in `numbers`.
    row_starts: Vec<u32>,
    /// The second level: rows that have, for each `x` of a velocity, the batch's number plus one.
    numbers: Vec<u32>,
    batches: Vec<MoveBatch>,
}

impl<'a> BatchTable<'a> {
    pub fn new(
        terrain: &'a Terrain,
        rules: &'a Rules,
        constraints: &'a Constraints,
        starts: &[StartState],
    ) -> Self {
        let grid = terrain.grid();
        let free_speed = starts.iter().map(StartState::free_speed).max().unwrap_or(0);
        let allowed_speed = match constraints.top_speed {
            Some(top_speed) => free_speed.max(top_speed as i32),
            None => i32::MAX,
        };
        // The fastest car may still try to go one faster, as it can finish before it crashes.
        let limit_along = |side: i32| speed_after_run_up(free_speed, side).min(allowed_speed) + 1;
        let limit = Vector::new(limit_along(grid.far_corner.x), limit_along(grid.far_corner.y));
        Self {
            terrain,
            rules,
            constraints,
            limit,
            row_starts: vec![EMPTY; grid.tile_count() * (2 * limit.y as usize + 1)],
            // No row may begin at 0, which means that there is none.
            numbers: vec![EMPTY],
            batches: Vec::new(),
        }
    }

    /// The largest velocity that a car can have.
    pub fn max_velocity(&self) -> Vector {
        self.limit - Vector::new(1, 1)
    }

    /// The memory that the table takes.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.row_starts[..])
            + size_of_val(&self.numbers[..])
            + size_of_val(&self.batches[..])
    }

    pub fn get(&self, number: usize) -> MoveBatch {
        self.batches[number]
    }

    /// The number of a batch, which is worked out if it is new. There is none for a velocity that
    /// no car can reach.
    #[inline]
    pub fn number_of(&mut self, tile: Tile, velocity: Vector) -> Option<usize> {
        let size = self.limit * 2 + Vector::new(1, 1);
        let place = velocity + self.limit;
        if !((0..size.x).contains(&place.x) && (0..size.y).contains(&place.y)) {
            return None;
        }
        let row = self.terrain.grid().index(tile) * size.y as usize + place.y as usize;
        let column = place.x as usize;
        match self.row_starts[row] {
            EMPTY => Some(self.insert(row, column, tile, velocity)),
            row_start => match self.numbers[row_start as usize + column] {
                EMPTY => Some(self.insert(row, column, tile, velocity)),
                number_plus_one => Some(number_plus_one as usize - 1),
            },
        }
    }

    /// It is kept out of line, so that the search's innermost loop stays small.
    #[cold]
    #[inline(never)]
    fn insert(&mut self, row: usize, column: usize, tile: Tile, velocity: Vector) -> usize {
        if self.row_starts[row] == EMPTY {
            let row_length = 2 * self.limit.x as usize + 1;
            self.row_starts[row] = self.numbers.len() as u32;
            self.numbers.resize(self.numbers.len() + row_length, EMPTY);
        }
        let number = self.batches.len();
        self.batches.push(self.classify(tile, velocity));
        self.numbers[self.row_starts[row] as usize + column] = number as u32 + 1;
        number
    }

    fn classify(&self, tile: Tile, velocity: Vector) -> MoveBatch {
        let touches = self.terrain.touches(tile, velocity);
        let unblocked = !tile.leading_to(&self.constraints.blocked, velocity);
        let safe = unblocked & !touches.wall;

        // A car that finishes is gone before it can hit the wall, so it need not be safe.
        let may_finish = unblocked & touches.finish;
        let may_gain = touches.checkpoint | self.constraints.passing_a_token(tile, velocity);
        let eventful = may_finish | (safe & may_gain);

        let slippery = if velocity == Vector::ZERO {
            // A car at rest may pull away from a slick as usual.
            PointMask::NONE
        } else if self.rules.slicks {
            touches.slick | self.touching_oil(tile, velocity, safe)
        } else {
            self.touching_oil(tile, velocity, safe)
        };
        let plain = safe & !eventful;
        MoveBatch { tile, velocity, plain, eventful, slippery, hits_wall: touches.wall }
    }

    /// Those of the `points` whose move touches oil. Oil is rare, so they are tested one by one.
    fn touching_oil(&self, tile: Tile, velocity: Vector, points: PointMask) -> PointMask {
        let mut touching = PointMask::NONE;
        for oil in &self.constraints.oil {
            if oil.bounds().overlaps(tile.bounds_of_moves(velocity)) {
                touching |= tile.filter(points, |from| {
                    oil.first_touch(Segment::new(from, from + velocity)).is_some()
                });
            }
        }
        touching
    }
}

/// The speed that a car reaches if it speeds up by one in each move, within `room` squares.
fn speed_after_run_up(mut speed: i32, mut room: i32) -> i32 {
    while room > speed {
        speed += 1;
        room -= speed;
    }
    speed
}
