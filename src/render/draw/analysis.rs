//! What the analysis of a track lays over its sheet: speeds as colour, counts as discs, and tags.
//!
//! The figures arrive as plain points and numbers. Tags keep their size on the screen at any zoom, so
//! their lengths are counted in `pixel`s, as in the editor.

use std::collections::HashMap;

use super::{Icon, palette};
use crate::base::geometry::{GridPoint, Point, Segment, Vector};
use crate::render::scene::{Colour, Face, Frame, Label, Scene, Spot, figures};

/// From slow to fast. They get lighter all the way, so they can be told apart without seeing colour.
const SPEED_COLOURS: [Colour; 5] = [
    Colour::rgb(92, 56, 150),
    Colour::rgb(52, 116, 196),
    Colour::rgb(40, 168, 160),
    Colour::rgb(134, 204, 84),
    Colour::rgb(250, 214, 60),
];
pub const CRASH_COLOUR: Colour = palette::DANGER;
pub const PASS_COLOUR: Colour = palette::ACCENT;

/// Which speeds have which colour on one track.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpeedScale {
    /// The highest speed of the first colour.
    slowest: u32,
    /// How many speeds share each further colour.
    step: u32,
}

impl SpeedScale {
    pub fn fitting(speeds: &[(GridPoint, u32)]) -> Self {
        let mut sorted: Vec<u32> = speeds.iter().map(|&(_, speed)| speed).collect();
        sorted.sort_unstable();
        // The few points in corners and at the finish would use up most of the colours.
        let percentile = |percent: usize| sorted.get(sorted.len() * percent / 100).copied();
        let slowest = percentile(10).unwrap_or(0);
        let fastest = percentile(95).unwrap_or(0);
        let step = (fastest - slowest).div_ceil(SPEED_COLOURS.len() as u32 - 1).max(1);
        Self { slowest, step }
    }

    /// Each colour, with the highest speed that it stands for. The last is for all above too.
    pub fn bands(self) -> impl Iterator<Item = (Colour, u32)> {
        SPEED_COLOURS.into_iter().zip((self.slowest..).step_by(self.step as usize))
    }

    fn band_of(self, speed: u32) -> usize {
        let band = speed.saturating_sub(self.slowest).div_ceil(self.step) as usize;
        band.min(SPEED_COLOURS.len() - 1)
    }
}

/// A dot on each point, which leaves the grid and the walls in sight.
pub fn speed_map(speeds: &[(GridPoint, u32)]) -> Scene {
    let scale = SpeedScale::fitting(speeds);
    let speeds = smoothed(speeds);
    let mut scene = Scene::default();
    for (band, colour) in SPEED_COLOURS.into_iter().enumerate() {
        let points = speeds.iter().filter(|&&(_, speed)| scale.band_of(speed) == band);
        scene.fill(points.map(|&(at, _)| figures::regular(at.into(), 0.4, 12, 0.0)), colour);
    }
    scene
}

/// Each speed as the mean of those around it. Moves land on some points and miss their neighbours,
/// which would show as speckles.
fn smoothed(speeds: &[(GridPoint, u32)]) -> Vec<(GridPoint, u32)> {
    let known: HashMap<GridPoint, u32> = speeds.iter().copied().collect();
    let mean_around = |at: GridPoint| {
        let near: Vec<u32> =
            Vector::within(1).filter_map(|step| known.get(&(at + step)).copied()).collect();
        let count = near.len() as u32;
        (near.iter().sum::<u32>() + count / 2) / count
    };
    speeds.iter().map(|&(at, _)| (at, mean_around(at))).collect()
}

/// A disc for crashes and a ring for passes. The area of each is in proportion to its count.
pub fn traffic_map(crashes: &[(GridPoint, u32)], passes: &[(GridPoint, u32)]) -> Scene {
    let discs = |counts: &[(GridPoint, u32)]| -> Vec<_> {
        let most = counts.iter().map(|&(_, count)| count).max().unwrap_or(1).max(8);
        let radius = |count: u32| 0.12 + 0.6 * (count as f32 / most as f32).sqrt();
        counts.iter().map(|&(at, count)| figures::circle(at.into(), radius(count))).collect()
    };
    let mut scene = Scene::default();
    scene.stroke(discs(passes).into_iter().map(figures::closed), 0.08, PASS_COLOUR);
    scene.fill(discs(crashes), CRASH_COLOUR);
    scene
}

/// A start place with its par, in green if no place is better.
pub fn place_tag(at: GridPoint, par: String, is_best: bool) -> Scene {
    let mut scene = Scene::default();
    let colour = if is_best { palette::SUCCESS } else { palette::CAUTION };
    scene.fill([figures::circle(at.into(), 0.48)], colour);
    scene.text(Label::centred(par, at.into(), 0.55, Face::Bold, Colour::WHITE).squeezed(0.8, 0.2));
    scene
}

/// The lap by a branch that is not the quickest.
pub fn detour(line: &[GridPoint]) -> Scene {
    let mut scene = Scene::default();
    let path: Vec<Spot> = line.iter().map(|&at| at.into()).collect();
    scene.stroke(figures::dashes(&path, 0.3), 0.09, palette::CHECKPOINT);
    scene
}

/// A measuring line from wall to wall.
pub fn gauge(across: Segment) -> Scene {
    let mut scene = Scene::default();
    let (from, to) = (Spot::from(across.from), Spot::from(across.to));
    let heads = [figures::arrowhead(from, from - to, 0.4), figures::arrowhead(to, to - from, 0.4)];
    scene.stroke(heads.into_iter().chain([vec![from, to]]), 0.12, palette::CAUTION);
    scene
}

/// A few characters just above a point.
pub fn tag(at: Point, text: String, colour: Colour, pixel: f32) -> Scene {
    let mut scene = Scene::default();
    let middle = Spot::from(at) - Spot::new(0.0, 0.5 + 10.0 * pixel);
    let label = Label::centred(text, middle, 13.0 * pixel, Face::Bold, Colour::WHITE);
    let size = Spot::new((label.width() + 12.0 * pixel).max(20.0 * pixel), 20.0 * pixel);
    scene.outlined(figures::pill(Frame::centred(middle, size)), colour, (pixel, Colour::WHITE));
    scene.text(label);
    scene
}

/// Shows the place that a sentence is about.
pub fn pointer(at: Point, pixel: f32) -> Scene {
    let mut scene = Scene::default();
    let radius = (22.0 * pixel).max(1.6);
    let ring = figures::closed(figures::circle(at.into(), radius));
    scene.stroke([ring.clone()], 7.0 * pixel, Colour::WHITE);
    scene.stroke([ring], 3.0 * pixel, palette::INK);
    let above = Spot::from(at) - Spot::new(0.0, radius + 12.0 * pixel);
    scene.fill([figures::circle(above, 13.0 * pixel)], Colour::WHITE);
    scene.text(Icon::Pin.solid(above, 20.0 * pixel, palette::INK));
    scene
}
