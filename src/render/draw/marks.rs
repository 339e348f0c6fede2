//! Small signs that several drawings share.

use super::palette;

use crate::render::scene::{Colour, Scene, Spot, figures};

/// Where something hit.
pub fn burst(scene: &mut Scene, at: Spot, radius: f32, fill: Colour) {
    scene.outlined(figures::star(at, radius, 8, 0.55, 0.2), fill, (radius * 0.12, palette::DANGER));
}

pub fn cross(scene: &mut Scene, at: Spot, radius: f32, colour: Colour) {
    let arms =
        [Spot::new(radius, radius), Spot::new(radius, -radius)].map(|arm| vec![at - arm, at + arm]);
    scene.stroke(arms, radius * 0.6, colour);
}

pub fn dashed(scene: &mut Scene, from: Spot, to: Spot, width: f32, colour: Colour) {
    scene.stroke(figures::dashes(&[from, to], 0.22), width, colour);
}
