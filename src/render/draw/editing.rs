//! What the editor lays over the sheet: outlines, handles and markers.
//!
//! These keep their size on the screen at any zoom. So their lengths are counted in `pixel`s,
//! where `pixel` is the length in squares of one logical pixel of the screen.

use super::{Icon, marks, palette, token_badge};
use crate::base::geometry::Point;
use crate::engine::track::{Shape, ShapeKind, Token};
use crate::render::scene::{Colour, Face, Frame, Label, Path, Scene, Spot, Squares, figures};

/// The line of something that is selected, or only pointed at.
pub fn outline_of(lines: &[Vec<Point>], selected: bool, pixel: f32) -> Scene {
    let mut scene = Scene::default();
    let colour = if selected { palette::ACCENT } else { pale_accent(0.5) };
    scene.stroke(lines.iter().map(|line| figures::path(line)), 2.0 * pixel, colour);
    // A token or a start place has no line, so it gets a ring.
    let lone_points = lines.iter().filter(|line| line.len() == 1);
    scene.stroke(lone_points.map(|line| marks::ring(line[0].into(), 0.75)), 2.0 * pixel, colour);
    scene
}

/// Points that can be dragged. The `chosen` one is filled in.
pub fn handles(points: &[Point], chosen: Option<usize>, pixel: f32) -> Scene {
    let mut scene = Scene::default();
    scene.fill(points.iter().map(|&point| small_disc(point.into(), 5.4 * pixel)), palette::ACCENT);
    let others = points.iter().enumerate().filter(|&(index, _)| chosen != Some(index));
    scene.fill(others.map(|(_, &point)| small_disc(point.into(), 3.6 * pixel)), Colour::WHITE);
    scene
}

/// Places at which a point can be added.
pub fn pluses(points: impl IntoIterator<Item = Point>, pixel: f32) -> Scene {
    let mut scene = Scene::default();
    let arms = [Spot::new(3.0 * pixel, 0.0), Spot::new(0.0, 3.0 * pixel)];
    for at in points.into_iter().map(Spot::from) {
        scene.fill([small_disc(at, 5.5 * pixel)], pale_accent(0.8));
        scene.stroke(arms.map(|arm| vec![at - arm, at + arm]), 1.2 * pixel, palette::ACCENT);
    }
    scene
}

/// The box around a selection, with corners that scale it and a knob that turns it.
pub fn selection_frame(frame: Frame, knob: Point, pixel: f32) -> Scene {
    let mut scene = Scene::default();
    scene.stroke([figures::closed(frame.corners())], pixel, pale_accent(0.4));
    for corner in frame.corners() {
        let handle = Frame::centred(corner, Spot::new(8.0, 8.0) * pixel);
        scene.outlined(handle.corners(), Colour::WHITE, (1.5 * pixel, palette::ACCENT));
    }
    turning_knob(&mut scene, knob.into(), pixel);
    scene
}

pub(super) fn turning_knob(scene: &mut Scene, knob: Spot, pixel: f32) {
    let turning_arrow = Icon::Again.character();
    scene.fill([figures::circle(knob, 9.0 * pixel)], palette::ACCENT);
    scene.text(Label::centred(turning_arrow, knob, 12.0 * pixel, Face::Icons, Colour::WHITE));
}

/// Where the pages of a poster would meet.
pub fn page_borders(pages: &[Frame]) -> Scene {
    let mut scene = Scene::default();
    let borders = pages.iter().map(|page| figures::closed(page.corners()));
    scene.stroke(borders.flat_map(|border| figures::dashes(&border, 0.5)), 0.08, palette::CAUTION);
    scene
}

/// A shape that is still being drawn.
pub fn sketch(shape: &Shape, pixel: f32) -> Scene {
    let mut scene = Scene::default();
    let region = shape.region();
    let tint = if shape.kind == ShapeKind::Slick { palette::SLICK } else { pale_accent(0.88) };
    scene.fill(figures::rings(&region), tint);
    scene.stroke(figures::rings(&region).map(figures::closed), pixel, palette::ACCENT);
    scene.append(outline_of(&[shape.line()], true, pixel));
    scene
}

/// A token where a click would put it.
pub fn token_preview(token: Token, pixel: f32) -> Scene {
    let mut scene = token_badge(token.kind, token.at.into());
    scene.append(outline_of(&[vec![token.at.into()]], false, pixel));
    scene
}

/// Marks the place of an error or a warning.
pub fn problem_marker(at: Point, is_error: bool, pixel: f32) -> Scene {
    let mut scene = Scene::default();
    let icon = if is_error { Icon::Alert } else { Icon::Warning };
    let colour = if is_error { palette::DANGER } else { palette::CAUTION };
    scene.fill([figures::circle(at.into(), 10.0 * pixel)], Colour::WHITE);
    scene.text(icon.solid(at.into(), 19.0 * pixel, colour));
    scene
}

/// A shape may have thousands of handles, and at their size twelve corners look round.
fn small_disc(centre: Spot, radius: f32) -> Path<Squares> {
    figures::regular(centre, radius, 12, 0.0)
}

fn pale_accent(share: f32) -> Colour {
    palette::ACCENT.towards(Colour::WHITE, share)
}
