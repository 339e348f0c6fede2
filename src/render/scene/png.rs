//! A scene as a PNG picture.

use tiny_skia::{FillRule, LineCap, LineJoin, Mask, Paint, PathBuilder, Pixmap, Stroke, Transform};

use super::{Colour, Frame, Mark, Path, Scene, Unit};

/// The part of `scene` within `frame`, at `scale` pixels to its unit. An empty frame gives none.
pub fn to_png<U: Unit>(scene: &Scene<U>, frame: Frame<U>, scale: f32) -> Option<Vec<u8>> {
    let size = frame.size() * scale;
    let mut picture = Pixmap::new(size.x.round() as u32, size.y.round() as u32)?;
    let transform = Transform::from_scale(scale, scale).pre_translate(-frame.min.x, -frame.min.y);
    paint_marks(&mut picture, scene, transform, None);
    picture.encode_png().ok()
}

fn paint_marks<U: Unit>(
    picture: &mut Pixmap,
    scene: &Scene<U>,
    transform: Transform,
    mask: Option<&Mask>,
) {
    let fill = |picture: &mut Pixmap, rings: &[Path<U>], colour| {
        if let Some(path) = joined(rings) {
            picture.fill_path(&path, &paint(colour), FillRule::Winding, transform, mask);
        }
    };
    for mark in scene.marks() {
        match mark {
            Mark::Fill { rings, colour } => fill(picture, rings, *colour),
            Mark::Text(label) => fill(picture, &label.outlines(), label.colour),
            Mark::Stroke { paths, width, colour } => {
                let pen = Stroke {
                    width: *width,
                    line_cap: LineCap::Round,
                    line_join: LineJoin::Round,
                    ..Stroke::default()
                };
                if let Some(path) = joined(paths) {
                    picture.stroke_path(&path, &paint(*colour), &pen, transform, mask);
                }
            }
            Mark::Cropped { frame, scene } => {
                let window =
                    Mask::new(picture.width(), picture.height()).zip(joined(&[frame.corners()]));
                if let Some((mut window, edge)) = window {
                    window.fill_path(&edge, FillRule::Winding, true, transform);
                    paint_marks(picture, scene, transform, Some(&window));
                }
            }
        }
    }
}

fn joined<U: Unit>(paths: &[Path<U>]) -> Option<tiny_skia::Path> {
    let mut builder = PathBuilder::new();
    for (index, spot) in paths.iter().flat_map(|path| path.iter().enumerate()) {
        if index == 0 {
            builder.move_to(spot.x, spot.y);
        } else {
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
