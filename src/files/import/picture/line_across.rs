//! Tells whether a gap in the road is a line drawn across it.
//!
//! The gap's pixels are measured as a bar: where its middle is, which way it points, and how long
//! and thick it is. A line across is about as long as the road is wide. It has road before and
//! behind it, and none beyond its ends. The wall in a hairpin is too long, or has road at one end.

use super::Bitmap;
use super::colours::difference;
use super::mask::Mask;
use crate::base::geometry::{Point, Segment};

/// A line that is `road_width` pixels long, through the middle of `gap`, if that is a line across.
pub fn line_across(is_road: &Mask, gap: &[usize], road_width: f64) -> Option<Segment> {
    let bar = PixelBar::new(gap.iter().map(|&index| is_road.place(index)).collect());
    // Whether there is road a little beyond the bar, in this direction and in the opposite one.
    let road_beyond = |direction: [f64; 2]| {
        let distance = bar.extent(direction) / 2.0 + 0.2 * road_width + 1.0;
        [distance, -distance].map(|it| is_road.at(bar.place(direction, it)) == Some(true))
    };

    // A broad chequered line may be thicker than it is long, so both of its axes are tried.
    let [long_axis, short_axis] = bar.axes();
    for (along, aside) in [(long_axis, short_axis), (short_axis, long_axis)] {
        let spans_road = (0.35 * road_width..2.5 * road_width).contains(&bar.extent(along));
        if spans_road && road_beyond(aside) == [true; 2] && road_beyond(along) == [false; 2] {
            let [from, to] = [-road_width / 2.0, road_width / 2.0].map(|distance| {
                let [x, y] = bar.place(along, distance);
                Point::from_squares(x, y)
            });
            return Some(Segment::new(from, to));
        }
    }
    None
}

/// How much the pixels of `line` stand out from the road's colour. The boldest line is the start.
pub fn boldness(picture: &Bitmap, line: &[usize], road_colour: [u8; 3]) -> u64 {
    let differences = line.iter().map(|&index| difference(picture.cells[index], road_colour));
    differences.map(u64::from).sum::<u64>() / line.len() as u64
}

/// Pixels, measured as if they filled a rectangle. A direction is a vector of length 1.
struct PixelBar {
    middle: [f64; 2],
    /// Of each pixel, from the middle.
    offsets: Vec<[f64; 2]>,
}

impl PixelBar {
    fn new(mut places: Vec<[f64; 2]>) -> Self {
        let middle = [mean(&places, |[x, _]| x), mean(&places, |[_, y]| y)];
        for [x, y] in &mut places {
            *x -= middle[0];
            *y -= middle[1];
        }
        Self { middle, offsets: places }
    }

    /// The direction in which the pixels spread most, and the one at right angles to it. These are
    /// the principal axes of their covariance.
    fn axes(&self) -> [[f64; 2]; 2] {
        let xx = mean(&self.offsets, |[x, _]| x * x);
        let xy = mean(&self.offsets, |[x, y]| x * y);
        let yy = mean(&self.offsets, |[_, y]| y * y);
        let (sine, cosine) = ((2.0 * xy).atan2(xx - yy) / 2.0).sin_cos();
        [[cosine, sine], [-sine, cosine]]
    }

    /// How many pixels it measures in a direction. A row of `n` has a variance of `(n² - 1) / 12`.
    fn extent(&self, direction: [f64; 2]) -> f64 {
        let variance = mean(&self.offsets, |[x, y]| (x * direction[0] + y * direction[1]).powi(2));
        (12.0 * variance + 1.0).sqrt()
    }

    /// The place that is `distance` from the middle in a direction.
    fn place(&self, [x, y]: [f64; 2], distance: f64) -> [f64; 2] {
        [self.middle[0] + distance * x, self.middle[1] + distance * y]
    }
}

fn mean(places: &[[f64; 2]], value: impl Fn([f64; 2]) -> f64) -> f64 {
    places.iter().map(|&place| value(place)).sum::<f64>() / places.len() as f64
}
