//! Scenes on the screen.

mod cached_scene;
mod camera;
mod painting;

pub use cached_scene::{CachedScene, SameArc};
pub use camera::{Camera, Panning, SheetView};
pub use painting::paint;

use egui::{Pos2, Rect, pos2};

use crate::files::import::Bitmap;
use crate::render::draw::{Medium, Style};
use crate::render::scene::{Frame, Spot, Unit};

/// egui's points, from the top left corner of the window.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ScreenPoints;
impl Unit for ScreenPoints {}

pub fn spot(position: Pos2) -> Spot<ScreenPoints> {
    Spot::new(position.x, position.y)
}

pub fn position(spot: Spot<ScreenPoints>) -> Pos2 {
    pos2(spot.x, spot.y)
}

pub fn frame(rect: Rect) -> Frame<ScreenPoints> {
    Frame { min: spot(rect.min), max: spot(rect.max) }
}

pub fn rect(frame: Frame<ScreenPoints>) -> Rect {
    Rect::from_min_max(position(frame.min), position(frame.max))
}

pub fn style(context: &egui::Context) -> Style {
    Style::new(Medium::Screen, super::widgets::language(context))
}

pub fn texture(context: &egui::Context, picture: &Bitmap) -> egui::TextureHandle {
    let image =
        egui::ColorImage::from_rgb([picture.width, picture.height], picture.cells.as_flattened());
    let options = egui::TextureOptions {
        magnification: egui::TextureFilter::Nearest,
        ..egui::TextureOptions::LINEAR
    };
    context.load_texture("picture", image, options)
}
