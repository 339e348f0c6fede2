//! What the editor lays over a piece of scenery that is pointed at or picked.
//!
//! As in [`editing`](super::super::editing), lengths are counted in `pixel`s of the screen. Each
//! line lies on a white one, since the land under it may have any colour.

use crate::base::geometry::Point;
use crate::engine::track::Decor;
use crate::render::draw::{editing, palette};
use crate::render::scene::{Colour, Path, Scene, Squares, figures};

/// Dashed lines around them.
pub fn decor_outlines<'a>(pieces: impl Iterator<Item = &'a Decor>, pixel: f32) -> Scene {
    let dashes = pieces.flat_map(|decor| figures::dashes(&outline(decor), (4.0 * pixel).max(0.15)));
    on_white(&dashes.collect::<Vec<_>>(), pixel, pixel)
}

/// A solid line around it, and perhaps the knob that turns it.
pub fn picked_decor(decor: &Decor, knob: Option<Point>, pixel: f32) -> Scene {
    let mut scene = on_white(&[outline(decor)], 2.0 * pixel, pixel);
    if let Some(knob) = knob {
        scene.fill([figures::circle(knob.into(), 10.5 * pixel)], Colour::WHITE);
        editing::turning_knob(&mut scene, knob.into(), pixel);
    }
    scene
}

fn outline(decor: &Decor) -> Path<Squares> {
    figures::path(&decor.footprint(0).closed_line())
}

fn on_white(lines: &[Path<Squares>], width: f32, pixel: f32) -> Scene {
    let mut scene = Scene::default();
    scene.stroke(lines.iter().cloned(), width + 1.5 * pixel, Colour::WHITE);
    scene.stroke(lines.iter().cloned(), width, palette::ACCENT);
    scene
}
