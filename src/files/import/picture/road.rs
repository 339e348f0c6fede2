//! The road that a field of a picture stands for, with the lines drawn across it taken out.

use super::Bitmap;
use super::bitmap::difference;
use super::fields::Field;
use super::raster::Raster;
use crate::base::geometry::{Bounds, Point, Polygon, Region, SQUARE, Segment};

/// A pixel is a square.
pub struct Road {
    pub region: Region,
    /// The lines across it, the boldest first.
    pub lines: Vec<Segment>,
}

/// `worn` is how many pixels the field has lost all round to the closing of gaps in the ink.
pub fn road(picture: &Bitmap, field: &Field, worn: usize) -> Road {
    let mut mask = picture.map(|_| false);
    field.pixels.iter().for_each(|&index| mask.cells[index] = true);
    let width = field.width();
    let gaps =
        mask.closed(worn + (0.3 * width) as usize + 2).zip(&mask, |closed, own| closed && !own);
    let (ground, mut lines) = (picture.cells[field.pixels[field.pixels.len() / 2]], Vec::new());
    for (line, gap) in gaps
        .patches(|is_gap| is_gap)
        .into_iter()
        .filter_map(|gap| Some((line_across(&mask, &gap, width)?, gap)))
        .collect::<Vec<_>>()
    {
        let boldness = gap
            .iter()
            .map(|&index| u64::from(difference(picture.cells[index], ground)))
            .sum::<u64>()
            / gap.len() as u64;
        lines.push((boldness, line));
        for index in gap {
            mask.cells[index] = true;
        }
    }
    let mut mask = mask.grown(worn);
    // Arrows, numbers and specks are not islands.
    for speck in mask
        .patches(|is_road| !is_road)
        .into_iter()
        .filter(|hole| (hole.len() as f64) < 0.12 * width * width)
    {
        for index in speck {
            mask.cells[index] = true;
        }
    }
    lines.sort_by_key(|&(boldness, _)| std::cmp::Reverse(boldness));
    Road { region: traced(&mask), lines: lines.into_iter().map(|(_, line)| line).collect() }
}

/// The line along `gap`, if it is about as long as the road is wide, with road on both sides and at neither end.
fn line_across(mask: &Raster<bool>, gap: &[usize], width: f64) -> Option<Segment> {
    let mean = |value: &dyn Fn([f64; 2]) -> f64| {
        gap.iter().map(|&index| value(mask.place(index))).sum::<f64>() / gap.len() as f64
    };
    let middle = [mean(&|[x, _]| x), mean(&|[_, y]| y)];
    let spread =
        |a: usize, b: usize| mean(&|place| (place[a] - middle[a]) * (place[b] - middle[b]));
    let (sine, cosine) = ((2.0 * spread(0, 1)).atan2(spread(0, 0) - spread(1, 1)) / 2.0).sin_cos();
    // A bar of length `l` has a variance of `l * l / 12` along itself.
    let extent = |[x, y]: [f64; 2]| {
        (12.0 * mean(&|place| ((place[0] - middle[0]) * x + (place[1] - middle[1]) * y).powi(2))
            + 1.0)
            .sqrt()
    };
    let (along, aside) = ([cosine, sine], [-sine, cosine]);
    let is_road = |[x, y]: [f64; 2], sign: f64| {
        let distance = sign * (extent([x, y]) / 2.0 + 0.2 * width + 1.0);
        mask.at([middle[0] + distance * x, middle[1] + distance * y]).unwrap_or(false)
    };
    let is_across = |along, aside| {
        (0.35 * width..2.5 * width).contains(&extent(along))
            && [-1.0, 1.0].into_iter().all(|sign| is_road(aside, sign) && !is_road(along, sign))
    };
    let ([x, y], _) = [(along, aside), (aside, along)]
        .into_iter()
        .find(|&(along, aside)| is_across(along, aside))?;
    let end = |reach: f64| Point::from_squares(middle[0] + reach * x, middle[1] + reach * y);
    Some(Segment::new(end(-width / 2.0), end(width / 2.0)))
}

fn traced(mask: &Raster<bool>) -> Region {
    let mut runs = Vec::new();
    for (y, row) in mask.cells.chunks(mask.width).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(PartialEq::eq) {
            let corner = |x: usize, y: usize| Point::new(x as i32 * SQUARE, y as i32 * SQUARE);
            runs.extend(run[0].then(|| {
                Polygon::from(Bounds::between(corner(x, y), corner(x + run.len(), y + 1)))
            }));
            x += run.len();
        }
    }
    Region::covered_by(&runs)
}
