//! Gives a road its start, its finish, and the checkpoints that force its route.
//!
//! A circuit starts on its best straight, and a sprint at the beginning of its road. Where the road
//! meets itself, a car could turn off and leave out a loop. So the stretches between such places get
//! checkpoints. A road that never meets itself gets none.

use std::ops::Range;

use super::{CentreLine, DEFAULT_PLACES, line_across, start_at};
use crate::base::geometry::{Point, Segment};
use crate::engine::track::{Course, Gate, Start, Track, limits};

/// Where on a circuit the start is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartAt {
    BestStraight,
    /// On a straight, and rather one near this point.
    StraightNear(Point),
    /// As near to this point as there is room, even in a bend.
    Near(Point),
}

/// Replaces the track's lines by those for the road around `centre`.
pub fn lay_route(track: &mut Track, centre: &CentreLine, wanted: StartAt) {
    let course = Course::new(track.clone());
    let crowded = crowded(centre);
    let Some((station, start)) = start(&course, centre, &crowded, wanted) else { return };
    track.start = start;
    track.finish = if centre.closed { None } else { finish_for(&course, centre).map(Gate::Line) };
    track.checkpoints =
        checkpoints(&course, centre, &crowded, station).into_iter().map(Gate::Line).collect();
}

/// The checkpoints that force the route from the `start` station on.
pub fn checkpoints_for(course: &Course, centre: &CentreLine, start: isize) -> Vec<Segment> {
    checkpoints(course, centre, &crowded(centre), start)
}

/// How many stretches a car from the `start` station could leave out, where the road meets itself.
pub fn loop_count(centre: &CentreLine, start: isize) -> usize {
    loops(centre, &crowded(centre), start).len()
}

fn crowded(centre: &CentreLine) -> Vec<bool> {
    centre.crowded(centre.width + 10.0)
}

/// At the end of an open road, or on a closed one just before the start.
pub fn finish_for(course: &Course, centre: &CentreLine) -> Option<Segment> {
    let last = match course.track().start.line {
        Some(start) if centre.closed => centre.station_near(start.middle()) - 12,
        _ => centre.stations().end - 2,
    };
    (0..centre.stations().end / 2).find_map(|back| across(course, centre, last - back))
}

/// The line across the road at a station. None where the road opens into something wider.
fn across(course: &Course, centre: &CentreLine, station: isize) -> Option<Segment> {
    let line = line_across(course, centre.at(station))?.facing(centre.heading(station));
    let heading = centre.heading(station).with_length(100.0);
    // The cosine of the angle between the two is over 0.8.
    let is_square = line.forwards().with_length(100.0).dot(heading) > 8000;
    (is_square && line.length() < 1.6 * centre.width + 60.0).then_some(line)
}

/// The first of the likeliest stations that has room for all cars, or else the one with most room.
fn start(
    course: &Course,
    centre: &CentreLine,
    crowded: &[bool],
    wanted: StartAt,
) -> Option<(isize, Start)> {
    let mut stations: Vec<isize> = centre.stations().collect();
    if centre.closed {
        let is_crowded =
            |station: isize| crowded[station.rem_euclid(centre.stations().end) as usize];
        stations.sort_by_cached_key(|&station| {
            let penalty = match wanted {
                StartAt::BestStraight => crookedness(centre, station),
                StartAt::StraightNear(point) => {
                    crookedness(centre, station) / 3.0 + centre.at(station).distance(point) / 8.0
                }
                StartAt::Near(point) => centre.at(station).distance(point),
            };
            ((-4..=2).any(|offset| is_crowded(station + offset)), penalty as i64)
        });
    } else {
        // The very first station has no road behind it.
        stations.rotate_left(1);
    }
    let lines = stations
        .into_iter()
        .take(60)
        .filter_map(|station| Some((station, across(course, centre, station)?)));
    let mut best: Option<(isize, Start)> = None;
    for (station, line) in lines {
        let start = start_at(course, line, DEFAULT_PLACES);
        if best.as_ref().is_none_or(|(_, best)| start.places.len() > best.places.len()) {
            best = Some((station, start));
        }
        if best.as_ref().is_some_and(|(_, best)| best.places.len() == DEFAULT_PLACES) {
            break;
        }
    }
    best
}

/// How far the road around a station is from straight and along the grid, in hundredths.
fn crookedness(centre: &CentreLine, station: isize) -> f64 {
    let bulge = |from: isize, to: isize| {
        let chord = Segment::new(centre.at(station + from), centre.at(station + to));
        (from..to).map(|offset| chord.distance_to(centre.at(station + offset))).fold(0.0, f64::max)
    };
    let heading = centre.heading(station).with_length(200.0);
    2.0 * bulge(-6, 6)
        + bulge(0, 16)
        + bulge(0, 32) / 4.0
        + f64::from(heading.x.abs().min(heading.y.abs()))
}

/// A car could leave out any stretch between two places where the road meets itself, but for
/// those with the start and the finish.
fn loops(centre: &CentreLine, crowded: &[bool], start: isize) -> Vec<Range<isize>> {
    let count = centre.stations().end;
    let lap: Vec<isize> = if centre.closed { start..start + count } else { start..count }.collect();
    let is_crowded = |&station: &isize| crowded[(station % count) as usize];
    lap.chunk_by(|a, b| is_crowded(a) == is_crowded(b))
        .filter(|run| !is_crowded(&run[0]) && run[0] != start && run.last() != lap.last())
        .map(|run| run[0]..run[0] + run.len() as isize)
        .collect()
}

/// One or two on each loop. Two also settle its direction.
fn checkpoints(
    course: &Course,
    centre: &CentreLine,
    crowded: &[bool],
    start: isize,
) -> Vec<Segment> {
    let mut stretches = loops(centre, crowded, start);
    while stretches.len() > limits::CHECKPOINTS {
        let shortest = (0..stretches.len()).min_by_key(|&index| stretches[index].len());
        stretches.remove(shortest.unwrap_or(0));
    }
    let has_room = 2 * stretches.len() <= limits::CHECKPOINTS;
    let stations_on = |stretch: &Range<isize>| {
        let length = stretch.end - stretch.start;
        let parts =
            if has_room && length > CentreLine::stations_in(3.0 * centre.width) { 3 } else { 2 };
        let first = stretch.start;
        (1..parts).map(move |part| first + length * part / parts)
    };
    let line_near = |station: isize| {
        [0, 2, -2, 4, -4].into_iter().find_map(|offset| across(course, centre, station + offset))
    };
    stretches.iter().flat_map(stations_on).filter_map(line_near).collect()
}
