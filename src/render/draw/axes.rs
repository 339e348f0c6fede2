//! The numbered axes of a sheet, which meet at (0, 0) in its bottom left corner.
//!
//! The numbers lie on two bands of paper, just outside the axes. Where an axis is out of view, as on
//! a page of a poster or a zoomed screen, its band keeps to the edge of what is shown.

use super::{Medium, Style, palette};
use crate::engine::track::SheetSize;
use crate::render::scene::{Anchor, Colour, Face, Frame, Label, Scene, Spot, figures};

/// The room that the numbers take, on the left and below, in ems.
pub const AXES_ROOM: Spot = Spot::new(2.1, 1.5);
/// Numbers of two digits stand at least so many ems apart.
const MIN_SPACING: f32 = 1.7;

/// For the part of the sheet within `window`. The numbers have the size of the style's notes.
pub fn axes(sheet: SheetSize, window: Frame, style: Style) -> Scene {
    let em = style.note_size;
    let far_corner: Spot = Spot::new(sheet.width as f32, sheet.height as f32);
    let corner = Spot::new(window.min.x.max(0.0), window.max.y.min(far_corner.y));
    let right = window.max.x.min(far_corner.x);
    let top = window.min.y.max(0.0);
    let mut scene = Scene::default();
    if right < corner.x || corner.y < top {
        return scene;
    }

    let outside = corner + Spot::new(-AXES_ROOM.x, AXES_ROOM.y) * em;
    let paper = if style.medium == Medium::Screen { palette::PAPER } else { Colour::WHITE };
    let beside =
        Frame { min: Spot::new(outside.x, top - 0.6 * em), max: Spot::new(corner.x, outside.y) };
    let below =
        Frame { min: Spot::new(outside.x, corner.y), max: Spot::new(right + 0.7 * em, outside.y) };
    scene.fill([beside.corners(), below.corners()], paper);

    let digits = sheet.width.max(sheet.height).to_string().len().max(2) as f32;
    let leaves_room = |&step: &u32| step as f32 > MIN_SPACING * em * digits / 2.0;
    let step = [1, 2, 5, 10, 20, 50].into_iter().find(leaves_room).unwrap_or(100);
    let numbers = |from: f32, to: f32| {
        (from.ceil() as u32..=to as u32).filter(move |it| it.is_multiple_of(step))
    };
    let label = |number: u32, at| {
        Label::centred(style.language.say(&number.into()), at, em, Face::Regular, palette::INK)
    };
    let mut lines = Vec::new();
    for x in numbers(corner.x, right) {
        let on_axis = Spot::new(x as f32, corner.y);
        lines.push(vec![on_axis, on_axis + Spot::new(0.0, 0.25 * em)]);
        scene.text(label(x, on_axis + Spot::new(0.0, 0.9 * em)));
    }
    for north in numbers(far_corner.y - corner.y, far_corner.y - top) {
        let on_axis = Spot::new(corner.x, far_corner.y - north as f32);
        lines.push(vec![on_axis, on_axis - Spot::new(0.25 * em, 0.0)]);
        scene.text(Label {
            anchor: Anchor::Right,
            ..label(north, on_axis - Spot::new(0.4 * em, 0.0))
        });
    }

    let mut add_axis = |end: Spot| {
        lines.push(vec![corner, end]);
        lines.push(figures::arrowhead(end, end - corner, 0.4 * em));
    };
    if window.max.y >= far_corner.y {
        add_axis(Spot::new(right + 0.6 * em, corner.y));
    }
    if window.min.x <= 0.0 {
        add_axis(Spot::new(corner.x, top - 0.6 * em));
    }
    scene.stroke(lines, 0.09 * em, palette::INK);
    scene
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::language::Language;

    /// Each number of an axis, with the place on the sheet that it stands beside.
    type Numbers = Vec<(String, f32)>;

    fn numbers(window: Frame) -> (Numbers, Numbers) {
        let style = Style { note_size: 1.0, ..Style::new(Medium::Paper, Language::default()) };
        let scene = axes(SheetSize { width: 5, height: 3 }, window, style);
        let (upwards, along): (Vec<_>, Vec<_>) =
            scene.labels().into_iter().partition(|label| label.anchor == Anchor::Right);
        assert!(
            along.iter().all(|label| (0.0..1.0).contains(&(label.at.y - window.max.y.min(3.0))))
        );
        let along = along.iter().map(|label| (label.text.clone(), label.at.x)).collect();
        (along, upwards.iter().map(|label| (label.text.clone(), label.at.y)).collect())
    }

    #[test]
    fn the_numbers_lie_on_the_axes_or_else_on_the_edge_of_the_window() {
        let at = |text: &str, place| (text.to_owned(), place);
        let beyond_the_sheet = Frame::new(Spot::new(-2.0, -2.0), Spot::new(9.0, 9.0));
        let along = vec![at("0", 0.0), at("2", 2.0), at("4", 4.0)];
        assert_eq!(numbers(beyond_the_sheet), (along, vec![at("0", 3.0), at("2", 1.0)]));
        let within_it = Frame::new(Spot::new(2.5, 0.5), Spot::new(2.0, 2.0));
        assert_eq!(numbers(within_it), (vec![at("4", 4.0)], vec![at("2", 1.0)]));
    }
}
