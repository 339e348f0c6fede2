//! What the symbols on a printed sheet mean.
//!
//! Each symbol is drawn by the code that draws it on the sheet, and then cropped to a small square.
//! So the legend cannot come to differ from the sheet.

use std::mem::discriminant;

use super::{Style, gates, palette, sheet, token_badge};
use crate::base::geometry::{Bounds, Point, Polygon, Segment};
use crate::base::language::{Message, message};
use crate::engine::rules::Rules;
use crate::engine::track::{CheckpointOrder, Course, Gate, TokenKind};
use crate::render::scene::{Frame, Scene, Spot, figures};

/// The side of the square around the origin that each symbol fits.
pub const LEGEND_SYMBOL_SIZE: f32 = 1.4;

/// Each symbol that the course has, with its meaning.
pub fn legend(course: &Course, rules: &Rules, style: Style) -> Vec<(Scene, Message)> {
    let track = course.track();
    let mut entries = Vec::new();
    if !track.start.places.is_empty() {
        entries.push((start_place(), message!("legend-place")));
    }
    if course.finish().is_some() {
        let meaning = if track.is_circuit() {
            message!("legend-start-finish")
        } else {
            message!("legend-finish")
        };
        entries.push((finish_line(), meaning));
    }
    if !track.checkpoints.is_empty() {
        let meaning = match track.checkpoint_order {
            CheckpointOrder::Listed => message!("legend-checkpoints"),
            CheckpointOrder::Any => message!("legend-checkpoints-any"),
        };
        entries.push((checkpoint(style), meaning));
    }
    if rules.slicks && !course.outline().slicks.is_empty() {
        entries.push((slick(), message!("legend-slick")));
    }
    if !sheet::points_near_walls(course).is_empty() {
        entries.push((dot(), message!("legend-dot")));
    }
    for kind in TokenKind::ALL {
        // One entry stands for money of any amount.
        if track.tokens.iter().any(|token| discriminant(&token.kind) == discriminant(&kind)) {
            let meaning = match kind {
                TokenKind::Money(_) => message!("legend-money"),
                _ => kind.name(),
            };
            entries.push((token_badge(kind, Spot::default()), meaning));
        }
    }
    let square = Frame::centred(Spot::default(), Spot::new(LEGEND_SYMBOL_SIZE, LEGEND_SYMBOL_SIZE));
    entries.into_iter().map(|(symbol, meaning)| (symbol.cropped(square), meaning)).collect()
}

fn start_place() -> Scene {
    let mut scene = Scene::default();
    gates::start_place(&mut scene, Spot::default());
    scene
}

fn finish_line() -> Scene {
    let mut scene = Scene::default();
    gates::chequered_line(&mut scene, Segment::new(Point::new(0, -60), Point::new(0, 60)));
    scene
}

fn checkpoint(style: Style) -> Scene {
    let mut scene = Scene::default();
    // A number stands a little beyond the end of its line. For this line, that is the origin.
    let gate = Gate::Line(Segment::new(Point::new(0, 65), Point::new(0, 200)));
    gates::checkpoint(&mut scene, &gate, &style.language.say(&1.into()));
    scene
}

fn slick() -> Scene {
    let mut scene = Scene::default();
    let patch = Polygon::from(Bounds::between(Point::new(-60, -45), Point::new(60, 45)));
    sheet::hatched_patch(&mut scene, &patch.into(), palette::SLICK, palette::SLICK_INK);
    scene
}

fn dot() -> Scene {
    let mut scene = Scene::default();
    scene.fill([figures::circle(Spot::default(), sheet::DOT_RADIUS)], palette::INK);
    scene
}
