//! Lines of text.

mod outlines;
mod shaping;
mod typeface;

pub use shaping::Glyph;
pub use typeface::{Face, Typeface};

use super::{Colour, Frame, Path, Placement, Spot, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Left,
    Centre,
    Right,
}

impl Anchor {
    /// How much of the text lies to its left.
    pub fn share(self) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Centre => 0.5,
            Self::Right => 1.0,
        }
    }
}

/// One line of text, or an icon.
#[derive(Clone, Debug, PartialEq)]
pub struct Label<U> {
    pub text: String,
    /// Halfway up the capitals.
    pub at: Spot<U>,
    pub anchor: Anchor,
    /// The em.
    pub size: f32,
    pub face: Face,
    pub colour: Colour,
    /// For characters that no built-in font has.
    pub spares: Vec<Typeface>,
}

impl<U: Unit> Label<U> {
    pub fn centred(
        text: impl Into<String>,
        at: Spot<U>,
        size: f32,
        face: Face,
        colour: Colour,
    ) -> Self {
        // No page has room for more, and a hostile title may be megabytes long.
        let text =
            text.into().chars().take(300).map(|c| if c.is_control() { ' ' } else { c }).collect();
        Self { text, at, anchor: Anchor::Centre, size, face, colour, spares: Vec::new() }
    }

    pub fn width(&self) -> f32 {
        self.shaped().1
    }

    pub fn frame(&self) -> Frame<U> {
        let size = Spot::new(self.width(), self.size);
        Frame::new(self.at - Spot::new(size.x * self.anchor.share(), size.y / 2.0), size)
    }

    /// Made smaller, down to `least_size`, and then cut short until it is no wider than `room`.
    pub fn squeezed(mut self, room: f32, least_size: f32) -> Self {
        self.size = (self.size * 0.999 * room / self.width()).max(least_size).min(self.size);
        let mut kept: Vec<char> = self.text.chars().collect();
        while self.width() > room && !kept.is_empty() {
            kept.truncate(((kept.len() as f32 * room / self.width()) as usize).min(kept.len() - 1));
            self.text = format!("{}…", String::from_iter(&kept).trim_end());
        }
        self
    }

    pub fn glyphs(&self) -> Vec<Glyph<U>> {
        let (mut glyphs, width) = self.shaped();
        let start =
            self.at + Spot::new(-width * self.anchor.share(), self.size * self.face.middle());
        for glyph in &mut glyphs {
            glyph.at = glyph.at + start;
        }
        glyphs
    }

    /// The text as rings to fill.
    pub fn outlines(&self) -> Vec<Path<U>> {
        self.glyphs().iter().flat_map(|glyph| glyph.outline(self.size)).collect()
    }

    pub fn placed<To: Unit>(&self, placement: Placement<U, To>) -> Label<To> {
        let Self { anchor, face, colour, .. } = *self;
        let (at, size) = (placement.spot(self.at), self.size * placement.scale);
        Label {
            text: self.text.clone(),
            at,
            anchor,
            size,
            face,
            colour,
            spares: self.spares.clone(),
        }
    }

    fn shaped(&self) -> (Vec<Glyph<U>>, f32) {
        let mut typefaces: Vec<&Typeface> = Typeface::built_in(self.face).collect();
        typefaces.extend(&self.spares);
        shaping::shape(&self.text, &typefaces, self.size)
    }
}
