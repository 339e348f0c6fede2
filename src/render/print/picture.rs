//! A whole sheet as one picture.

use super::{Printable, SquareSize};
use crate::base::language::{Language, Message, message};
use crate::render::draw::{Medium, Style};
use crate::render::scene::{self, Frame, Placement, Spot};

const PIXELS_PER_SQUARE: f32 = 32.0;
/// Larger sheets get fewer pixels to a square.
const LONGEST_SIDE: f32 = 6000.0;

/// With squares of the usual size.
pub fn to_svg(subject: &Printable, language: Language) -> String {
    let track = subject.course().track();
    let sheet = Frame::from(track.size.bounds());
    let placement = Placement::pinning(Spot::default(), Spot::default(), SquareSize::DEFAULT);
    let scene = subject.draw(sheet, Style::new(Medium::Screen, language)).placed(placement);
    scene::to_svg(&scene, placement.frame(sheet), &language.say(&track.title()))
}

pub fn to_png(subject: &Printable, language: Language) -> Result<Vec<u8>, Message> {
    let sheet = Frame::from(subject.course().track().size.bounds());
    let scale = PIXELS_PER_SQUARE.min((LONGEST_SIDE / sheet.size().x.max(sheet.size().y)).floor());
    scene::to_png(&subject.draw(sheet, Style::new(Medium::Screen, language)), sheet, scale)
        .ok_or(message!("print-export-failed"))
}
