//! A player's own mistakes, as puzzles.
//!
//! The review names the moves that lost time. For each, the car's drives up to there are played
//! again with the track to itself. If it then stands as it did in the race, the moment is a puzzle.
//! If not, other cars had a part in it, and it is left out.

use std::cmp::Reverse;
use std::sync::Arc;

use super::Puzzle;
use crate::engine::rules::{Action, Lineup, Player, Race, State};
use crate::engine::solver::review::{self, Finding, Impact, Reason};
use crate::play::Game;

const MAX_FROM_ONE_RACE: usize = 2;
/// On a larger sheet a review takes too long to be made unasked.
const MAX_SHEET_AREA: u32 = 100 * 100;
const MAX_MOVES: u32 = 300;

/// The race of `car` alone, stopped before each of its worst moves.
pub fn mistakes_of(game: &Game, car: usize, keep_going: &dyn Fn(u64) -> bool) -> Vec<Race> {
    let race = game.race();
    let size = game.lineup().course().track().size;
    let is_small =
        size.width * size.height <= MAX_SHEET_AREA && race.state().cars[car].moves <= MAX_MOVES;
    if !is_small || !game.lineup().rules().has_par() {
        return Vec::new();
    }
    let Some(review) = review::review(game.terrain(), race, car, keep_going) else {
        return Vec::new();
    };
    let mut findings = review.findings;
    findings.retain(|finding| turns_lost_by_steering(finding) > 0);
    findings.sort_by_key(|finding| Reverse(turns_lost_by_steering(finding)));

    let moments = findings.iter().map(|finding| finding.incident.actions_before);
    let races = moments.filter_map(|actions| alone(race, car, actions));
    let puzzles = races.filter_map(|race| Puzzle::at(race, game.terrain(), keep_going));
    puzzles.map(|puzzle| puzzle.race).take(MAX_FROM_ONE_RACE).collect()
}

fn turns_lost_by_steering(finding: &Finding) -> u32 {
    match (&finding.incident.reason, finding.impact) {
        (Reason::Steering { .. }, Impact::TurnsLost(turns)) => turns,
        (Reason::Steering { .. }, Impact::RaceLost) => u32::MAX,
        _ => 0,
    }
}

/// The car's own drives among the first `actions` of `race`, with no other car on the track.
fn alone(race: &Race, car: usize, actions: usize) -> Option<Race> {
    let lineup = race.lineup();
    let player = Player { cars: vec![*lineup.entry(car)], ..lineup.player_of(car).clone() };
    let course = Arc::clone(lineup.course());
    let mut alone = Race::new(Lineup::new(course, *lineup.rules(), vec![player]).ok()?);
    let mut state = State::at_start(lineup);
    for step in &race.steps()[..actions] {
        if state.next == Some(car) && matches!(step.action, Action::Drive(_)) {
            alone.play(step.action).ok()?;
        }
        state.apply(lineup, step.action).ok()?;
    }
    let then = state.cars[car];
    let now = alone.state().cars[0];
    (now.at == then.at && now.velocity == then.velocity).then_some(alone)
}
