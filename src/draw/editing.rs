//! What the editor lays over the sheet. `hair` is the length of one point of the screen, so that
//! these marks keep their size at any zoom.

use super::{Icon, palette, token_badge};
use crate::geometry::Point;
use crate::scene::{Colour, Scene, figures};
use crate::track::{Shape, ShapeKind, Token};

/// The line of something that is selected, or only pointed at.
pub fn outline_of(lines: &[Vec<Point>], selected: bool, hair: f32) -> Scene {
    let mut scene = Scene::default();
    let colour =
        if selected { palette::ACCENT } else { palette::ACCENT.towards(Colour::WHITE, 0.5) };
    scene.stroke(lines.iter().map(|line| figures::path(line)), 2.0 * hair, colour);
    // A token or a start place has no line, so it gets a ring.
    let rings = lines
        .iter()
        .filter(|line| line.len() == 1)
        .map(|line| figures::circle(line[0].into(), 0.75));
    scene.stroke(rings.map(figures::closed), 2.0 * hair, colour);
    scene
}

/// Points that can be dragged.
pub fn handles(points: &[Point], hair: f32) -> Scene {
    let mut scene = Scene::default();
    for &point in points {
        scene.outlined(
            figures::circle(point.into(), 4.5 * hair),
            Colour::WHITE,
            (1.8 * hair, palette::ACCENT),
        );
    }
    scene
}

/// A shape that is still being drawn.
pub fn sketch(shape: &Shape, hair: f32) -> Scene {
    let mut scene = Scene::default();
    let region = shape.region();
    let tint = if shape.kind == ShapeKind::Slick {
        palette::SLICK
    } else {
        palette::ACCENT.towards(Colour::WHITE, 0.88)
    };
    scene.fill(figures::rings(&region), tint);
    scene.stroke(figures::rings(&region).map(figures::closed), hair, palette::ACCENT);
    scene.append(outline_of(&[shape.line()], true, hair));
    scene
}

/// A token where a click would put it.
pub fn token_preview(token: Token, hair: f32) -> Scene {
    let mut scene = token_badge(token.kind, token.at.into());
    scene.append(outline_of(&[vec![token.at.into()]], false, hair));
    scene
}

pub fn problem_marker(at: Point, is_error: bool, hair: f32) -> Scene {
    let mut scene = Scene::default();
    let (icon, colour) =
        if is_error { (Icon::Alert, palette::DANGER) } else { (Icon::Warning, palette::CAUTION) };
    scene.fill([figures::circle(at.into(), 10.0 * hair)], Colour::WHITE);
    scene.text(icon.solid(at.into(), 19.0 * hair, colour));
    scene
}
