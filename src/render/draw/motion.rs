//! Where a car is drawn, and which way it points, part of the way through the last step.
//!
//! A car swings round to its new heading early in a move. In an accident it drives up to what it
//! hits, and is thrown back with a wobble to where the rules leave it.

use std::f32::consts::{PI, TAU};

use super::trails;
use crate::base::geometry::{Fraction, Segment};
use crate::engine::rules::{Event, Lineup, Race, Status, Step};
use crate::render::scene::Spot;

/// The share of a step with a blow that passes before the blow lands.
pub const IMPACT: f32 = 0.4;
/// The share of a move in which a car turns to its new heading.
const TURNING: f32 = 0.6;
/// How far a car that is thrown back swings to each side, in radians.
const WOBBLE: f32 = 0.5;

pub struct Pose {
    pub at: Spot,
    pub heading: Spot,
}

/// How much of its moves is shown when a step is `share` of the way through.
pub fn travelled(step: &Step, share: f32) -> f32 {
    if step.has_blow() { (share / IMPACT).min(1.0) } else { share }
}

impl Pose {
    pub fn of(race: &Race, number: usize, share: f32) -> Self {
        let resting = Self::resting(race, number);
        let Some((step, earlier)) = race.steps().split_last() else { return resting };
        let Some(drive) = drive_in(step, number).filter(|_| share < 1.0) else { return resting };
        let Some((from, to)) = trails::drawn_ends(drive) else { return resting };
        if from == to {
            return resting;
        }

        if drive.is_accident() && share > IMPACT {
            let back = (share - IMPACT) / (1.0 - IMPACT);
            let wobble = WOBBLE * (back * TAU).sin() * (1.0 - back);
            let heading = turned(to - from, resting.heading, back);
            return Self {
                at: to.towards(from, back),
                heading: Spot::direction(angle(heading) + wobble),
            };
        }
        let travelled = travelled(step, share);
        let before = last_heading(earlier, number);
        let before = before.unwrap_or_else(|| starting_direction(race.lineup(), from));
        let heading = turned(before, to - from, (travelled / TURNING).min(1.0));
        Self { at: from.towards(to, travelled), heading }
    }

    /// A car is drawn on its point, unless it has crossed the finish.
    fn resting(race: &Race, number: usize) -> Self {
        let car = &race.state().cars[number];
        let mut at = car.at.into();
        if let Status::Finished { round, .. } = car.status {
            // The others may have driven on for very long, so the search begins at that round.
            let steps = race.steps();
            let until_finish = &steps[..steps.partition_point(|step| step.round <= round)];
            let last_drive = until_finish.iter().rev().find_map(|step| drive_in(step, number));
            if let Some((_, to)) = last_drive.and_then(trails::drawn_ends) {
                at = to;
            }
        }
        let heading = match car.heading {
            Some(heading) => heading.into(),
            None => starting_direction(race.lineup(), at),
        };
        Self { at, heading }
    }
}

fn drive_in(step: &Step, number: usize) -> Option<&Event> {
    step.events.iter().find(|event| matches!(**event, Event::Drove { car, .. } if car == number))
}

/// The car's last move in these `steps` that went anywhere.
fn last_heading(steps: &[Step], number: usize) -> Option<Spot> {
    let drives = steps.iter().rev().filter_map(|step| drive_in(step, number));
    let mut moves = drives.filter(|drive| !drive.is_accident()).filter_map(trails::drawn_ends);
    moves.find(|(from, to)| from != to).map(|(from, to)| to - from)
}

fn angle(direction: Spot) -> f32 {
    direction.y.atan2(direction.x)
}

/// The direction `share` of the way from one to the other, by the shorter way round.
fn turned(from: Spot, to: Spot, share: f32) -> Spot {
    let turn = (angle(to) - angle(from) + PI).rem_euclid(TAU) - PI;
    Spot::direction(angle(from) + turn * share)
}

/// The way that a car points before it has moved: across the start line, or else where it has
/// the most road ahead.
pub(super) fn starting_direction(lineup: &Lineup, at: Spot) -> Spot {
    let course = lineup.course();
    if let Some(line) = course.track().start.line {
        return Spot::from(line.reversed().offset()).to_the_right();
    }
    let road_ahead = |&direction: &Spot| {
        let far_ahead = Segment::new(at, at + direction * 100.0);
        course.first_wall(far_ahead).map_or(1.0, Fraction::approximate)
    };
    let directions =
        [(-1.0, 0.0), (0.0, 1.0), (0.0, -1.0), (1.0, 0.0)].map(|(x, y)| Spot::new(x, y));
    directions
        .into_iter()
        .max_by(|a, b| road_ahead(a).total_cmp(&road_ahead(b)))
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::rules::Rules;
    use crate::engine::rules::tests::{drive, lineup, players};
    use crate::testing::strip;

    #[test]
    fn a_car_turns_while_it_moves_and_is_thrown_back_from_a_wall() {
        let mut race = Race::new(lineup(strip(), Rules::default(), players(1)));
        for action in [drive(1, 0), drive(0, 1)] {
            race.play(action).unwrap();
        }
        let angles = [0.0, 0.3, 1.0].map(|share| angle(Pose::of(&race, 0, share).heading));
        for (angle, expected) in angles.into_iter().zip([0.0, PI / 8.0, PI / 4.0]) {
            assert!((angle - expected).abs() < 0.001, "{angles:?}");
        }

        while !race.steps().last().unwrap().has_blow() {
            race.play(drive(0, 0)).unwrap();
        }
        let resting = Spot::from(race.state().cars[0].at);
        let away = |share| (Pose::of(&race, 0, share).at - resting).length();
        assert!(away(IMPACT) > 1.0 && away(0.9) < 0.3);
    }
}
