//! How far each place on a sheet is from the road.
//!
//! The sheet is sampled on a lattice, which is coarser the larger the sheet. Distances then spread
//! from the samples on the road in two sweeps, one down the sheet and one up. They are right to
//! within about a step, which is enough to tell where there is room.

use crate::base::geometry::{Point, SQUARE};
use crate::engine::track::Course;

const MAX_SAMPLES_ACROSS: i32 = 200;
/// Farther than anything on a sheet.
const FAR: i32 = i32::MAX / 2;

pub struct Clearance {
    /// Between samples, in hundredths.
    pub step: i32,
    columns: i32,
    rows: i32,
    /// Row by row, in hundredths.
    distances: Vec<i32>,
}

impl Clearance {
    pub fn of(course: &Course) -> Self {
        let size = course.track().size.bounds().size();
        let step = SQUARE / 2 * (1 + 2 * size.x.max(size.y) / SQUARE / MAX_SAMPLES_ACROSS);
        let columns = size.x / step + 1;
        let rows = size.y / step + 1;
        let mut map = Self { step, columns, rows, distances: Vec::new() };
        let distance = |at| if course.verge().is_road(at) { 0 } else { FAR };
        map.distances = (0..columns * rows).map(|index| distance(map.place(index))).collect();
        for index in 0..columns * rows {
            map.learn_from_neighbours(index, -1);
        }
        for index in (0..columns * rows).rev() {
            map.learn_from_neighbours(index, 1);
        }
        map
    }

    /// Each sample with its distance, row by row.
    pub fn samples(&self) -> impl Iterator<Item = (Point, i32)> {
        (0..).map(|index| self.place(index)).zip(self.distances.iter().copied())
    }

    /// That of the nearest sample.
    pub fn at(&self, point: Point) -> i32 {
        let nearest =
            |length: i32, count: i32| ((length + self.step / 2) / self.step).clamp(0, count - 1);
        let index = nearest(point.y, self.rows) * self.columns + nearest(point.x, self.columns);
        self.distances[index as usize]
    }

    fn place(&self, index: i32) -> Point {
        Point::new(index % self.columns * self.step, index / self.columns * self.step)
    }

    /// From the four neighbours that come before it in reading order, if `way` is -1, or after it.
    fn learn_from_neighbours(&mut self, index: i32, way: i32) {
        let diagonal = self.step * 141 / 100;
        for (across, down, length) in
            [(way, 0, self.step), (0, way, self.step), (-1, way, diagonal), (1, way, diagonal)]
        {
            let column = index % self.columns + across;
            let row = index / self.columns + down;
            if (0..self.columns).contains(&column) && (0..self.rows).contains(&row) {
                let by_neighbour = self.distances[(row * self.columns + column) as usize] + length;
                let own = &mut self.distances[index as usize];
                *own = by_neighbour.min(*own);
            }
        }
    }
}
