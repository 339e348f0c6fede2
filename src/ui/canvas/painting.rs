//! Turns a scene into egui's meshes and text.

use std::sync::Arc;

use egui::epaint::{TessellationOptions, Tessellator};
use egui::{Align, Align2, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke};
use lyon_tessellation::path::Path as Outline;
use lyon_tessellation::{
    BuffersBuilder, FillOptions, FillTessellator, FillVertex, VertexBuffers, math,
};

use super::{ScreenPoints, position, rect};
use crate::render::scene::{Anchor, Label, Mark, Path, Placement, Scene, Unit};
use crate::ui::{theme, widgets};

/// A scene ready to paint. Text is kept apart, because egui may move its glyphs between frames.
pub struct Layers(Vec<(Rect, Layer)>);

enum Layer {
    Mesh(Arc<Mesh>),
    Text(Label<ScreenPoints>),
}

/// For a scene that changes from frame to frame. [`super::CachedScene`] keeps the work for one that does not.
pub fn paint<U: Unit>(painter: &Painter, scene: &Scene<U>, placement: Placement<U, ScreenPoints>) {
    Layers::new(&scene.placed(placement), painter.pixels_per_point()).paint(painter);
}

impl Layers {
    pub fn new(scene: &Scene<ScreenPoints>, pixels_per_point: f32) -> Self {
        let tessellator =
            Tessellator::new(pixels_per_point, TessellationOptions::default(), [1, 1], Vec::new());
        let mut builder = Builder {
            tessellator,
            pixel: 1.0 / pixels_per_point,
            mesh: Mesh::default(),
            layers: Vec::new(),
        };
        builder.scene(scene, Rect::EVERYTHING);
        Self(builder.layers)
    }

    pub fn paint(&self, painter: &Painter) {
        for (clip, layer) in &self.0 {
            let painter = painter.with_clip_rect(*clip);
            match layer {
                Layer::Mesh(mesh) => _ = painter.add(Shape::Mesh(Arc::clone(mesh))),
                Layer::Text(label) => paint_text(&painter, label),
            }
        }
    }
}

fn paint_text(painter: &Painter, label: &Label<ScreenPoints>) {
    // In steps, or zooming would fill the font atlas with every size on the way.
    let size = ((label.size * 2.0).round() / 2.0).min(160.0);
    if size < 2.0 {
        return;
    }
    let colour = theme::colour(label.colour);
    let galley = widgets::galley(
        painter.ctx(),
        &label.text,
        theme::font(label.face, size),
        colour,
        f32::INFINITY,
        1,
    );
    let across = match label.anchor {
        Anchor::Left => Align::Min,
        Anchor::Centre => Align::Center,
        Anchor::Right => Align::Max,
    };
    widgets::paint_text(
        painter,
        Align2([across, Align::Center]).anchor_size(position(label.at), galley.size()).min,
        galley,
    );
}

struct Builder {
    tessellator: Tessellator,
    /// The size of a pixel, in points.
    pixel: f32,
    mesh: Mesh,
    layers: Vec<(Rect, Layer)>,
}

impl Builder {
    fn scene(&mut self, scene: &Scene<ScreenPoints>, clip: Rect) {
        for mark in scene.marks() {
            match mark {
                Mark::Fill { rings, colour } => self.fill(rings, theme::colour(*colour)),
                Mark::Stroke { paths, width, colour } => {
                    for path in paths {
                        self.stroke(
                            &self.thinned(path),
                            Stroke::new(*width, theme::colour(*colour)),
                        );
                    }
                }
                // egui has none of the spare fonts.
                Mark::Text(label) if !label.spares.is_empty() => {
                    self.fill(&label.outlines(), theme::colour(label.colour));
                }
                Mark::Text(label) => {
                    self.flush(clip);
                    self.layers.push((clip, Layer::Text(label.clone())));
                }
                Mark::Cropped { frame, scene } => {
                    self.flush(clip);
                    self.scene(scene, clip.intersect(rect(*frame)));
                }
            }
        }
        self.flush(clip);
    }

    fn flush(&mut self, clip: Rect) {
        if !self.mesh.is_empty() {
            self.layers.push((clip, Layer::Mesh(Arc::new(std::mem::take(&mut self.mesh)))));
        }
    }

    fn add(&mut self, shape: Shape) {
        self.tessellator.tessellate_shape(shape, &mut self.mesh);
    }

    /// egui fills only convex figures, so lyon cuts the rest into triangles.
    fn fill(&mut self, rings: &[Path<ScreenPoints>], colour: Color32) {
        let rings: Vec<Vec<Pos2>> =
            rings.iter().map(|ring| self.thinned(ring)).filter(|ring| ring.len() > 2).collect();
        let first_turn = rings.first().and_then(|ring| turn(ring));
        if first_turn.is_some() && rings.iter().all(|ring| turn(ring) == first_turn) {
            return rings
                .into_iter()
                .for_each(|ring| self.add(Shape::convex_polygon(ring, colour, Stroke::NONE)));
        }
        let mut outline = Outline::builder();
        for ring in &rings {
            let points: Vec<_> = ring.iter().map(|point| math::point(point.x, point.y)).collect();
            outline.add_polygon(lyon_tessellation::path::Polygon { points: &points, closed: true });
        }
        let mut triangles = VertexBuffers::<Pos2, u32>::new();
        let mut collector = BuffersBuilder::new(&mut triangles, |vertex: FillVertex| {
            vertex.position().to_array().into()
        });
        // What lyon cannot cut up is left unfilled.
        _ = FillTessellator::new().tessellate_path(
            &outline.build(),
            &FillOptions::non_zero(),
            &mut collector,
        );
        let first = self.mesh.vertices.len() as u32;
        self.mesh.indices.extend(triangles.indices.iter().map(|index| first + index));
        for vertex in triangles.vertices {
            self.mesh.colored_vertex(vertex, colour);
        }
        // Triangles have hard edges, which a hairline softens.
        for mut ring in rings {
            ring.push(ring[0]);
            self.stroke(&ring, Stroke::new(0.6 * self.pixel, colour));
        }
    }

    /// egui's corners are mitred without limit, so a line is cut at sharp ones and given round ends.
    fn stroke(&mut self, points: &[Pos2], stroke: Stroke) {
        let is_sharp = |&index: &usize| {
            let [into, out] =
                [index - 1, index].map(|from| (points[from + 1] - points[from]).normalized());
            into.dot(out) < 0.6
        };
        let last = points.len() - 1;
        let cuts: Vec<usize> =
            [0].into_iter().chain((1..last).filter(is_sharp)).chain([last]).collect();
        if stroke.width > 1.5 * self.pixel {
            for &cut in &cuts {
                self.add(Shape::circle_filled(points[cut], stroke.width / 2.0, stroke.color));
            }
        }
        match *points {
            // As a segment, a line of the grid is set on whole pixels, and stays crisp.
            [from, to] if stroke.width <= 1.5 * self.pixel => {
                self.add(Shape::line_segment([from, to], stroke));
            }
            _ => cuts
                .windows(2)
                .for_each(|ends| self.add(Shape::line(points[ends[0]..=ends[1]].to_vec(), stroke))),
        }
    }

    /// Without points that crowd within a pixel. Their turns would show as spikes.
    fn thinned(&self, path: &Path<ScreenPoints>) -> Vec<Pos2> {
        let mut points: Vec<Pos2> = path.iter().copied().map(position).collect();
        points.dedup_by(|next, kept| next.distance(*kept) < 0.8 * self.pixel);
        if let (Some(last), Some(&end)) = (points.last_mut(), path.last()) {
            *last = position(end);
        }
        points
    }
}

/// Whether a ring turns clockwise at every corner, or at none. A ring that does both has no answer.
fn turn(ring: &[Pos2]) -> Option<bool> {
    let corner = |index: usize| ring[index % ring.len()];
    let mut turns = (0..ring.len()).map(|index| {
        let (into, out) =
            (corner(index + 1) - corner(index), corner(index + 2) - corner(index + 1));
        into.x * out.y > into.y * out.x
    });
    let first = turns.next()?;
    turns.all(|turn| turn == first).then_some(first)
}
