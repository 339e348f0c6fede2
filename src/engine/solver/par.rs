//! Par: the fewest moves in which one car finishes, from the best start place.

use super::search::{Budget, Cargo, Errand, RacingLine, SearchResult, Source, Stuck, search};
use super::terrain::Terrain;
use crate::base::geometry::Vector;
use crate::engine::rules::{Progress, Rules};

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
        if let Self::Proven(line) = self { Some(line) } else { None }
    }

    pub fn line(&self) -> Option<&RacingLine> {
        match self {
            Self::Proven(line) | Self::Unproven(Some(line)) => Some(line),
            Self::Unproven(None) | Self::Impossible(_) => None,
        }
    }
}

/// Of the `rules`, only the steering, the laps and the switch for slicks count.
pub fn par(terrain: &Terrain, rules: &Rules, budget: &mut Budget) -> Par {
    best_line(terrain, rules, &start_places(terrain), &Errand::default(), budget)
}

/// Whether the course can be finished at all. Nearly every one can at a crawl, which is quick to find.
pub fn any_line(terrain: &Terrain, rules: &Rules, budget: &mut Budget) -> SearchResult {
    let at_speed = |budget: &mut Budget| {
        search(terrain, rules, &start_places(terrain), &Errand::default(), budget)
    };
    crawl(terrain, rules, budget).map_or_else(|| at_speed(budget), SearchResult::Found)
}

/// The shortest way, one square at a time.
pub fn crawl(terrain: &Terrain, rules: &Rules, budget: &mut Budget) -> Option<RacingLine> {
    let errand = Errand { top_speed: Some(1), greedy: true, ..Errand::default() };
    search(terrain, rules, &start_places(terrain), &errand, budget).line()
}

/// The quickest line if the budget allows, and else the best of ever faster greedy ones.
pub(super) fn best_line(
    terrain: &Terrain,
    rules: &Rules,
    sources: &[Source],
    errand: &Errand,
    budget: &mut Budget,
) -> Par {
    match budget.keeping_a_reserve(|budget| search(terrain, rules, sources, errand, budget)) {
        SearchResult::Found(line) => return Par::Proven(line),
        SearchResult::Impossible(stuck) => return Par::Impossible(stuck),
        SearchResult::OutOfBudget => {}
    }
    let mut lines = Vec::new();
    for top_speed in [1, 2, 4, 8, 16, 64]
        .into_iter()
        .filter(|&top| errand.top_speed.is_none_or(|own| top <= own))
    {
        match search(
            terrain,
            rules,
            sources,
            &Errand { top_speed: Some(top_speed), greedy: true, ..errand.clone() },
            budget,
        ) {
            SearchResult::OutOfBudget => break,
            outcome => lines.extend(outcome.line()),
        }
    }
    Par::Unproven(lines.into_iter().min_by_key(|line| line.changes.len()))
}

fn start_places(terrain: &Terrain) -> Vec<Source> {
    let course = terrain.course();
    let at_rest = |at| Source {
        at,
        velocity: Vector::ZERO,
        progress: Progress::at_start(course, at),
        sliding: false,
        cargo: Cargo::default(),
        rank: 0,
    };
    course.usable_places().into_iter().map(at_rest).collect()
}
