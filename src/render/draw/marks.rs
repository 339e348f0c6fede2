//! Small signs that several drawings share.
//!
//! A burst, a cross and a dashed line mean the same in a trail, a preview and the coach's advice,
//! so each is drawn in one place.

use super::palette;
use crate::render::scene::{Colour, Path, Scene, Spot, Squares, figures};

/// The length of each dash of a [`dashed`] line, and of each gap.
pub const DASH_LENGTH: f32 = 0.22;

/// Where something hit.
pub fn burst(scene: &mut Scene, at: Spot, radius: f32, fill: Colour) {
    scene.outlined(figures::star(at, radius, 8, 0.55, 0.2), fill, (radius * 0.12, palette::DANGER));
}

pub fn cross(scene: &mut Scene, at: Spot, radius: f32, colour: Colour) {
    scene.stroke(diagonals(at, radius), radius * 0.6, colour);
}

/// The two lines of a cross.
pub fn diagonals(at: Spot, radius: f32) -> [Path<Squares>; 2] {
    [Spot::new(radius, radius), Spot::new(radius, -radius)].map(|arm| vec![at - arm, at + arm])
}

/// The line around a circle.
pub fn ring(centre: Spot, radius: f32) -> Path<Squares> {
    figures::closed(figures::circle(centre, radius))
}

pub fn dashed(scene: &mut Scene, from: Spot, to: Spot, width: f32, colour: Colour) {
    scene.stroke(figures::dashes(&[from, to], DASH_LENGTH), width, colour);
}
