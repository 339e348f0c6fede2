//! Par: the fewest moves in which one car finishes, from the best start place.
//!
//! An exact search proves it. If that runs out of budget, cheaper searches look for a line that is
//! good but perhaps not the quickest, and [`Par`] says which kind of answer it is.

use super::conditions::Conditions;
use super::guided::guided_line;
use super::search::{
    Budget, Constraints, RacingLine, SearchResult, StartState, Stuck, Supplies, search,
};
use super::terrain::Terrain;
use crate::base::geometry::{GridPoint, Vector};
use crate::engine::rules::{Progress, Rules};

/// The speed limits of the greedy searches, in the order in which they are tried. A low one leaves
/// few velocities to try, so its search is cheap, but its line is slow.
const GREEDY_TOP_SPEEDS: [u32; 6] = [1, 2, 4, 8, 16, 64];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Par {
    Proven(RacingLine),
    /// The budget ran out. This is the best line found, if any was.
    Unproven(Option<RacingLine>),
    Impossible(Stuck),
}

impl Par {
    /// The line, if it is par.
    pub fn proven(&self) -> Option<&RacingLine> {
        match self {
            Self::Proven(line) => Some(line),
            Self::Unproven(_) | Self::Impossible(_) => None,
        }
    }

    /// This answer, or the `next` if this one knows nothing.
    pub(super) fn or_else(self, next: impl FnOnce() -> Self) -> Self {
        if self == Self::Unproven(None) { next() } else { self }
    }

    /// The best line that was found, proven or not.
    pub fn line(&self) -> Option<&RacingLine> {
        match self {
            Self::Proven(line) | Self::Unproven(Some(line)) => Some(line),
            Self::Unproven(None) | Self::Impossible(_) => None,
        }
    }
}

impl From<SearchResult> for Par {
    fn from(exact: SearchResult) -> Self {
        match exact {
            SearchResult::Found(line) => Self::Proven(line),
            SearchResult::Impossible(stuck) => Self::Impossible(stuck),
            SearchResult::OutOfBudget => Self::Unproven(None),
        }
    }
}

/// Of the `rules`, only the steering, the laps and the switch for slicks count.
pub fn par(terrain: &Terrain, rules: &Rules, budget: &mut Budget) -> Par {
    best_line(Conditions::alone(terrain, rules), &start_places(terrain), budget)
}

/// Par for someone who is waiting. It is read from the table of moves to go, which the `terrain`
/// keeps for whoever asks next. If there is none, it is searched for.
pub fn par_by_table(terrain: &Terrain, rules: &Rules, keep_going: &dyn Fn(u64) -> bool) -> Par {
    let table = terrain.table(rules, keep_going);
    let alone = Conditions::alone(terrain, rules);
    match table.and_then(|table| table.follow(alone, &start_places(terrain)).line()) {
        Some(line) => Par::Proven(line),
        // Only a search can tell how far cars get on a course that cannot be finished.
        None => par(terrain, rules, &mut Budget::new(Budget::QUICK, keep_going)),
    }
}

/// The same as a number, if it is proven and the rules have one.
pub fn proven_par(
    terrain: &Terrain,
    rules: &Rules,
    keep_going: &dyn Fn(u64) -> bool,
) -> Option<u32> {
    if !rules.has_par() {
        return None;
    }
    Some(par_by_table(terrain, rules, keep_going).proven()?.changes.len() as u32)
}

/// The moves of the best line that a search finds from one point, as if that were the only start place.
pub fn par_from(
    terrain: &Terrain,
    rules: &Rules,
    place: GridPoint,
    keep_going: &dyn Fn(u64) -> bool,
) -> Option<u32> {
    let car = at_rest(place, Progress::at_start(terrain.course(), place));
    let mut budget = Budget::new(Budget::QUICK, keep_going);
    let best = best_line(Conditions::alone(terrain, rules), &[car], &mut budget);
    Some(best.line()?.changes.len() as u32)
}

/// The same without a search. It is `None` if the course has no table.
pub fn par_from_table(
    terrain: &Terrain,
    rules: &Rules,
    place: GridPoint,
    keep_going: &dyn Fn(u64) -> bool,
) -> Option<u32> {
    let progress = Progress::at_start(terrain.course(), place);
    moves_from_rest(terrain, rules, place, progress, keep_going)
}

/// The fewest moves for a car that stands on a point, with this `progress` behind it. It is `None`
/// if the course has no table.
pub fn moves_from_rest(
    terrain: &Terrain,
    rules: &Rules,
    at: GridPoint,
    progress: Progress,
    keep_going: &dyn Fn(u64) -> bool,
) -> Option<u32> {
    let table = terrain.table(rules, keep_going)?;
    let car = at_rest(at, progress);
    if table.covers(terrain, &car) { table.get(terrain, &car) } else { None }
}

/// Whether the course can be finished at all. Nearly every one can at a crawl, which is quick to
/// find out, so that is tried first.
pub fn any_line(terrain: &Terrain, rules: &Rules, budget: &mut Budget) -> SearchResult {
    match crawl(terrain, rules, budget) {
        Some(line) => SearchResult::Found(line),
        None => search(terrain, rules, &start_places(terrain), &Constraints::default(), budget),
    }
}

/// A way to the finish at one square in each move.
pub fn crawl(terrain: &Terrain, rules: &Rules, budget: &mut Budget) -> Option<RacingLine> {
    let crawling = Constraints { top_speed: Some(1), greedy: true, ..Constraints::default() };
    search(terrain, rules, &start_places(terrain), &crawling, budget).line()
}

/// The quickest line if the budget allows, and otherwise the best that cheaper searches find.
pub(super) fn best_line(conditions: Conditions, starts: &[StartState], budget: &mut Budget) -> Par {
    let Conditions { terrain, rules, constraints } = conditions;
    // On open paper, the guided search proves its line long before the exact one could.
    let early = terrain.road().is_vast().then(|| guided_line(conditions, starts, budget));
    if let Some(proven @ Par::Proven(_)) = early {
        return proven;
    }
    let exact =
        budget.keeping_a_reserve(|budget| search(terrain, rules, starts, constraints, budget));
    if exact != SearchResult::OutOfBudget {
        return exact.into();
    }
    let guided = match early.unwrap_or_else(|| guided_line(conditions, starts, budget)) {
        Par::Unproven(line) => line,
        settled => return settled,
    };
    let greedy = greedy_line(conditions, starts, budget);
    Par::Unproven(guided.into_iter().chain(greedy).min_by_key(|line| line.changes.len()))
}

/// The best line of greedy searches under rising speed limits, for as long as the budget lasts.
/// Unlike the guided search, they can steer a boat, and miss no way through a maze.
pub(super) fn greedy_line(
    Conditions { terrain, rules, constraints }: Conditions,
    starts: &[StartState],
    budget: &mut Budget,
) -> Option<RacingLine> {
    let mut lines = Vec::new();
    for top_speed in GREEDY_TOP_SPEEDS {
        if constraints.top_speed.is_some_and(|allowed| top_speed > allowed) {
            break;
        }
        let greedy =
            Constraints { top_speed: Some(top_speed), greedy: true, ..constraints.clone() };
        match search(terrain, rules, starts, &greedy, budget) {
            SearchResult::Found(line) => lines.push(line),
            // The limit may be what rules out every line, so a higher one is still tried.
            SearchResult::Impossible(_) => {}
            SearchResult::OutOfBudget => break,
        }
    }
    lines.into_iter().min_by_key(|line| line.changes.len())
}

/// A car at rest on each start place that can be used.
pub(super) fn start_places(terrain: &Terrain) -> Vec<StartState> {
    let course = terrain.course();
    let on_place = |place| at_rest(place, Progress::at_start(course, place));
    course.usable_places().into_iter().map(on_place).collect()
}

fn at_rest(at: GridPoint, progress: Progress) -> StartState {
    let supplies = Supplies::default();
    StartState { at, velocity: Vector::ZERO, progress, sliding: false, supplies, rank: 0 }
}
