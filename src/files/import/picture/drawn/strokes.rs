//! Decides which pixels are ink, and finds the middle of each line.
//!
//! A faint pixel alone may be noise. It is ink if it belongs to a line that is bold somewhere else,
//! or that is too long to be chance. The lines are then peeled from all sides, by the method of Guo
//! and Hall, until they are one pixel wide. That shows where they end, and makes a bold line count
//! for no more than a faint one.

use crate::files::import::picture::mask::Mask;
use crate::files::import::picture::raster::{Raster, distance};

// These are shares of the picture's longer side.
/// What is shorter is a speck, however dark.
const MIN_BOLD_LENGTH: f64 = 0.008;
const MIN_FAINT_LENGTH: f64 = 0.03;

pub struct Strokes {
    /// A pixel wider all round than they were drawn, which closes the pores of a pencil line.
    pub ink: Mask,
    /// Its pixels are connected by their corners too.
    pub middles: Mask,
}

impl Strokes {
    /// `pen` is the darkness of a bold line.
    pub fn find(darkness: &Raster<f32>, threshold: f32, pen: f32) -> Self {
        let side = darkness.longer_side() as f64;
        let bold = (2.0 * threshold).max(0.4 * pen).min(0.9 * pen);
        let mut ink = darkness.map(|_| false);
        for line in darkness.map(|own| own > threshold).patches(|is_dark| is_dark) {
            let is_bold = line.iter().any(|&index| darkness.cells[index] > bold);
            let min_length = if is_bold { MIN_BOLD_LENGTH } else { MIN_FAINT_LENGTH };
            if darkness.extent(&line) > min_length * side {
                ink.set(&line);
            }
        }
        let ink = ink.spread(1, |one, other| one | other);
        Self { middles: thinned(&ink), ink }
    }

    /// The middles of the lines that belong to the drawing. A line that is dead straight is left
    /// over from the ruling, and one that keeps to the rim of the `page` is the table or a shadow.
    pub fn drawing(&self, page: &Mask) -> Mask {
        let near_table = page.inverted().spread(3, |one, other| one | other);
        let rim = page.longer_side() as f64 / 80.0;
        let [middle_x, middle_y] = page.middle();
        let is_on_rim = |&index: &usize| {
            let [x, y] = page.place(index);
            near_table.cells[index]
                || (x - middle_x).abs() > middle_x - rim
                || (y - middle_y).abs() > middle_y - rim
        };

        let lines = self.ink.patches(|is_ink| is_ink);
        let mut drawing = page.map(|_| false);
        for mut line in lines {
            let is_outlying = line.iter().any(is_on_rim) && !spans_middle(page, &line);
            line.retain(|&index| self.middles.cells[index]);
            if !is_outlying && !is_straight(page, &line) {
                drawing.set(&line);
            }
        }
        drawing
    }
}

/// Whether it has pixels on all four sides of the picture's middle.
fn spans_middle(picture: &Mask, line: &[usize]) -> bool {
    (0..2).all(|xy| {
        let is_before = |&index: &usize| picture.place(index)[xy] < picture.middle()[xy];
        line.iter().any(is_before) && !line.iter().all(is_before)
    })
}

fn is_straight(picture: &Mask, line: &[usize]) -> bool {
    let places = || line.iter().map(|&index| picture.place(index));
    let furthest_from =
        |from| places().max_by(|&a, &b| distance(from, a).total_cmp(&distance(from, b)));
    let Some(one_end) = places().next().and_then(furthest_from) else { return true };
    let other_end = furthest_from(one_end).unwrap_or(one_end);
    let length = distance(one_end, other_end).max(1.0);
    let [along_x, along_y] = [0, 1].map(|xy| (other_end[xy] - one_end[xy]) / length);
    places().all(|[x, y]| {
        let aside = (x - one_end[0]) * along_y - (y - one_end[1]) * along_x;
        aside.abs() < 3.0 + 0.01 * length
    })
}

fn thinned(ink: &Mask) -> Mask {
    /// What is still thick after so many is a blot.
    const MAX_ROUNDS: usize = 16;

    let mut middles = ink.clone();
    let mut left: Vec<usize> = ink.pixels().collect();
    for _ in 0..MAX_ROUNDS {
        let count_before = left.len();
        for from_the_left in [true, false] {
            let is_spare = |&index: &usize| match middles.around(index) {
                Some(around) => can_be_peeled(around.map(|it| middles.cells[it]), from_the_left),
                None => true,
            };
            let (peeled, kept): (Vec<usize>, Vec<usize>) = left.into_iter().partition(is_spare);
            for index in peeled {
                middles.cells[index] = false;
            }
            left = kept;
        }
        if left.len() == count_before {
            break;
        }
    }
    middles
}

/// Whether a pixel neither ends a line nor holds one together. `around` is clockwise from the top.
fn can_be_peeled(mut around: [bool; 8], from_the_left: bool) -> bool {
    if !from_the_left {
        around.rotate_left(4);
    }
    let count_sides =
        |holds: &dyn Fn(usize) -> bool| [0, 2, 4, 6].into_iter().filter(|&it| holds(it)).count();
    let is_set = |position: usize| around[position % 8];
    let branches = count_sides(&|side| !is_set(side) && (is_set(side + 1) || is_set(side + 2)));
    let pairs_before = count_sides(&|side| is_set(side + 7) || is_set(side));
    let pairs_after = count_sides(&|side| is_set(side) || is_set(side + 1));
    let is_covered = is_set(6) && (is_set(4) || is_set(5) || !is_set(7));
    branches == 1 && (2..=3).contains(&pairs_before.min(pairs_after)) && !is_covered
}
