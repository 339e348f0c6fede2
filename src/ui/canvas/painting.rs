//! Paints a scene with egui, in a bounded amount of memory.
//!
//! Fills and strokes become triangles, and text stays text, so that it is crisp. Only what is in
//! view is cut into triangles, and no finer than a pixel. If there are still too many, the view is
//! painted as one picture. That is slower, but it loses nothing, and its size is the window's.

use std::sync::Arc;

use egui::emath::Rot2;
use egui::epaint::TextShape;
use egui::{
    Align, Align2, Color32, ColorImage, Context, Mesh, Painter, Pos2, Rect, Shape, TextureHandle,
    TextureOptions, pos2,
};

use super::triangles::Triangles;
use super::{ScreenPoints, frame, position, rect};
use crate::render::scene::{Anchor, Frame, Label, Mark, Placement, Scene, Unit, to_pixels};
use crate::ui::{theme, widgets};

/// For the triangles of one scene. With the copies that egui and the graphics driver make, they
/// may take six times as much.
pub const MAX_MESH_BYTES: usize = 6_000_000;
/// How far beyond the view marks are kept, in points: a letter may reach out of its line.
const VIEW_MARGIN: f32 = 32.0;
/// In points. Smaller text is left out.
const MIN_TEXT_SIZE: f32 = 2.0;
const MAX_TEXT_SIZE: f32 = 160.0;

/// For a scene that changes from frame to frame. A [`CachedScene`](super::CachedScene) keeps the
/// work for one that does not.
pub fn paint<U: Unit>(painter: &Painter, scene: &Scene<U>, placement: Placement<U, ScreenPoints>) {
    Layers::new(painter.ctx(), scene, Viewport::new(painter, placement)).paint(painter);
}

/// Where a scene lies on the screen, and which part of the screen shows it.
#[derive(Clone, Copy, PartialEq)]
pub struct Viewport<U> {
    placement: Placement<U, ScreenPoints>,
    visible: Rect,
    pixels_per_point: f32,
}

impl<U: Unit> Viewport<U> {
    pub fn new(painter: &Painter, placement: Placement<U, ScreenPoints>) -> Self {
        let visible = painter.clip_rect().intersect(painter.ctx().viewport_rect());
        Self { placement, visible, pixels_per_point: painter.pixels_per_point() }
    }

    /// The part of the scene that lies under `area` of the screen.
    fn part_under(self, area: Rect) -> Frame<U> {
        self.placement.inverse().frame(frame(area))
    }
}

/// A scene ready to paint, from the bottom up. Each layer shows only within its rectangle.
pub struct Layers(Vec<(Rect, PaintLayer)>);

enum PaintLayer {
    Mesh(Arc<Mesh>),
    /// It is laid out in each frame, because egui may move the glyphs in its texture.
    Text(Label<ScreenPoints>),
    /// It fills the layer's rectangle.
    Picture(TextureHandle),
}

impl Layers {
    pub fn new<U: Unit>(context: &Context, scene: &Scene<U>, viewport: Viewport<U>) -> Self {
        match LayerBuilder::build(scene, viewport) {
            Ok(layers) => Self(layers),
            Err(TooManyTriangles) => Self(Vec::from_iter(picture(context, scene, viewport))),
        }
    }

    pub fn paint(&self, painter: &Painter) {
        for (area, layer) in &self.0 {
            let painter = painter.with_clip_rect(*area);
            match layer {
                PaintLayer::Mesh(mesh) => {
                    painter.add(Shape::Mesh(Arc::clone(mesh)));
                }
                PaintLayer::Text(label) => paint_label(&painter, label),
                PaintLayer::Picture(texture) => {
                    let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
                    painter.image(texture.id(), *area, whole, Color32::WHITE);
                }
            }
        }
    }
}

/// All that is in view as one layer. There is none if the view is empty.
fn picture<U: Unit>(
    context: &Context,
    scene: &Scene<U>,
    viewport: Viewport<U>,
) -> Option<(Rect, PaintLayer)> {
    let area = viewport.visible;
    let max_side = context.input(|input| input.max_texture_side) as f32;
    let pixels_per_point = viewport.pixels_per_point.min(max_side / area.size().max_elem());
    let scale = viewport.placement.scale * pixels_per_point;
    let pixels = to_pixels(scene, viewport.part_under(area), scale)?;
    let size = [pixels.width() as usize, pixels.height() as usize];
    let image = ColorImage::from_rgba_premultiplied(size, pixels.data());
    Some((area, PaintLayer::Picture(context.load_texture("scene", image, TextureOptions::LINEAR))))
}

/// In steps of half a point, or zooming would fill egui's texture with every size on the way.
fn text_size(label: &Label<ScreenPoints>) -> f32 {
    ((label.size * 2.0).round() / 2.0).min(MAX_TEXT_SIZE)
}

fn paint_label(painter: &Painter, label: &Label<ScreenPoints>) {
    let font = theme::font(label.face, text_size(label));
    let colour = theme::colour(label.colour);
    let galley = widgets::galley(painter.ctx(), &label.text, font, colour, f32::INFINITY, 1);
    let across = match label.anchor {
        Anchor::Left => Align::Min,
        Anchor::Centre => Align::Center,
        Anchor::Right => Align::Max,
    };
    let place = Align2([across, Align::Center]).anchor_size(position(label.at), galley.size());
    let pivot = position(label.at);
    let corner = place.min - galley.rect.min.to_vec2();
    let turned_corner = pivot + Rot2::from_angle(label.turn) * (corner - pivot);
    painter.add(TextShape::new(turned_corner, galley, colour).with_angle(label.turn));
}

struct TooManyTriangles;

struct LayerBuilder<U> {
    viewport: Viewport<U>,
    layers: Vec<(Rect, PaintLayer)>,
    /// What the meshes among `layers` take.
    mesh_bytes: usize,
    /// Those of the next layer.
    triangles: Triangles<U>,
}

impl<U: Unit> LayerBuilder<U> {
    fn build(
        scene: &Scene<U>,
        viewport: Viewport<U>,
    ) -> Result<Vec<(Rect, PaintLayer)>, TooManyTriangles> {
        let triangles = Triangles::new(viewport.placement, viewport.pixels_per_point);
        let mut builder = Self { viewport, layers: Vec::new(), mesh_bytes: 0, triangles };
        builder.add_scene(scene, viewport.visible)?;
        Ok(builder.layers)
    }

    fn add_scene(&mut self, scene: &Scene<U>, clip: Rect) -> Result<(), TooManyTriangles> {
        if !clip.is_positive() {
            return Ok(());
        }
        let in_view = self.viewport.part_under(clip.expand(VIEW_MARGIN));
        for mark in scene.marks() {
            if let Mark::Cropped { frame, scene } = mark {
                self.end_mesh(clip);
                let frame = self.viewport.placement.frame(*frame);
                self.add_scene(scene, clip.intersect(rect(frame)))?;
                continue;
            }
            match mark.part_near(in_view) {
                Some(Mark::Fill { rings, colour }) => self.triangles.fill(&rings, colour),
                Some(Mark::Stroke { paths, width, colour }) => {
                    for path in &paths {
                        self.triangles.stroke(path, width, colour);
                        self.check_size()?;
                    }
                }
                Some(Mark::Text(label)) => self.add_label(&label, clip),
                Some(Mark::Cropped { .. }) | None => {}
            }
            self.check_size()?;
        }
        self.end_mesh(clip);
        Ok(())
    }

    fn add_label(&mut self, label: &Label<U>, clip: Rect) {
        // A page brings its own fallbacks, and its preview must show what they will print.
        if !label.spares.is_empty() {
            self.triangles.fill(&label.outlines(), label.colour);
            return;
        }
        let label = label.placed(self.viewport.placement);
        if text_size(&label) >= MIN_TEXT_SIZE {
            self.end_mesh(clip);
            self.layers.push((clip, PaintLayer::Text(label)));
        }
    }

    fn end_mesh(&mut self, clip: Rect) {
        let mesh = self.triangles.take();
        if !mesh.is_empty() {
            self.mesh_bytes += mesh.bytes_used();
            self.layers.push((clip, PaintLayer::Mesh(Arc::new(mesh))));
        }
    }

    fn check_size(&self) -> Result<(), TooManyTriangles> {
        if self.mesh_bytes + self.triangles.bytes_used() > MAX_MESH_BYTES {
            return Err(TooManyTriangles);
        }
        Ok(())
    }
}
