//! Finds the printed grid in a photo.

use std::f64::consts::TAU;

use super::perspective::{Axis, Perspective};
use super::raster::Raster;
use crate::base::geometry::Point;

/// In degrees, either way.
const MAX_TILT: f64 = 15.0;
/// Over the picture's longer side. A phone that leans by 25 degrees gives about this much.
const MAX_RECESSION: f64 = 0.55;
/// In pixels.
const SMALLEST_SQUARE: usize = 7;
/// Pen lines count for no more than this, or they would drown the grid.
const DARKEST: f32 = 0.25;

pub struct GraphPaper {
    perspective: Perspective,
    /// How far apart the lines are along each axis, and where one of them lies.
    rhythms: [(f64, f64); 2],
}

impl GraphPaper {
    /// The side of a square, in pixels.
    pub fn square(&self) -> f64 {
        self.rhythms[0].0.midpoint(self.rhythms[1].0)
    }

    /// Where `point` is in a photo from straight above that has a crossing at its origin.
    pub fn flatten(&self, point: Point) -> Point {
        let place = self.perspective.place(point);
        let [x, y] = [0, 1].map(|axis| {
            let (period, line) = self.rhythms[axis];
            (place[axis] - line) / period * self.square()
        });
        Point::from_squares(x, y)
    }
}

/// Only the middle of the picture is looked at, as the paper may not reach its edges.
pub fn find(ink: &Raster<f32>) -> Option<GraphPaper> {
    let ink = ink.map(|darkness| darkness.min(DARKEST));
    let radius = ink.width.min(ink.height) * 3 / 10;
    if radius < 2 * SMALLEST_SQUARE {
        return None;
    }
    let [east, south] = [0.0, 90.0].map(|degrees| run_of_lines(&ink, degrees, radius));
    let rhythm_along = |axes| rhythm(&profile(&ink, axes, radius, 1));
    let (across, down) = (rhythm_along([east, south])?, rhythm_along([south, east])?);
    ((across.0 / down.0 - 1.0).abs() < 0.2).then(|| GraphPaper {
        perspective: Perspective::new(ink.middle(), [east, south]),
        rhythms: [across, down],
    })
}

/// The axis near `degrees` along which the lines are sharpest. Every one is tried on a small patch,
/// where a rough guess shows them, and the best is then refined on the whole.
fn run_of_lines(ink: &Raster<f32>, degrees: f64, radius: usize) -> Axis {
    let mut best = Axis::level(degrees);
    let mut doubt = Axis { degrees: MAX_TILT, recession: MAX_RECESSION / ink.longer_side() as f64 };
    for (radius, tilts, recessions) in [(radius * 3 / 5, 30, 8), (radius, 4, 4), (radius, 3, 3)] {
        let step = Axis {
            degrees: doubt.degrees / f64::from(tilts),
            recession: doubt.recession / f64::from(recessions),
        };
        let near = (-tilts..=tilts).flat_map(|tilt| {
            (-recessions..=recessions).map(move |recession| Axis {
                degrees: best.degrees + f64::from(tilt) * step.degrees,
                recession: best.recession + f64::from(recession) * step.recession,
            })
        });
        let sharpness = |axis: Axis| {
            let axes = [Axis::level(axis.degrees + 90.0), axis];
            profile(ink, axes, radius, radius / 16 + 1)
                .iter()
                .map(|value| value * value)
                .sum::<f64>()
        };
        let sharpest = near.map(|axis| (sharpness(axis), axis)).max_by(|a, b| a.0.total_cmp(&b.0));
        (best, doubt) = (sharpest.map_or(best, |(_, axis)| axis), step);
    }
    best
}

/// For each pixel along the first axis, how much darker than usual the line along the second is.
fn profile(ink: &Raster<f32>, axes: [Axis; 2], radius: usize, stride: usize) -> Vec<f64> {
    let perspective = Perspective::new(ink.middle(), axes);
    let offsets = || (0..2 * radius).map(|step| step as f64 - radius as f64);
    let mean = |first: f64| {
        let line = offsets()
            .step_by(stride)
            .filter_map(|second| ink.at(perspective.pixel([first, second])));
        f64::from(line.sum::<f32>()) * stride as f64 / (2 * radius) as f64
    };
    let profile: Vec<f64> = offsets().map(mean).collect();
    let level = profile.iter().sum::<f64>() / profile.len() as f64;
    profile.into_iter().map(|value| value - level).collect()
}

/// How far apart the lines in a profile are, and how far from its middle one of them lies.
fn rhythm(profile: &[f64]) -> Option<(f64, f64)> {
    let echo = |lag: usize| {
        profile.iter().zip(&profile[lag.min(profile.len())..]).map(|(a, b)| a * b).sum::<f64>()
    };
    let echoes: Vec<f64> = (0..profile.len() / 4).map(echo).collect();
    let (&whole, later) = (echoes.first()?, echoes.get(SMALLEST_SQUARE..)?);
    let strongest = later.iter().copied().fold(0.0, f64::max);
    if strongest < 0.3 * whole || whole / (profile.len() as f64) < 1e-4 {
        return None;
    }
    let is_peak = |&lag: &usize| {
        echoes[lag] > 0.4 * strongest && echoes[lag] >= echoes[lag - 1].max(echoes[lag + 1])
    };
    let lag = (SMALLEST_SQUARE..echoes.len() - 1).find(is_peak)? as f64;
    let wave = |period: f64| {
        let terms = profile.iter().enumerate().map(|(index, value)| {
            (value, TAU * (index as f64 - profile.len() as f64 / 2.0) / period)
        });
        terms.fold([0.0, 0.0], |[real, imaginary], (value, angle)| {
            [real + value * angle.cos(), imaginary + value * angle.sin()]
        })
    };
    let waves =
        (-50..=50).map(|step| lag + f64::from(step) / 50.0).map(|period| (period, wave(period)));
    let (period, [real, imaginary]) =
        waves.max_by(|(_, a), (_, b)| a[0].hypot(a[1]).total_cmp(&b[0].hypot(b[1])))?;
    Some((period, imaginary.atan2(real) / TAU * period))
}
