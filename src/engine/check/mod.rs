//! What is wrong with a track, where, and how to mend it.
//!
//! The start is looked at first. If cars can start, the solver looks for a way to the finish, so
//! "no car can" is proven and never guessed. A search that runs out of budget gives only a warning.
//! A track with errors can still be saved and printed.

mod route;
mod shortcut;
mod start;

pub use route::why_impossible;

use crate::base::geometry::Point;
use crate::base::language::Message;
use crate::engine::solver::Terrain;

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
    let mut problems = start::problems(terrain.course());
    let mut way = Vec::new();
    if is_playable(&problems) {
        let verdict = route::check(terrain, keep_going);
        problems.extend(verdict.problem);
        way = verdict.way;
    }
    problems.extend(route::stranded_tokens(terrain, &way));
    problems.sort_by_key(|problem| problem.severity);
    problems
}

#[cfg(test)]
mod tests;
