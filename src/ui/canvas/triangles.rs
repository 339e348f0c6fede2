//! Cuts fills and strokes into triangles with soft edges.
//!
//! egui does most of it, but it fills only convex figures, and its corners are never round. So
//! `lyon` fills the other figures, and a stroke is drawn in parts with a dot at each sharp corner.
//! Points that crowd within a pixel are dropped first, so detail that cannot be seen costs nothing.

use egui::epaint::{TessellationOptions, Tessellator};
use egui::{Color32, Mesh, Pos2, Shape, Stroke};
use lyon_tessellation::path::{self, Polygon};
use lyon_tessellation::{
    BuffersBuilder, FillOptions, FillTessellator, FillVertex, VertexBuffers, math,
};

use super::{ScreenPoints, position};
use crate::render::scene::{Colour, Path, Placement, Unit};
use crate::ui::theme;

// These three are in pixels.
const MIN_POINT_SPACING: f32 = 0.8;
/// A line no wider than this needs no round ends.
const MAX_HAIRLINE_WIDTH: f32 = 1.5;
const SOFT_EDGE_WIDTH: f32 = 0.6;

/// A line that turns by more than the angle of this cosine, 53°, has a sharp corner.
const SHARP_TURN_COSINE: f32 = 0.6;

/// A growing mesh on the screen, of marks that are measured in `U`.
pub struct Triangles<U> {
    placement: Placement<U, ScreenPoints>,
    /// The size of a pixel, in points.
    pixel: f32,
    tessellator: Tessellator,
    mesh: Mesh,
}

impl<U: Unit> Triangles<U> {
    pub fn new(placement: Placement<U, ScreenPoints>, pixels_per_point: f32) -> Self {
        let options = TessellationOptions::default();
        let tessellator = Tessellator::new(pixels_per_point, options, [1, 1], Vec::new());
        Self { placement, pixel: 1.0 / pixels_per_point, tessellator, mesh: Mesh::default() }
    }

    pub fn bytes_used(&self) -> usize {
        self.mesh.bytes_used()
    }

    /// The mesh so far. A new one begins.
    pub fn take(&mut self) -> Mesh {
        std::mem::take(&mut self.mesh)
    }

    pub fn fill(&mut self, rings: &[Path<U>], colour: Colour) {
        let colour = theme::colour(colour);
        let mut rings: Vec<Vec<Pos2>> = rings.iter().map(|ring| self.on_screen(ring)).collect();
        rings.retain(|ring| ring.len() > 2);
        if are_convex_without_holes(&rings) {
            for ring in rings {
                self.add(Shape::convex_polygon(ring, colour, Stroke::NONE));
            }
            return;
        }
        self.fill_any_figure(&rings, colour);
        // lyon's triangles have hard edges, which a hairline softens.
        for mut ring in rings {
            ring.push(ring[0]);
            self.add_line(&ring, Stroke::new(SOFT_EDGE_WIDTH * self.pixel, colour));
        }
    }

    pub fn stroke(&mut self, path: &Path<U>, width: f32, colour: Colour) {
        let stroke = Stroke::new(width * self.placement.scale, theme::colour(colour));
        self.add_line(&self.on_screen(path), stroke);
    }

    fn fill_any_figure(&mut self, rings: &[Vec<Pos2>], colour: Color32) {
        let mut outline = path::Path::builder();
        for ring in rings {
            let points: Vec<_> = ring.iter().map(|point| math::point(point.x, point.y)).collect();
            outline.add_polygon(Polygon { points: &points, closed: true });
        }
        let mut triangles = VertexBuffers::<Pos2, u32>::new();
        let corner = |vertex: FillVertex| Pos2::from(vertex.position().to_array());
        // What lyon cannot cut up is left unfilled.
        _ = FillTessellator::new().tessellate_path(
            &outline.build(),
            &FillOptions::non_zero(),
            &mut BuffersBuilder::new(&mut triangles, corner),
        );
        let first = self.mesh.vertices.len() as u32;
        self.mesh.indices.extend(triangles.indices.iter().map(|index| first + index));
        for vertex in triangles.vertices {
            self.mesh.colored_vertex(vertex, colour);
        }
    }

    fn add_line(&mut self, points: &[Pos2], stroke: Stroke) {
        let is_hairline = stroke.width <= MAX_HAIRLINE_WIDTH * self.pixel;
        if is_hairline && let &[from, to] = points {
            // egui sets a segment on whole pixels, which keeps the grid crisp.
            self.add(Shape::line_segment([from, to], stroke));
            return;
        }
        let cuts = ends_and_sharp_corners(points);
        if !is_hairline {
            for &cut in &cuts {
                self.add(Shape::circle_filled(points[cut], stroke.width / 2.0, stroke.color));
            }
        }
        for &[from, to] in cuts.array_windows() {
            self.add(Shape::line(points[from..=to].to_vec(), stroke));
        }
    }

    fn add(&mut self, shape: Shape) {
        self.tessellator.tessellate_shape(shape, &mut self.mesh);
    }

    /// Without points that crowd within a pixel, whose turns would show as spikes.
    fn on_screen(&self, path: &Path<U>) -> Vec<Pos2> {
        let mut points: Vec<Pos2> =
            path.iter().map(|&spot| position(self.placement.spot(spot))).collect();
        let Some(&end) = points.last() else { return points };
        points.dedup_by(|next, kept| next.distance(*kept) < MIN_POINT_SPACING * self.pixel);
        // It must still end where it did.
        points.pop();
        points.push(end);
        points
    }
}

/// By their places among `points`, in order.
fn ends_and_sharp_corners(points: &[Pos2]) -> Vec<usize> {
    let mut cuts = vec![0];
    for (index, &[before, corner, after]) in points.array_windows().enumerate() {
        let cosine = (corner - before).normalized().dot((after - corner).normalized());
        if cosine < SHARP_TURN_COSINE {
            cuts.push(index + 1);
        }
    }
    cuts.push(points.len() - 1);
    cuts
}

/// A convex ring turns the same way at every corner, and a hole would turn the other way.
fn are_convex_without_holes(rings: &[Vec<Pos2>]) -> bool {
    let mut turns = rings.iter().flat_map(|ring| turns_clockwise(ring));
    let Some(first) = turns.next() else { return true };
    turns.all(|turn| turn == first)
}

/// For each corner of `ring`.
fn turns_clockwise(ring: &[Pos2]) -> impl Iterator<Item = bool> {
    let corner = |index: usize| ring[index % ring.len()];
    (0..ring.len()).map(move |index| {
        let into = corner(index + 1) - corner(index);
        let out = corner(index + 2) - corner(index + 1);
        into.x * out.y > into.y * out.x
    })
}
