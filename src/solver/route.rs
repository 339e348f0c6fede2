//! Whether a course can be finished at all.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use crate::geometry::{GridPoint, Segment, Vector};
use crate::rules::{Progress, Steering};
use crate::track::Course;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Found,
    /// No way leads to the finish. `checkpoints` has a bit for each that can be passed.
    Blocked {
        checkpoints: u32,
    },
    OutOfBudget,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
struct Position {
    at: GridPoint,
    velocity: Vector,
    progress: Progress,
}

/// Looks for any way round one lap without a crash, among at most `budget` positions.
///
/// It creeps: slow positions are tried first, because nearly every course can be finished at a
/// crawl, and those are few. Fast ones follow only where a gap or a slick demands them.
pub fn find_route(course: &Course, steering: Steering, budget: usize) -> Route {
    let urgency = |position: Position| {
        let Position { velocity, progress, .. } = position;
        (
            Reverse(velocity.speed().max(1)),
            progress.checkpoints.count_ones(),
            progress.crossings,
            position,
        )
    };
    let at_rest =
        |at| Position { at, velocity: Vector::ZERO, progress: Progress::at_start(course, at) };
    let mut seen: HashSet<Position> = course.usable_places().into_iter().map(at_rest).collect();
    let mut waiting: BinaryHeap<_> = seen.iter().copied().map(urgency).collect();
    let mut checkpoints = 0;
    while let Some((.., Position { at, velocity, progress })) = waiting.pop() {
        if seen.len() > budget {
            return Route::OutOfBudget;
        }
        let slides =
            velocity != Vector::ZERO && course.touches_slick(Segment::new(at + -velocity, at));
        for change in steering.free_changes().filter(|&change| !slides || change == Vector::ZERO) {
            let velocity = velocity + change;
            let path = Segment::new(at, at + velocity);
            let wall = course.first_wall(path);
            let progress = progress.after(course, 1, path, wall);
            if progress.laps == 1 {
                return Route::Found;
            }
            let next = Position { at: at + velocity, velocity, progress };
            // More turns about the finish line, either way, bring nothing new.
            if wall.is_none() && (-2..=3).contains(&progress.crossings) && seen.insert(next) {
                checkpoints |= progress.checkpoints;
                waiting.push(urgency(next));
            }
        }
    }
    Route::Blocked { checkpoints }
}
