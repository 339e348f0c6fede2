//! A race as it stands: what lies on the track, the cars, and what has just happened.
//!
//! It comes in three layers, so that the window can keep those that have not changed: the
//! [`race_sheet`], the [`trails`](super::trails()), and the [`latest`] step with all that moves.
//! [`race`] lays them over each other, for paper and pictures.

use std::collections::HashSet;

use super::motion::{self, IMPACT, Pose};
use super::notes::{Notes, Tense};
use super::{Icon, Livery, Medium, Style, cars, marks, palette, sheet, tokens, trails};
use crate::base::geometry::{GridPoint, Region};
use crate::engine::rules::{Event, Lineup, Race, Status, oil_slick};
use crate::render::scene::{Frame, Scene, Spot, figures};

/// Of more oil slicks than this, only the latest are drawn. With the usual budget, twelve cars
/// can buy 120.
const MAX_OIL_SLICKS: usize = 300;

/// The whole race in one scene, without notes.
pub fn race(race: &Race, extent: Frame, style: Style) -> Scene {
    let mut scene = race_sheet(race.lineup(), extent, style);
    scene.append(trails::whole_trails(race, style.medium));
    scene.append(playing_pieces(race, race.lineup().car_count(), 1.0, style));
    scene
}

/// What stays the same all through a race.
pub fn race_sheet(lineup: &Lineup, extent: Frame, style: Style) -> Scene {
    sheet::sheet(lineup.course(), Some(lineup.rules()), extent, style)
}

/// What goes over the trails: oil, tokens, the first `cars` cars, and missiles, with the last
/// step `share` of the way through. Notes say what it did, which cars are home, and
/// what blows have fallen since the car to move last had its turn.
pub fn latest(race: &Race, cars: usize, share: f32, notes: &mut Notes) -> Scene {
    let mut scene = playing_pieces(race, cars, share, notes.style);
    let lineup = race.lineup();
    let Some((last, earlier)) = race.steps().split_last() else { return scene };
    if share >= 1.0 || (last.has_blow() && share >= IMPACT) {
        scene.append(notes.describe(lineup, &last.events, Tense::Happened));
    }
    // The results then tell all that follows.
    if race.is_over() {
        return scene;
    }
    let others = race.state().racing_cars().count() - 1;
    for step in earlier.iter().rev().take(others).filter(|step| step.has_blow()) {
        scene.append(notes.describe(lineup, &step.events, Tense::Happened));
    }
    for car in race.state().ranking(lineup) {
        if let Some(place) = race.state().place(lineup, car) {
            scene.append(notes.name_finisher(lineup, car, place, Pose::of(race, car, 1.0).at));
        }
    }
    scene
}

/// The same without the notes.
pub fn playing_pieces(race: &Race, cars: usize, share: f32, style: Style) -> Scene {
    let state = race.state();
    let mut scene = Scene::default();
    draw_oil(&mut scene, &state.oil);
    if let Some(step) = race.steps().last() {
        trails::draw_step(&mut scene, race, step, motion::travelled(step, share), style.medium);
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
    let Pose { at, heading } = Pose::of(race, number, share);
    let livery = Livery::of(lineup, number).on(medium);
    let is_boat = lineup.rules().riverboat;
    if !matches!(car.status, Status::Wrecked | Status::Retired) {
        cars::vehicle(scene, livery, at, heading, is_boat);
        if car.is_being_repaired() {
            draw_repairs(scene, at, car.waits);
        }
    } else if livery.is_coloured() {
        cars::vehicle(scene, livery.faded(0.6), at, heading, is_boat);
        marks::cross(scene, at, 0.3, palette::FAINT_INK);
    } else {
        // Only its shade and its emblem tell which car it is, so the cross goes beneath it.
        scene.stroke(marks::diagonals(at, 0.8), 0.14, palette::BLACK);
        cars::vehicle(scene, livery, at, heading, is_boat);
    }
}

/// A wrench on the roof, and a dot for each turn that the car has yet to miss.
fn draw_repairs(scene: &mut Scene, at: Spot, waits: u32) {
    scene.outlined(figures::circle(at, 0.42), palette::FLAME, (0.06, palette::INK));
    scene.text(Icon::Wrench.solid(at, 0.6, palette::INK));
    for turn in 0..waits {
        let aside = (turn as f32 - (waits - 1) as f32 / 2.0) * 0.36;
        let dot = figures::circle(at + Spot::new(aside, 0.68), 0.13);
        scene.outlined(dot, palette::FLAME, (0.05, palette::INK));
    }
}
