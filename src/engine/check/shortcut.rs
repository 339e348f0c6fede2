//! Finds a way to the finish that leaves out much of the road.

use super::Problem;
use crate::base::geometry::{GridPoint, Point, SQUARE};
use crate::base::language::message;
use crate::engine::solver::{DistanceMap, Terrain};
use crate::engine::track::layout::{self, CentreLine};

/// Of a hundred parts of the road, how many may be left out. A fork leaves out some on purpose.
const MAX_SKIPPED: usize = 25;

/// `way` is the shortest one.
pub fn find(terrain: &Terrain, way: &[GridPoint]) -> Option<Problem> {
    let (course, (_, way)) = (terrain.course(), way.split_last()?);
    let centre = CentreLine::of_main_road(course.track());
    // A maze has dead ends by design, so a sprint without a road is not judged.
    if centre.is_none() && !course.track().is_circuit() {
        return None;
    }
    let spread = DistanceMap::new(terrain, way.iter().copied());
    let (points, reach): (Vec<GridPoint>, f64) = match centre {
        Some(centre) => {
            (centre.points().iter().map(|point| point.nearest_grid_point()).collect(), centre.width)
        }
        None => (spread.reached().to_vec(), 1.5 * usual_width(terrain, way)?),
    };
    let reach = (reach / f64::from(SQUARE)) as u32 + 1;
    let steps = points.iter().filter_map(|&point| Some((spread.steps_to(point)?, point)));
    let skipped: Vec<(u32, GridPoint)> = steps.filter(|&(steps, _)| steps > reach).collect();
    let percent = 100 * skipped.len() / points.len().max(1);
    let (_, furthest) = skipped.into_iter().max().filter(|_| percent > MAX_SKIPPED)?;
    Some(Problem::warning(message!("problem-shortcut", percent = percent), Some(furthest.into())))
}

/// The median width of the road along `way`, in hundredths.
fn usual_width(terrain: &Terrain, way: &[GridPoint]) -> Option<f64> {
    let samples = way.iter().step_by(way.len() / 15 + 1).map(|&at| Point::from(at));
    let lines = samples.filter_map(|at| layout::line_across(terrain.course(), at));
    let mut widths: Vec<f64> = lines.map(crate::base::geometry::Segment::length).collect();
    widths.sort_by(f64::total_cmp);
    widths.get(widths.len() / 2).copied()
}
