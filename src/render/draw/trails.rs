//! The pencil lines that moves leave behind.

use super::{Livery, marks, palette};
use crate::engine::rules::{DriveEnd, Event, FlightEnd, Race, Step};
use crate::render::scene::{Scene, Spot};

const WIDTH: f32 = 0.11;

/// The traces of all steps but the last, which [`super::latest`] draws.
pub fn trails(race: &Race) -> Scene {
    let mut scene = Scene::default();
    for step in race.steps().split_last().map_or(&[][..], |(_, earlier)| earlier) {
        trace(&mut scene, race, step, 1.0);
    }
    scene
}

/// Where the move of an event begins, and where it stops being drawn.
pub(super) fn stretch(event: &Event) -> Option<(Spot, Spot)> {
    match *event {
        Event::Drove { from, end: DriveEnd::Crashed { at, .. }, .. }
        | Event::Flew { from, end: FlightEnd::Wall { at }, .. } => Some((from.into(), at.into())),
        Event::Drove { from, end: DriveEnd::Finished { at }, to, .. } => {
            // A little past the line, but not as far as a wall behind it may be.
            let (line, beyond) = (Spot::from(at), Spot::from(to) - at.into());
            Some((from.into(), line + beyond.normalised() * beyond.length().min(1.0)))
        }
        Event::Drove { from, to, .. } | Event::Flew { from, to, .. } => {
            Some((from.into(), to.into()))
        }
        _ => None,
    }
}

/// Draws the first `share` of a step's move.
pub(super) fn trace(scene: &mut Scene, race: &Race, step: &Step, share: f32) {
    let lineup = race.lineup();
    for event in &step.events {
        let Some((from, to)) = stretch(event) else { continue };
        let reached = from.towards(to, share);
        match *event {
            Event::Drove { car, lap, .. } => {
                let current_lap = race.state().cars[car].progress.laps.min(lineup.rules().laps - 1);
                let livery =
                    Livery::of(lineup, car).faded(if lap < current_lap { 0.72 } else { 0.12 });
                if event.is_accident() {
                    marks::dashed(scene, from, reached, WIDTH * 0.7, livery.colour);
                    marks::cross(scene, reached, 0.17, livery.colour);
                } else {
                    scene.stroke([vec![from, reached]], WIDTH, livery.colour);
                }
                scene.fill([livery.emblem(from, 0.17)], livery.colour);
            }
            Event::Flew { owner, end, .. } => {
                let colour = Livery::of(lineup, owner).faded(0.4).colour;
                marks::dashed(scene, from, reached, WIDTH * 0.55, colour);
                if end != FlightEnd::FliesOn {
                    marks::cross(scene, reached, 0.12, palette::FAINT_INK);
                }
            }
            _ => {}
        }
    }
}
