//! What the signs on a printed sheet mean.

use super::{Style, gates, palette, sheet, token_badge};
use crate::base::geometry::{Bounds, GridPoint, Point, Polygon, Segment};
use crate::base::language::{Message, message};
use crate::engine::rules::Rules;
use crate::engine::track::{CheckpointOrder, Course, Gate, Start, TokenKind};
use crate::render::scene::{Frame, Scene, Spot, figures};

/// Only the signs that the course has. Each fits a square of side 1.4 around the origin.
pub fn legend(course: &Course, rules: &Rules, style: Style) -> Vec<(Scene, Message)> {
    let track = course.track();
    let mut entries = Vec::new();
    let mut add = |is_shown: bool, meaning: Message, draw: &dyn Fn(&mut Scene)| {
        let mut scene = Scene::default();
        if is_shown {
            draw(&mut scene);
            entries.push((
                scene.cropped(Frame::centred(Spot::default(), Spot::new(1.4, 1.4))),
                meaning,
            ));
        }
    };
    let place = Start { line: None, places: vec![GridPoint::default()] };
    add(!track.start.places.is_empty(), message!("legend-place"), &|scene| {
        scene.append(gates::start(&place, false));
    });
    let line = Segment::new(Point::new(0, -60), Point::new(0, 60));
    let finish = if track.is_circuit() {
        message!("legend-start-finish")
    } else {
        message!("legend-finish")
    };
    add(course.finish().is_some(), finish, &|scene| gates::chequered_line(scene, line));
    let order = match track.checkpoint_order {
        CheckpointOrder::Listed => message!("legend-checkpoints"),
        CheckpointOrder::Any => message!("legend-checkpoints-any"),
    };
    let numbered = Gate::Line(Segment::new(Point::new(0, 65), Point::new(0, 200)));
    add(!track.checkpoints.is_empty(), order, &|scene| {
        gates::checkpoint(scene, &numbered, &style.language.say(&1.into()));
    });
    let patch = Polygon::from(Bounds::between(Point::new(-60, -45), Point::new(60, 45))).into();
    add(rules.slicks && !course.outline().slicks.is_empty(), message!("legend-slick"), &|scene| {
        sheet::slippery(scene, &patch, palette::SLICK, palette::SLICK_INK);
    });
    add(!sheet::close_calls(course).is_empty(), message!("legend-dot"), &|scene| {
        scene.fill([figures::circle(Spot::default(), sheet::DOT_RADIUS)], palette::INK);
    });
    for kind in TokenKind::ALL {
        let is_alike = |other| std::mem::discriminant(&other) == std::mem::discriminant(&kind);
        let meaning =
            if let TokenKind::Money(_) = kind { message!("legend-money") } else { kind.name() };
        add(track.tokens.iter().any(|token| is_alike(token.kind)), meaning, &|scene| {
            scene.append(token_badge(kind, Spot::default()));
        });
    }
    entries
}
