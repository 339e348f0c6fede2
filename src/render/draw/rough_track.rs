//! A quick likeness of a track, for while a shape is being dragged.
//!
//! Working out the true outline is too slow for every frame. So the shapes are simply painted over
//! each other: first all a little too wide in the colour of walls, then all a little too narrow in
//! the colour of the road. What is left of the first coat looks like the wall around them.

use super::sheet::WALL_WIDTH;
use super::themes::SheetColours;
use super::{Style, gates, palette, tokens};
use crate::base::geometry::SQUARE;
use crate::engine::track::{Shape, ShapeKind, Track};
use crate::render::scene::{Colour, Frame, Scene, figures};

/// Nearly the same as [`super::track`], with no outline worked out. It goes over a
/// [`rough_backdrop`](super::rough_backdrop).
pub fn rough_track(track: &Track, style: Style) -> Scene {
    let colours = style.sheet_colours(track, None);
    let extent = Frame::from(track.size.bounds());
    let mut scene = Scene::default();
    if !track.is_paved() {
        scene.fill([extent.corners()], colours.road);
    }
    paint_roads_and_islands(&mut scene, track, colours);
    for shape in &track.shapes {
        match shape.kind {
            ShapeKind::Slick => {
                let patch = figures::path(shape.polygon().corners());
                scene.outlined(patch, palette::SLICK, (0.06, palette::SLICK_INK));
            }
            ShapeKind::Wall => paint(&mut scene, shape, WALL_WIDTH / 2.0, colours.wall),
            _ => {}
        }
    }
    // Without the outline one grid must do for the road and the verge.
    let grid = colours.grid.towards(colours.verge_grid.unwrap_or(colours.grid), 0.4);
    style.grid.draw(&mut scene, extent, extent.min, grid);
    gates::gates(&mut scene, track, colours, style);
    tokens::tokens(&mut scene, &track.tokens, style);
    scene.cropped(extent)
}

/// Roads that follow each other in the list get their coats together, so that no wall shows where
/// they meet. So do islands.
fn paint_roads_and_islands(scene: &mut Scene, track: &Track, colours: SheetColours) {
    let is_road_or_island = |shape: &&Shape| shape.kind.paves() || shape.kind == ShapeKind::Island;
    let shapes: Vec<&Shape> = track.shapes.iter().filter(is_road_or_island).collect();
    for group in shapes.chunk_by(|a, b| a.kind.paves() == b.kind.paves()) {
        let inside = if group[0].kind.paves() { colours.road } else { colours.verge };
        for shape in group {
            paint(scene, shape, WALL_WIDTH / 2.0, colours.wall);
        }
        for shape in group {
            paint(scene, shape, -WALL_WIDTH / 2.0, inside);
        }
    }
}

/// Paints a shape, and as far as `beyond` past its edge.
fn paint(scene: &mut Scene, shape: &Shape, beyond: f32, colour: Colour) {
    if shape.kind.is_polygon() {
        let polygon = figures::path(shape.polygon().corners());
        scene.outlined(polygon, colour, (2.0 * beyond.max(0.0), colour));
        return;
    }
    for (line, width) in shape.stretches() {
        let width = width as f32 / SQUARE as f32 + 2.0 * beyond;
        scene.stroke([figures::path(&line)], width.max(0.0), colour);
    }
}
