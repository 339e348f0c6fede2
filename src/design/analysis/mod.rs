//! Whether a track is good: fair, varied, and worth a choice now and then.
//!
//! `check` says whether a track can be raced at all. An [`Analysis`] measures how it races, by asking
//! the solver what each start place, branch, token and slick costs in moves. [`TestRaces`] adds what
//! only traffic shows, and [`advice`] puts the most useful of it all into words.
//!
//! Moves are counted as for par: one car, with free changes. Work is limited by counts and not by the
//! clock, so a track always gets the same analysis. `docs/analysis.md` explains each figure.

mod advice;
mod extras;
mod forks;
mod places;
mod races;
mod rating;
mod stations;
#[cfg(test)]
mod tests;
mod wording;

pub use advice::{Tone, Topic, advice};
pub use extras::{SlickCost, TokenCost};
pub use forks::Fork;
pub use places::PlaceCost;
pub use races::{Counts, TestField, TestRaces};
pub use rating::{Difficulty, Rating};
pub use stations::Station;

use std::sync::Arc;

use crate::base::geometry::GridPoint;
use crate::engine::check::{self, Problem};
use crate::engine::rules::Rules;
use crate::engine::solver::{self, Budget, NearPar, Par, RacingLine, Terrain};
use crate::engine::track::{Course, Track};

/// On paper a move takes about this long, with counting squares and passing the pencil.
const SECONDS_FOR_A_MOVE: u32 = 15;
/// People need about four moves where par needs three.
const MOVES_OVER_PAR: (u32, u32) = (4, 3);

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub par: u32,
    /// If not, `par` is the best that was found.
    pub is_proven: bool,
    pub difficulty: Difficulty,
    /// The quickest lap.
    pub line: Vec<GridPoint>,
    pub places: Vec<PlaceCost>,
    /// Start places that differ less than the present ones, if there are any.
    pub fairer_places: Option<Vec<GridPoint>>,
    /// The top speed at each point of the road. It is empty on a sheet too large for a table.
    pub speeds: Vec<(GridPoint, u32)>,
    pub forks: Vec<Fork>,
    /// The narrowest first.
    pub bottlenecks: Vec<Station>,
    pub tokens: Vec<TokenCost>,
    pub slicks: Vec<SlickCost>,
}

/// Why there is no analysis.
#[derive(Clone, Debug, PartialEq)]
pub enum NoLine {
    Impossible(Problem),
    /// The search ran out of budget, or was cancelled.
    NotFound,
}

impl Analysis {
    /// Of the `rules`, only the steering, the laps and the switch for slicks count.
    pub fn of(
        terrain: &Terrain,
        rules: &Rules,
        keep_going: &dyn Fn(u64) -> bool,
    ) -> Result<Self, NoLine> {
        let par = solver::par_by_table(terrain, rules, keep_going);
        let whole_race = line_of(&par, terrain.course())?;
        // Every lap has the same road, so one is enough to judge that by.
        let one_lap = Rules { laps: 1, ..*rules };
        let lap = if rules.laps == 1 {
            whole_race.clone()
        } else {
            line_of(&solver::par_by_table(terrain, &one_lap, keep_going), terrain.course())?
        };
        let line = lap.points();
        let near_par = NearPar::new(terrain, &one_lap, keep_going);
        let stations = stations::along(terrain.course(), &line);
        let trials = Trials { course: terrain.course(), rules: one_lap, keep_going };
        let places = places::costs(terrain, rules, keep_going);
        let speeds = near_par.iter().flat_map(NearPar::points);
        Ok(Self {
            par: whole_race.changes.len() as u32,
            is_proven: par.proven().is_some(),
            difficulty: Difficulty::of(terrain.course(), &line),
            fairer_places: places::evened_out(terrain, rules, &places, keep_going),
            places,
            speeds: speeds.map(|(at, passage)| (at, passage.top_speed)).collect(),
            forks: forks::find(&trials, &line, &stations),
            bottlenecks: stations::bottlenecks(&stations),
            tokens: extras::tokens(terrain.course(), near_par.as_ref()),
            slicks: extras::slicks(&trials, &line),
            line,
        })
    }

    /// How long a race on paper takes so many players, to the nearest five minutes.
    pub fn minutes_for(&self, players: u32) -> u32 {
        let moves = self.par * MOVES_OVER_PAR.0 / MOVES_OVER_PAR.1;
        let minutes = players * moves * SECONDS_FOR_A_MOVE / 60;
        ((minutes + 2) / 5).max(1) * 5
    }

    /// The highest speed on the quickest lap.
    pub fn top_speed(&self) -> u32 {
        let moves = self.line.array_windows().map(|&[from, to]| (to - from).speed());
        moves.max().unwrap_or(0)
    }
}

fn line_of(par: &Par, course: &Course) -> Result<RacingLine, NoLine> {
    match par {
        Par::Proven(line) | Par::Unproven(Some(line)) => Ok(line.clone()),
        Par::Unproven(None) => Err(NoLine::NotFound),
        Par::Impossible(stuck) => Err(NoLine::Impossible(check::why_impossible(course, *stuck))),
    }
}

/// Asks what the quickest lap would be if the track were a little different.
struct Trials<'a> {
    course: &'a Course,
    rules: Rules,
    keep_going: &'a dyn Fn(u64) -> bool,
}

impl Trials<'_> {
    /// The points of that lap, if it can be proven.
    fn lap_after(&self, change: impl FnOnce(&mut Track)) -> Option<Vec<GridPoint>> {
        if !(self.keep_going)(0) {
            return None;
        }
        let mut track = self.course.track().clone();
        change(&mut track);
        let terrain = Terrain::new(&Arc::new(Course::new(track)));
        let mut budget = Budget::new(Budget::QUICK, self.keep_going);
        solver::par(&terrain, &self.rules, &mut budget).proven().map(RacingLine::points)
    }

    /// How many trials of one kind are made. Each makes the outline anew, which takes long if the
    /// track is intricate or large.
    fn allowance(&self) -> usize {
        const MAX_TRIALS: usize = 24;
        const MIN_TRIALS: usize = 2;
        const WORK: usize = 200_000;
        let corners: usize = self.course.outline().walls.iter().map(Vec::len).sum();
        let size = self.course.track().size;
        let work_of_one = corners + (size.width * size.height) as usize / 4;
        (WORK / work_of_one.max(1)).clamp(MIN_TRIALS, MAX_TRIALS)
    }
}
