//! The lines of the graph paper.
//!
//! They lie on whole squares, under a track or on a blank page. They are pale unless the page is
//! meant for a photocopier, and every fifth may be heavier, to help with counting.

use super::Style;
use super::palette::{BLACK, SheetColours};
use crate::render::scene::{Colour, Frame, Path, Scene, Spot, Squares};

/// How the lines of the graph paper are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    /// For a photocopier.
    pub dark: bool,
    pub heavy_fifths: bool,
}

/// Nothing but the grid.
pub fn graph_paper(extent: Frame, style: Style) -> Scene {
    let mut scene = Scene::default();
    let colours = SheetColours::new(style.medium, false);
    style.grid.draw(&mut scene, extent, extent.min, colours.grid);
    scene
}

impl Grid {
    /// The fifth lines are counted from `origin`.
    pub(super) fn draw(self, scene: &mut Scene, extent: Frame, origin: Spot, pale: Colour) {
        let width = if self.dark { 0.04 } else { 0.032 };
        let colour = if self.dark { pale.towards(BLACK, 0.42) } else { pale };
        scene.stroke(lines(extent, origin, 1), width, colour);
        if self.heavy_fifths {
            scene.stroke(lines(extent, origin, 5), 2.0 * width, colour.towards(BLACK, 0.12));
        }
    }
}

/// The lines both ways that lie a multiple of `spacing` squares from `origin`.
fn lines(Frame { min, max }: Frame, origin: Spot, spacing: i32) -> Vec<Path<Squares>> {
    let positions = |from: f32, to: f32, origin: f32| {
        (from.ceil() as i32..=to.floor() as i32)
            .filter(move |position| (position - origin as i32) % spacing == 0)
            .map(|position| position as f32)
    };
    let mut lines = Vec::new();
    for x in positions(min.x, max.x, origin.x) {
        lines.push(vec![Spot::new(x, min.y), Spot::new(x, max.y)]);
    }
    for y in positions(min.y, max.y, origin.y) {
        lines.push(vec![Spot::new(min.x, y), Spot::new(max.x, y)]);
    }
    lines
}
