//! Glyphs that egui cannot draw from a font: coloured emoji, and the box for a missing letter.
//!
//! Both are as wide as a missing glyph is in a scene, so a label that was measured there without
//! the system's fonts still fits its place in the window.

use egui::{Color32, ColorImage, GlyphBitmap, RasterizedGlyph, vec2};
use image::RgbaImage;
use image::imageops::{self, FilterType};

use super::fonts::BASELINE_DROP;
use crate::render::scene::{Face, MISSING_GLYPH_SIDE, MISSING_GLYPH_WIDTH, Typeface};

/// A hollow square as tall as a capital, for an em of `em` pixels.
pub fn missing_glyph_box(em: f32) -> RasterizedGlyph {
    let side = (MISSING_GLYPH_SIDE * em).round().max(3.0) as usize;
    let line_width = (side / 12).max(1);
    let hole = line_width..side - line_width;
    let mut image = ColorImage::filled([side, side], Color32::WHITE);
    for y in hole.clone() {
        for x in hole.clone() {
            image[(x, y)] = Color32::TRANSPARENT;
        }
    }
    centred_in_line(image, em, false)
}

/// There is none if `typeface` has no picture of `emoji`.
pub fn emoji(typeface: &Typeface, emoji: &str, em: f32) -> Option<RasterizedGlyph> {
    // This gives premultiplied colours, which can be scaled without dark fringes.
    let large = tiny_skia::Pixmap::decode_png(typeface.picture(emoji, em)?).ok()?;
    let large = RgbaImage::from_raw(large.width(), large.height(), large.take())?;
    let scale = MISSING_GLYPH_WIDTH * em / large.width().max(large.height()) as f32;
    let width = (large.width() as f32 * scale).ceil() as u32;
    let height = (large.height() as f32 * scale).ceil() as u32;
    let small = imageops::resize(&large, width, height, FilterType::Triangle);
    let image = ColorImage::from_rgba_premultiplied([width as usize, height as usize], &small);
    Some(centred_in_line(image, em, true))
}

/// An image that is not coloured takes the colour of the text.
fn centred_in_line(image: ColorImage, em: f32, is_coloured: bool) -> RasterizedGlyph {
    // From the start of the glyph on the baseline, with `y` growing downwards.
    let centre = vec2(MISSING_GLYPH_WIDTH / 2.0, BASELINE_DROP - Face::Regular.middle()) * em;
    let size = vec2(image.width() as f32, image.height() as f32);
    let offset_px = (centre - size / 2.0).round();
    let bitmap = GlyphBitmap { image, offset_px, is_color: is_coloured };
    RasterizedGlyph { bitmap, advance_px: MISSING_GLYPH_WIDTH * em }
}
