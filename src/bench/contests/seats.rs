//! Whether the order of turns decides a race between equals.
//!
//! Experts race on every built-in track with each of ten seeds, as `racetrack race` lets them.

use std::sync::Arc;

use super::{builtin_courses, run};
use crate::engine::rules::{Driver, Rules};
use crate::engine::track::Course;
use crate::play::GameSetup;

const SEEDS: u64 = 10;

/// How often each seat wins, of two cars and of four, with fair play and without. Each line is
/// worked out when it is asked for.
pub fn seat_lines() -> impl Iterator<Item = String> {
    let fields = [(true, 2), (true, 4), (false, 2), (false, 4)];
    fields.into_iter().map(|(fair_play, cars)| line(fair_play, cars))
}

fn line(fair_play: bool, cars: usize) -> String {
    let mut wins = vec![0; cars];
    let mut races = 0;
    for (_, course) in builtin_courses() {
        for seed in 0..SEEDS {
            races += 1;
            if let Some(seat) = winner(&course, fair_play, cars, seed) {
                wins[seat] += 1;
            }
        }
    }
    let share = |&won: &u32| format!("{:.0}%", 100.0 * f64::from(won) / f64::from(races));
    let shares: Vec<String> = wins.iter().map(share).collect();
    let rules = if fair_play { "fair play" } else { "places picked in turn" };
    format!("{cars} experts, {rules}: the seats win {} of {races} races", shares.join(", "))
}

fn winner(course: &Arc<Course>, fair_play: bool, cars: usize, seed: u64) -> Option<usize> {
    let plain = GameSetup::for_drivers(Rules::default(), &vec![Driver::EXPERT; cars]).ok()?;
    let setup = GameSetup { fair_play, picks_places: !fair_play, ..plain };
    let race = run(setup.begin(course, &[], seed).ok()?)?;
    (0..cars).find(|&car| race.state().place(race.lineup(), car) == Some(1))
}
