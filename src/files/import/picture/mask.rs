//! Rasters that say yes or no for each pixel, and so stand for a shape.
//!
//! Growing, closing and measuring all rest on one thing: how far each pixel is from the shape.
//! That takes two sweeps over the raster, however far the shape is grown.

use super::raster::Raster;
use crate::base::geometry::{Bounds, Point, Polygon, Region, SQUARE};

/// Distances are counted in thirds of a pixel, so that a diagonal step is a whole number too.
const STRAIGHT: u16 = 3;
const DIAGONAL: u16 = 4;

pub type Mask = Raster<bool>;

impl Mask {
    pub(super) fn set(&mut self, pixels: &[usize]) {
        for &index in pixels {
            self.cells[index] = true;
        }
    }

    pub(super) fn count(&self) -> usize {
        self.cells.iter().filter(|&&is_set| is_set).count()
    }

    pub(super) fn pixels(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&index| self.cells[index])
    }

    pub(super) fn inverted(&self) -> Self {
        self.map(|is_set| !is_set)
    }

    /// The share of the set pixels that `other` has too, or zero if there are none.
    pub(super) fn share_in(&self, other: &Self) -> f64 {
        self.zip(other, |own, theirs| own && theirs).count() as f64 / self.count().max(1) as f64
    }

    /// The set pixels that have a neighbour which is not.
    pub(super) fn edge(&self) -> Self {
        self.zip(&self.spread(1, |one, other| one & other), |own, is_inside| own && !is_inside)
    }

    /// Sets the holes that have fewer pixels than `min_size`.
    pub(super) fn fill_holes(&mut self, min_size: f64) {
        for hole in self.patches(|is_set| !is_set) {
            if (hole.len() as f64) < min_size {
                self.set(&hole);
            }
        }
    }

    /// The width of the largest disc that fits into it, in pixels.
    pub(super) fn greatest_width(&self) -> f64 {
        let deepest = self.inverted().distances().cells.into_iter().max().unwrap_or(0);
        2.0 * f64::from(deepest) / f64::from(STRAIGHT)
    }

    /// With all pixels set that are within about `reach` of one that is set.
    pub(super) fn grown(&self, reach: usize) -> Self {
        // With a third to spare, a reach of one takes in the diagonal neighbours.
        let max_distance = usize::from(STRAIGHT) * reach + 1;
        self.distances().map(|distance| usize::from(distance) <= max_distance)
    }

    /// From each pixel to the nearest that is set. One sweep from the top left carries distances
    /// down and to the right, and one back does the rest.
    fn distances(&self) -> Raster<u16> {
        const FAR: u16 = u16::MAX - DIAGONAL;

        let width = self.width;
        let mut distances = self.map(|is_set| if is_set { 0 } else { FAR });
        for _ in 0..2 {
            let mut above = &vec![FAR; width][..];
            for row in distances.cells.chunks_mut(width) {
                let mut left = FAR;
                for x in 0..width {
                    let diagonal = above[x.saturating_sub(1)].min(above[(x + 1).min(width - 1)]);
                    left = row[x].min(left.min(above[x]) + STRAIGHT).min(diagonal + DIAGONAL);
                    row[x] = left;
                }
                above = row;
            }
            // This turns the raster upside down, so the same sweep then runs the other way.
            distances.cells.reverse();
        }
        distances
    }

    /// With its gaps and notches filled, up to twice `reach` wide: it is grown, and shrunk again.
    pub(super) fn closed(&self, reach: usize) -> Self {
        // Without a margin, the strip between it and the raster's edge would count as a gap.
        let margin = reach + 2;
        let width = self.width + 2 * margin;
        let height = self.height + 2 * margin;
        let in_larger =
            |index: usize| (index / self.width + margin) * width + index % self.width + margin;
        let mut larger = Self { width, height, cells: vec![false; width * height] };
        for (index, &is_set) in self.cells.iter().enumerate() {
            larger.cells[in_larger(index)] = is_set;
        }
        // To shrink it is to grow what lies outside.
        let outside = larger.grown(reach).inverted().grown(reach);
        let indices = 0..self.cells.len();
        self.with_cells(indices.map(|index| !outside.cells[in_larger(index)]).collect())
    }

    /// With a square for each pixel. It is the union of a rectangle for each run in a row.
    pub(super) fn region(&self) -> Region {
        let corner = |x: usize, y: usize| Point::new(x as i32 * SQUARE, y as i32 * SQUARE);
        let mut rectangles = Vec::new();
        for (y, row) in self.cells.chunks(self.width).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(PartialEq::eq) {
                if run[0] {
                    let bounds = Bounds::between(corner(x, y), corner(x + run.len(), y + 1));
                    rectangles.push(Polygon::from(bounds));
                }
                x += run.len();
            }
        }
        Region::covered_by(&rectangles)
    }
}
