//! Finds the printed grid in a photo.

use std::f64::consts::TAU;

use super::raster::Raster;

/// In degrees, either way.
const MOST_TILT: i32 = 15;
/// In pixels.
const SMALLEST_SQUARE: usize = 7;
/// Pen lines count for no more than this, or they would drown the grid.
const DARKEST: f32 = 0.25;

pub struct GraphPaper {
    /// Clockwise, in degrees.
    pub tilt: f64,
    /// The side of a square, in pixels.
    pub square: f64,
    /// One of its crossings, near the picture's middle.
    pub crossing: [f64; 2],
}

/// Only the middle of the picture is looked at, where there is paper and least perspective.
pub fn find(ink: &Raster<f32>) -> Option<GraphPaper> {
    let (middle, radius) =
        ([ink.width, ink.height].map(|side| side as f64 / 2.0), ink.width.min(ink.height) * 3 / 10);
    let axes = |tilt: f64| {
        let (sine, cosine) = tilt.to_radians().sin_cos();
        [[cosine, sine], [-sine, cosine]]
    };
    // For each axis, the mean darkness of each line of pixels square to it.
    let profiles = |tilt: f64, stride: usize| {
        let [across, down] = axes(tilt);
        [(across, down), (down, across)].map(|(along, aside)| {
            let offsets = || (0..2 * radius).map(|step| step as f64 - radius as f64);
            let darkness = |a: f64, b: f64| {
                ink.at([0, 1].map(|axis| middle[axis] + a * along[axis] + b * aside[axis]))
                    .unwrap_or(0.0)
                    .min(DARKEST)
            };
            let mean = |a: f64| {
                f64::from(offsets().step_by(stride).map(|b| darkness(a, b)).sum::<f32>())
                    * stride as f64
                    / (2 * radius) as f64
            };
            let profile: Vec<f64> = offsets().map(mean).collect();
            let level = profile.iter().sum::<f64>() / profile.len() as f64;
            profile.into_iter().map(|value| value - level).collect::<Vec<f64>>()
        })
    };
    let sharpest = |tilts: Vec<f64>| {
        let sharpness =
            |tilt: f64| profiles(tilt, 7).iter().flatten().map(|value| value * value).sum::<f64>();
        tilts
            .into_iter()
            .map(|tilt| (sharpness(tilt), tilt))
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, tilt)| tilt)
    };
    let rough =
        sharpest((-3 * MOST_TILT..=3 * MOST_TILT).map(|third| f64::from(third) / 3.0).collect())?;
    let tilt = sharpest((-4..=4).map(|step| rough + f64::from(step) / 16.0).collect())?;

    let [across, down] = profiles(tilt, 1).map(|profile| rhythm(&profile));
    let ((wide, x), (high, y)) =
        across.zip(down).filter(|((wide, _), (high, _))| (wide / high - 1.0).abs() < 0.1)?;
    let [east, south] = axes(tilt);
    let crossing = [0, 1].map(|axis| middle[axis] + x * east[axis] + y * south[axis]);
    Some(GraphPaper { tilt, square: wide.midpoint(high), crossing })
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
