//! Glyphs as rings to fill.
//!
//! A scene has no curves, so each curve of a glyph becomes a few straight pieces. A glyph that is
//! missing, or that a damaged font cannot draw, becomes a hollow box. It is never left out.

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{GlyphId, MetadataProvider};

use super::{Glyph, MISSING_GLYPH_WIDTH};
use crate::render::scene::{Frame, Path, Spot, Unit};

const PIECES_PER_CURVE: u8 = 5;
/// The box for a missing glyph is as tall as a capital. Both are in ems.
pub const MISSING_GLYPH_SIDE: f32 = 0.7;
const BOX_LINE_WIDTH: f32 = 0.06;

impl<U: Unit> Glyph<U> {
    /// With an em of `size`.
    pub fn outline(&self, size: f32) -> Vec<Path<U>> {
        self.outline_from_font(size).unwrap_or_else(|| self.hollow_box(size))
    }

    fn outline_from_font(&self, size: f32) -> Option<Vec<Path<U>>> {
        let outline = self.typeface.tables()?.outline_glyphs().get(GlyphId::from(self.id))?;
        let scale = self.typeface.scale(size);
        let mut collector = RingCollector { origin: self.at, scale, rings: Vec::new() };
        let settings = DrawSettings::unhinted(Size::unscaled(), LocationRef::default());
        outline.draw(settings, &mut collector).ok()?;
        Some(collector.rings)
    }

    fn hollow_box(&self, size: f32) -> Vec<Path<U>> {
        let side = MISSING_GLYPH_SIDE * size;
        let centre = self.at + Spot::new(MISSING_GLYPH_WIDTH * size, -side) * 0.5;
        let outside = Frame::centred(centre, Spot::new(side, side));
        let mut hole = outside.grown(-BOX_LINE_WIDTH * size).corners();
        hole.reverse();
        vec![outside.corners(), hole]
    }
}

/// Takes down the outline of a glyph as the font draws it.
struct RingCollector<U> {
    origin: Spot<U>,
    scale: f32,
    rings: Vec<Path<U>>,
}

impl<U: Unit> RingCollector<U> {
    /// In a font, `y` grows upwards.
    fn spot(&self, x: f32, y: f32) -> Spot<U> {
        self.origin + Spot::new(x, -y) * self.scale
    }

    /// Adds a Bézier curve that begins where the ring has come to.
    fn add_curve(&mut self, later_controls: &[Spot<U>]) {
        let Some(ring) = self.rings.last_mut() else { return };
        let Some(&start) = ring.last() else { return };
        let controls = [&[start], later_controls].concat();
        for piece in 1..=PIECES_PER_CURVE {
            ring.push(point_on_curve(&controls, f32::from(piece) / f32::from(PIECES_PER_CURVE)));
        }
    }
}

/// De Casteljau's rule: move each control point `share` of the way to the next, which leaves one
/// point fewer. Repeat until one is left.
fn point_on_curve<U: Unit>(controls: &[Spot<U>], share: f32) -> Spot<U> {
    let mut points = controls.to_vec();
    while points.len() > 1 {
        points = points.array_windows().map(|&[from, to]| from.towards(to, share)).collect();
    }
    points[0]
}

impl<U: Unit> OutlinePen for RingCollector<U> {
    fn move_to(&mut self, x: f32, y: f32) {
        self.rings.push(vec![self.spot(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let spot = self.spot(x, y);
        if let Some(ring) = self.rings.last_mut() {
            ring.push(spot);
        }
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.add_curve(&[self.spot(cx, cy), self.spot(x, y)]);
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.add_curve(&[self.spot(cx0, cy0), self.spot(cx1, cy1), self.spot(x, y)]);
    }

    fn close(&mut self) {}
}
