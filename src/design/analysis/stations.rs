//! The road, measured from wall to wall at even steps along a line.
//!
//! The widths show the bottlenecks. The two walls that a station lies between tell which corridor of
//! the track it is in, which is how forks are found.

use crate::base::geometry::{GridPoint, Point, SQUARE, Segment, polyline};
use crate::engine::track::{Course, layout};

const MAX_STATIONS: f64 = 120.0;
/// In hundredths.
const MIN_STEP: f64 = 150.0;
/// A line across the road reaches this far into its two walls together, in hundredths.
const OVERHANG: i32 = 20;

/// A road that is narrower than this, in hundredths, has room for two cars at most.
const NARROW: i32 = 3 * SQUARE;
/// A bottleneck has at most this many percent of the usual width. One that is not narrow needs less.
const PERCENT_IF_NARROW: i32 = 80;
const PERCENT_IF_WIDE: i32 = 55;
const MAX_BOTTLENECKS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Station {
    pub across: Segment,
    pub(super) corridor: Corridor,
}

/// The numbers of the walls on either side, the lower first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Corridor(usize, usize);

impl Station {
    pub fn middle(self) -> Point {
        self.across.middle()
    }

    /// In hundredths.
    pub fn width(self) -> i32 {
        self.across.length().round() as i32 - OVERHANG
    }

    /// To a tenth of a square.
    pub fn width_in_squares(self) -> f64 {
        (f64::from(self.width()) / 10.0).round() / 10.0
    }

    /// Whether it has room for two cars at most.
    pub fn is_narrow(self) -> bool {
        self.width() < NARROW
    }

    pub(super) fn is_passed_by(self, line: &[GridPoint]) -> bool {
        line.array_windows().any(|&[from, to]| Segment::new(from, to).touches(self.across))
    }

    /// In a dead end or a bay, a line from wall to wall meets the same wall twice.
    pub(super) fn is_between_two_walls(self) -> bool {
        self.corridor.0 != self.corridor.1
    }
}

/// `line` is where a car stands after each move of a lap.
pub fn along(course: &Course, line: &[GridPoint]) -> Vec<Station> {
    // The last move may end beyond a wall.
    let on_road = &line[..line.len().saturating_sub(1)];
    let way: Vec<Point> = on_road.iter().map(|&at| at.into()).collect();
    if way.len() < 2 {
        return Vec::new();
    }
    let step = (polyline::length(&way) / MAX_STATIONS).max(MIN_STEP);
    let walls = &course.outline().walls;
    let nearest_wall = |end: Point| {
        (0..walls.len()).min_by_key(|&wall| polyline::distance(&walls[wall], end) as i64)
    };
    let station = |at: Point| {
        let across = layout::line_across(course, at)?;
        let left = nearest_wall(across.from)?;
        let right = nearest_wall(across.to)?;
        Some(Station { across, corridor: Corridor(left.min(right), left.max(right)) })
    };
    polyline::resampled(&way, step).into_iter().filter_map(station).collect()
}

/// The narrowest station of each stretch that is much narrower than the rest, the narrowest first.
pub fn bottlenecks(stations: &[Station]) -> Vec<Station> {
    let mut widths: Vec<i32> = stations.iter().map(|station| station.width()).collect();
    widths.sort_unstable();
    let Some(&usual) = widths.get(widths.len() / 2) else { return Vec::new() };
    let is_tight = |station: &Station| {
        let percent = if station.is_narrow() { PERCENT_IF_NARROW } else { PERCENT_IF_WIDE };
        station.width() * 100 <= usual * percent
    };
    let mut narrowest = Vec::new();
    for stretch in stations.chunk_by(|one, next| is_tight(one) == is_tight(next)) {
        if is_tight(&stretch[0]) {
            narrowest.extend(stretch.iter().min_by_key(|station| station.width()));
        }
    }
    narrowest.sort_by_key(|station: &Station| station.width());
    narrowest.truncate(MAX_BOTTLENECKS);
    narrowest
}
