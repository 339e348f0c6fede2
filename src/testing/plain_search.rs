//! A breadth-first search over the rules engine's own moves, to check the solver against.
//!
//! It plays every move on a copy of the race, one car at a time, and shares no code with the solver.
//! That makes it slow, and hard to get wrong.

use std::collections::{HashSet, VecDeque};
use std::ops::Range;

use crate::base::geometry::Vector;
use crate::engine::rules::{Action, DriveEnd, Event, Race};

/// Without a limit, a car that circles one end of the finish line would make new states for ever.
const CROSSINGS_FOLLOWED: Range<i32> = -2..12;

/// The fewest free changes that bring the next car to the finish unhurt, if the others stand still.
pub fn plain_search(race: &Race) -> Option<Vec<Vector>> {
    let lineup = race.lineup();
    let number = race.state().next?;
    let mut waiting = VecDeque::from([(race.state().clone(), Vec::new())]);
    let mut seen = HashSet::new();
    while let Some((before, changes_before)) = waiting.pop_front() {
        for change in lineup.rules().steering.free_changes() {
            let mut state = before.clone();
            state.next = Some(number);
            state.missiles.clear();
            let Ok(events) = state.apply(lineup, Action::Drive(change)) else { continue };
            let mut changes = changes_before.clone();
            changes.push(change);

            let skidded = match end_of_drive(&events) {
                DriveEnd::Finished { .. } => return Some(changes),
                DriveEnd::Crashed { .. } | DriveEnd::Collided { .. } => continue,
                DriveEnd::Moved => false,
                DriveEnd::Skidded => true,
            };
            let car = state.cars[number];
            if !car.is_racing() || !CROSSINGS_FOLLOWED.contains(&car.progress.crossings) {
                continue;
            }
            if seen.insert((car.at, car.velocity, car.progress, car.kit.into_array(), skidded)) {
                waiting.push_back((state, changes));
            }
        }
    }
    None
}

fn end_of_drive(events: &[Event]) -> DriveEnd {
    for event in events {
        if let Event::Drove { end, .. } = *event {
            return end;
        }
    }
    panic!("a drive without its event: {events:?}");
}
