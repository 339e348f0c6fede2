//! A value for each pixel, and the usual operations on such a thing.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Raster<T> {
    pub width: usize,
    pub height: usize,
    /// Row by row.
    pub cells: Vec<T>,
}

impl<T: Copy> Raster<T> {
    pub(super) fn map<U>(&self, change: impl Fn(T) -> U) -> Raster<U> {
        self.with(self.cells.iter().map(|&cell| change(cell)).collect())
    }

    pub(super) fn zip<Other: Copy, U>(
        &self,
        other: &Raster<Other>,
        both: impl Fn(T, Other) -> U,
    ) -> Raster<U> {
        self.with(
            self.cells.iter().zip(&other.cells).map(|(&own, &theirs)| both(own, theirs)).collect(),
        )
    }

    pub(super) fn with<U>(&self, cells: Vec<U>) -> Raster<U> {
        Raster { width: self.width, height: self.height, cells }
    }

    pub(super) fn at(&self, [x, y]: [f64; 2]) -> Option<T> {
        let is_within =
            x >= 0.0 && y >= 0.0 && (x as usize) < self.width && (y as usize) < self.height;
        is_within.then(|| self.cells[y as usize * self.width + x as usize])
    }

    /// The middle of the pixel with this index.
    pub(super) fn place(&self, index: usize) -> [f64; 2] {
        [(index % self.width) as f64 + 0.5, (index / self.width) as f64 + 0.5]
    }

    pub(super) fn middle(&self) -> [f64; 2] {
        [self.width, self.height].map(|side| side as f64 / 2.0)
    }

    pub(super) fn longer_side(&self) -> usize {
        self.width.max(self.height)
    }

    /// The indices of the pixels beside, above and below one.
    pub(super) fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> + use<T> {
        let x = index % self.width;
        let beside = [(x > 0).then(|| index - 1), (x + 1 < self.width).then_some(index + 1)];
        beside
            .into_iter()
            .chain([
                index.checked_sub(self.width),
                Some(index + self.width).filter(|&below| below < self.cells.len()),
            ])
            .flatten()
    }

    /// For each pixel, the one that `pick` prefers within `reach` across and down.
    pub(super) fn extreme(&self, reach: usize, pick: impl Fn(T, T) -> T + Copy) -> Self {
        let mut cells = self.cells.clone();
        for _ in 0..reach {
            for row in cells.chunks_mut(self.width) {
                let old = row.to_vec();
                row.iter_mut().zip(&old[1..]).for_each(|(cell, &right)| *cell = pick(*cell, right));
                row[1..].iter_mut().zip(&old).for_each(|(cell, &left)| *cell = pick(*cell, left));
            }
            let old = cells.clone();
            cells
                .iter_mut()
                .zip(&old[self.width..])
                .for_each(|(cell, &below)| *cell = pick(*cell, below));
            cells[self.width..]
                .iter_mut()
                .zip(&old)
                .for_each(|(cell, &above)| *cell = pick(*cell, above));
        }
        self.with(cells)
    }

    /// The connected patches of equal value that are `wanted`, each as the indices of its pixels.
    pub(super) fn patches(&self, is_wanted: impl Fn(T) -> bool) -> Vec<Vec<usize>>
    where
        T: PartialEq,
    {
        let (mut seen, mut patches) = (vec![false; self.cells.len()], Vec::new());
        for first in 0..self.cells.len() {
            if !is_wanted(self.cells[first]) || std::mem::replace(&mut seen[first], true) {
                continue;
            }
            let (mut patch, mut done) = (vec![first], 0);
            while let Some(&index) = patch.get(done) {
                done += 1;
                let joins = |&next: &usize| {
                    self.cells[next] == self.cells[first]
                        && !std::mem::replace(&mut seen[next], true)
                };
                patch.extend(self.neighbours(index).filter(joins));
            }
            patches.push(patch);
        }
        patches
    }
}

impl Raster<bool> {
    /// With all that is within about `reach` pixels of it, by the chamfer distance of 3 and 4.
    pub(super) fn grown(&self, reach: usize) -> Self {
        let (width, mut distances) =
            (self.width, self.map(|is_set| if is_set { 0 } else { u16::MAX - 4 }).cells);
        for _ in 0..2 {
            for index in 0..distances.len() {
                let (x, above) = (index % width, index.checked_sub(width));
                let mut reach_from = |other: Option<usize>, step: u16| {
                    if let Some(other) = other {
                        distances[index] = distances[index].min(distances[other] + step);
                    }
                };
                reach_from((x > 0).then(|| index - 1), 3);
                reach_from(above, 3);
                reach_from(above.filter(|_| x > 0).map(|above| above - 1), 4);
                reach_from(above.filter(|_| x + 1 < width).map(|above| above + 1), 4);
            }
            distances.reverse();
        }
        self.with(
            distances
                .into_iter()
                .map(|distance| usize::from(distance) <= 3 * reach + usize::from(reach > 0))
                .collect(),
        )
    }

    /// With its gaps and notches filled, up to twice `reach` wide.
    pub(super) fn closed(&self, reach: usize) -> Self {
        // With a margin, or the strip between it and the picture's edge would count as a gap.
        let (margin, width) = (reach + 2, self.width + 2 * (reach + 2));
        let padded =
            |index: usize| (index / self.width + margin) * width + index % self.width + margin;
        let height = self.height + 2 * margin;
        let mut larger = Self { width, height, cells: vec![false; width * height] };
        for (index, &is_set) in self.cells.iter().enumerate() {
            larger.cells[padded(index)] = is_set;
        }
        let open = larger.grown(reach).map(|is_set| !is_set).grown(reach);
        self.with((0..self.cells.len()).map(|index| !open.cells[padded(index)]).collect())
    }
}
