//! The verge while it is being planted: what stands on it, and where there is still room.
//!
//! Each piece takes up the small cells under its footprint. Trees take up less than theirs, so that
//! they crowd into woods, and lettering takes up more, so that it can be read.

use std::cmp::Reverse;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::clearance::Clearance;
use crate::base::geometry::{Bounds, Point, Polygon, SQUARE};
use crate::engine::track::{Course, Decor, DecorKind, Gate, TrackTheme, limits};

// These are in hundredths.
const CELL_SIDE: i32 = SQUARE / 3;
/// Between a piece and a wall.
pub const WALL_MARGIN: i32 = 30;
/// Farther from the road than this, nobody looks.
const MAX_DISTANCE: i32 = 20 * SQUARE;
/// What is kept free around the ends of a line, where a checkpoint has its number.
const GATE_MARGIN: i32 = 130;

/// It leaves a designer room to add more.
const MAX_PIECES: usize = limits::DECOR * 3 / 4;
/// In squares. A larger verge is planted more thinly.
const MAX_ROOM: usize = 9000;

pub struct Plot<'a> {
    course: &'a Course,
    sheet: Bounds,
    clearance: Clearance,
    /// The places on the verge with their distance from the road, the farthest first.
    places: Vec<(Point, i32)>,
    /// For each cell, row by row.
    is_taken: Vec<bool>,
    decor: Vec<Decor>,
    random: Pcg32,
}

impl<'a> Plot<'a> {
    /// With nothing on it yet.
    pub fn new(course: &'a Course, seed: u64) -> Self {
        let track = course.track();
        let sheet = track.size.bounds();
        let clearance = Clearance::of(course);
        let mut places: Vec<_> = clearance.samples().collect();
        places.retain(|(_, distance)| (1..=MAX_DISTANCE).contains(distance));
        places.sort_by_key(|&(_, distance)| Reverse(distance));
        let cells = (sheet.max.x / CELL_SIDE + 1) * (sheet.max.y / CELL_SIDE + 1);
        let mut plot = Self {
            course,
            sheet,
            clearance,
            places,
            is_taken: vec![false; cells as usize],
            decor: Vec::new(),
            random: Pcg32::seed_from_u64(seed),
        };
        for line in track.checkpoints.iter().filter_map(Gate::line) {
            plot.take(&Bounds::between(line.from, line.from).grown(GATE_MARGIN).into());
        }
        plot
    }

    pub fn into_decor(self) -> Vec<Decor> {
        self.decor
    }

    pub fn has(&self, kind: DecorKind) -> bool {
        self.decor.iter().any(|decor| decor.kind == kind)
    }

    /// The area of the verge, in squares.
    pub fn room(&self) -> usize {
        let sample_area = (self.clearance.step * self.clearance.step) as usize;
        (self.places.len() * sample_area / (SQUARE * SQUARE) as usize).min(MAX_ROOM)
    }

    /// Puts `decor` in if it fits, and returns whether it did.
    pub fn plant(&mut self, decor: Decor) -> bool {
        let fits = self.fits(&decor);
        if fits {
            self.put(decor);
        }
        fits
    }

    pub fn put(&mut self, decor: Decor) {
        self.take(&ground_needed(&decor));
        self.decor.push(decor);
    }

    pub fn fits(&self, decor: &Decor) -> bool {
        let margin = if decor.kind.is_lettering() { 2 * WALL_MARGIN } else { WALL_MARGIN };
        self.decor.len() < MAX_PIECES
            && self.is_on_sheet(decor)
            && self.is_at_home(decor)
            && !self.cells_under(&ground_needed(decor)).any(|cell| self.is_taken[cell])
            && self.course.verge().holds(decor, margin)
    }

    /// The places that are at least `distance` from the road and from the sheet's edge. Of those
    /// with as much room, the one nearest to the middle of the sheet comes first.
    pub fn roomiest_places(&self, distance: i32) -> Vec<Point> {
        let room = |&(at, from_road): &(Point, i32)| {
            let to_far_corner = self.sheet.max - at;
            from_road.min(at.x).min(at.y).min(to_far_corner.x).min(to_far_corner.y)
        };
        let mut places: Vec<_> =
            self.places.iter().filter(|place| room(place) >= distance).collect();
        places.sort_by_cached_key(|place| {
            (Reverse(room(place)), place.0.distance(self.sheet.centre()) as i32)
        });
        places.into_iter().map(|&(at, _)| at).collect()
    }

    /// On a vast sheet, only those near the road.
    pub fn places_in_reading_order(&self) -> Vec<Point> {
        let wanted = MAX_ROOM * (SQUARE * SQUARE / self.clearance.step.pow(2)).max(1) as usize;
        let nearest = self.places.iter().rev().take(wanted);
        let mut places: Vec<Point> = nearest.map(|&(at, _)| at).collect();
        places.sort_unstable_by_key(|at| (at.y, at.x));
        places
    }

    /// Somewhere far enough from the road for such a thing, if there is anywhere.
    pub fn random_place_for(&mut self, kind: DecorKind) -> Option<Point> {
        let needed = kind.size().x.min(kind.size().y) / 2 + WALL_MARGIN;
        let count = self.places.partition_point(|&(_, distance)| distance >= needed);
        let last = count.checked_sub(1)?;
        let index = self.between(0, last as i32) as usize;
        let slack = self.clearance.step / 20;
        let offset = Point::new(10 * self.between(-slack, slack), 10 * self.between(-slack, slack));
        Some(self.places[index].0 + offset)
    }

    /// A piece of this kind in one of its variants. What has grown varies in size, too.
    pub fn sample(&mut self, kind: DecorKind, at: Point) -> Decor {
        let tenths = match kind {
            DecorKind::Mountain | DecorKind::Pond => self.between(8, 13),
            _ if is_wild(kind) => self.between(8, 11),
            _ => 10,
        };
        let variant = self.between(0, Decor::VARIANTS as i32 - 1) as u32;
        // Tenths of a square are exact enough, and keep a file short.
        let at = Point::new(at.x / 10 * 10, at.y / 10 * 10);
        Decor { size: 10 * tenths as u32, variant, ..Decor::new(kind, at) }
    }

    /// There is at least one.
    pub fn one_of(&mut self, kinds: &[DecorKind]) -> DecorKind {
        kinds[self.between(0, kinds.len() as i32 - 1) as usize]
    }

    pub fn between(&mut self, least: i32, most: i32) -> i32 {
        self.random.random_range(least..=most)
    }

    /// A wood may run off the sheet, but half a house would look like a mistake.
    fn is_on_sheet(&self, decor: &Decor) -> bool {
        if is_wild(decor.kind) {
            return self.sheet.contains(decor.at);
        }
        let Bounds { min, max } = decor.footprint(10).bounds();
        self.sheet.contains(min) && self.sheet.contains(max)
    }

    /// On the coast, boats keep to the sea and the rest to the beach.
    fn is_at_home(&self, decor: &Decor) -> bool {
        if self.course.track().theme != Some(TrackTheme::Coast) || decor.kind.is_lettering() {
            return true;
        }
        let extent = decor.extent();
        let distance_of_foot = self.clearance.at(decor.at + Point::new(0, extent.y * 2 / 5));
        match decor.kind {
            DecorKind::Boat | DecorKind::Lighthouse => {
                distance_of_foot > TrackTheme::BEACH_WIDTH + extent.x / 2
            }
            DecorKind::Rock | DecorKind::Arrow => true,
            _ => distance_of_foot <= TrackTheme::BEACH_WIDTH,
        }
    }

    fn take(&mut self, ground: &Polygon) {
        for cell in self.cells_under(ground) {
            self.is_taken[cell] = true;
        }
    }

    /// Those on the sheet whose top left corner `ground` covers.
    fn cells_under<'g>(&self, ground: &'g Polygon) -> impl Iterator<Item = usize> + use<'g> {
        let columns = self.sheet.max.x / CELL_SIDE + 1;
        let min = self.sheet.clamp(ground.bounds().min);
        let max = self.sheet.clamp(ground.bounds().max);
        (min.y / CELL_SIDE..=max.y / CELL_SIDE).flat_map(move |row| {
            (min.x / CELL_SIDE..=max.x / CELL_SIDE)
                .filter(move |column| {
                    ground.surrounds(Point::new(column * CELL_SIDE, row * CELL_SIDE))
                })
                .map(move |column| (row * columns + column) as usize)
        })
    }
}

fn is_wild(kind: DecorKind) -> bool {
    use DecorKind::{Bush, Cactus, Palm, Pine, Rock, Tree};
    matches!(kind, Tree | Pine | Palm | Cactus | Bush | Rock)
}

/// What no other piece may share with it.
fn ground_needed(decor: &Decor) -> Polygon {
    decor.footprint(match decor.kind {
        DecorKind::Tree | DecorKind::Pine | DecorKind::Palm => -decor.extent().x / 6,
        DecorKind::Mountain => -decor.extent().y / 10,
        DecorKind::Tyres => -12,
        DecorKind::Building => -8,
        DecorKind::Boat => SQUARE,
        DecorKind::Arrow => 20,
        kind if kind.is_lettering() => 45,
        _ => 0,
    })
}
