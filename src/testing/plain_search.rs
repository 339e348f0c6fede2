//! A breadth-first search over the engine's own moves. It is slow, and hard to get wrong.

use std::collections::{HashSet, VecDeque};

use crate::base::geometry::Vector;
use crate::engine::rules::{Action, DriveEnd, Event, Race};

/// The fewest free changes that bring the next car to the finish unhurt, if the others stand still.
pub fn plain_search(race: &Race) -> Option<Vec<Vector>> {
    let (lineup, number) = (race.lineup(), race.state().next?);
    let mut waiting = VecDeque::from([(race.state().clone(), Vec::new())]);
    let mut seen = HashSet::new();
    while let Some((state, line)) = waiting.pop_front() {
        for change in lineup.rules().steering.free_changes() {
            let mut state = state.clone();
            state.next = Some(number);
            state.missiles.clear();
            let Ok(events) = state.apply(lineup, Action::Drive(change)) else { continue };
            let end = events.iter().find_map(|event| {
                if let Event::Drove { end, .. } = event { Some(*end) } else { None }
            })?;
            let (car, line) = (state.cars[number], [line.as_slice(), &[change]].concat());
            let key = (
                car.at,
                car.velocity,
                car.progress,
                car.kit.into_array(),
                end == DriveEnd::Skidded,
            );
            match end {
                DriveEnd::Finished { .. } => return Some(line),
                DriveEnd::Crashed { .. } | DriveEnd::Collided { .. } => {}
                _ if car.is_racing()
                    && (-2..12).contains(&car.progress.crossings)
                    && seen.insert(key) =>
                {
                    waiting.push_back((state, line));
                }
                _ => {}
            }
        }
    }
    None
}
