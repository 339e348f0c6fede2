//! What the editor lays over the sheet: outlines, handles and markers.
//!
//! These keep their size on the screen at any zoom. So their lengths are counted in `pixel`s,
//! where `pixel` is the length in squares of one logical pixel of the screen.

use super::{Icon, marks, palette, token_badge};
use crate::base::geometry::{Bounds, Point, SQUARE};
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

/// Points that can be dragged. The `corners` are diamonds, and the `chosen` ones are filled in.
/// Both are lists of indices, in order.
pub fn handles(points: &[Point], corners: &[usize], chosen: &[usize], pixel: f32) -> Scene {
    let mut scene = Scene::default();
    let handle = |index: usize, radius: f32| {
        if corners.binary_search(&index).is_ok() {
            figures::regular(points[index].into(), 1.3 * radius * pixel, 4, 0.0)
        } else {
            small_disc(points[index].into(), radius * pixel)
        }
    };
    scene.fill((0..points.len()).map(|index| handle(index, 5.4)), palette::ACCENT);
    let others = (0..points.len()).filter(|index| chosen.binary_search(index).is_err());
    scene.fill(others.map(|index| handle(index, 3.6)), Colour::WHITE);
    scene
}

/// The ends of roads, which can be joined on to.
pub fn open_ends(ends: &[Point], pixel: f32) -> Scene {
    let mut scene = Scene::default();
    for end in ends.iter().map(|&end| Spot::from(end)) {
        scene.stroke([marks::ring(end, 12.0 * pixel)], 2.0 * pixel, palette::ACCENT);
        scene.fill([small_disc(end, 4.0 * pixel)], palette::ACCENT);
    }
    scene
}

/// The soft brush. Its inner ring is where it has half of its strength.
pub fn soft_brush(centre: Point, radius: i32, pixel: f32) -> Scene {
    let mut scene = Scene::default();
    let radius = radius as f32 / SQUARE as f32;
    let rim = marks::ring(centre.into(), radius);
    scene.stroke(figures::dashes(&rim, 5.0 * pixel), 1.5 * pixel, palette::ACCENT);
    scene.stroke([marks::ring(centre.into(), 0.54 * radius)], 2.0 * pixel, palette::ACCENT);
    scene
}

/// The middle of a stretch of road that is about to go.
pub fn doomed_stretch(line: &[Point], pixel: f32) -> Scene {
    let mut scene = Scene::default();
    scene.stroke(figures::dashes(&figures::path(line), 7.0 * pixel), 3.0 * pixel, palette::DANGER);
    scene
}

/// A small picture of some roads, around the origin, and how many squares across it is.
pub fn road_sign(roads: &[Shape]) -> (Scene, f32) {
    let mut scene = Scene::default();
    let Some(bounds) = Bounds::around(roads.iter().flat_map(Shape::line)) else {
        return (scene, 1.0);
    };
    let span = 1.25 * bounds.size().x.max(bounds.size().y) as f32 / SQUARE as f32;
    for road in roads {
        let line: Vec<Point> = road.line().into_iter().map(|at| at - bounds.centre()).collect();
        scene.stroke([figures::path(&line)], span / 9.0, palette::ACCENT);
    }
    (scene, span)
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
    let tint = if shape.kind == ShapeKind::Slick { palette::SLICK } else { pale_accent(0.88) };
    if shape.kind.is_road() {
        // Two strokes, as the outline of a long road would take longer than a frame.
        let stretches = shape.stretches();
        for (edge, colour) in [(pixel, palette::ACCENT), (-pixel, tint)] {
            for (line, width) in &stretches {
                let width = *width as f32 / SQUARE as f32 + edge;
                scene.stroke([figures::path(line)], width.max(0.0), colour);
            }
        }
    } else {
        let region = shape.region();
        scene.fill(figures::rings(&region), tint);
        scene.stroke(figures::rings(&region).map(figures::closed), pixel, palette::ACCENT);
    }
    scene.append(outline_of(&[shape.line()], true, pixel));
    scene
}

/// A token where a click would put it.
pub fn token_preview(token: Token, pixel: f32) -> Scene {
    let mut scene = token_badge(token.kind, token.at.into());
    scene.append(outline_of(&[vec![token.at.into()]], false, pixel));
    scene
}

/// The pointer that the keys move. It is filled in while it is pressed.
pub fn key_pointer(at: Point, is_pressed: bool, pixel: f32) -> Scene {
    let mut scene = Scene::default();
    let at = Spot::from(at);
    let arms = [Spot::new(13.0 * pixel, 0.0), Spot::new(0.0, 13.0 * pixel)];
    for (width, colour) in [(4.5, Colour::WHITE), (2.0, palette::DANGER)] {
        scene.stroke(arms.map(|arm| vec![at - arm, at + arm]), width * pixel, colour);
    }
    if is_pressed {
        scene.fill([small_disc(at, 6.0 * pixel)], palette::DANGER);
    }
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
