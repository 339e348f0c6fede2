//! The start, the finish and the checkpoints: which way they face, and how they follow the road.

use std::cell::RefCell;
use std::sync::Arc;

use crate::base::geometry::{Point, Segment, polyline};
use crate::design::editor::Part;
use crate::engine::solver::{DistanceMap, Terrain};
use crate::engine::track::layout::{self, CentreLine, StartAt};
use crate::engine::track::{Course, Gate, Track, limits};

/// How far each point is from the start, kept for as long as the course stays the same.
#[derive(Default)]
pub struct Bearings(RefCell<Option<(Arc<Course>, DistanceMap)>>);

impl Bearings {
    /// On a maze or any other sprint with no road to follow, a finish faces away from the start.
    pub fn facing_finish(&self, course: &Arc<Course>, line: Segment) -> Segment {
        let start = course.track().start.line;
        let is_lap = start.is_some_and(|start| cuts_ring(course, start) && cuts_ring(course, line));
        if course.track().main_road().is_some() || is_lap {
            return line;
        }
        let mut kept = self.0.borrow_mut();
        kept.take_if(|(made_for, _)| !Arc::ptr_eq(made_for, course));
        let (_, spread) = kept.get_or_insert_with(|| (Arc::clone(course), from_start(course)));
        let steps = |side: f64| {
            let beside =
                Segment::new(line.middle(), line.middle() + line.forwards().with_length(side));
            course
                .first_wall(beside)
                .is_none()
                .then(|| spread.steps_to(beside.to.nearest_grid_point()))?
        };
        match (steps(-120.0), steps(120.0)) {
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
pub fn following(change: impl FnOnce(&mut Track)) -> impl FnOnce(&mut Track) {
    |track| {
        let before = track.clone();
        change(track);
        if *track == before || track.has_no_lines() || !(before.is_paved() && track.is_paved()) {
            return;
        }
        // The document is about to refuse it, and its outline might not fit in memory.
        if limits::check(track).is_err() {
            return;
        }
        let (before, now) = (Course::new(before), Course::new(track.clone()));
        for part in Part::all(now.track()) {
            let Some((old, line)) = part.line(before.track()).zip(part.line(now.track())) else {
                continue;
            };
            let is_sound = |course: &Course, line: Segment| {
                let is_behind = |&place| {
                    course.is_clear(place) && !line.reversed().has_behind(Point::from(place))
                };
                layout::spans_road(course, line)
                    && (part != Part::Start || course.track().start.places.iter().all(is_behind))
            };
            if is_sound(&before, old)
                && !is_sound(&now, line)
                && let Some(line) = layout::refitted(&now, line)
            {
                part.set_line(track, line);
            }
        }
    }
}

/// A circuit that is driven the other way meets its checkpoints in the other order.
pub fn turn_round(track: &mut Track, part: Part) {
    let Some(line) = part.line(track) else { return };
    part.set_line(track, line.reversed());
    if part == Part::Start && track.is_circuit() {
        track.checkpoints.reverse();
    }
}

/// Gives the track a finish, at the end of its road or as far from the start as cars can get.
pub fn make_sprint(track: &mut Track) {
    let course = Arc::new(Course::new(track.clone()));
    let on_road =
        CentreLine::of_main_road(track).and_then(|centre| layout::finish_for(&course, &centre));
    let furthest = || {
        let spread = from_start(&course);
        let way = spread.way_to(*spread.reached().last()?);
        let at = way[way.len() - 1 - (way.len() / 4).min(6)];
        Some(Bearings::default().facing_finish(&course, layout::line_across(&course, at.into())?))
    };
    track.finish = on_road.or_else(furthest).map(Gate::Line);
}

/// Takes away the finish, and closes an open road.
pub fn make_circuit(track: &mut Track) {
    track.finish = None;
    let open_road = track
        .main_road()
        .map(|index| &mut track.shapes[index])
        .filter(|road| !road.closed && road.points.len() > 2);
    let Some(road) = open_road else { return };
    road.closed = true;
    if let Some(centre) = CentreLine::of_road(road) {
        layout::lay_route(track, &centre, StartAt::BestStraight);
    }
}
