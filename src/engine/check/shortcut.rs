//! Finds a way to the finish that leaves out much of the road.
//!
//! The road is sampled along its middle, or at every grid point if it was not drawn as a road. A
//! sample counts as left out if the shortest way never comes within a road's width of it.
//!
//! That may also be so in a wide place that cars do drive through. So the warning marks only a point
//! at which a checkpoint, laid from wall to wall, would be missed. And as the quickest way may take
//! another branch than the shortest, it marks none that the line of par drives past.

use std::cmp::Reverse;

use super::Problem;
use crate::base::geometry::{GridPoint, Point, SQUARE, Segment, polyline, segments};
use crate::base::language::message;
use crate::engine::rules::Rules;
use crate::engine::solver::{self, Budget, DistanceMap, RacingLine, Terrain};
use crate::engine::track::Course;
use crate::engine::track::layout::{self, CentreLine};

/// How much of the road may be left out. A fork leaves out some on purpose.
const MAX_PERCENT_SKIPPED: usize = 25;
/// At about this many points a checkpoint is tried, or the road's width is measured.
const MARKS_TRIED: usize = 30;
const WIDTHS_MEASURED: usize = 15;

/// `way` is where a car stands after each move of the shortest way, from its start place on.
pub fn find(
    terrain: &Terrain,
    way: &[GridPoint],
    keep_going: &dyn Fn(u64) -> bool,
) -> Option<Problem> {
    let shortcut = left_out_by(terrain, way)?;
    let par = solver::par(terrain, &Rules::default(), &mut Budget::new(Budget::QUICK, keep_going));
    match par.proven().map(RacingLine::points) {
        Some(par) if drives_past(terrain.course(), &line_through(&par), shortcut.at?) => {
            left_out_by(terrain, &par)
        }
        _ => Some(shortcut),
    }
}

fn left_out_by(terrain: &Terrain, way: &[GridPoint]) -> Option<Problem> {
    let course = terrain.course();
    let centre = CentreLine::of_main_road(course.track());
    // A maze has dead ends by design, so a sprint without a road is not judged.
    if centre.is_none() && !course.track().is_circuit() {
        return None;
    }
    // The last move may end beyond a wall.
    let (_, on_road) = way.split_last()?;
    let distances = DistanceMap::new(terrain, passed_points(course, on_road));
    let (samples, width) = match centre {
        Some(centre) => {
            let middle = centre.points().iter().map(|point| point.nearest_grid_point());
            (middle.collect(), centre.width)
        }
        None => (distances.reached().to_vec(), 1.5 * usual_width(course, on_road)?),
    };
    let reach = (width / f64::from(SQUARE)) as u32 + 1;
    let is_far = |&at: &GridPoint| distances.steps_to(at).is_some_and(|steps| steps > reach);
    let mut skipped: Vec<GridPoint> = samples.iter().copied().filter(is_far).collect();
    let percent = 100 * skipped.len() / samples.len().max(1);
    if percent <= MAX_PERCENT_SKIPPED {
        return None;
    }
    skipped.sort_by_key(|&at| Reverse((distances.steps_to(at), at)));
    let mark = best_mark(course, &line_through(way), &skipped)?;
    Some(Problem::warning(message!("problem-shortcut", percent = percent), Some(mark)))
}

/// The first of the `skipped` points that `way` does not drive past. One on a road that leads
/// somewhere goes before one in a dead end, which may be only the far corner of a wide place.
fn best_mark(course: &Course, way: &[Point], skipped: &[GridPoint]) -> Option<Point> {
    let mut in_dead_end = None;
    for &at in skipped.iter().step_by(skipped.len() / MARKS_TRIED + 1) {
        let at = Point::from(at);
        if drives_past(course, way, at) {
            continue;
        }
        if !is_in_dead_end(course, at) {
            return Some(at);
        }
        in_dead_end.get_or_insert(at);
    }
    in_dead_end
}

/// Whether the line across the road at `at` has both its ends on the same wall.
fn is_in_dead_end(course: &Course, at: Point) -> bool {
    let Some(line) = layout::line_across(course, at) else { return true };
    let walls = &course.outline().walls;
    let nearest_wall =
        |end| (0..walls.len()).min_by_key(|&wall| polyline::distance(&walls[wall], end) as i64);
    nearest_wall(line.from) == nearest_wall(line.to)
}

fn line_through(way: &[GridPoint]) -> Vec<Point> {
    way.iter().map(|&at| at.into()).collect()
}

/// The points of `way`, and those that its longer moves pass over.
fn passed_points(course: &Course, way: &[GridPoint]) -> Vec<GridPoint> {
    let mut passed = way.to_vec();
    for &[from, to] in way.array_windows() {
        if (to - from).longer_side() > 1 {
            for point in polyline::resampled(&[from.into(), to.into()], SQUARE.into()) {
                let nearest = point.nearest_grid_point();
                if course.first_wall(Segment::new(point, nearest)).is_none() {
                    passed.push(nearest);
                }
            }
        }
    }
    passed
}

/// Whether `way` crosses the line from wall to wall at `at`.
fn drives_past(course: &Course, way: &[Point], at: Point) -> bool {
    let Some(checkpoint) = layout::line_across(course, at) else { return false };
    segments(way).any(|step| step.touches(checkpoint))
}

/// The median width of the road along `way`, in hundredths.
fn usual_width(course: &Course, way: &[GridPoint]) -> Option<f64> {
    let samples = way.iter().step_by(way.len() / WIDTHS_MEASURED + 1);
    let lines = samples.filter_map(|&at| layout::line_across(course, at.into()));
    let mut widths: Vec<f64> = lines.map(Segment::length).collect();
    widths.sort_by(f64::total_cmp);
    widths.get(widths.len() / 2).copied()
}
