//! The marks that tyres leave where a car brakes hard, slides or crashes.
//!
//! They are read from the events, as the trails are, and only for the latest steps. Boats leave none.

use super::{palette, trails};
use crate::base::geometry::Vector;
use crate::engine::rules::{DriveEnd, Event, Race};
use crate::render::scene::{Scene, Spot};

const MAX_STEPS: usize = 400;
/// Below this speed, braking leaves no mark.
const MIN_SPEED: u32 = 5;
/// From the middle of a car to its wheels.
const HALF_TRACK: f32 = 0.3;
/// The share of a move, from its start, that is marked by braking.
const BRAKING_SHARE: f32 = 0.55;
const WIDTH: f32 = 0.13;

/// The marks of all steps but the last, which may still be under way.
pub(super) fn skid_marks(race: &Race) -> Scene {
    let mut scene = Scene::default();
    if race.lineup().rules().riverboat {
        return scene;
    }
    let end = race.steps().len().saturating_sub(1);
    let steps = &race.steps()[end.saturating_sub(MAX_STEPS)..end];
    let mut velocities = vec![Vector::ZERO; race.lineup().car_count()];
    let mut lines = Vec::new();
    for event in steps.iter().flat_map(|step| &step.events) {
        let Event::Drove { car, from, to, end, .. } = *event else { continue };
        let before = velocities[car];
        velocities[car] = if event.is_accident() { Vector::ZERO } else { to - from };
        let brakes =
            before.speed() >= MIN_SPEED && (to - from).longer_side() < before.longer_side();
        let share = match end {
            DriveEnd::Skidded | DriveEnd::Crashed { .. } | DriveEnd::Collided { .. } => 1.0,
            DriveEnd::Moved if brakes => BRAKING_SHARE,
            DriveEnd::Moved | DriveEnd::Finished { .. } => continue,
        };
        if let Some((from, to)) = trails::drawn_ends(event) {
            lines.extend(wheel_lines(from, from.towards(to, share)));
        }
    }
    scene.stroke(lines, WIDTH, palette::INK.towards(palette::PAPER, 0.72));
    scene
}

fn wheel_lines(from: Spot, to: Spot) -> [Vec<Spot>; 2] {
    let aside = (to - from).normalised().to_the_right() * HALF_TRACK;
    [vec![from + aside, to + aside], vec![from - aside, to - aside]]
}
