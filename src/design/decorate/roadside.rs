//! What Decorate puts along the road: arrows, grandstands, tyre walls, lamps and the like.
//!
//! It walks the edges of the road itself and not its centre lines, so it works on any track, with
//! forks, islands and open places. Only the arrows need a centre line, to know the way round.

use super::plan::Siting;
use super::plot::{Plot, WALL_MARGIN};
use crate::base::geometry::{Point, SQUARE, Segment, polyline};
use crate::engine::track::layout::CentreLine;
use crate::engine::track::{Course, Decor, DecorKind};

// These are in hundredths.
const STEP: f64 = 50.0;
/// From a wall to what stands along it. It leaves room for a kerb.
const SETBACK: i32 = 62;
const ARROW_SPACING: f64 = 1900.0;
/// An edge that is farther from the main centre line belongs to another road.
const MAX_HALF_WIDTH: f64 = 600.0;

/// A bend is judged over so many steps to either side.
const BEND_REACH: usize = 4;
/// A longer edge is looked at in fewer places.
const MAX_STATIONS: usize = 3000;
/// Of one kind.
const MAX_PIECES: usize = 150;

/// A place on the edge of the road.
#[derive(Clone, Copy)]
struct Station {
    at: Point,
    /// The way along the edge that has the road on its right.
    along: Point,
    /// The sine of the edge's turn. It is positive on the outside of a bend.
    bend: f64,
}

impl Station {
    fn is_straight(self) -> bool {
        self.bend.abs() < 0.1
    }

    /// The place so far off the road.
    fn aside(self, distance: i32) -> Point {
        self.at - self.along.to_the_right().with_length(distance.into())
    }

    /// A piece that runs along the edge, with its front to the road.
    fn facing_road(self, kind: DecorKind) -> Decor {
        Decor::new(kind, self.aside(SETBACK + kind.size().y / 2)).pointing(self.along)
    }
}

pub fn line_the_road(plot: &mut Plot, course: &Course, wanted: &[(DecorKind, Siting)]) {
    let stations = stations(course);
    let start = course.track().start.line;
    let mut from_start = stations.clone();
    if let Some(line) = start {
        from_start.sort_by_cached_key(|station| station.at.distance(line.middle()) as i32);
    }
    for &(kind, siting) in wanted {
        match siting {
            Siting::Straights(edge_each) => {
                let squares_of_edge = stations.len() * STEP as usize / SQUARE as usize;
                on_straights(plot, &from_start, kind, squares_of_edge.div_ceil(edge_each));
            }
            Siting::Bends => around_bends(plot, &stations, kind),
            Siting::Every(squares) => at_intervals(plot, &stations, kind, squares * SQUARE),
        }
    }
    if let Some((line, centre)) = start.zip(CentreLine::of_main_road(course.track())) {
        arrows(plot, &from_start, line, &centre);
    }
}

fn stations(course: &Course) -> Vec<Station> {
    let mut stations = Vec::new();
    for ring in course.road().rings() {
        let mut edge = polyline::resampled(&ring.closed_line(), STEP);
        edge.pop();
        if edge.len() <= 2 * BEND_REACH {
            continue;
        }
        for (index, &at) in edge.iter().enumerate() {
            let way_in = at - edge[(index + edge.len() - BEND_REACH) % edge.len()];
            let way_out = edge[(index + BEND_REACH) % edge.len()] - at;
            let bend = way_in.cross(way_out) as f64 / (STEP * STEP * BEND_REACH.pow(2) as f64);
            stations.push(Station { at, along: way_in + way_out, bend });
        }
    }
    let stride = stations.len() / MAX_STATIONS + 1;
    stations.into_iter().step_by(stride).collect()
}

fn on_straights(plot: &mut Plot, stations: &[Station], kind: DecorKind, count: usize) {
    let mut placed: Vec<Point> = Vec::new();
    for station in stations.iter().filter(|station| station.is_straight()) {
        let mut decor = Decor { variant: placed.len() as u32, ..station.facing_road(kind) };
        // It is drawn from the front, so it had better turn its back than stand on its head.
        if (100..=260).contains(&decor.turn) {
            decor = decor.turned(180);
        }
        let at = decor.at;
        if placed.len() < count
            && is_apart(at, &placed, 1.1 * f64::from(kind.size().x))
            && plot.plant(decor)
        {
            placed.push(at);
        }
    }
}

fn around_bends(plot: &mut Plot, stations: &[Station], kind: DecorKind) {
    let length = f64::from(kind.size().x);
    let mut placed = Vec::new();
    for station in stations.iter().filter(|station| station.bend > 0.17) {
        let decor = station.facing_road(kind);
        let at = decor.at;
        if placed.len() < MAX_PIECES && is_apart(at, &placed, 0.95 * length) && plot.plant(decor) {
            placed.push(at);
        }
    }
}

fn at_intervals(plot: &mut Plot, stations: &[Station], kind: DecorKind, spacing: i32) {
    let mut placed = Vec::new();
    let first = plot.between(0, stations.len() as i32) as usize;
    for station in stations[first..].iter().chain(&stations[..first]) {
        if placed.len() == MAX_PIECES || !is_apart(station.at, &placed, spacing.into()) {
            continue;
        }
        let decor = plot.sample(kind, station.at);
        // It stays upright, so how far off it must stand depends on which way the edge runs.
        let outwards = station.aside(SQUARE) - station.at;
        let reach =
            (outwards.x.abs() * decor.extent().x + outwards.y.abs() * decor.extent().y) / SQUARE;
        let at = station.aside(reach / 2 + WALL_MARGIN + 10);
        if plot.plant(Decor { at, ..decor }) {
            placed.push(station.at);
        }
    }
}

fn arrows(plot: &mut Plot, stations: &[Station], start: Segment, centre: &CentreLine) {
    let heading_near = |point: Point| {
        let station = centre.station_near(point);
        (centre.at(station).distance(point) < MAX_HALF_WIDTH).then(|| centre.heading(station))
    };
    let Some(at_start) = heading_near(start.middle()) else { return };
    let runs_backwards = at_start.dot(start.forwards()) < 0;
    let mut placed = Vec::new();
    for station in stations.iter().filter(|station| station.bend.abs() < 0.2) {
        let arrow = station.facing_road(DecorKind::Arrow);
        if !is_apart(arrow.at, &placed, ARROW_SPACING) || !plot.fits(&arrow) {
            continue;
        }
        let Some(heading) = heading_near(station.at) else { continue };
        let agreement = heading.dot(station.along);
        // An edge that runs across the main road is that of a branch.
        if 3 * heading.cross(station.along).abs() < agreement.abs() {
            placed.push(arrow.at);
            plot.put(if (agreement < 0) == runs_backwards { arrow } else { arrow.turned(180) });
        }
    }
}

fn is_apart(at: Point, others: &[Point], distance: f64) -> bool {
    others.iter().rev().all(|other| other.distance(at) >= distance)
}
