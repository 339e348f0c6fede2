//! Rubs out the lines that are printed on lined paper and graph paper.
//!
//! They may be as dark as a pencil, but they are straight, parallel, and all over the page. The
//! page is cut into tiles, so small that neither the camera's tilt nor a curl of the paper bends a
//! line within one. In each tile, the darkness that a straight line has along nearly all of its
//! length is taken away. A drawn line that crosses it stays, and so does what a wall that follows
//! it adds to its darkness.

use std::ops::Range;

use crate::files::import::picture::mask::Mask;
use crate::files::import::picture::raster::{Raster, quantile};
use crate::files::import::progress::{ImportCancelled, ProgressSpan};

/// Along the picture's longer side.
const TILES: usize = 8;
/// In pixels. A smaller tile shows no direction.
const MIN_TILE: usize = 40;
/// By how many degrees the lines of one tile may differ from those of the whole page.
const MAX_FAN: i32 = 9;
/// So many dark pixels of a tile are enough to find its direction.
const MAX_SAMPLES: usize = 900;
/// Parallel lines are told apart to one part in so many of a pixel.
const LINES_PER_PIXEL: f32 = 2.0;
/// A printed line may be paler than its usual darkness for this share of its length.
const PALE_SHARE: f64 = 0.3;

/// `threshold` is the least darkness that counts as a line.
pub fn erase(
    ink: &mut Raster<f32>,
    page: &Mask,
    threshold: f32,
    progress: ProgressSpan,
) -> Result<(), ImportCancelled> {
    let tiles = tiles(ink, page, threshold);
    let sharpness_at = |degrees: i32| tiles.iter().map(|it| it.sharpness(degrees as f32)).sum();
    let sharpnesses: Vec<f32> = (0..180).map(sharpness_at).collect();
    let sharpest = |range: Range<i32>| {
        let sharpness = |degrees: &i32| sharpnesses[degrees.rem_euclid(180) as usize];
        range.max_by(|a, b| sharpness(a).total_cmp(&sharpness(b))).unwrap_or(0)
    };
    let first = sharpest(0..180);
    let second = sharpest(first + 70..first + 110);

    let mut printed = ink.map(|_| 0.0_f32);
    for (index, degrees) in [first, second].into_iter().enumerate() {
        progress.begin_part(index, 2)?;
        let profiles: Vec<_> = tiles.iter().map(|tile| tile.profile(ink, degrees)).collect();
        let Some(darkest) = darkest_printed_line(&profiles, threshold) else { continue };
        for (tile, profile) in tiles.iter().zip(&profiles) {
            for &(index, offset) in &tile.pixels {
                printed.cells[index] += profile.darkness_near(offset).min(darkest);
            }
        }
    }
    *ink = ink.zip(&printed, |own, printed| own - printed);
    Ok(())
}

/// There is none unless most tiles have several lines.
fn darkest_printed_line(profiles: &[TileProfile], threshold: f32) -> Option<f32> {
    let peaks: Vec<Vec<f32>> = profiles.iter().map(|it| it.peaks(threshold / 2.0)).collect();
    let ruled_tiles = peaks.iter().filter(|peaks| peaks.len() > 1).count();
    if ruled_tiles * 2 <= profiles.len() {
        return None;
    }
    // Every fifth line may be bold. The few that are darker still were drawn.
    Some(1.4 * quantile(&mut peaks.concat(), 0.88))
}

/// A square part of the page. An offset is from its middle, in pixels.
struct PageTile {
    /// Each with its offset.
    pixels: Vec<(usize, [f32; 2])>,
    /// The offsets of some of the dark ones.
    samples: Vec<[f32; 2]>,
    /// No offset is longer.
    radius: f32,
}

fn tiles(ink: &Raster<f32>, page: &Mask, threshold: f32) -> Vec<PageTile> {
    let side = ink.longer_side().div_ceil(TILES).max(MIN_TILE);
    // All are equally large, so that none on the picture's edge is a mere strip.
    let spans = |length: usize| {
        let count = length.div_ceil(side);
        (0..count).map(move |index| index * length / count..(index + 1) * length / count)
    };
    let from_middle =
        |at: usize, span: &Range<usize>| at as f32 - span.start.midpoint(span.end) as f32;

    let mut tiles = Vec::new();
    for rows in spans(ink.height) {
        for columns in spans(ink.width) {
            let mut pixels = Vec::new();
            for y in rows.clone() {
                for x in columns.clone().filter(|x| page.cells[y * ink.width + x]) {
                    pixels.push((
                        y * ink.width + x,
                        [from_middle(x, &columns), from_middle(y, &rows)],
                    ));
                }
            }
            let dark: Vec<_> = pixels.iter().filter(|it| ink.cells[it.0] > threshold).collect();
            let samples =
                dark.iter().step_by(dark.len() / MAX_SAMPLES + 1).map(|it| it.1).collect();
            if !pixels.is_empty() {
                tiles.push(PageTile { pixels, samples, radius: 0.75 * side as f32 });
            }
        }
    }
    tiles
}

impl PageTile {
    /// How well the dark pixels line up in a direction.
    fn sharpness(&self, degrees: f32) -> f32 {
        let lines = ParallelLines::new(degrees, self.radius);
        let mut counts = vec![0.0; lines.count() + 1];
        for &offset in &self.samples {
            // It is shared between two lines, or the rows and columns of pixels would stand out.
            let position = lines.position(offset) / LINES_PER_PIXEL;
            let line = position as usize;
            let share = position - line as f32;
            counts[line] += 1.0 - share;
            counts[line + 1] += share;
        }
        let steps =
            counts.iter().zip(&counts[3..]).map(|(one, other): (&f32, _)| (one - other).powi(2));
        steps.sum::<f32>() / self.samples.len().max(1) as f32
    }

    /// Along the tile's own direction, which is near that of the page.
    fn profile(&self, ink: &Raster<f32>, page_degrees: i32) -> TileProfile {
        let quarters = 4 * (page_degrees - MAX_FAN)..=4 * (page_degrees + MAX_FAN);
        let directions = quarters.map(|it| it as f32 / 4.0).map(|it| (it, self.sharpness(it)));
        let degrees = directions.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0.0, |it| it.0);

        let lines = ParallelLines::new(degrees, self.radius);
        let mut on_lines = vec![Vec::new(); lines.count()];
        for &(index, offset) in &self.pixels {
            on_lines[lines.position(offset) as usize].push(ink.cells[index]);
        }
        let darknesses = on_lines.iter_mut().map(|line| quantile(line, PALE_SHARE).max(0.0));
        TileProfile { lines, darknesses: darknesses.collect() }
    }
}

/// Lines in one direction that cover a tile, numbered from one side.
#[derive(Clone, Copy)]
struct ParallelLines {
    sine: f32,
    cosine: f32,
    radius: f32,
}

impl ParallelLines {
    fn new(degrees: f32, radius: f32) -> Self {
        let (sine, cosine) = degrees.to_radians().sin_cos();
        Self { sine, cosine, radius }
    }

    fn count(self) -> usize {
        (2.0 * self.radius * LINES_PER_PIXEL) as usize + 1
    }

    fn position(self, [x, y]: [f32; 2]) -> f32 {
        (y * self.cosine - x * self.sine + self.radius) * LINES_PER_PIXEL
    }
}

/// The darkness that each of a tile's lines has along most of its length.
struct TileProfile {
    lines: ParallelLines,
    darknesses: Vec<f32>,
}

impl TileProfile {
    /// It errs on the dark side, so that no fringe of a printed line is left.
    fn darkness_near(&self, offset: [f32; 2]) -> f32 {
        let line = self.lines.position(offset) as usize;
        let near = self.darknesses.iter().skip(line.saturating_sub(1)).take(3);
        1.2 * near.copied().fold(0.0, f32::max)
    }

    /// The darkness of each printed line.
    fn peaks(&self, threshold: f32) -> Vec<f32> {
        // Where lines follow the rows of pixels, every other one is empty.
        let pairs = self.darknesses.windows(2).map(|pair| pair[0].max(pair[1]));
        let darknesses: Vec<f32> = pairs.collect();
        let runs = darknesses.split(|&darkness| darkness < threshold).filter(|run| !run.is_empty());
        runs.map(|run| run.iter().copied().fold(0.0, f32::max)).collect()
    }
}
