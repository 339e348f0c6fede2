//! The moves that one group of cars is about to make.
//!
//! Cars with different velocities can steer into the same new one, and so want moves of the same
//! batch. The queue merges them into one mask for each batch, and leaves out the moves that have
//! been made before. Each batch is then carried out once, however many cars asked for it.

use super::batches::BatchTable;
use crate::base::geometry::Vector;
use crate::engine::solver::terrain::{PointMask, Tile};

/// The lists grow by this many batches at a time.
const GROWTH: usize = 256;

#[derive(Default)]
pub struct MoveQueue {
    /// For each batch, by its number, the points whose move is queued.
    points: Vec<PointMask>,
    /// The first `len` of these are the numbers of the batches that have a move queued.
    batches: Vec<u32>,
    len: usize,
}

impl MoveQueue {
    /// How many batches have a move queued. The queue then counts as empty, and the caller must
    /// [`take`](Self::take) each of them before it adds more.
    pub fn start_taking(&mut self) -> usize {
        std::mem::take(&mut self.len)
    }

    /// The number of the batch at this place in the queue, and the points whose move is queued.
    #[inline]
    pub fn take(&mut self, place: usize) -> (usize, PointMask) {
        let batch = self.batches[place] as usize;
        (batch, std::mem::take(&mut self.points[batch]))
    }

    /// Queues the moves from those `points` that are not yet `visited`, and marks them as visited.
    #[inline]
    fn add(&mut self, batch: usize, points: PointMask, visited: &mut Vec<PointMask>) {
        if batch >= visited.len() {
            self.make_room(batch, visited);
        }
        let new = points & !visited[batch];
        let already_queued = self.points[batch];
        visited[batch] |= points;
        self.points[batch] |= new;
        // The batch joins the list with its first new move. It is always written, and counted only
        // then, because the processor would often guess an `if` wrong here.
        self.batches[self.len] = batch as u32;
        self.len += usize::from(already_queued.is_empty() & !new.is_empty());
    }

    #[cold]
    fn make_room(&mut self, batch: usize, visited: &mut Vec<PointMask>) {
        let room = (batch + 1).next_multiple_of(GROWTH);
        visited.resize(room, PointMask::NONE);
        if room > self.points.len() {
            self.points.resize(room, PointMask::NONE);
            // `add` writes one place past the end of the list.
            self.batches.resize(room + 1, 0);
        }
    }
}

/// Puts the moves of one group into the queue.
pub struct QueueWriter<'a, 'search> {
    pub queue: &'a mut MoveQueue,
    pub batches: &'a mut BatchTable<'search>,
    /// For each batch, the moves that cars like these have made already.
    pub visited: &'a mut Vec<PointMask>,
}

impl QueueWriter<'_, '_> {
    /// Queues the moves at `velocity` from these `points` of `tile`, as far as they are new.
    #[inline]
    pub fn add(&mut self, tile: Tile, velocity: Vector, points: PointMask) {
        if let Some(batch) = self.batches.number_of(tile, velocity) {
            self.queue.add(batch, points, self.visited);
        }
    }
}
