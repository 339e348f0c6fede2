//! A race as it stands: what lies on the track, the cars, and what has just happened.

use super::marks;
use super::notes::{Mood, Notes};
use super::{Livery, Style, cars, palette, sheet, tokens, trails};
use crate::base::geometry::{Fraction, Region, Segment};

use crate::engine::rules::{Event, Lineup, Race, Status, oil_slick};
use crate::render::scene::{Frame, Scene, Spot};

/// The whole race in one scene, without notes.
pub fn race(race: &Race, extent: Frame, style: Style) -> Scene {
    let mut scene = race_sheet(race.lineup(), extent, style);
    scene.append(trails::trails(race));
    scene.append(pieces(race, race.lineup().car_count(), 1.0, style));
    scene
}

pub fn race_sheet(lineup: &Lineup, extent: Frame, style: Style) -> Scene {
    sheet::sheet(lineup.course(), Some(lineup.rules()), extent, style)
}

/// What goes over the trails: oil, tokens, the first `cars` cars, and missiles, with the last
/// step `share` of the way through. Once it is through, notes say what it did.
pub fn latest(race: &Race, cars: usize, share: f32, notes: &mut Notes) -> Scene {
    let mut scene = pieces(race, cars, share, notes.style);
    if let Some(step) = race.steps().last().filter(|_| share >= 1.0) {
        scene.append(notes.effects(race.lineup(), &step.events, Mood::Happened));
    }
    scene
}

fn pieces(race: &Race, cars: usize, share: f32, style: Style) -> Scene {
    let (lineup, state) = (race.lineup(), race.state());
    let mut scene = Scene::default();
    let oil: Vec<Region> = state.oil.iter().map(|&centre| oil_slick(centre).into()).collect();
    if !oil.is_empty() {
        sheet::oil(&mut scene, &Region::union(&oil));
    }
    if let Some(step) = race.steps().last() {
        trails::trace(&mut scene, race, step, share);
    }
    tokens::tokens(&mut scene, &state.tokens, style);

    let mut order: Vec<usize> = (0..cars).collect();
    order.sort_by_key(|&car| (state.cars[car].is_racing(), state.next == Some(car)));
    for car in order {
        vehicle(&mut scene, race, car, share);
    }
    let last_events = race.steps().last().map_or(&[][..], |step| &step.events);
    for missile in &state.missiles {
        let just_flew = last_events.iter().any(|event| match *event {
            Event::Flew { missile: number, .. } => number == missile.number,
            _ => false,
        });
        let behind = Spot::from(missile.velocity) * if just_flew { 1.0 - share } else { 0.0 };
        cars::missile(
            &mut scene,
            Livery::of(lineup, missile.owner),
            Spot::from(missile.at) - behind,
            missile.velocity.into(),
        );
    }
    scene
}

fn vehicle(scene: &mut Scene, race: &Race, number: usize, share: f32) {
    let (lineup, car) = (race.lineup(), &race.state().cars[number]);
    let is_own_drive =
        |event: &&Event| matches!(**event, Event::Drove { car, .. } if car == number);
    let mut own_drives =
        race.steps().iter().rev().map(|step| step.events.iter().find(is_own_drive));
    let at = match own_drives.next().flatten() {
        Some(drive) if share < 1.0 => {
            trails::stretch(drive).map(|(from, to)| from.towards(to, share))
        }
        last if matches!(car.status, Status::Finished { .. }) => {
            last.or_else(|| own_drives.flatten().next()).and_then(trails::stretch).map(|(_, to)| to)
        }
        _ => None,
    };
    let at = at.unwrap_or(car.at.into());
    let heading = car.heading.map_or_else(|| starting_direction(lineup, at), Spot::from);
    let has_left = matches!(car.status, Status::Wrecked | Status::Retired);
    let livery = Livery::of(lineup, number).faded(if has_left { 0.6 } else { 0.0 });
    cars::vehicle(scene, livery, at, heading, lineup.rules().riverboat);
    if has_left {
        marks::cross(scene, at, 0.3, palette::FAINT_INK);
    }
}

/// Across the start line, or else where the road is longest.
fn starting_direction(lineup: &Lineup, at: Spot) -> Spot {
    let course = lineup.course();
    if let Some(line) = course.track().start.line {
        return Spot::from(line.reversed().offset()).to_the_right();
    }
    let room = |&direction: &Spot| {
        let ahead = Segment::new(at, at + direction * 100.0);
        course.first_wall(ahead).map_or(1.0, Fraction::approximate)
    };
    let directions =
        [(-1.0, 0.0), (0.0, 1.0), (0.0, -1.0), (1.0, 0.0)].map(|(x, y)| Spot::new(x, y));
    directions.into_iter().max_by(|a, b| room(a).total_cmp(&room(b))).unwrap_or_default()
}
