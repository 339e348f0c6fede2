//! A whole sheet as one picture, in SVG or PNG.
//!
//! A picture is for showing and not for playing on. So it is drawn in a style for the screen,
//! and no margins, title or legend.

use super::{Printable, SquareSize};
use crate::base::language::{Message, message};
use crate::render::draw::Style;
use crate::render::scene::{self, Frame, Placement, Spot, Typeface};

const PIXELS_PER_SQUARE: f32 = 32.0;
/// In pixels. A sheet that would be larger gets fewer of them to a square.
const MAX_SIDE: f32 = 6000.0;

/// With squares of the usual size.
pub fn to_svg(subject: &Printable, style: Style, fallback_fonts: &[Typeface]) -> String {
    let sheet = Frame::from(subject.track().size.bounds());
    let placement = Placement::pinning(Spot::default(), Spot::default(), SquareSize::DEFAULT);
    let drawing = subject.draw(sheet, style, fallback_fonts);
    let title = style.language.say(&subject.track().title());
    scene::to_svg(&drawing.placed(placement), placement.frame(sheet), &title)
}

pub fn to_png(
    subject: &Printable,
    style: Style,
    fallback_fonts: &[Typeface],
) -> Result<Vec<u8>, Message> {
    let sheet = Frame::from(subject.track().size.bounds());
    let longer_side = sheet.size().x.max(sheet.size().y);
    let scale = PIXELS_PER_SQUARE.min((MAX_SIDE / longer_side).floor());
    let drawing = subject.draw(sheet, style, fallback_fonts);
    scene::to_png(&drawing, sheet, scale).ok_or(message!("print-export-failed"))
}
