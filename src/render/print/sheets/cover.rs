//! A map of the sheets.

use super::tiling::Tiling;
use crate::base::language::message;
use crate::render::draw::palette;
use crate::render::print::form::Form;
use crate::render::print::typesetter::{Type, Typesetter};
use crate::render::print::{Page, PrintItem};
use crate::render::scene::{Colour, Placement, Scene, figures};

/// `whole` is the drawing that the sheets are cut from.
pub fn page(entry: &PrintItem, tiling: &Tiling, whole: &Scene, setter: Typesetter) -> Vec<Page> {
    let mut form = Form::new(setter, entry.subject.course().track().title());
    let size = tiling.extent().size() * (tiling.ruling.square / 10.0);
    let centimetres = |length: f32| length.round() as u32;
    form.paragraph(&message!(
        "page-cover",
        pages = tiling.tiles.len(),
        width = centimetres(size.x),
        height = centimetres(size.y)
    ));
    let placement = Placement::fitting(tiling.extent(), form.room.grown(-0.5));
    form.scene.append(whole.placed(placement));
    for (&tile, number) in tiling.tiles.iter().zip(1_u32..) {
        let page = placement.frame(tiling.window(tile).0);
        let radius = (page.size().x.min(page.size().y) / 4.0).min(6.0);
        form.scene.stroke([figures::closed(page.corners())], 0.35, palette::ACCENT);
        form.scene.outlined(
            figures::circle(page.centre(), radius),
            Colour::WHITE,
            (0.3, palette::ACCENT),
        );
        form.scene.text(setter.centred(
            &number.into(),
            page.centre(),
            Type::TITLE.times(radius / 6.5),
        ));
    }
    form.pages()
}
