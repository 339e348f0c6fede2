//! How hard a track is, from 1 to 5, by a rule that is quick enough for a whole collection.
//!
//! A beginner's mistakes are made in bends, and are punished sooner on a narrow road, or on ice. So
//! the rule counts the moves of par, which grow with the bends, each weighed by the road under it.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::base::geometry::{Fraction, GridPoint, Point, SQUARE, Segment};
use crate::base::language::{Message, message};
use crate::engine::rules::Rules;
use crate::engine::solver::{self, Budget, Terrain};
use crate::engine::track::{CheckpointOrder, Course};

/// The width of a usual road, in squares.
const USUAL_WIDTH: f64 = 6.0;
/// A road that is wider or narrower still is no easier or harder for it.
const WIDTHS_THAT_COUNT: RangeInclusive<f64> = 2.0..=9.0;
/// A move on a slick counts as so many.
const WEIGHT_OF_SLIDING: f64 = 4.0;
/// For having to find one's own way to passengers, or to checkpoints in any order.
const WEIGHT_OF_ERRANDS: f64 = 1.5;
/// The effort at which each level after the first begins.
const LEVELS: [f64; 4] = [26.0, 40.0, 55.0, 80.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Difficulty(u32);

impl Difficulty {
    pub const HIGHEST: u32 = 5;

    /// `line` is the quickest lap.
    pub(super) fn of(course: &Course, line: &[GridPoint]) -> Self {
        let effort = effort(course, line);
        Self(1 + LEVELS.iter().filter(|&&begins| effort >= begins).count() as u32)
    }

    /// From 1 to [`Self::HIGHEST`].
    pub fn level(self) -> u32 {
        self.0
    }

    pub fn name(self) -> Message {
        message!("analysis-difficulty-name", level = self.0)
    }
}

/// What a track's card says about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    /// A river has none, and on a huge sheet it may not be proven.
    pub par: Option<u32>,
    pub difficulty: Difficulty,
}

impl Rating {
    /// There is none if no way to the finish is found.
    pub fn of(course: &Arc<Course>, keep_going: &dyn Fn(u64) -> bool) -> Option<Self> {
        let terrain = Terrain::new(course);
        let rules = Rules::default();
        let par = solver::par(&terrain, &rules, &mut Budget::new(Budget::QUICK, keep_going));
        let difficulty = Difficulty::of(course, &par.line()?.points());
        let proven = par.proven().filter(|_| Rules::default_for(course.track()).has_par());
        Some(Self { par: proven.map(|line| line.changes.len() as u32), difficulty })
    }
}

fn effort(course: &Course, line: &[GridPoint]) -> f64 {
    let mut effort = 0.0;
    for &[from, to] in line.array_windows() {
        let path = Segment::new(from, to);
        let weight = if course.touches_slick(path) { WEIGHT_OF_SLIDING } else { 1.0 };
        effort += weight * USUAL_WIDTH / width_at_start_of(course, path);
    }
    let track = course.track();
    let has_errands = track.is_river()
        || (track.checkpoint_order == CheckpointOrder::Any && track.checkpoints.len() > 1);
    if has_errands { effort * WEIGHT_OF_ERRANDS } else { effort }
}

/// From wall to wall, square to the move, in squares.
fn width_at_start_of(course: &Course, path: Segment) -> f64 {
    let (&narrowest, &widest) = (WIDTHS_THAT_COUNT.start(), WIDTHS_THAT_COUNT.end());
    let aside = path.offset().to_the_right().with_length(widest * f64::from(SQUARE));
    let room = |end: Point| {
        let wall = course.first_wall(Segment::new(path.from, end));
        widest * wall.map_or(1.0, Fraction::approximate)
    };
    (room(path.from + aside) + room(path.from - aside)).clamp(narrowest, widest)
}
