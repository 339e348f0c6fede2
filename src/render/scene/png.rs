//! A scene as pixels, or as a PNG file of them.
//!
//! `tiny-skia` paints the marks in their order, with smooth edges, and text from its outlines.
//! The picture is transparent wherever the scene paints nothing.

use tiny_skia::{FillRule, LineCap, LineJoin, Mask, Paint, PathBuilder, Pixmap, Stroke, Transform};

use super::{Colour, Frame, Mark, Path, Scene, Unit};

/// The part of `scene` within `frame`, at `scale` pixels to its unit. An empty frame gives none.
pub fn to_png<U: Unit>(scene: &Scene<U>, frame: Frame<U>, scale: f32) -> Option<Vec<u8>> {
    to_pixels(scene, frame, scale)?.encode_png().ok()
}

/// The picture that [`to_png`] stores.
pub fn to_pixels<U: Unit>(scene: &Scene<U>, frame: Frame<U>, scale: f32) -> Option<Pixmap> {
    let size = frame.size() * scale;
    let mut picture = Pixmap::new(size.x.round() as u32, size.y.round() as u32)?;
    let transform = Transform::from_scale(scale, scale).pre_translate(-frame.min.x, -frame.min.y);
    paint_marks(&mut picture, scene, transform, None);
    Some(picture)
}

fn paint_marks<U: Unit>(
    picture: &mut Pixmap,
    scene: &Scene<U>,
    transform: Transform,
    mask: Option<&Mask>,
) {
    let fill = |picture: &mut Pixmap, rings: &[Path<U>], colour| {
        if let Some(path) = skia_path(rings) {
            picture.fill_path(&path, &paint(colour), FillRule::Winding, transform, mask);
        }
    };
    for mark in scene.marks() {
        match mark {
            Mark::Fill { rings, colour } => fill(picture, rings, *colour),
            Mark::Text(label) => fill(picture, &label.outlines(), label.colour),
            Mark::Stroke { paths, width, colour } => {
                let stroke = Stroke {
                    width: *width,
                    line_cap: LineCap::Round,
                    line_join: LineJoin::Round,
                    ..Stroke::default()
                };
                if let Some(path) = skia_path(paths) {
                    picture.stroke_path(&path, &paint(*colour), &stroke, transform, mask);
                }
            }
            Mark::Cropped { frame, scene } => {
                if let Some(mask) = mask_of(*frame, picture, transform) {
                    paint_marks(picture, scene, transform, Some(&mask));
                }
            }
        }
    }
}

/// Lets through only the pixels of `picture` that lie within `frame`.
fn mask_of<U: Unit>(frame: Frame<U>, picture: &Pixmap, transform: Transform) -> Option<Mask> {
    let mut mask = Mask::new(picture.width(), picture.height())?;
    mask.fill_path(&skia_path(&[frame.corners()])?, FillRule::Winding, true, transform);
    Some(mask)
}

/// There is none if there is nothing to paint.
fn skia_path<U: Unit>(paths: &[Path<U>]) -> Option<tiny_skia::Path> {
    let mut builder = PathBuilder::new();
    for path in paths {
        let Some((first, others)) = path.split_first() else { continue };
        builder.move_to(first.x, first.y);
        for spot in others {
            builder.line_to(spot.x, spot.y);
        }
    }
    builder.finish()
}

fn paint(Colour { red, green, blue }: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}
