//! A course, prepared so that what a move touches can be told millions of times a second.
//!
//! A move is cut into short stretches, and whatever it touches lies near the middle of one. Each grid
//! point has a [`Fence`] that clears most stretches at once, and a list of the pieces of wall, gate and
//! slick near it for the rest. Floating point only picks what is tried: the test itself is the engine's.

mod fence;

use std::ops::BitOr;
use std::sync::Arc;

use self::fence::{Chord, Fence, LONGEST_HALF};
use crate::geometry::{Bounds, GridPoint, Polygon, SQUARE, Segment, Vector, segments};
use crate::track::{Course, Gate};

const FEWEST_HALVINGS: u32 = 3;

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
    fences: Vec<Fence>,

    /// Whether each point is inside an odd number of closed walls.
    sides: Vec<bool>,
    finish: Bounds,

    /// Where each point's list begins, and after the last where it ends.
    lists: Vec<u32>,
    entries: Vec<u32>,
    /// The areas that each point lies in.
    inside: Vec<Touched>,
}

impl Terrain {
    pub fn new(course: &Arc<Course>) -> Self {
        let sheet = course.track().size.bounds();
        let (pieces, areas) = features(course);

        let finish =
            course.finish().and_then(|gate| Bounds::around(gate.points())).unwrap_or(sheet);
        let mut terrain = Self {
            far_corner: sheet.max.nearest_grid_point(),
            course: Arc::clone(course),
            pieces,
            fences: Vec::new(),

            sides: Vec::new(),
            finish,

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
        terrain.find_sides();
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

    /// What the move by `step` from a point of the sheet touches. Of one that hits a wall, the
    /// rest is told only if it may touch the finish.
    #[expect(clippy::inline_always, reason = "it is the inner loop of the search")]
    #[inline(always)]
    pub fn touched(&self, from: GridPoint, step: Vector) -> Touched {
        let (origin, is_walled_off) = (self.index(from), !self.may_join(from, from + step));
        let clears = |is_clear: bool, (probe, middle): (Vector, Vector)| {
            is_clear & self.fences[self.index(from + probe)].clears(middle, step, FEWEST_HALVINGS)
        };
        // The common case, kept short: four stretches, each cleared by its fence.
        if !is_walled_off
            && step.dot(step) <= LONGEST_HALF.pow(2)
            && probes(step, FEWEST_HALVINGS).fold(true, clears)
        {
            return self.inside[origin];
        }
        self.look_closer(from, step, is_walled_off)
    }

    /// False if a closed wall or the sheet's edge lies between a point of the sheet and `other`.
    #[inline]
    pub fn may_join(&self, point: GridPoint, other: GridPoint) -> bool {
        self.holds(other) && self.sides[self.index(point)] == self.sides[self.index(other)]
    }

    fn holds(&self, point: GridPoint) -> bool {
        (point.x as u32 <= self.far_corner.x as u32) && (point.y as u32 <= self.far_corner.y as u32)
    }

    #[inline(never)]
    fn look_closer(&self, from: GridPoint, step: Vector, is_walled_off: bool) -> Touched {
        let (path, halvings) = (Segment::new(from, from + step), halvings(step));
        if is_walled_off && !self.finish.overlaps(path.bounds()) {
            return Touched::WALL;
        }
        let mut touched = self.inside[self.index(from)];
        for (probe, middle) in probes(step, halvings) {
            // Bringing a probe onto the sheet brings it no further from anything on it.
            let point = from + probe;
            let index = self.index(GridPoint::new(
                point.x.clamp(0, self.far_corner.x),
                point.y.clamp(0, self.far_corner.y),
            ));
            if !(self.holds(point) && self.fences[index].clears(middle, step, halvings)) {
                for &(piece, kind) in self.near(index) {
                    touched.0 |= kind.0 * u8::from(path.touches(piece));
                }
            }
        }
        touched
    }

    fn near(&self, point: usize) -> impl Iterator<Item = &(Segment, Touched)> {
        let list = &self.entries[self.lists[point] as usize..self.lists[point + 1] as usize];
        list.iter().map(|&piece| &self.pieces[piece as usize])
    }

    fn make_lists(&mut self, sheet: Bounds) {
        let mut found = Vec::new();
        for (&(piece, _), number) in self.pieces.iter().zip(0_u32..) {
            // A long diagonal is near few of the points in its bounds, so it is taken in parts.
            let parts = (piece.length() / f64::from(16 * SQUARE)) as u32 + 1;
            let end = |part: u32| piece.along(f64::from(part) / f64::from(parts));
            for part in 0..parts {
                for point in within(
                    sheet,
                    Bounds::between(end(part), end(part + 1))
                        .grown(fence::REACH.ceil() as i32 * SQUARE),
                ) {
                    let distance = Chord::new(piece, point).distance;
                    if distance < fence::REACH {
                        found.push(
                            (self.index(point) as u64) << 40
                                | ((distance * 64.0) as u64) << 32
                                | u64::from(number),
                        );
                    }
                }
            }
        }
        // By point, and then the nearest first.
        found.sort_unstable();
        found.dedup();
        self.entries = found.iter().map(|&entry| entry as u32).collect();
        self.lists = vec![0; self.point_count() + 1];
        for entry in found {
            self.lists[(entry >> 40) as usize + 1] += 1;
        }
        for index in 1..self.lists.len() {
            self.lists[index] += self.lists[index - 1];
        }
        let fence = |(index, point)| Fence::new(point, self.near(index).map(|&(piece, _)| piece));
        self.fences = sheet.grid_points().enumerate().map(fence).collect();
    }

    /// Along each row, the side changes at every crossing of a closed wall.
    fn find_sides(&mut self) {
        let mut sides = vec![false; self.point_count()];
        let closed = self.course.outline().walls.iter().filter(|wall| wall.first() == wall.last());
        for piece in closed.flat_map(|wall| segments(wall)) {
            let Segment { from: top, to: bottom } =
                if piece.from.y < piece.to.y { piece } else { piece.reversed() };
            let row_from = |hundredths: i32| {
                (hundredths + SQUARE - 1).div_euclid(SQUARE).clamp(0, self.far_corner.y + 1)
            };
            for y in row_from(top.y)..row_from(bottom.y) {
                let run = i64::from(bottom.x - top.x) * i64::from(y * SQUARE - top.y);
                let crossing = top.x + run.div_euclid(i64::from(bottom.y - top.y)) as i32;
                let first_beyond = GridPoint::new((crossing.div_euclid(SQUARE) + 1).max(0), y);
                if self.holds(first_beyond) {
                    sides[self.index(first_beyond)] ^= true;
                }
            }
        }
        for row in sides.chunks_mut(self.far_corner.x as usize + 1) {
            for column in 1..row.len() {
                row[column] ^= row[column - 1];
            }
        }
        self.sides = sides;
    }
}

/// How often a move is halved to come to half a stretch.
#[inline]
fn halvings(step: Vector) -> u32 {
    let is_enough = |&halvings: &u32| 64 * step.dot(step) <= (LONGEST_HALF << halvings).pow(2);
    (FEWEST_HALVINGS..11).find(is_enough).unwrap_or(11)
}

/// For each stretch of a move: the grid point nearest to its middle, as an offset from where the
/// move begins, and the middle as seen from there, in units of `1 / 2 ^ halvings` squares.
#[inline]
fn probes(step: Vector, halvings: u32) -> impl Iterator<Item = (Vector, Vector)> {
    (0..1 << (halvings - 1)).map(move |stretch| {
        let (middle, half) = (step * (2 * stretch + 1), 1 << (halvings - 1));
        let probe = Vector::new((middle.x + half) >> halvings, (middle.y + half) >> halvings);
        (probe, middle - probe * (1 << halvings))
    })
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
