//! The lines of the graph paper.
//!
//! They lie on whole squares, under a track or on a blank page. They are pale unless the page is
//! meant for a photocopier, and every fifth may be heavier, to help with counting.

use super::Style;
use super::palette::BLACK;
use crate::engine::track::Track;
use crate::render::scene::{Colour, Frame, Path, Scene, Spot, Squares, figures};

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
    let colours = style.sheet_colours(&Track::default(), None);
    style.grid.draw(&mut scene, extent, extent.min, colours.grid);
    scene
}

/// Players count from the bottom left, as in school.
pub(super) fn origin(track: &Track) -> Spot {
    Spot::new(0.0, track.size.height as f32)
}

impl Grid {
    /// The fifth lines are counted from `origin`.
    pub(super) fn draw(self, scene: &mut Scene, extent: Frame, origin: Spot, pale: Colour) {
        self.stroke(scene, pale, &|spacing| lines(extent, origin, spacing));
    }

    /// Only inside `rings`.
    pub(super) fn draw_within(
        self,
        scene: &mut Scene,
        rings: &[Path<Squares>],
        origin: Spot,
        pale: Colour,
    ) {
        self.stroke(scene, pale, &|spacing| {
            let spacing = spacing as f32;
            let mut lines = figures::lines_within(rings, &|spot| (spot.x - origin.x) / spacing);
            lines.extend(figures::lines_within(rings, &|spot| (spot.y - origin.y) / spacing));
            lines
        });
    }

    /// `lines` gives those that are so many squares apart.
    fn stroke(self, scene: &mut Scene, pale: Colour, lines: &dyn Fn(i32) -> Vec<Path<Squares>>) {
        let width = if self.dark { 0.04 } else { 0.032 };
        let colour = if self.dark { pale.towards(BLACK, 0.42) } else { pale };
        scene.stroke(lines(1), width, colour);
        if self.heavy_fifths {
            scene.stroke(lines(5), 2.0 * width, colour.towards(BLACK, 0.12));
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
