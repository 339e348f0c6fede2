//! What the editor lays over the sheet. `hair` is the length of one point of the screen, so that
//! these marks keep their size at any zoom.

use super::{Icon, palette, token_badge};
use crate::base::geometry::Point;
use crate::engine::track::{Shape, ShapeKind, Token};
use crate::render::scene::{Colour, Face, Frame, Label, Scene, Spot, figures};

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

/// Points that can be dragged. The `chosen` one is filled in.
pub fn handles(points: &[Point], chosen: Option<usize>, hair: f32) -> Scene {
    let mut scene = Scene::default();
    let discs = |radius: f32| {
        points.iter().map(move |&point| figures::regular(point.into(), radius * hair, 12, 0.0))
    };
    scene.fill(discs(5.4), palette::ACCENT);
    scene.fill(
        discs(3.6).enumerate().filter(|&(index, _)| chosen != Some(index)).map(|(_, disc)| disc),
        Colour::WHITE,
    );
    scene
}

/// Places at which a point can be added.
pub fn pluses(points: impl IntoIterator<Item = Point>, hair: f32) -> Scene {
    let mut scene = Scene::default();
    for at in points.into_iter().map(Spot::from) {
        scene.fill(
            [figures::regular(at, 5.5 * hair, 12, 0.0)],
            palette::ACCENT.towards(Colour::WHITE, 0.8),
        );
        let arms = [Spot::new(3.0 * hair, 0.0), Spot::new(0.0, 3.0 * hair)];
        scene.stroke(arms.map(|arm| vec![at - arm, at + arm]), 1.2 * hair, palette::ACCENT);
    }
    scene
}

/// The box around a selection, with corners that scale it and a knob that turns it.
pub fn selection_frame(frame: Frame, knob: Point, hair: f32) -> Scene {
    let mut scene = Scene::default();
    scene.stroke(
        [figures::closed(frame.corners())],
        hair,
        palette::ACCENT.towards(Colour::WHITE, 0.4),
    );
    for corner in frame.corners() {
        scene.outlined(
            Frame::centred(corner, Spot::new(8.0, 8.0) * hair).corners(),
            Colour::WHITE,
            (1.5 * hair, palette::ACCENT),
        );
    }
    scene.fill([figures::circle(knob.into(), 9.0 * hair)], palette::ACCENT);
    scene.text(Label::centred(
        Icon::Again.character(),
        knob.into(),
        12.0 * hair,
        Face::Icons,
        Colour::WHITE,
    ));
    scene
}

/// Where the pages of a poster would meet.
pub fn page_borders(pages: &[Frame]) -> Scene {
    let mut scene = Scene::default();
    let borders =
        pages.iter().flat_map(|page| figures::dashes(&figures::closed(page.corners()), 0.5));
    scene.stroke(borders, 0.08, palette::CAUTION);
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
