//! Par from each start place, and places that would be fairer.
//!
//! Any point near the start could be a place, and each has a par of its own. Evening out takes as
//! many as there are now from those whose pars lie closest together.

use crate::base::geometry::GridPoint;
use crate::engine::rules::{MAX_CARS, Rules};
use crate::engine::solver::{self, DistanceMap, Terrain};
use crate::engine::track::layout;

/// A text grid may have any number of start places.
const MAX_PLACES: usize = 200;
/// Of a start without a line, new places lie within so many steps of the old.
const MAX_STEPS_AWAY: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlaceCost {
    pub at: GridPoint,
    /// It is `None` if no line from there was found.
    pub par: Option<u32>,
}

pub fn costs(terrain: &Terrain, rules: &Rules, keep_going: &dyn Fn(u64) -> bool) -> Vec<PlaceCost> {
    let mut costs = Vec::new();
    let mut searches = 0;
    for at in terrain.course().usable_places().into_iter().take(MAX_PLACES) {
        let mut par = solver::par_from_table(terrain, rules, at, keep_going);
        // Without a table, each place takes a search of its own.
        if par.is_none() && searches < MAX_CARS {
            searches += 1;
            par = solver::par_from(terrain, rules, at, keep_going);
        }
        costs.push(PlaceCost { at, par });
    }
    costs
}

/// How many more moves the worst place needs than the best.
pub fn spread(places: &[PlaceCost]) -> u32 {
    let pars = || places.iter().filter_map(|place| place.par);
    pars().max().unwrap_or(0) - pars().min().unwrap_or(0)
}

/// As many places as the `present` ones, with a smaller spread. There are none if that cannot be had.
pub fn evened_out(
    terrain: &Terrain,
    rules: &Rules,
    present: &[PlaceCost],
    keep_going: &dyn Fn(u64) -> bool,
) -> Option<Vec<GridPoint>> {
    let best = present.iter().filter_map(|place| place.par).min()?;
    let mut candidates = Vec::new();
    for at in points_near_start(terrain, present) {
        if let Some(par) = solver::par_from_table(terrain, rules, at, keep_going) {
            candidates.push((at, par));
        }
    }
    let worst = candidates.iter().map(|&(_, par)| par).max()?;
    // No place is moved forwards, so par stays as it is wherever that can be done.
    for allowed in 0..spread(present) {
        for lowest in best..=worst {
            let fits = |&&(_, par): &&(GridPoint, u32)| (lowest..=lowest + allowed).contains(&par);
            let fitting = candidates.iter().filter(fits).map(|&(at, _)| at);
            let chosen: Vec<GridPoint> = fitting.take(present.len()).collect();
            if chosen.len() == present.len() {
                return Some(chosen);
            }
        }
    }
    None
}

/// The present places first, so that few have to move, and then the others from the front.
fn points_near_start(terrain: &Terrain, present: &[PlaceCost]) -> Vec<GridPoint> {
    let course = terrain.course();
    let mut points: Vec<GridPoint> = present.iter().map(|place| place.at).collect();
    let others = if let Some(line) = course.track().start.line {
        layout::start_at(course, line, MAX_PLACES).places
    } else {
        let distances = DistanceMap::new(terrain, points.iter().copied());
        let is_near = |&at: &GridPoint| distances.steps_to(at) <= Some(MAX_STEPS_AWAY);
        distances.reached().iter().copied().take_while(is_near).collect()
    };
    for point in others {
        if !points.contains(&point) {
            points.push(point);
        }
    }
    points
}
