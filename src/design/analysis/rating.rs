//! How hard a track is, from 1 to 5, by a rule that is quick enough for a whole collection.
//!
//! A beginner's mistakes are made in bends, and are punished sooner on a narrow road, or on ice. So
//! the rule takes par, which grows with the bends, and weighs it by the width and the slicks.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::base::geometry::{GridPoint, Point, SQUARE, Segment, polyline};
use crate::base::language::{Message, message};
use crate::engine::rules::Rules;
use crate::engine::solver::{self, Budget, DistanceMap, Terrain};
use crate::engine::track::Course;

/// The width of a usual road, in squares.
const USUAL_WIDTH: f64 = 6.0;
/// A road that is wider or narrower still is no easier or harder for it.
const WIDTHS_THAT_COUNT: RangeInclusive<f64> = 2.0..=9.0;
/// A lap that slides all the way is this much harder than one that never does.
const WEIGHT_OF_SLIDING: f64 = 3.0;
/// The effort at which each level after the first begins. An oval on a usual road takes about 20.
const LEVELS: [f64; 4] = [28.0, 40.0, 58.0, 90.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Difficulty(u32);

impl Difficulty {
    pub const HIGHEST: u32 = 5;

    /// `line` is the quickest lap.
    pub(super) fn of(terrain: &Terrain, line: &[GridPoint]) -> Self {
        let effort = effort(terrain, line);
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
        let difficulty = Difficulty::of(&terrain, &par.line()?.points());
        let proven = par.proven().filter(|_| Rules::default_for(course.track()).has_par());
        Some(Self { par: proven.map(|line| line.changes.len() as u32), difficulty })
    }
}

fn effort(terrain: &Terrain, line: &[GridPoint]) -> f64 {
    let course = terrain.course();
    let moves = line.len().saturating_sub(1).max(1) as f64;
    let slides = |&&[from, to]: &&[GridPoint; 2]| course.touches_slick(Segment::new(from, to));
    let share_sliding = line.array_windows().filter(slides).count() as f64 / moves;
    let width =
        mean_width(terrain, line).clamp(*WIDTHS_THAT_COUNT.start(), *WIDTHS_THAT_COUNT.end());
    moves * (USUAL_WIDTH / width) * (1.0 + WEIGHT_OF_SLIDING * share_sliding)
}

/// The grid points that cars can reach, for each square of the lap's length.
fn mean_width(terrain: &Terrain, line: &[GridPoint]) -> f64 {
    let points: Vec<Point> = line.iter().map(|&at| at.into()).collect();
    let length = polyline::length(&points) / f64::from(SQUARE);
    let reached = DistanceMap::new(terrain, line.first().copied()).reached().len();
    reached as f64 / length.max(1.0)
}
