//! Keeps the route of a race whole while its road is changed.
//!
//! A start or a finish at the end of a road stays at the end, when the road grows or is joined to
//! another. A sprint whose road is closed becomes a circuit. And a road that comes to cross itself
//! gets the checkpoints that keep cars from turning off there.

use super::drawing;
use super::following::Roads;
use super::joining::{self, RoadEnd};
use crate::base::geometry::Segment;
use crate::design::editor::Part;
use crate::engine::track::layout::{self, CentreLine, StartAt};
use crate::engine::track::{Course, Gate, Track, limits};

/// A line is at the end of a road if it is within this many widths of it.
const NEAR_END: f64 = 1.2;
/// A new checkpoint is left out within this many widths of one that is there.
const CHECKPOINT_GAP: f64 = 1.5;

/// The road that a line lies on, in the direction in which the line is crossed.
struct Crossed {
    road: usize,
    centre: CentreLine,
    station: isize,
}

impl Crossed {
    fn by(track: &Track, roads: &Roads, part: Part) -> Option<Self> {
        let line = part.line(track)?;
        let foot = roads.under(line.middle())?;
        let mut points = foot.way.line.points().to_vec();
        if foot.way.heading(foot.along).dot(line.forwards()) < 0 {
            points.reverse();
        }
        let centre = CentreLine::new(&points, foot.way.width_at(foot.along))?;
        Some(Self { road: foot.road, station: centre.station_near(line.middle()), centre })
    }

    fn is_at_beginning(&self) -> bool {
        self.is_near_end(self.station)
    }

    fn is_at_end(&self) -> bool {
        self.is_near_end(self.centre.stations().end - self.station)
    }

    fn is_near_end(&self, stations: isize) -> bool {
        !self.centre.closed && stations <= CentreLine::stations_in(NEAR_END * self.centre.width)
    }

    /// How many stations after the line another one comes.
    fn stations_to(&self, line: Segment) -> isize {
        let stations = self.centre.station_near(line.middle()) - self.station;
        stations.rem_euclid(self.centre.stations().end)
    }
}

/// After a change to the shapes of `before`. The track is within the limits.
pub fn mend(before: &Track, track: &mut Track) {
    let old_roads = Roads::of(before);
    let roads = Roads::of(track);
    let old_start = Crossed::by(before, &old_roads, Part::Start);
    let start = Crossed::by(track, &roads, Part::Start);
    let mut is_now_circuit = false;
    if Crossed::by(before, &old_roads, Part::Finish).is_some_and(|old| old.is_at_end())
        && let Some(finish) = Crossed::by(track, &roads, Part::Finish)
    {
        is_now_circuit =
            finish.centre.closed && start.as_ref().is_some_and(|start| start.road == finish.road);
        if is_now_circuit {
            track.finish = None;
        } else if !finish.centre.closed
            && !finish.is_at_end()
            && let Some(line) = layout::finish_for(&Course::new(track.clone()), &finish.centre)
        {
            track.finish = Some(Gate::Line(line));
        }
    }
    let Some((old_start, start)) = old_start.zip(start) else { return };
    let has_left_beginning =
        !track.is_circuit() && !start.centre.closed && !start.is_at_beginning();
    if old_start.is_at_beginning() && (is_now_circuit || has_left_beginning) {
        lay_start(track, &start);
    }
    let loops = |crossed: &Crossed| layout::loop_count(&crossed.centre, crossed.station);
    if let Some(start) = Crossed::by(track, &roads, Part::Start)
        && (is_now_circuit || loops(&start) > loops(&old_start))
    {
        add_checkpoints(track, &start);
    }
}

/// At the beginning of an open road, or on a straight of a closed one.
fn lay_start(track: &mut Track, start: &Crossed) {
    let mut laid = track.clone();
    layout::lay_route(
        &mut laid,
        &start.centre,
        StartAt::StraightNear(start.centre.at(start.station)),
    );
    if let Some(line) = laid.start.line {
        Part::Start.set_line(track, line);
    }
}

/// They take their places among those that are there, in the order of the road.
fn add_checkpoints(track: &mut Track, start: &Crossed) {
    let Some(mut lines) = track.checkpoints.iter().map(Gate::line).collect::<Option<Vec<_>>>()
    else {
        return;
    };
    let gap = CentreLine::stations_in(CHECKPOINT_GAP * start.centre.width);
    let mut needed =
        layout::checkpoints_for(&Course::new(track.clone()), &start.centre, start.station);
    // One that is there stands in for one new one at most, since a loop needs two for its direction.
    for &line in &lines {
        let distance = |new: Segment| (start.stations_to(line) - start.stations_to(new)).abs();
        let nearest = (0..needed.len()).min_by_key(|&index| distance(needed[index]));
        if let Some(index) = nearest.filter(|&index| distance(needed[index]) <= gap) {
            needed.remove(index);
        }
    }
    needed.truncate(limits::CHECKPOINTS - lines.len());
    lines.extend(needed);
    lines.sort_by_cached_key(|&line| start.stations_to(line));
    track.checkpoints = lines.into_iter().map(Gate::Line).collect();
}

/// Takes away the finish. Pieces of road that follow each other become one, and that is closed.
pub fn make_circuit(track: &mut Track) {
    track.finish = None;
    let Some(road) = track.main_road().filter(|&road| !track.shapes[road].closed) else { return };
    let road = joining::gather(track, road);
    let is_ring = leads_into_other_roads(track, road);
    if !is_ring {
        joining::close(&mut track.shapes[road]);
    }
    // The race keeps its direction, whichever way the joined road runs.
    let start = Crossed::by(track, &Roads::of(track), Part::Start).filter(|it| it.road == road);
    let centre = start.map(|start| start.centre).or(CentreLine::of_road(&track.shapes[road]));
    let Some(mut centre) = centre else { return };
    if !is_ring && !centre.closed {
        return;
    }
    // The start of an open road would go to its beginning, which lies in a junction.
    centre.closed = true;
    let checkpoints = track.checkpoints.clone();
    drawing::lay_route(track, &centre);
    if !checkpoints.is_empty()
        && limits::check(track).is_ok()
        && let Some(start) = Crossed::by(track, &Roads::of(track), Part::Start)
    {
        track.checkpoints = checkpoints;
        add_checkpoints(track, &start);
    }
}

/// Whether both ends of an open road lie on others, which then make the rest of the ring.
fn leads_into_other_roads(track: &Track, road: usize) -> bool {
    let roads = Roads::of(track);
    RoadEnd::both(road).iter().all(|end| roads.other_under(end.at(track), road).is_some())
}
