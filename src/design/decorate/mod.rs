//! Decorate: scenery for a whole track, from a seed.
//!
//! It works as an illustrator would, from the large to the small. The title block takes the
//! roomiest place. What belongs beside a road goes along its edges. Then come a few landmarks with
//! their surroundings, groves of one kind of tree each, and last a sprinkle of small things.
//! What each theme has of these is its [`Plan`].
//!
//! Labels, and all that was placed by hand, stay where they are. The same track and seed give the
//! same scenery on every machine.

mod clearance;
mod plan;
mod plot;
mod roadside;
mod swatch;
#[cfg(test)]
mod tests;

pub use swatch::{SWATCH_SIZE, swatch};

use self::plan::Plan;
use self::plot::Plot;
use crate::base::geometry::{Point, SQUARE};
use crate::engine::track::{Course, Decor, DecorKind, Track, TrackTheme};

// How many squares of verge there are to each of these.
const ROOM_PER_LANDMARK: usize = 110;
const ROOM_PER_GROVE: usize = 60;
const ROOM_PER_DETAIL: usize = 26;
/// How many places are tried for one thing.
const ATTEMPTS: usize = 40;
/// In percent of the size that suits the sheet.
const TITLE_SIZES: [u32; 6] = [110, 100, 88, 76, 66, 56];
/// Beside a smaller title, notes could not be read.
const MIN_NOTES_SIZE: u32 = 76;

/// All the decor that the track is to have, in its theme.
pub fn decorate(course: &Course, seed: u64) -> Vec<Decor> {
    let track = course.track();
    let plan = Plan::of(track.theme.unwrap_or_default());
    let mut plot = Plot::new(course, seed);
    for decor in track.decor.iter().filter(|decor| decor.is_users_own()) {
        plot.put(decor.clone());
    }
    place_title(&mut plot, track);
    roadside::line_the_road(&mut plot, course, plan.roadside);
    place_landmarks(&mut plot, &plan);
    if !plan.streets.is_empty() {
        build_streets(&mut plot, plan.streets);
    }
    let groves = if plan.groves.is_empty() { 0 } else { plot.room() / ROOM_PER_GROVE };
    for _ in 0..groves {
        let kind = plot.one_of(plan.groves);
        if let Some(first) = plant_anywhere(&mut plot, kind) {
            surround(&mut plot, &first, &[kind], 9);
        }
    }
    for _ in 0..plot.room().div_ceil(ROOM_PER_DETAIL) {
        let kind = plot.one_of(plan.details);
        plant_anywhere(&mut plot, kind);
    }
    plot.into_decor()
}

/// If `track` has been decorated, that is done anew, or there would be cacti in the snow.
pub fn change_theme(track: &mut Track, theme: TrackTheme, seed: u64) {
    track.theme = Some(theme);
    if !track.decor.iter().all(Decor::is_users_own) {
        track.decor = decorate(&Course::new(track.clone()), seed);
    }
}

/// `decor` in the nearest place where neither the road nor another piece is in its way.
pub fn free_place(course: &Course, decor: &Decor) -> Option<Decor> {
    let mut plot = Plot::new(course, 0);
    for other in course.shown_decor() {
        plot.put(other.clone());
    }
    let mut places = plot.roomiest_places(decor.extent().y.min(decor.extent().x) / 2);
    places.sort_by_cached_key(|at| at.distance(decor.at) as i32);
    places.into_iter().map(|at| Decor { at, ..decor.clone() }).find(|placed| plot.fits(placed))
}

/// With the notes beneath it, if there is room for both.
fn place_title(plot: &mut Plot, track: &Track) {
    if track.name.trim().is_empty() || plot.has(DecorKind::Title) {
        return;
    }
    let sheet_scale = (track.size.width.min(track.size.height) * 100 / 36).clamp(100, 200);
    let sizes = TITLE_SIZES.map(|size| size * sheet_scale / 100);
    if !track.notes.trim().is_empty() && !plot.has(DecorKind::Notes) {
        for size in sizes.into_iter().filter(|&size| size >= MIN_NOTES_SIZE) {
            if place_column(plot, &[DecorKind::Title, DecorKind::Notes], size) {
                return;
            }
        }
    }
    _ = sizes.into_iter().any(|size| place_column(plot, &[DecorKind::Title], size));
}

/// Puts `kinds` one under the other, in the roomiest place where they fit. Returns whether any did.
fn place_column(plot: &mut Plot, kinds: &[DecorKind], size: u32) -> bool {
    let mut column = Vec::new();
    let mut height = 0;
    for &kind in kinds {
        let mut decor = Decor { size, ..Decor::new(kind, Point::default()) };
        decor.at.y = height + decor.extent().y / 2;
        height += decor.extent().y;
        column.push(decor);
    }
    for centre in plot.roomiest_places(height / 2) {
        let top = centre - Point::new(0, height / 2);
        let placed = column.iter().map(|decor| decor.moved(top));
        if placed.clone().all(|decor| plot.fits(&decor)) {
            placed.for_each(|decor| plot.put(decor));
            return true;
        }
    }
    false
}

fn place_landmarks(plot: &mut Plot, plan: &Plan) {
    let count = plot.room().div_ceil(ROOM_PER_LANDMARK);
    for &(kind, surroundings) in plan.landmarks.iter().cycle().take(count) {
        if let Some(landmark) = plant_anywhere(plot, kind) {
            surround(plot, &landmark, surroundings, 7);
        }
    }
}

/// Going over the verge as one reads a page packs the houses into rows.
fn build_streets(plot: &mut Plot, kinds: &[DecorKind]) {
    for at in plot.places_in_reading_order() {
        let kind = plot.one_of(kinds);
        let house = plot.sample(kind, at);
        plot.plant(house);
    }
}

fn plant_anywhere(plot: &mut Plot, kind: DecorKind) -> Option<Decor> {
    for _ in 0..ATTEMPTS {
        let at = plot.random_place_for(kind)?;
        let decor = plot.sample(kind, at);
        if plot.plant(decor.clone()) {
            return Some(decor);
        }
    }
    None
}

/// Tries so many things of these `kinds` close around `middle`.
fn surround(plot: &mut Plot, middle: &Decor, kinds: &[DecorKind], attempts: usize) {
    if kinds.is_empty() {
        return;
    }
    let extent = middle.extent();
    for _ in 0..attempts {
        let kind = plot.one_of(kinds);
        let reach = extent.x.midpoint(extent.y) / 2 + kind.size().x / 2 + plot.between(0, SQUARE);
        let way = Point::new(plot.between(-SQUARE, SQUARE), plot.between(-SQUARE, SQUARE));
        let neighbour = plot.sample(kind, middle.at + way.with_length(reach.into()));
        plot.plant(neighbour);
    }
}
