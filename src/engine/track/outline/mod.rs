//! The walls and slicks that a track's shapes come to.
//!
//! ```text
//!   o      o        o--.--o         ( )=( )=( )        .---------.
//!       o               `-.-o                          `---------'
//!   1. points       2. a line of    3. a convex piece  4. the edge of all
//!                      knots           for each step      that is paved
//! ```
//!
//! [`curve`] turns the points of a smooth shape into a line of straight steps. An area or an island
//! is the inside of its line. A road is what a round pen covers along its line, which [`band`] puts
//! together from convex pieces. [`paving`] applies the shapes in their order: roads and areas add,
//! and islands cut away. The edge of what is left is the wall. Roads that ask for it have the
//! inside of their bends made round first, by [`rounding`].
//!
//! These steps are part of the track format, and give the same outline on every machine. For a
//! track with too many points to follow to the hundredth, [`detail`] says what is left out.

mod band;
mod curve;
mod detail;
mod paving;
mod rounding;

pub(super) use curve::{Knot, knots};
pub(super) use detail::{lines, max_steps};
pub(super) use paving::{covered_by, paving};

use super::{ShapeKind, Track};
use crate::base::geometry::{Bounds, Point, Polygon, Region};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outline {
    /// The sheet's edge, the road's edges and the barriers. A closed wall repeats its first point.
    pub walls: Vec<Vec<Point>>,
    pub slicks: Vec<Polygon>,
}

impl Outline {
    pub(super) fn new(track: &Track, road: &Region) -> Self {
        let mut walls = vec![sheet_edge(track)];
        for ring in road.rings() {
            if !is_rectangle(ring, track.size.bounds()) {
                walls.push(ring.closed_line());
            }
        }
        let mut slicks = Vec::new();
        let is_wall_or_slick = |kind: &ShapeKind| !kind.changes_paving();
        for (kind, line) in lines(track, is_wall_or_slick) {
            if *kind == ShapeKind::Wall {
                walls.push(line);
            } else {
                slicks.push(Polygon::from_closed_line(line));
            }
        }
        Self { walls, slicks }
    }
}

pub(super) fn sheet_edge(track: &Track) -> Vec<Point> {
    Polygon::from(track.size.bounds()).closed_line()
}

/// What is paved on the sheet.
pub(super) fn road(track: &Track) -> Region {
    let paved = paving(track);
    let sheet = track.size.bounds();
    match paved.bounds() {
        Some(bounds) if sheet.contains(bounds.min) && sheet.contains(bounds.max) => paved,
        _ => paved.within(&Polygon::from(sheet).into()),
    }
}

fn is_rectangle(ring: &Polygon, bounds: Bounds) -> bool {
    ring.bounds() == bounds && ring.corners().len() == 4 && ring.follows_grid()
}

#[cfg(test)]
mod tests;
