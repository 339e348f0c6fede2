//! What is wrong with a track, where, and how to mend it.

use crate::geometry::{Point, Segment};
use crate::language::{Message, message};
use crate::rules::{Rules, Steering};
use crate::solver::{self, Budget, Outcome, Stuck, Terrain};
use crate::track::Course;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    /// The track cannot be raced, though it can be saved and printed.
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub severity: Severity,
    pub message: Message,
    pub at: Option<Point>,
}

impl Problem {
    fn error(message: Message, at: Option<Point>) -> Self {
        Self { severity: Severity::Error, message, at }
    }

    fn warning(message: Message, at: Option<Point>) -> Self {
        Self { severity: Severity::Warning, message, at }
    }
}

pub fn is_playable(problems: &[Problem]) -> bool {
    problems.iter().all(|problem| problem.severity != Severity::Error)
}

/// Every problem of a course, the errors first. A "no" from `keep_going` cancels the search.
pub fn problems(terrain: &Terrain, keep_going: &dyn Fn(u64) -> bool) -> Vec<Problem> {
    let course = terrain.course();
    let mut problems = start_problems(course);
    if is_playable(&problems) {
        problems.extend(route_problem(terrain, keep_going));
    }
    let stranded = course.track().tokens.iter().filter(|token| !course.is_clear(token.at));
    problems.extend(
        stranded.map(|token| {
            Problem::warning(message!("problem-token-off-road"), Some(token.at.into()))
        }),
    );
    problems.sort_by_key(|problem| problem.severity);
    problems
}

fn start_problems(course: &Course) -> Vec<Problem> {
    let track = course.track();
    let mut problems = Vec::new();
    let line_middle = track.start.line.map(Segment::middle);
    match (track.start.places.len(), track.start.line) {
        (0, None) => return vec![Problem::error(message!("problem-no-start"), None)],
        (0, Some(_)) => problems.push(Problem::error(message!("problem-no-places"), line_middle)),
        (1, _) => problems.push(Problem::warning(
            message!("problem-one-place"),
            Some(track.start.places[0].into()),
        )),
        _ => {}
    }
    let blocked = track.start.places.iter().filter(|&&place| !course.is_clear(place));
    problems.extend(
        blocked.map(|&place| Problem::error(message!("problem-place-blocked"), Some(place.into()))),
    );
    if course.finish().is_none() {
        problems.push(Problem::error(message!("problem-no-finish"), None));
    }
    if let Some(line) = track.start.line.filter(|_| track.is_circuit()) {
        let halves = [line.from, line.to].map(|end| Segment::new(line.middle(), end));
        let loose = halves
            .into_iter()
            .filter(|&half| course.is_clear(half.to) && course.first_wall(half).is_none());
        problems.extend(
            loose.map(|half| Problem::error(message!("problem-line-short"), Some(half.to))),
        );
    }
    problems
}

fn route_problem(terrain: &Terrain, keep_going: &dyn Fn(u64) -> bool) -> Option<Problem> {
    let search = |steering| {
        solver::any_line(
            terrain,
            &Rules { steering, ..Rules::default() },
            &mut Budget::new(Budget::BRIEF, keep_going),
        )
    };
    let unknown = Problem::warning(message!("problem-route-unknown"), None);
    match search(Steering::Four) {
        Outcome::Found(_) => None,
        Outcome::OutOfBudget => Some(unknown),
        Outcome::Impossible(stuck) => Some(match search(Steering::Eight) {
            Outcome::Found(_) => Problem::warning(message!("problem-needs-diagonals"), None),
            Outcome::OutOfBudget => unknown,
            Outcome::Impossible(_) => why_impossible(terrain.course(), stuck),
        }),
    }
}

/// What keeps every car from the finish, once a search has shown that something does.
pub fn why_impossible(course: &Course, stuck: Stuck) -> Problem {
    let track = course.track();
    let missed = (0..track.checkpoints.len()).find(|&index| !stuck.progress.has_passed(index));
    let message = match missed {
        Some(index) => message!("problem-checkpoint-blocked", number = index + 1),
        None if track.is_circuit() => message!("problem-lap-blocked"),
        None => message!("problem-finish-blocked"),
    };
    let first_error =
        start_problems(course).into_iter().find(|problem| problem.severity == Severity::Error);
    first_error.unwrap_or(Problem::error(message, stuck.at.map(Point::from)))
}

#[cfg(test)]
mod tests;
