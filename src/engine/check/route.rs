//! Whether cars can get from the start to the finish, and to the tokens.
//!
//! A way is sought with the beginners' steering, and failing that with diagonals too. If there is
//! none, the search tells how far cars get, and that is where the problem is marked.

use super::{Problem, Severity, shortcut, start};
use crate::base::geometry::{GridPoint, Point, SQUARE};
use crate::base::language::message;
use crate::engine::rules::{Rules, Steering};
use crate::engine::solver::{self, Budget, DistanceMap, SearchResult, Stuck, Terrain};
use crate::engine::track::{Course, Gate};

/// A race of this many moves is over before it has begun.
const TOO_FEW_MOVES: usize = 3;
/// Ample for a search of so few moves.
const FEW_MOVES_BUDGET: u64 = 20_000;

pub struct RouteCheck {
    pub problem: Option<Problem>,
    /// The points of a way to the finish. It is empty if none was found.
    pub way: Vec<GridPoint>,
}

pub fn check(terrain: &Terrain, keep_going: &dyn Fn(u64) -> bool) -> RouteCheck {
    let search = |steering| {
        let rules = Rules { steering, ..Rules::default() };
        solver::any_line(terrain, &rules, &mut Budget::new(Budget::QUICK, keep_going))
    };
    let problem = match search(Steering::Four) {
        SearchResult::Found(line) => {
            let way = line.points();
            let problem = too_short(terrain).or_else(|| shortcut::find(terrain, &way, keep_going));
            return RouteCheck { problem, way };
        }
        SearchResult::OutOfBudget => Problem::warning(message!("problem-route-unknown"), None),
        SearchResult::Impossible(stuck) => match search(Steering::Eight) {
            SearchResult::Found(_) => Problem::warning(message!("problem-needs-diagonals"), None),
            SearchResult::OutOfBudget => {
                Problem::warning(message!("problem-perhaps-diagonals"), stuck.at.map(Point::from))
            }
            SearchResult::Impossible(_) => why_impossible(terrain.course(), stuck),
        },
    };
    RouteCheck { problem: Some(problem), way: Vec::new() }
}

fn too_short(terrain: &Terrain) -> Option<Problem> {
    let par =
        solver::par(terrain, &Rules::default(), &mut Budget::new(FEW_MOVES_BUDGET, &|_| true));
    let moves = par.line()?.changes.len();
    if moves > TOO_FEW_MOVES {
        return None;
    }
    let at = terrain.course().finish().map(Gate::middle);
    Some(Problem::warning(message!("problem-too-short", moves = moves), at))
}

/// Tokens that lie off the road, or where no car gets from the start or from the `way`.
pub fn stranded_tokens(terrain: &Terrain, way: &[GridPoint]) -> Vec<Problem> {
    let course = terrain.course();
    let tokens = &course.track().tokens;
    let places = course.usable_places();
    let mut distances = None;
    if !tokens.is_empty() && !places.is_empty() {
        // The last move may end beyond a wall.
        let on_road = &way[..way.len().saturating_sub(1)];
        distances = Some(DistanceMap::new(terrain, places.iter().chain(on_road).copied()));
    }
    let mut problems = Vec::new();
    for token in tokens {
        let message = match &distances {
            Some(distances) if distances.steps_to(token.at).is_some() => continue,
            _ if !course.is_clear(token.at) => message!("problem-token-off-road"),
            Some(_) => message!("problem-token-cut-off"),
            None => continue,
        };
        problems.push(Problem::warning(message, Some(token.at.into())));
    }
    problems
}

/// What keeps every car from the finish, once a search has shown that something does.
pub fn why_impossible(course: &Course, stuck: Stuck) -> Problem {
    let mut of_start = start::problems(course).into_iter();
    if let Some(error) = of_start.find(|problem| problem.severity == Severity::Error) {
        return error;
    }
    let track = course.track();
    let missed = (0..track.checkpoints.len()).find(|&index| !stuck.progress.has_passed(index));
    let is_at_edge = |at: GridPoint| !track.size.bounds().grown(-3 * SQUARE).contains(at.into());
    let goal = match missed {
        Some(index) => Some(&track.checkpoints[index]),
        None => track.finish.as_ref(),
    };
    let off_road = match goal {
        Some(Gate::Line(line)) if !course.road().surrounds(line.middle()) => Some(line.middle()),
        _ => None,
    };
    let message = match missed {
        Some(index) if off_road.is_some() => {
            message!("problem-checkpoint-off-road", number = index + 1)
        }
        None if off_road.is_some() => message!("problem-finish-off-road"),
        _ if track.runs_off_sheet() && stuck.at.is_some_and(is_at_edge) => {
            message!("problem-off-sheet")
        }
        Some(index) => message!("problem-checkpoint-blocked", number = index + 1),
        None if track.is_circuit() => message!("problem-lap-blocked"),
        None => message!("problem-finish-blocked"),
    };
    Problem::error(message, off_road.or(stuck.at.map(Point::from)))
}
