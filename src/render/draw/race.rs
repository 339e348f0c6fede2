//! A race as it stands: what lies on the track, the cars, and what has just happened.
//!
//! It comes in three layers, so that the window can keep those that have not changed: the
//! [`race_sheet`], the [`trails`](super::trails()), and the [`latest`] step with all that moves.
//! [`race`] lays them over each other, for paper and pictures.

use std::collections::HashSet;

use super::notes::{Notes, Tense};
use super::{Livery, Medium, Style, cars, marks, palette, sheet, tokens, trails};
use crate::base::geometry::{Fraction, GridPoint, Region, Segment};
use crate::engine::rules::{Event, Lineup, Race, Status, Step, oil_slick};
use crate::render::scene::{Frame, Scene, Spot};

/// Of more oil slicks than this, only the latest are drawn. With the usual budget, twelve cars
/// can buy 120.
const MAX_OIL_SLICKS: usize = 300;

/// The whole race in one scene, without notes.
pub fn race(race: &Race, extent: Frame, style: Style) -> Scene {
    let mut scene = race_sheet(race.lineup(), extent, style);
    scene.append(trails::trails_on(race, style.medium));
    scene.append(playing_pieces(race, race.lineup().car_count(), 1.0, style));
    scene
}

/// What stays the same all through a race.
pub fn race_sheet(lineup: &Lineup, extent: Frame, style: Style) -> Scene {
    sheet::sheet(lineup.course(), Some(lineup.rules()), extent, style)
}

/// What goes over the trails: oil, tokens, the first `cars` cars, and missiles, with the last
/// step `share` of the way through. Once it is through, notes say what it did.
pub fn latest(race: &Race, cars: usize, share: f32, notes: &mut Notes) -> Scene {
    let mut scene = playing_pieces(race, cars, share, notes.style);
    if let Some(step) = race.steps().last()
        && share >= 1.0
    {
        scene.append(notes.describe(race.lineup(), &step.events, Tense::Happened));
    }
    scene
}

fn playing_pieces(race: &Race, cars: usize, share: f32, style: Style) -> Scene {
    let state = race.state();
    let mut scene = Scene::default();
    draw_oil(&mut scene, &state.oil);
    if let Some(step) = race.steps().last() {
        trails::draw_step(&mut scene, race, step, share, style.medium);
    }
    tokens::tokens(&mut scene, &state.tokens, style);

    // Cars that have left the race lie at the bottom, and the one to move on top.
    let mut order: Vec<usize> = (0..cars).collect();
    order.sort_by_key(|&car| (state.cars[car].is_racing(), state.next == Some(car)));
    for car in order {
        draw_car(&mut scene, race, car, share, style.medium);
    }
    draw_missiles(&mut scene, race, share, style.medium);
    scene
}

fn draw_oil(scene: &mut Scene, centres: &[GridPoint]) {
    let mut seen = HashSet::new();
    let latest_first = centres.iter().rev().filter(|&&centre| seen.insert(centre));
    let slicks: Vec<Region> =
        latest_first.take(MAX_OIL_SLICKS).map(|&centre| oil_slick(centre).into()).collect();
    if !slicks.is_empty() {
        sheet::oil(scene, &Region::union(&slicks));
    }
}

fn draw_missiles(scene: &mut Scene, race: &Race, share: f32, medium: Medium) {
    let last_events = race.steps().last().map_or(&[][..], |step| &step.events);
    for missile in &race.state().missiles {
        let just_flew = last_events.iter().any(
            |event| matches!(*event, Event::Flew { missile: number, .. } if number == missile.number),
        );
        let velocity = Spot::from(missile.velocity);
        let share_to_go = if just_flew { 1.0 - share } else { 0.0 };
        let at = Spot::from(missile.at) - velocity * share_to_go;
        let livery = Livery::of(race.lineup(), missile.owner).on(medium);
        cars::missile(scene, livery, at, velocity);
    }
}

fn draw_car(scene: &mut Scene, race: &Race, number: usize, share: f32, medium: Medium) {
    let lineup = race.lineup();
    let car = &race.state().cars[number];
    let at = drawn_position(race, number, share);
    let heading = match car.heading {
        Some(heading) => heading.into(),
        None => starting_direction(lineup, at),
    };
    let livery = Livery::of(lineup, number).on(medium);
    let is_boat = lineup.rules().riverboat;
    if !matches!(car.status, Status::Wrecked | Status::Retired) {
        cars::vehicle(scene, livery, at, heading, is_boat);
    } else if livery.is_coloured() {
        cars::vehicle(scene, livery.faded(0.6), at, heading, is_boat);
        marks::cross(scene, at, 0.3, palette::FAINT_INK);
    } else {
        // Only its shade and its emblem tell which car it is, so the cross goes beneath it.
        scene.stroke(marks::diagonals(at, 0.8), 0.14, palette::BLACK);
        cars::vehicle(scene, livery, at, heading, is_boat);
    }
}

/// A car is drawn on its point, unless it is in the middle of a move or has crossed the finish.
fn drawn_position(race: &Race, number: usize, share: f32) -> Spot {
    let car = &race.state().cars[number];
    let steps = race.steps();
    if share < 1.0
        && let Some((from, to)) = steps.last().and_then(|step| drive_in(step, number))
    {
        return from.towards(to, share);
    }
    if let Status::Finished { round, .. } = car.status {
        // The others may have driven on for very long, so the search begins at that round.
        let until_finish = &steps[..steps.partition_point(|step| step.round <= round)];
        if let Some((_, to)) = until_finish.iter().rev().find_map(|step| drive_in(step, number)) {
            return to;
        }
    }
    car.at.into()
}

/// The ends of the drive that a car made in `step`, if it made one.
fn drive_in(step: &Step, number: usize) -> Option<(Spot, Spot)> {
    let is_own_drive =
        |event: &&Event| matches!(**event, Event::Drove { car, .. } if car == number);
    trails::drawn_ends(step.events.iter().find(is_own_drive)?)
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
