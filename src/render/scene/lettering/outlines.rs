//! Glyphs as rings to fill.

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{GlyphId, MetadataProvider};

use super::Glyph;
use crate::render::scene::{Path, Spot, Unit};

impl<U: Unit> Glyph<U> {
    /// With an em of `size`. A glyph that cannot be drawn leaves a gap.
    pub fn outline(&self, size: f32) -> Vec<Path<U>> {
        let mut pen = Pen { origin: self.at, scale: self.typeface.scale(size), rings: Vec::new() };
        let outline = self
            .typeface
            .tables()
            .and_then(|tables| tables.outline_glyphs().get(GlyphId::from(self.id)));
        let settings = DrawSettings::unhinted(Size::unscaled(), LocationRef::default());
        _ = outline.map(|outline| outline.draw(settings, &mut pen));
        pen.rings
    }
}

/// Collects the outlines of glyphs in straight pieces.
struct Pen<U> {
    origin: Spot<U>,
    scale: f32,
    rings: Vec<Path<U>>,
}

impl<U: Unit> Pen<U> {
    const PIECES: u8 = 5;

    fn spot(&self, x: f32, y: f32) -> Spot<U> {
        self.origin + Spot::new(x, -y) * self.scale
    }

    /// Follows a Bézier curve of any degree from where the pen is.
    fn follow(&mut self, controls: &[Spot<U>]) {
        let Some(ring) = self.rings.last_mut() else { return };
        let controls: Path<U> = ring.last().into_iter().chain(controls).copied().collect();
        for piece in 1..=Self::PIECES {
            let share = f32::from(piece) / f32::from(Self::PIECES);
            let mut spots = controls.clone();
            while spots.len() > 1 {
                spots = spots.array_windows().map(|&[a, b]| a.towards(b, share)).collect();
            }
            ring.extend(spots);
        }
    }
}

impl<U: Unit> OutlinePen for Pen<U> {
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
        self.follow(&[self.spot(cx, cy), self.spot(x, y)]);
    }

    fn curve_to(&mut self, cx0: f32, cy0: f32, cx1: f32, cy1: f32, x: f32, y: f32) {
        self.follow(&[self.spot(cx0, cy0), self.spot(cx1, cy1), self.spot(x, y)]);
    }

    fn close(&mut self) {}
}
