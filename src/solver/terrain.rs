//! A course, prepared so that what a move touches can be told millions of times a second.
//!
//! Each grid point lists the walls, gates and slicks near it, the nearest first. A move is cut into
//! stretches, and whatever it touches lies near the middle of one. Most moves try few pieces or none.
//! Floating point only picks what is tried. The test itself is the engine's.

use std::ops::BitOr;
use std::sync::Arc;

use crate::geometry::{Bounds, GridPoint, Point, Polygon, SQUARE, Segment, Vector, segments};
use crate::track::{Course, Gate};

/// Distances in the lists are counted in eighths of a square.
const EIGHTHS: f32 = 8.0;
/// An entry has its distance above this many bits, so that entries sort by it.
const PIECE_BITS: u32 = 26;
/// No place is further than this from a grid point, in eighths.
const ROUNDING: u8 = 6;
/// How far a point's list reaches, in squares.
const REACH: i32 = 4;
/// A move is cut into stretches until each lies this near its middle, in eighths.
const FINEST_RADIUS: u32 = 20;

/// The kinds of thing that a move touches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Touched(u8);

impl Touched {
    pub const WALL: Self = Self(1);
    pub const GATE: Self = Self(2);
    pub const SLICK: Self = Self(4);

    pub fn has(self, kind: Self) -> bool {
        self.0 & kind.0 != 0
    }
}

impl BitOr for Touched {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

pub struct Terrain {
    course: Arc<Course>,
    far_corner: GridPoint,
    pieces: Vec<(Segment, Touched)>,
    /// How far from each point the nearest piece is, in eighths, up to the lists' reach.
    room: Vec<u8>,
    /// Where each point's list begins, and after the last where it ends.
    lists: Vec<u32>,
    entries: Vec<u32>,
    /// The areas that each point lies in.
    inside: Vec<Touched>,
}

impl Terrain {
    pub fn new(course: Arc<Course>) -> Self {
        let sheet = course.track().size.bounds();
        let (pieces, areas) = features(&course);

        let mut terrain = Self {
            far_corner: sheet.max.nearest_grid_point(),
            course: Arc::clone(&course),
            pieces,
            room: Vec::new(),
            lists: Vec::new(),
            entries: Vec::new(),
            inside: Vec::new(),
        };
        terrain.inside = vec![Touched::default(); terrain.point_count()];
        for (area, kind) in areas {
            for point in within(sheet, area.bounds()).filter(|&point| area.surrounds(point.into()))
            {
                let index = terrain.index(point);
                terrain.inside[index] = terrain.inside[index] | kind;
            }
        }
        terrain.make_lists(sheet);
        terrain
    }

    pub fn course(&self) -> &Arc<Course> {
        &self.course
    }

    pub fn far_corner(&self) -> GridPoint {
        self.far_corner
    }

    pub fn point_count(&self) -> usize {
        self.index(self.far_corner) + 1
    }

    /// The number of a point on the sheet.
    pub fn index(&self, point: GridPoint) -> usize {
        (point.y * (self.far_corner.x + 1) + point.x) as usize
    }

    /// What the move by `step` from a point of the sheet touches.
    #[inline]
    pub fn touched(&self, from: GridPoint, step: Vector) -> Touched {
        let (origin, to) = (self.index(from), from + step);
        if self.holds(to) {
            let room = |eighth: i32| {
                let offset = Vector::new((step.x * eighth + 4) >> 3, (step.y * eighth + 4) >> 3);
                self.room[self.index(from + offset)]
            };
            // Four probes, each an eighth of the move from the ends of its stretch.
            let spare =
                i32::from(room(1).min(room(3)).min(room(5)).min(room(7)).saturating_sub(ROUNDING));
            if spare * spare > step.dot(step) {
                return self.inside[origin];
            }
        }
        self.inside[origin] | self.try_pieces(from, step)
    }

    pub fn holds(&self, point: GridPoint) -> bool {
        (0..=self.far_corner.x).contains(&point.x) && (0..=self.far_corner.y).contains(&point.y)
    }

    #[inline(never)]
    fn try_pieces(&self, from: GridPoint, step: Vector) -> Touched {
        let path = Segment::new(from, from + step);
        // There are 2 ^ (halvings - 1) probes, each within `radius` eighths of all of its stretch.
        let (mut halvings, mut radius) = (2, 2 * ((step.dot(step) as f32).sqrt() as u32 + 1));
        while radius > FINEST_RADIUS {
            (halvings, radius) = (halvings + 1, radius.div_ceil(2));
        }
        let beyond = (radius + u32::from(ROUNDING)) << PIECE_BITS;
        let mut touched = Touched::default();
        for odd in (1..1 << halvings).step_by(2) {
            // Bringing a probe onto the sheet brings it no further from anything on it.
            let along = |from: i32, step: i32, most: i32| {
                (from + ((step * odd + (1 << (halvings - 1))) >> halvings)).max(0).min(most)
            };
            let probe = self.index(GridPoint::new(
                along(from.x, step.x, self.far_corner.x),
                along(from.y, step.y, self.far_corner.y),
            ));
            let list = &self.entries[self.lists[probe] as usize..self.lists[probe + 1] as usize];
            for &entry in list.iter().take_while(|&&entry| entry < beyond) {
                let (piece, kind) = self.pieces[(entry % (1 << PIECE_BITS)) as usize];
                touched.0 |= kind.0 * u8::from(path.touches(piece));
            }
        }
        touched
    }

    fn make_lists(&mut self, sheet: Bounds) {
        let mut found: Vec<(u32, u32)> = Vec::new();
        for (number, &(piece, _)) in self.pieces.iter().enumerate() {
            // A long diagonal is near few of the points in its bounds, so it is taken in parts.
            let parts = (piece.length() / f64::from(16 * SQUARE)) as u32 + 1;
            let end = |part: u32| piece.along(f64::from(part) / f64::from(parts));
            let distance = distance_from(piece);
            for part in 0..parts {
                for point in
                    within(sheet, Bounds::between(end(part), end(part + 1)).grown(REACH * SQUARE))
                {
                    let distance = distance(point);
                    if distance < REACH as f32 {
                        found.push((
                            self.index(point) as u32,
                            ((distance * EIGHTHS) as u32) << PIECE_BITS | number as u32,
                        ));
                    }
                }
            }
        }
        // A counting sort by point, filling each list from its end.
        self.lists = vec![0; self.point_count() + 1];
        for &(point, _) in &found {
            self.lists[point as usize] += 1;
        }
        for index in 1..self.lists.len() {
            self.lists[index] += self.lists[index - 1];
        }
        self.entries = vec![0; found.len()];
        for (point, entry) in found {
            self.lists[point as usize] -= 1;
            self.entries[self.lists[point as usize] as usize] = entry;
        }
        for &[from, to] in self.lists.array_windows() {
            let list = &mut self.entries[from as usize..to as usize];
            list.sort_unstable();
            self.room.push(
                list.first()
                    .map_or(REACH as u8 * EIGHTHS as u8, |entry| (entry >> PIECE_BITS) as u8),
            );
        }
    }
}

type Features<'a> = (Vec<(Segment, Touched)>, Vec<(&'a Polygon, Touched)>);

/// Every line that can be touched, and every area that a move can lie within.
fn features(course: &Course) -> Features<'_> {
    let mut pieces: Vec<_> = course
        .outline()
        .walls
        .iter()
        .flat_map(|wall| segments(wall))
        .map(|piece| (piece, Touched::WALL))
        .collect();
    let mut areas: Vec<_> =
        course.outline().slicks.iter().map(|slick| (slick, Touched::SLICK)).collect();
    for gate in course.track().checkpoints.iter().chain(course.finish()) {
        match gate {
            Gate::Line(line) => pieces.push((*line, Touched::GATE)),
            Gate::Areas(own) => areas.extend(own.iter().map(|area| (area, Touched::GATE))),
        }
    }
    pieces
        .extend(areas.iter().flat_map(|&(area, kind)| area.sides().map(move |side| (side, kind))));
    (pieces, areas)
}

fn within(sheet: Bounds, bounds: Bounds) -> impl Iterator<Item = GridPoint> {
    let shared = Bounds::between(sheet.clamp(bounds.min), sheet.clamp(bounds.max));
    bounds.overlaps(sheet).then(|| shared.grid_points()).into_iter().flatten()
}

/// In squares. Much quicker than [`Segment::distance_to`], which rounds to a point on the way.
fn distance_from(piece: Segment) -> impl Fn(GridPoint) -> f32 {
    let squares = |point: Point| point.in_squares().map(|length| length as f32);
    let ([x, y], [run, rise]) = (squares(piece.from), squares(piece.offset()));
    let inverse = 1.0 / (run * run + rise * rise).max(1e-6);
    move |point| {
        let (across, down) = (point.x as f32 - x, point.y as f32 - y);
        let share = ((across * run + down * rise) * inverse).clamp(0.0, 1.0);
        let (across, down) = (across - run * share, down - rise * share);
        (across * across + down * down).sqrt()
    }
}
