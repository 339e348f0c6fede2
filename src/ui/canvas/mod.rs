//! Scenes on the screen.
//!
//! [`paint`] shows any scene, and a [`CachedScene`] keeps the work for one that seldom changes.
//! A [`Camera`] lets the user move about a sheet. The screen is one more unit, [`ScreenPoints`],
//! so the same placements that lay a track on a page lay it in the window.

mod axes;
mod cached_scene;
mod camera;
mod camera_view;
mod painting;
mod pen;
#[cfg(test)]
mod tests;
mod triangles;

pub use axes::with_room_for_axes;
pub use cached_scene::{CachedScene, SameArc};
pub use camera::{Camera, Panning, SheetView};
pub use painting::{paint, scene_texture};
pub use pen::Pen;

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

/// How scenes are drawn for this window.
pub fn style(context: &egui::Context) -> Style {
    let is_dark = context.theme() == egui::Theme::Dark;
    Style { is_dark, ..Style::new(Medium::Screen, super::widgets::language(context)) }
}

/// Paints a picture in `place`, turned clockwise about its middle.
pub fn paint_turned(
    painter: &egui::Painter,
    texture: &egui::TextureHandle,
    place: Rect,
    degrees: f32,
    opacity: f32,
) {
    let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
    let mut mesh = egui::Mesh::with_texture(texture.id());
    mesh.add_rect_with_uv(place, whole, egui::Color32::WHITE.gamma_multiply(opacity));
    mesh.rotate(egui::emath::Rot2::from_angle(degrees.to_radians()), place.center());
    painter.add(mesh);
}

/// Its pixels stay sharp squares when it is enlarged, which helps in tracing.
pub fn texture(context: &egui::Context, picture: &Bitmap) -> egui::TextureHandle {
    let image =
        egui::ColorImage::from_rgb([picture.width, picture.height], picture.cells.as_flattened());
    let options = egui::TextureOptions {
        magnification: egui::TextureFilter::Nearest,
        ..egui::TextureOptions::LINEAR
    };
    context.load_texture("picture", image, options)
}
