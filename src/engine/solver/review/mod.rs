//! Goes through one car's race, and accounts for every move between the ideal and what was driven.
//!
//! At each moment there is a *forecast*: the moves made so far, plus those of the quickest line from
//! there with free changes. At the start it is the ideal, and at the finish it is the moves driven.
//! Each time that it rises or falls, the review notes by how much and why. So for a car that has
//! finished, the ideal plus the losses minus the gains is always its number of moves.
//!
//! A car that is bound to crash has no line, and so no forecast. The account is then settled when
//! it has one again. That is why a crash is blamed on the move that made it certain.

mod findings;
pub mod wording;

use std::cell::Cell;
use std::cmp::Ordering;
use std::collections::HashMap;
use std::sync::Arc;

pub use findings::{Finding, Impact, Incident, Reason, Review};

use super::planner::Planner;
use super::search::{Constraints, RacingLine, StartState};
use super::terrain::Terrain;
use crate::base::geometry::Vector;
use crate::engine::rules::{Action, Event, Race, State, Status, Step};

/// How many lines are remembered, for a car that comes to the same points again and again.
const MAX_KNOWN_LINES: usize = 20_000;

/// Reviews one car's race. `keep_going` is told what percentage is done. If it cancels the review,
/// there is none.
pub fn review(
    terrain: &Terrain,
    race: &Race,
    car: usize,
    keep_going: &dyn Fn(u64) -> bool,
) -> Option<Review> {
    let percent = Cell::new(0);
    let keep_searching = |_states| keep_going(percent.get());
    let planner = Planner { terrain, lineup: race.lineup(), car, keep_going: &keep_searching };

    let mut state = State::at_start(race.lineup());
    let mut reviewer = Reviewer::new(planner, &state);
    let ideal = reviewer.line.as_deref().cloned();
    let mut speeds = Vec::new();
    for (index, step) in race.steps().iter().enumerate() {
        percent.set((100 * index / race.steps().len()) as u64);
        if !keep_going(percent.get()) {
            return None;
        }
        match step.action {
            Action::Drive(change) if state.next == Some(car) => {
                reviewer.catch_up(&state, index);
                reviewer.judge_drive(&mut state, index, step, change);
                speeds.push(state.cars[car].velocity.speed());
            }
            _ => replay(planner, &mut state, step),
        }
    }
    // A search that was cancelled finds no line, which would pass for a lost race.
    if !keep_going(100) {
        return None;
    }
    Some(Review { car, ideal, speeds, findings: reviewer.into_findings() })
}

fn replay(planner: Planner, state: &mut State, step: &Step) {
    let replayed = state.apply(planner.lineup, step.action);
    debug_assert!(replayed.is_ok());
}

/// All that a car's quickest line depends on. Oil only ever comes and passengers only go, so within
/// one race it is enough to count them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Situation {
    car: StartState,
    oil_slicks: usize,
    boat_tokens: usize,
}

impl Situation {
    fn of(planner: Planner, state: &State) -> Self {
        Self {
            car: planner.start_state(state, &Constraints::default()),
            oil_slicks: state.oil.len(),
            boat_tokens: state.tokens.iter().filter(|token| token.kind.is_for_boats()).count(),
        }
    }
}

/// The time from when a car leaves its line until it has a forecast again. Mostly that is at once.
struct Detour {
    old_forecast: u32,
    /// What is blamed if turns are lost.
    cause: Incident,
    /// What is thanked if turns are gained: the first thing that free changes could not have done.
    help: Option<Incident>,
}

struct Reviewer<'a> {
    planner: Planner<'a>,
    /// As it was when the car was last looked at.
    situation: Situation,
    /// The quickest line from there, if there is one.
    line: Option<Arc<RacingLine>>,
    detour: Option<Detour>,
    known_lines: HashMap<Situation, Option<Arc<RacingLine>>>,
    findings: Vec<Finding>,
}

impl<'a> Reviewer<'a> {
    fn new(planner: Planner<'a>, state: &State) -> Self {
        let mut reviewer = Self {
            planner,
            situation: Situation::of(planner, state),
            line: None,
            detour: None,
            known_lines: HashMap::new(),
            findings: Vec::new(),
        };
        reviewer.find_line(state);
        reviewer
    }

    /// Accounts for what has happened to the car since its last move.
    fn catch_up(&mut self, state: &State, actions_before: usize) {
        let now = Situation::of(self.planner, state);
        let reason = if now == self.situation {
            return;
        } else if now.car.velocity != self.situation.car.velocity {
            Reason::Rammed
        } else if now.oil_slicks != self.situation.oil_slicks {
            Reason::Oil
        } else {
            Reason::PassengerTaken
        };
        let car = state.cars[self.planner.car];
        let incident = Incident { move_number: car.moves + 1, actions_before, at: car.at, reason };
        self.leave_line(car.moves, incident.clone());
        if incident.reason == Reason::Rammed {
            self.note_help(incident);
        }
        self.find_line(state);
    }

    /// Plays one of the car's drives on `state`, and accounts for it.
    fn judge_drive(
        &mut self,
        state: &mut State,
        actions_before: usize,
        step: &Step,
        change: Vector,
    ) {
        let own = self.planner.car;
        let before = state.cars[own];
        let incident = |reason| Incident {
            move_number: before.moves + 1,
            actions_before,
            at: before.coasts_to() + change,
            reason,
        };

        if let Some(better) = self.line.clone() {
            let keeps_to_line =
                change == better.changes[0] && !step.events.iter().any(Event::is_accident);
            if keeps_to_line && let Some(rest) = better.after_first_move() {
                replay(self.planner, state, step);
                self.situation = Situation::of(self.planner, state);
                self.line = Some(Arc::new(rest));
                return;
            }
            let in_the_way = state.car_at(better.start + better.first_move());
            let reason = if in_the_way.is_some_and(|other| other != own) {
                Reason::Blocked { better }
            } else {
                Reason::Steering { better }
            };
            self.leave_line(before.moves, incident(reason));
        }
        if let Some(reason) = help_in(step) {
            self.note_help(incident(reason));
        }
        replay(self.planner, state, step);
        self.find_line(state);
    }

    /// Begins a detour, unless the car has no line to leave. It has made `moves` moves.
    fn leave_line(&mut self, moves: u32, cause: Incident) {
        if let Some(line) = self.line.take() {
            let old_forecast = moves + line.changes.len() as u32;
            self.detour = Some(Detour { old_forecast, cause, help: None });
        }
    }

    fn note_help(&mut self, incident: Incident) {
        if let Some(detour) = &mut self.detour {
            detour.help.get_or_insert(incident);
        }
    }

    /// Looks for the quickest line from `state`. If that gives a forecast, the detour is over.
    fn find_line(&mut self, state: &State) {
        self.situation = Situation::of(self.planner, state);
        let car = state.cars[self.planner.car];
        match car.status {
            Status::Racing => {
                self.line = self.known_or_new_line(state);
                if let Some(line) = &self.line {
                    self.end_detour(car.moves + line.changes.len() as u32);
                }
            }
            Status::Finished { .. } => self.end_detour(car.moves),
            Status::Wrecked | Status::Retired => {}
        }
    }

    fn known_or_new_line(&mut self, state: &State) -> Option<Arc<RacingLine>> {
        if let Some(known) = self.known_lines.get(&self.situation) {
            return known.clone();
        }
        let found = self.planner.best_line(&[self.situation.car], &self.planner.constraints(state));
        let line = found.line().cloned().map(Arc::new);
        if self.known_lines.len() == MAX_KNOWN_LINES {
            self.known_lines.clear();
        }
        self.known_lines.insert(self.situation, line.clone());
        line
    }

    fn end_detour(&mut self, forecast: u32) {
        let Some(Detour { old_forecast, cause, help }) = self.detour.take() else { return };
        let turns = forecast.abs_diff(old_forecast);
        match forecast.cmp(&old_forecast) {
            Ordering::Equal => {}
            Ordering::Greater => {
                self.findings.push(Finding { incident: cause, impact: Impact::TurnsLost(turns) });
            }
            Ordering::Less => {
                let incident = help.unwrap_or(Incident { reason: Reason::QuickerWay, ..cause });
                self.findings.push(Finding { incident, impact: Impact::TurnsGained(turns) });
            }
        }
    }

    fn into_findings(mut self) -> Vec<Finding> {
        if let Some(endless) = self.detour {
            self.findings.push(Finding { incident: endless.cause, impact: Impact::RaceLost });
        }
        self.findings
    }
}

/// What a drive did that free changes could not have done, if anything.
fn help_in(drive: &Step) -> Option<Reason> {
    if drive.events.iter().any(Event::is_accident) {
        return Some(Reason::LuckyAccident);
    }
    drive.events.iter().find_map(|event| match *event {
        Event::Spent { item, .. } if item.is_boost() => Some(Reason::Boost(item)),
        _ => None,
    })
}
