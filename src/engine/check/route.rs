//! Whether cars can get from the start to the finish, and to the tokens.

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

/// The problems of the route, and the points of a way to the finish if one was found.
pub fn problems(
    terrain: &Terrain,
    keep_going: &dyn Fn(u64) -> bool,
) -> (Vec<Problem>, Vec<GridPoint>) {
    let search = |steering| {
        let rules = Rules { steering, ..Rules::default() };
        solver::any_line(terrain, &rules, &mut Budget::new(Budget::QUICK, keep_going))
    };
    let problem = match search(Steering::Four) {
        SearchResult::Found(line) => {
            let way = line.points();
            let problem = too_short(terrain).or_else(|| shortcut::find(terrain, &way));
            return (Vec::from_iter(problem), way);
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
    (vec![problem], Vec::new())
}

fn too_short(terrain: &Terrain) -> Option<Problem> {
    let par =
        solver::par(terrain, &Rules::default(), &mut Budget::new(FEW_MOVES_BUDGET, &|_| true));
    let moves = Some(par.line()?.changes.len()).filter(|&moves| moves <= TOO_FEW_MOVES)?;
    let at = terrain.course().finish().map(Gate::middle);
    Some(Problem::warning(message!("problem-too-short", moves = moves), at))
}

/// Tokens that lie off the road, or where no car gets from the start or from the `way`.
pub fn stranded_tokens(terrain: &Terrain, way: &[GridPoint]) -> Vec<Problem> {
    let course = terrain.course();
    let (tokens, places) = (&course.track().tokens, course.usable_places());
    let spread = (!tokens.is_empty() && !places.is_empty()).then(|| {
        // The last move may end beyond a wall.
        let way = way.split_last().map_or(way, |(_, way)| way);
        DistanceMap::new(terrain, places.iter().chain(way).copied())
    });
    let problem = |at: GridPoint| match &spread {
        Some(spread) if spread.steps_to(at).is_some() => None,
        _ if !course.is_clear(at) => Some(message!("problem-token-off-road")),
        Some(_) => Some(message!("problem-token-cut-off")),
        None => None,
    };
    tokens
        .iter()
        .filter_map(|token| Some(Problem::warning(problem(token.at)?, Some(token.at.into()))))
        .collect()
}

/// What keeps every car from the finish, once a search has shown that something does.
pub fn why_impossible(course: &Course, stuck: Stuck) -> Problem {
    let track = course.track();
    let missed = (0..track.checkpoints.len()).find(|&index| !stuck.progress.has_passed(index));
    let is_at_edge = |at: GridPoint| !track.size.bounds().grown(-3 * SQUARE).contains(at.into());
    let goal = missed.map(|index| &track.checkpoints[index]).or(track.finish.as_ref());
    let astray = goal.filter(|gate| gate.line().is_some()).map(Gate::middle);
    let astray = astray.filter(|&middle| !course.road().surrounds(middle));
    let message = match missed {
        Some(index) if astray.is_some() => {
            message!("problem-checkpoint-off-road", number = index + 1)
        }
        None if astray.is_some() => message!("problem-finish-off-road"),
        _ if track.runs_off_sheet() && stuck.at.is_some_and(is_at_edge) => {
            message!("problem-off-sheet")
        }
        Some(index) => message!("problem-checkpoint-blocked", number = index + 1),
        None if track.is_circuit() => message!("problem-lap-blocked"),
        None => message!("problem-finish-blocked"),
    };
    let first_error =
        start::problems(course).into_iter().find(|problem| problem.severity == Severity::Error);
    first_error.unwrap_or(Problem::error(message, astray.or(stuck.at.map(Point::from))))
}
