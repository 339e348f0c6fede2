//! The start, the finish and the checkpoints: which way they face, and how they follow the road.
//!
//! A line that went from wall to wall before the road was changed does so afterwards too. One that
//! its author left short, or off the road, is left as it is.

use std::cell::RefCell;
use std::sync::Arc;

use super::route;
use crate::base::geometry::{GridPoint, Point, Segment, Vector, polyline};
use crate::design::editor::Part;
use crate::engine::solver::{DistanceMap, Terrain};
use crate::engine::track::layout::{self, CentreLine};
use crate::engine::track::{Course, DecorKind, Gate, Track, limits};

/// How far to either side of a finish the way from the start is measured, in hundredths.
const BESIDE: f64 = 120.0;
/// How far a token may be moved off a start place, in squares.
const MAX_TOKEN_SHIFT: i32 = 3;

/// Tells which way a finish faces. It keeps each point's distance from the start, as the preview
/// asks in every frame, for as long as the course stays the same.
#[derive(Default)]
pub struct FinishFacing(RefCell<Option<(Arc<Course>, DistanceMap)>>);

impl FinishFacing {
    /// On a maze or any other sprint with no road to follow, a finish faces away from the start.
    pub fn facing_finish(&self, course: &Arc<Course>, line: Segment) -> Segment {
        let start = course.track().start.line;
        let is_lap = start.is_some_and(|start| cuts_ring(course, start) && cuts_ring(course, line));
        if course.track().main_road().is_some() || is_lap {
            return line;
        }
        let mut kept = self.0.borrow_mut();
        kept.take_if(|(made_for, _)| !Arc::ptr_eq(made_for, course));
        let (_, distances) = kept.get_or_insert_with(|| (Arc::clone(course), from_start(course)));
        let steps = |side: f64| {
            let beside =
                Segment::new(line.middle(), line.middle() + line.forwards().with_length(side));
            if course.first_wall(beside).is_some() {
                return None;
            }
            distances.steps_to(beside.to.nearest_grid_point())
        };
        match (steps(-BESIDE), steps(BESIDE)) {
            (None, Some(_)) => line.reversed(),
            (Some(behind), Some(ahead)) if ahead < behind => line.reversed(),
            _ => line,
        }
    }
}

/// Whether the road is a ring, and `line` goes from its outer wall to its infield.
fn cuts_ring(course: &Course, line: Segment) -> bool {
    let [one, other] = course.road().rings() else { return false };
    let is_at_one = |end: Point| {
        polyline::distance(&one.closed_line(), end) < polyline::distance(&other.closed_line(), end)
    };
    is_at_one(line.from) != is_at_one(line.to)
}

fn from_start(course: &Arc<Course>) -> DistanceMap {
    DistanceMap::new(&Terrain::new(course), course.usable_places())
}

/// `change`, and then a new line for each one that spanned the road before it and does so no more.
/// The [`route`] is mended too.
pub fn refitting_after(change: impl FnOnce(&mut Track)) -> impl FnOnce(&mut Track) {
    |track| {
        let before = track.clone();
        change(track);
        let may_have_moved = *track != before && before.is_paved() && track.is_paved();
        // A track that is past a limit is about to be refused, and its outline may not fit in memory.
        if may_have_moved && !track.has_no_lines() && limits::check(track).is_ok() {
            if track.shapes != before.shapes {
                route::mend(&before, track);
            }
            let old_places = before.start.places.clone();
            refit(track, &Course::new(before));
            clear_new_places(track, &old_places);
        }
    }
}

/// A token that a start place has come to lie under moves to the nearest free point.
fn clear_new_places(track: &mut Track, old_places: &[GridPoint]) {
    for index in 0..track.tokens.len() {
        let at = track.tokens[index].at;
        if !track.start.places.contains(&at) || old_places.contains(&at) {
            continue;
        }
        let course = Course::new(track.clone());
        let is_free = |&near: &GridPoint| {
            !track.start.places.contains(&near)
                && track.tokens.iter().all(|token| token.at != near)
                && course.first_wall(Segment::new(at, near)).is_none()
        };
        let free = Vector::within(MAX_TOKEN_SHIFT).map(|step| at + step).filter(is_free);
        if let Some(near) = free.min_by_key(|&near| (near - at).speed()) {
            track.tokens[index].at = near;
        }
    }
}

fn refit(track: &mut Track, before: &Course) {
    let now = Course::new(track.clone());
    for part in Part::all(now.track()) {
        if let Some(old) = part.line(before.track())
            && let Some(line) = part.line(now.track())
            && fits(before, part, old)
            && !fits(&now, part, line)
            && let Some(refitted) = layout::refitted(&now, line)
        {
            part.set_line(track, refitted);
        }
    }
}

/// Whether the `line` of `part` spans the road, and if it is the start, has its places behind it.
fn fits(course: &Course, part: Part, line: Segment) -> bool {
    let is_behind =
        |&place| course.is_clear(place) && !line.reversed().has_behind(Point::from(place));
    layout::spans_road(course, line)
        && (part != Part::Start || course.track().start.places.iter().all(is_behind))
}

/// A circuit that is driven the other way meets its checkpoints in the other order.
pub fn turn_round(track: &mut Track, part: Part) {
    let Some(line) = part.line(track) else { return };
    part.set_line(track, line.reversed());
    if part == Part::Start && track.is_circuit() {
        track.checkpoints.reverse();
        for arrow in track.decor.iter_mut().filter(|decor| decor.kind == DecorKind::Arrow) {
            *arrow = arrow.clone().turned(180);
        }
    }
}

/// Gives the track a finish, at the end of its road or as far from the start as cars can get.
pub fn make_sprint(track: &mut Track) {
    let course = Arc::new(Course::new(track.clone()));
    let mut finish =
        CentreLine::of_main_road(track).and_then(|centre| layout::finish_for(&course, &centre));
    if finish.is_none() {
        finish = furthest_line(&course);
    }
    track.finish = finish.map(Gate::Line);
}

fn furthest_line(course: &Arc<Course>) -> Option<Segment> {
    let distances = from_start(course);
    let way = distances.way_to(*distances.reached().last()?);
    // Cars need some road beyond the line.
    let run_off = (way.len() / 4).min(6);
    let line = layout::line_across(course, way[way.len() - 1 - run_off].into())?;
    Some(FinishFacing::default().facing_finish(course, line))
}
