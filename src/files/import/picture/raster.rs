//! A value for each pixel, and the usual operations of image processing on it.
//!
//! A pixel is named by its index in `cells`. A place is an `x` and a `y` in pixels from the top
//! left corner, and may lie between them. Pixels are connected by their sides, not their corners.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Raster<T> {
    pub width: usize,
    pub height: usize,
    /// Row by row.
    pub cells: Vec<T>,
}

impl<T: Copy> Raster<T> {
    pub(super) fn map<U>(&self, change: impl Fn(T) -> U) -> Raster<U> {
        self.with_cells(self.cells.iter().map(|&cell| change(cell)).collect())
    }

    /// `other` has the same size.
    pub(super) fn zip<U>(&self, other: &Self, combine: impl Fn(T, T) -> U) -> Raster<U> {
        let pairs = self.cells.iter().zip(&other.cells);
        self.with_cells(pairs.map(|(&own, &theirs)| combine(own, theirs)).collect())
    }

    fn with_cells<U>(&self, cells: Vec<U>) -> Raster<U> {
        Raster { width: self.width, height: self.height, cells }
    }

    /// There is none outside the raster.
    pub(super) fn at(&self, [x, y]: [f64; 2]) -> Option<T> {
        if x >= 0.0 && y >= 0.0 && (x as usize) < self.width && (y as usize) < self.height {
            Some(self.cells[y as usize * self.width + x as usize])
        } else {
            None
        }
    }

    /// The middle of the pixel with this index.
    pub(super) fn place(&self, index: usize) -> [f64; 2] {
        [(index % self.width) as f64 + 0.5, (index / self.width) as f64 + 0.5]
    }

    pub(super) fn middle(&self) -> [f64; 2] {
        [self.width as f64 / 2.0, self.height as f64 / 2.0]
    }

    pub(super) fn longer_side(&self) -> usize {
        self.width.max(self.height)
    }

    /// The pixels beside, above and below one, as far as the raster has them.
    pub(super) fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> + use<T> {
        let x = index % self.width;
        let left = (x > 0).then(|| index - 1);
        let right = (x + 1 < self.width).then_some(index + 1);
        let above = index.checked_sub(self.width);
        let below = (index + self.width < self.cells.len()).then_some(index + self.width);
        [left, right, above, below].into_iter().flatten()
    }

    /// For each pixel, the value that `pick` prefers among all within `reach` across and down.
    /// With `max` the light areas spread, and with `min` the dark ones.
    pub(super) fn spread(&self, reach: usize, pick: impl Fn(T, T) -> T + Copy) -> Self {
        // Each cell picks between itself and those that are `distance` before and after it.
        let spread_by = |cells: &mut [T], distance: usize| {
            let old = cells.to_vec();
            for (cell, &after) in cells.iter_mut().zip(&old[distance..]) {
                *cell = pick(*cell, after);
            }
            for (cell, &before) in cells[distance..].iter_mut().zip(&old) {
                *cell = pick(*cell, before);
            }
        };
        let mut cells = self.cells.clone();
        for _ in 0..reach {
            for row in cells.chunks_mut(self.width) {
                spread_by(row, 1);
            }
            spread_by(&mut cells, self.width);
        }
        self.with_cells(cells)
    }

    /// The connected patches of one value, for the values that are wanted. Each lists its pixels.
    pub(super) fn patches(&self, is_wanted: impl Fn(T) -> bool) -> Vec<Vec<usize>>
    where
        T: PartialEq,
    {
        let mut is_seen = vec![false; self.cells.len()];
        let mut patches = Vec::new();
        for (first, &value) in self.cells.iter().enumerate() {
            if is_seen[first] || !is_wanted(value) {
                continue;
            }
            // A flood fill. The patch is its own queue.
            is_seen[first] = true;
            let mut patch = vec![first];
            let mut done = 0;
            while let Some(&index) = patch.get(done) {
                for next in self.neighbours(index) {
                    if !is_seen[next] && self.cells[next] == value {
                        is_seen[next] = true;
                        patch.push(next);
                    }
                }
                done += 1;
            }
            patches.push(patch);
        }
        patches
    }
}

impl Raster<bool> {
    pub(super) fn set(&mut self, pixels: &[usize]) {
        for &index in pixels {
            self.cells[index] = true;
        }
    }

    /// With all pixels set that are within about `reach` of one that is set.
    ///
    /// Distances are counted in thirds of a pixel: 3 for a straight step, and 4 for a diagonal one.
    /// One sweep from the top left carries them down and to the right, and one back does the rest.
    pub(super) fn grown(&self, reach: usize) -> Self {
        const STRAIGHT: u16 = 3;
        const DIAGONAL: u16 = 4;
        const FAR: u16 = u16::MAX - DIAGONAL;

        let width = self.width;
        let mut distances = self.map(|is_set| if is_set { 0 } else { FAR });
        for _ in 0..2 {
            let cells = &mut distances.cells;
            for index in 0..cells.len() {
                let x = index % width;
                let mut distance = cells[index];
                if x > 0 {
                    distance = distance.min(cells[index - 1] + STRAIGHT);
                }
                if let Some(above) = index.checked_sub(width) {
                    distance = distance.min(cells[above] + STRAIGHT);
                    if x > 0 {
                        distance = distance.min(cells[above - 1] + DIAGONAL);
                    }
                    if x + 1 < width {
                        distance = distance.min(cells[above + 1] + DIAGONAL);
                    }
                }
                cells[index] = distance;
            }
            // This turns the raster upside down, so the same sweep then runs the other way.
            cells.reverse();
        }
        // With a third to spare, a reach of one takes in the diagonal neighbours.
        let max_distance = usize::from(STRAIGHT) * reach + 1;
        distances.map(|distance| usize::from(distance) <= max_distance)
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
        let outside = larger.grown(reach).map(|is_set| !is_set).grown(reach);
        let indices = 0..self.cells.len();
        self.with_cells(indices.map(|index| !outside.cells[in_larger(index)]).collect())
    }
}
