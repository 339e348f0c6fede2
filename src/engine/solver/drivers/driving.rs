//! How a computer driver picks its drive.
//!
//! Every legal drive is tried in the rules engine, and given a cost for the damage, the tokens and
//! the traffic that come with it. The look-ahead then plans on from all the safe ones at once, and
//! the drive that begins the cheapest plan wins. Boats, and courses too large for a table of moves to
//! go, are left to the solver's search, where the costs only break ties.

use rand::seq::SliceRandom;
use rand_pcg::Pcg32;

use super::candidate::Candidate;
use super::cost::Cost;
use super::lookahead::{Lookahead, Obstacles, Prizes, Start, Stock};
use super::road::Road;
use super::slips;
use super::style::Style;
use super::traffic::Traffic;
use crate::base::geometry::Vector;
use crate::engine::rules::{Action, Car, Choice, Event, Race, Status};
use crate::engine::solver::par::Par;
use crate::engine::solver::planner::Planner;
use crate::engine::solver::search::{Constraints, StartState};
use crate::engine::track::TokenKind;

/// With no boosts, tokens or oil to think of, a plan need only get round a parked car.
const FORESIGHT_ON_A_BARE_TRACK: u32 = 4;

/// How a driver goes about this one turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Calm,
    /// It will make a mistake if there is one to make.
    Careless,
    /// It has been here before. It gives up its habits, and searches for any way to the finish.
    Lost,
}

/// One car's turn.
struct Turn<'a> {
    road: &'a Road<'a>,
    race: &'a Race,
    style: &'a Style,
    traffic: Traffic<'a>,
    car: &'a Car,
}

/// The drive of a driver of this style. It is [`Action::Retire`] if the car has no way on.
pub fn choose(
    road: &Road,
    race: &Race,
    choices: &[Choice],
    style: &Style,
    mood: Mood,
    random: &mut Pcg32,
) -> Action {
    let mut drives = Candidate::all(road, race, choices);
    drives.shuffle(random);
    let turn = Turn::new(road, race, style);
    turn.weigh(&mut drives);

    let safe: Vec<&Candidate> = drives.iter().filter(|drive| drive.is_safe()).collect();
    if let Some(action) = turn.finishing_drive(&drives) {
        return action;
    }
    if mood == Mood::Lost {
        return turn.action(turn.searched(&safe), &drives);
    }
    let easy = slips::easy_drives(road, style, turn.car, &safe);
    let mut drive = turn.best_of(&easy);
    if drive.is_none() && easy.len() < safe.len() {
        drive = turn.best_of(&safe);
    }
    if mood == Mood::Careless
        && let Some(right) = drive
    {
        drive = slips::mistake(road, style, turn.car, &easy, right, random).or(drive);
    }
    turn.action(drive, &drives)
}

/// The quickest drive, with no chance in it and no thought of blocking.
pub fn best_drive(planner: Planner, race: &Race) -> Action {
    let road = Road::new(planner, race.state());
    let style = Style::of_the_coach();
    let choices = race.choices();
    let mut drives = Candidate::all(&road, race, &choices);
    let turn = Turn::new(&road, race, &style);
    turn.weigh(&mut drives);
    let safe: Vec<&Candidate> = drives.iter().filter(|drive| drive.is_safe()).collect();
    turn.finishing_drive(&drives).unwrap_or_else(|| turn.action(turn.best_of(&safe), &drives))
}

impl<'a> Turn<'a> {
    fn new(road: &'a Road<'a>, race: &'a Race, style: &'a Style) -> Self {
        let traffic = Traffic::new(road, style, race.state());
        Self { road, race, style, traffic, car: &race.state().cars[road.planner.car] }
    }

    /// Gives each drive its cost, and sorts them with the most welcome first.
    fn weigh(&self, drives: &mut [Candidate]) {
        for drive in drives.iter_mut().filter(|drive| drive.is_safe()) {
            let damage = Cost::of_damage(self.car, drive.car.damage - self.car.damage);
            let gains: Cost = drive.choice.events.iter().map(|event| self.gain_from(event)).sum();
            drive.cost = self.style.fear(damage) + self.traffic.cost(&drive.after) - gains;
        }
        drives.sort_by_key(|drive| (drive.choice.boost().is_some(), drive.cost));
    }

    fn gain_from(&self, event: &Event) -> Cost {
        match *event {
            Event::Took { token, .. } => self.worth_of(token.kind),
            Event::Fired { car, target, damage, .. } if car == self.road.planner.car => {
                let harm = Cost::of_damage(&self.race.state().cars[target], damage);
                harm.min(Cost::MOVE * 2)
            }
            _ => Cost::NOTHING,
        }
    }

    fn worth_of(&self, token: TokenKind) -> Cost {
        self.style.worth_of(token, self.car.spare_armour(), self.traffic.has_rivals())
    }

    /// The first drive that finishes, or in a photo finish the one that reaches the line soonest.
    fn finishing_drive(&self, drives: &[Candidate]) -> Option<Action> {
        let mut finishing = drives.iter().filter_map(|drive| match drive.car.status {
            Status::Finished { share, .. } => Some((share, drive.choice.action)),
            _ => None,
        });
        let best = if self.race.lineup().rules().photo_finish {
            finishing.min_by_key(|&(share, _)| share)
        } else {
            finishing.next()
        };
        best.map(|(_, action)| action)
    }

    /// The one of the `safe` drives that begins the best line, if there is a line.
    fn best_of<'b>(&self, safe: &[&'b Candidate<'b>]) -> Option<&'b Candidate<'b>> {
        let can_plan = self.road.has_table() && !self.race.lineup().rules().riverboat;
        if can_plan && let Some(drive) = self.planned(safe) {
            return Some(drive);
        }
        self.searched(safe)
    }

    fn planned<'b>(&self, safe: &[&'b Candidate<'b>]) -> Option<&'b Candidate<'b>> {
        let tokens = &self.race.state().tokens;
        let prizes = Prizes::near(self.car.at, tokens, |token| self.worth_of(token));
        let is_bare =
            prizes.is_empty() && Stock::of(&self.car.kit).size() == 0 && !self.road.has_oil();
        let foresight =
            if is_bare { FORESIGHT_ON_A_BARE_TRACK } else { self.style.ability.foresight };
        let start = |drive: &&Candidate| Start {
            car: drive.start,
            stock: Stock::of(&drive.car.kit),
            taken: prizes.gone_from(&drive.after.tokens),
            cost: drive.cost,
        };
        let starts: Vec<Start> = safe.iter().map(start).collect();
        let obstacles =
            Obstacles { parked: self.traffic.parked(), passing: self.traffic.bound_for() };
        let plan =
            Lookahead { road: self.road, prizes, obstacles, foresight }.best_plan(&starts)?;
        Some(safe[plan.start_index])
    }

    /// Of equally quick drives, the earliest wins.
    fn searched<'b>(&self, safe: &[&'b Candidate<'b>]) -> Option<&'b Candidate<'b>> {
        let planner = self.road.planner;
        let alone = planner.constraints(self.race.state());
        let start = |(drive, rank): (&&Candidate, u16)| StartState {
            rank,
            ..planner.start_state(&drive.after, &alone)
        };
        let starts: Vec<StartState> = safe.iter().zip(0..).map(start).collect();
        let in_traffic = Constraints {
            blocked: self.traffic.parked(),
            blocked_at_first: self.traffic.coasting_to(),
            ..alone.clone()
        };

        // If caution leaves no way, the other cars may yet move.
        let mut attempts = vec![in_traffic, alone];
        attempts.dedup();
        for constraints in attempts {
            match planner.best_line(&starts, &constraints) {
                Par::Proven(line) | Par::Unproven(Some(line)) => {
                    return Some(safe[line.start_index]);
                }
                // With fewer constraints, the search would only be larger.
                Par::Unproven(None) => return None,
                Par::Impossible(_) => {}
            }
        }
        None
    }

    /// With no `chosen` drive, a car at rest is stuck, and a moving one is going to crash.
    fn action(&self, chosen: Option<&Candidate>, drives: &[Candidate]) -> Action {
        let drive = match chosen {
            None if self.car.velocity != Vector::ZERO => self.softest_crash(drives),
            _ => chosen,
        };
        drive.map_or(Action::Retire, |drive| drive.choice.action)
    }

    /// The drive that does the least harm, now and when the car has braked all it can.
    fn softest_crash<'b>(&self, drives: &'b [Candidate<'b>]) -> Option<&'b Candidate<'b>> {
        drives.iter().min_by_key(|drive| {
            let damage = drive.car.damage + self.road.damage_of_braking(drive.start);
            (drive.breaks_armour, damage, drive.speed())
        })
    }
}
