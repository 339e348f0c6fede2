//! Marks for putting a poster together. A page is cut along its left and top edges, and glued onto
//! the strips along the right and the bottom of its neighbours.

use super::tiling::{OVERLAP, Tile, Tiling};
use crate::base::language::message;
use crate::render::draw::{Icon, palette};
use crate::render::print::typesetter::{Type, Typesetter};
use crate::render::scene::{Colour, Face, Frame, Label, Millimetres, Scene, Spot, figures};

const CROSS: f32 = 2.0;

pub fn mark(scene: &mut Scene<Millimetres>, tiling: &Tiling, tile: Tile, setter: Typesetter) {
    let area = tiling.ruling.area;
    let strip = OVERLAP as f32 * tiling.ruling.square;
    let own = Frame { max: area.max - Spot::new(strip, strip), ..area };
    let upright = |x: f32| [Spot::new(x, area.min.y), Spot::new(x, area.max.y)];
    let level = |y: f32| [Spot::new(area.min.x, y), Spot::new(area.max.x, y)];
    for ((across, down), [from, to], arrow) in [
        ((-1, 0), upright(own.min.x), Icon::Left),
        ((0, -1), level(own.min.y), Icon::Up),
        ((1, 0), upright(own.max.x), Icon::Right),
        ((0, 1), level(own.max.y), Icon::Down),
    ] {
        let Some(neighbour) = tiling.neighbour(tile, across, down) else { continue };
        let (is_cut, along) = (across + down < 0, (to - from).normalised());
        if is_cut {
            scene.stroke([vec![from - along * 2.0, to + along * 1.5]], 0.2, palette::INK);
            let outside = Spot::new(across as f32, down as f32) * 1.3;
            scene.text(Label::centred(
                Icon::Scissors.character(),
                from.towards(to, 0.5) + along * 14.0 + outside,
                2.6,
                Face::Icons,
                palette::INK,
            ));
        } else {
            scene.stroke(figures::dashes(&[from, to], 1.5), 0.2, palette::INK);
        }
        for at in [0.12, 0.88].map(|share| from.towards(to, share)) {
            let arms =
                [Spot::new(CROSS, 0.0), Spot::new(0.0, CROSS)].map(|arm| vec![at - arm, at + arm]);
            scene.stroke(
                arms.into_iter().chain([figures::closed(figures::circle(at, CROSS * 0.6))]),
                0.15,
                palette::INK,
            );
        }
        // It is cut off or glued over, and so hides nothing of the poster.
        let aside = if is_cut { 1.7 } else { (strip / 2.0).max(1.7) };
        let at = from.towards(to, 0.5) + Spot::new(across as f32, down as f32) * aside;
        if across == 0 {
            let label = setter.centred(
                &message!("page-neighbour", page = neighbour),
                at,
                Type::BODY.times(0.8),
            );
            let width = label.width();
            scene.fill(
                [figures::pill(Frame::centred(
                    at - Spot::new(1.5, 0.0),
                    Spot::new(width + 6.0, 3.0),
                ))],
                Colour::WHITE,
            );
            scene.text(arrow.solid(at - Spot::new(width / 2.0 + 2.0, 0.0), 2.8, palette::INK));
            scene.text(label);
        } else {
            scene.fill([Frame::centred(at, Spot::new(3.0, 7.5)).corners()], Colour::WHITE);
            scene.text(arrow.solid(at - Spot::new(0.0, 1.8), 2.8, palette::INK));
            scene.text(setter.centred(
                &neighbour.into(),
                at + Spot::new(0.0, 1.8),
                Type::HEADING.times(0.65),
            ));
        }
    }
}
