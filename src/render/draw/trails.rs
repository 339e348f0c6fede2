//! The pencil lines that moves leave behind.
//!
//! A drive leaves a line, and its car's emblem where it began. An accident and the flight of a
//! missile leave a dashed line, with a cross if that was the end of it.
//!
//! A race may have 100,000 moves, which no sheet can show and no window can draw quickly. So a
//! move that a car makes again is drawn only once, and each car has an equal share of
//! [`MAX_STROKES`], which goes to its latest moves.

use std::collections::HashSet;

use super::{Livery, Medium, marks, palette};
use crate::base::geometry::GridPoint;
use crate::engine::rules::{DriveEnd, Event, FlightEnd, Race, Step};
use crate::render::scene::{Scene, Spot};

/// How many lines and dashes all trails may have together. Twelve cars get 500 moves each.
pub(super) const MAX_STROKES: usize = 6000;

const ACCIDENT_WIDTH: f32 = 0.077;
const MISSILE_WIDTH: f32 = 0.0605;

/// The trails of all steps but the last, which [`super::latest`] draws, as the screen shows them.
/// A very long trail is drawn without its beginning.
pub fn trails(race: &Race) -> Scene {
    trails_on(race, Medium::Screen)
}

pub(super) fn trails_on(race: &Race, medium: Medium) -> Scene {
    let mut scene = Scene::default();
    for trace in shown_traces(race) {
        trace.draw(&mut scene, race, 1.0, medium);
    }
    scene
}

/// Draws the first `share` of each move of a step.
pub(super) fn draw_step(scene: &mut Scene, race: &Race, step: &Step, share: f32, medium: Medium) {
    for trace in step.events.iter().filter_map(Trace::of) {
        trace.draw(scene, race, share, medium);
    }
}

/// Where the move of an event begins, and where it stops being drawn.
pub(super) fn drawn_ends(event: &Event) -> Option<(Spot, Spot)> {
    match *event {
        Event::Drove { from, end: DriveEnd::Crashed { at, .. }, .. }
        | Event::Flew { from, end: FlightEnd::Wall { at }, .. } => Some((from.into(), at.into())),
        Event::Drove { from, end: DriveEnd::Finished { at }, to, .. } => {
            // A little past the line, but not as far as a wall behind it may be.
            let on_line = Spot::from(at);
            let beyond = Spot::from(to) - on_line;
            Some((from.into(), on_line + beyond.normalised() * beyond.length().min(1.0)))
        }
        Event::Drove { from, to, .. } | Event::Flew { from, to, .. } => {
            Some((from.into(), to.into()))
        }
        _ => None,
    }
}

/// The traces that there is room for, oldest first.
fn shown_traces(race: &Race) -> Vec<Trace> {
    let Some((_, earlier_steps)) = race.steps().split_last() else { return Vec::new() };
    let cars = race.lineup().car_count();
    let mut strokes_left = vec![MAX_STROKES / cars; cars];
    let mut seen = HashSet::new();
    let mut shown = Vec::new();
    let latest_first = earlier_steps.iter().flat_map(|step| &step.events).rev();
    for trace in latest_first.filter_map(Trace::of) {
        let left = &mut strokes_left[trace.key.car];
        if *left == 0 {
            continue;
        }
        let is_hidden_by_later = !seen.insert(trace.key);
        if !is_hidden_by_later {
            *left = left.saturating_sub(trace.strokes());
            shown.push(trace);
        }
    }
    shown.reverse();
    shown
}

/// What one move leaves on the sheet.
struct Trace {
    key: TraceKey,
    from: Spot,
    to: Spot,
    /// How many laps its car had completed.
    lap: u32,
}

/// Two traces with the same key cover each other exactly.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct TraceKey {
    /// The car that moved, or whose missile did.
    car: usize,
    from: GridPoint,
    aimed_at: GridPoint,
    kind: TraceKind,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum TraceKind {
    Drive,
    Accident,
    Flight,
    LastFlight,
}

impl Trace {
    fn of(event: &Event) -> Option<Self> {
        let (key, lap) = match *event {
            Event::Drove { car, from, to, lap, .. } => {
                let kind = if event.is_accident() { TraceKind::Accident } else { TraceKind::Drive };
                (TraceKey { car, from, aimed_at: to, kind }, lap)
            }
            Event::Flew { owner, from, to, end, .. } => {
                let flies_on = end == FlightEnd::FliesOn;
                let kind = if flies_on { TraceKind::Flight } else { TraceKind::LastFlight };
                (TraceKey { car: owner, from, aimed_at: to, kind }, 0)
            }
            _ => return None,
        };
        let (from, to) = drawn_ends(event)?;
        Some(Self { key, from, to, lap })
    }

    /// How many lines and dashes it is drawn with.
    fn strokes(&self) -> usize {
        let dashes = 1 + ((self.to - self.from).length() / (2.0 * marks::DASH_LENGTH)) as usize;
        match self.key.kind {
            TraceKind::Drive => 1,
            TraceKind::Flight => dashes,
            // A cross has two lines.
            TraceKind::Accident | TraceKind::LastFlight => dashes + 2,
        }
    }

    fn draw(&self, scene: &mut Scene, race: &Race, share: f32, medium: Medium) {
        let livery = Livery::of(race.lineup(), self.key.car).on(medium);
        let reached = self.from.towards(self.to, share);
        match self.key.kind {
            TraceKind::Drive | TraceKind::Accident => {
                let livery = livery.faded(self.fading(race, livery));
                if self.key.kind == TraceKind::Accident {
                    marks::dashed(scene, self.from, reached, ACCIDENT_WIDTH, livery.colour);
                    marks::cross(scene, reached, 0.17, livery.colour);
                } else {
                    scene.stroke([vec![self.from, reached]], livery.trail_width(), livery.colour);
                }
                livery.draw_trail_emblem(scene, self.from);
            }
            TraceKind::Flight | TraceKind::LastFlight => {
                marks::dashed(scene, self.from, reached, MISSILE_WIDTH, livery.faded(0.4).colour);
                if self.key.kind == TraceKind::LastFlight {
                    marks::cross(scene, reached, 0.12, palette::FAINT_INK);
                }
            }
        }
    }

    /// Earlier laps are paler, though in black and white not so pale as to pass for the grid.
    fn fading(&self, race: &Race, livery: Livery) -> f32 {
        let last_lap = race.lineup().rules().laps - 1;
        let current_lap = race.state().cars[self.key.car].progress.laps.min(last_lap);
        if self.lap >= current_lap {
            0.12
        } else if livery.is_coloured() {
            0.72
        } else {
            0.55
        }
    }
}
