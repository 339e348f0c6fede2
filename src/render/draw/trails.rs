//! The pencil lines that moves leave behind.
//!
//! A drive leaves a line, and its car's emblem where it began. An accident and the flight of a
//! missile leave a dashed line, with a cross if that was the end of it.
//!
//! A race may have 100,000 moves, which no sheet can show and no window can draw quickly. So a
//! move that a car makes again is drawn only once, and each car has an equal share of two limits.
//! Its latest moves are drawn in full, up to [`MAX_FULL_STROKES`]. The drives before those are a
//! bare line, which is far cheaper, up to [`MAX_BARE_DRIVES`]. What is older still is left out.

use std::collections::HashSet;

use super::{Livery, Medium, marks, palette, skids};
use crate::base::geometry::GridPoint;
use crate::engine::rules::{DriveEnd, Event, FlightEnd, Race, Step};
use crate::render::scene::{Scene, Spot};

/// Lines and dashes, for all cars together.
const MAX_FULL_STROKES: usize = 900;
/// With the full ones, it is enough for twelve cars over nine laps of thirty moves.
const MAX_BARE_DRIVES: usize = 2400;

/// During a race, a car's latest moves are at full strength, and those before them fade over so
/// many more.
const FRESH_MOVES: usize = 4;
const FADING_MOVES: f32 = 12.0;
const PALEST: f32 = 0.72;

const ACCIDENT_WIDTH: f32 = 0.077;
const MISSILE_WIDTH: f32 = 0.0605;

/// The trails of all steps but the last, which [`super::latest`] draws, as the screen shows them.
/// They lie over the skid marks, and fade with age until the race is over. A very long trail is drawn
/// without its beginning.
pub fn trails(race: &Race) -> Scene {
    let mut scene = skids::skid_marks(race);
    scene.append(draw_trails(race, &ShownTraces::of(race, !race.is_over()), Medium::Screen));
    scene
}

/// The same for paper and pictures, where only earlier laps are paler.
pub(super) fn whole_trails(race: &Race, medium: Medium) -> Scene {
    draw_trails(race, &ShownTraces::of(race, false), medium)
}

fn draw_trails(race: &Race, shown: &ShownTraces, medium: Medium) -> Scene {
    let mut scene = Scene::default();
    for drives in &shown.bare {
        draw_bare_line(&mut scene, race, drives, medium);
    }
    for trace in &shown.full {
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

/// The drives of one car, with a single stroke for each unbroken run within a lap.
fn draw_bare_line(scene: &mut Scene, race: &Race, drives: &[Trace], medium: Medium) {
    for run in drives.chunk_by(|drive, next| drive.to == next.from && drive.lap == next.lap) {
        let mut line = vec![run[0].from];
        line.extend(run.iter().map(|drive| drive.to));
        let livery = run[0].faded_livery(race, medium);
        scene.stroke([line], livery.trail_width(), livery.colour);
    }
}

/// The traces that there is room for. Each list begins with its oldest.
struct ShownTraces {
    full: Vec<Trace>,
    /// For each car, its drives before the full ones.
    bare: Vec<Vec<Trace>>,
}

impl ShownTraces {
    fn of(race: &Race, fades: bool) -> Self {
        let cars = race.lineup().car_count();
        let mut full = Vec::new();
        let mut bare = vec![Vec::new(); cars];
        let mut full_strokes = vec![0; cars];
        let mut ages = vec![0; cars];
        let mut seen = HashSet::new();

        let all_but_last = race.steps().iter().rev().skip(1);
        let latest_first = all_but_last.flat_map(|step| step.events.iter().rev());
        for mut trace in latest_first.filter_map(Trace::of) {
            let car = trace.key.car;
            trace.age = ages[car];
            ages[car] += usize::from(fades);
            if bare[car].len() == MAX_BARE_DRIVES / cars {
                continue;
            }
            let is_hidden_by_later = !seen.insert(trace.key);
            if is_hidden_by_later {
                continue;
            }
            if full_strokes[car] < MAX_FULL_STROKES / cars {
                full_strokes[car] += trace.strokes();
                full.push(trace);
            } else if trace.key.kind == TraceKind::Drive {
                bare[car].push(trace);
            }
        }

        full.reverse();
        for drives in &mut bare {
            drives.reverse();
        }
        Self { full, bare }
    }
}

/// What one move leaves on the sheet.
#[derive(Clone)]
struct Trace {
    key: TraceKey,
    from: Spot,
    to: Spot,
    /// How many laps its car had completed.
    lap: u32,
    /// How many traces its car has left since, if that is to make it paler.
    age: usize,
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
        Some(Self { key, from, to, lap, age: 0 })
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
        let reached = self.from.towards(self.to, share);
        let livery = self.faded_livery(race, medium);
        match self.key.kind {
            TraceKind::Drive => {
                scene.stroke([vec![self.from, reached]], livery.trail_width(), livery.colour);
                livery.draw_trail_emblem(scene, self.from);
            }
            TraceKind::Accident => {
                marks::dashed(scene, self.from, reached, ACCIDENT_WIDTH, livery.colour);
                marks::cross(scene, reached, 0.17, livery.colour);
                livery.draw_trail_emblem(scene, self.from);
            }
            TraceKind::Flight => {
                marks::dashed(scene, self.from, reached, MISSILE_WIDTH, livery.colour);
            }
            TraceKind::LastFlight => {
                marks::dashed(scene, self.from, reached, MISSILE_WIDTH, livery.colour);
                marks::cross(scene, reached, 0.12, palette::FAINT_INK);
            }
        }
    }

    /// Earlier laps are paler, though in black and white not so pale as to pass for the grid.
    fn faded_livery(&self, race: &Race, medium: Medium) -> Livery {
        let livery = Livery::of(race.lineup(), self.key.car).on(medium);
        let last_lap = race.lineup().rules().laps - 1;
        let current_lap = race.state().cars[self.key.car].progress.laps.min(last_lap);
        let fading = match self.key.kind {
            TraceKind::Flight | TraceKind::LastFlight => 0.4,
            _ if self.lap >= current_lap => 0.12,
            _ if livery.is_coloured() => PALEST,
            _ => 0.55,
        };
        let ageing = (self.age.saturating_sub(FRESH_MOVES) as f32 / FADING_MOVES).min(1.0);
        livery.faded(f32::max(fading, PALEST * ageing))
    }
}
