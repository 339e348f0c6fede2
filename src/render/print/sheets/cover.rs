//! The cover: a map of the sheets.
//!
//! It shows the whole track on one page, with each sheet's outline and number over it, and says
//! how large the poster will be once it is glued together.

use super::layout::SheetLayout;
use crate::base::language::message;
use crate::render::draw::palette;
use crate::render::print::page_flow::PageFlow;
use crate::render::print::typesetter::{TextStyle, Typesetter};
use crate::render::print::{Page, PrintItem};
use crate::render::scene::{Colour, Placement, Scene, figures};

/// That of the disc with a sheet's number.
const MAX_RADIUS: f32 = 6.0;

/// `drawing` is the one that the sheets are cut from.
pub fn pages(
    item: &PrintItem,
    layout: &SheetLayout,
    drawing: &Scene,
    typesetter: Typesetter,
) -> Vec<Page> {
    let mut flow = PageFlow::upright(typesetter, item.subject.track().title());
    let extent = layout.extent();
    let centimetres = |squares: f32| (squares * (layout.grid.square / 10.0)).round() as u32;
    flow.paragraph(&message!(
        "page-cover",
        pages = layout.pages.len(),
        width = centimetres(extent.size().x),
        height = centimetres(extent.size().y)
    ));

    let placement = Placement::fitting(extent, flow.room.grown(-0.5));
    flow.scene.append(drawing.placed(placement));
    for (&position, number) in layout.pages.iter().zip(1_u32..) {
        let sheet = placement.frame(layout.window(position));
        let radius = (sheet.size().x.min(sheet.size().y) / 4.0).min(MAX_RADIUS);
        let disc = figures::circle(sheet.centre(), radius);
        let style = TextStyle::TITLE.scaled(radius / TextStyle::TITLE.size);
        flow.scene.stroke([figures::closed(sheet.corners())], 0.35, palette::ACCENT);
        flow.scene.outlined(disc, Colour::WHITE, (0.3, palette::ACCENT));
        flow.scene.text(typesetter.centred(&number.into(), sheet.centre(), style));
    }
    flow.into_pages()
}
