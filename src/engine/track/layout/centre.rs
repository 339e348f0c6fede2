//! The middle of a road, in even steps.
//!
//! Its points are called stations. They are half a square apart and numbered in the direction of
//! driving, so "ten squares further on" is a sum, whatever points the road was drawn with.

use std::ops::Range;

use crate::base::geometry::{Point, Polygon, Segment, polyline};
use crate::engine::track::{Shape, ShapeKind, Track};

/// As many as the largest sheet has room for, on a road one square wide.
const MAX_STATIONS: f64 = 2e6;

pub struct CentreLine {
    points: Vec<Point>,
    pub closed: bool,
    /// Of the road, on average, in hundredths.
    pub width: f64,
}

impl CentreLine {
    /// From one station to the next, in hundredths.
    pub const STEP: f64 = 50.0;

    /// A closed `line` repeats its first point. There is no centre for one of no length, or for one
    /// so long that it must go over the same ground again and again.
    pub fn new(line: &[Point], width: f64) -> Option<Self> {
        if polyline::length(line) > MAX_STATIONS * Self::STEP {
            return None;
        }
        let mut points = polyline::resampled(line, Self::STEP);
        let closed = line.first() == line.last();
        if closed {
            points.pop();
        }
        if points.len() > 1 { Some(Self { points, closed, width }) } else { None }
    }

    pub fn of_road(shape: &Shape) -> Option<Self> {
        let ShapeKind::Road(width) = &shape.kind else { return None };
        let sum: f64 = (0..shape.points.len()).map(|index| f64::from(width.at(index))).sum();
        Self::new(&shape.line(), sum / shape.points.len() as f64)
    }

    /// That of the longest road.
    pub fn of_main_road(track: &Track) -> Option<Self> {
        Self::of_road(&track.shapes[track.main_road()?])
    }

    /// Halfway between two loops, in the direction of the `inner` one.
    pub fn between(inner: &Polygon, outer: &Polygon) -> Option<Self> {
        let outside = outer.closed_line();
        let step = Self::STEP.max(polyline::length(&outside) / 1000.0);
        let across = |point| {
            Some(Segment::new(point, polyline::nearest_piece(&outside, point)?.nearest_to(point)))
        };
        let spokes: Vec<Segment> = polyline::resampled(&inner.closed_line(), step)
            .into_iter()
            .filter_map(across)
            .collect();
        let middles: Vec<Point> = spokes.iter().map(|spoke| spoke.middle()).collect();
        let width = spokes.iter().map(|spoke| spoke.length()).sum::<f64>() / spokes.len() as f64;
        Self::new(&polyline::steadied(&middles, 2), width)
    }

    pub fn points(&self) -> &[Point] {
        &self.points
    }

    pub fn stations(&self) -> Range<isize> {
        0..self.points.len() as isize
    }

    /// How many stations make a `length` in hundredths.
    pub fn stations_in(length: f64) -> isize {
        (length / Self::STEP).round() as isize
    }

    /// Past its ends, a closed one goes round again and an open one stops.
    pub fn at(&self, station: isize) -> Point {
        let count = self.stations().end;
        let index =
            if self.closed { station.rem_euclid(count) } else { station.clamp(0, count - 1) };
        self.points[index as usize]
    }

    pub fn heading(&self, station: isize) -> Point {
        self.at(station + 2) - self.at(station - 2)
    }

    /// How far it is along the road between two stations, the shorter way, in hundredths.
    pub fn apart(&self, one: usize, other: usize) -> f64 {
        let forwards = one.abs_diff(other);
        let stations =
            if self.closed { forwards.min(self.points.len() - forwards) } else { forwards };
        Self::STEP * stations as f64
    }

    pub fn station_near(&self, point: Point) -> isize {
        let gap = |&station: &isize| (self.at(station) - point).dot(self.at(station) - point);
        self.stations().min_by_key(gap).unwrap_or(0)
    }

    pub fn nearest(&self, point: Point) -> Option<Point> {
        self.points.get(self.station_near(point) as usize).copied()
    }

    /// For each station, whether another part of the road comes within `gap` of its middle.
    pub fn crowded(&self, gap: f64) -> Vec<bool> {
        let mut crowded = vec![false; self.points.len()];
        for (one, other) in polyline::close_pairs(&self.points, gap) {
            // Nearer along the road than this, they are only two ends of one bend.
            if self.apart(one, other) > 2.0 * gap {
                crowded[one] = true;
                crowded[other] = true;
            }
        }
        crowded
    }
}
