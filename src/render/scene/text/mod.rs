//! Lines of text in a scene.
//!
//! A [`Label`] keeps its text as characters, so that the window can draw it crisply and a PDF can
//! be searched. On demand it gives its width, its glyphs or their outlines. All three come from
//! the same shaping, so what is measured is what is drawn. Any text can be shaped: a character
//! that no font has shows as a box.

mod outlines;
mod shaping;
#[cfg(test)]
pub mod test_fonts;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod tests_of_icon_fonts;
mod typeface;

pub use outlines::MISSING_GLYPH_SIDE;
use shaping::ShapedLine;
pub use shaping::{Glyph, MISSING_GLYPH_WIDTH};
pub use typeface::{Face, Typeface};

use super::{Colour, Frame, Path, Placement, Spot, Unit};

/// How many characters a label holds. No page has room for more, and a file may hold megabytes.
const MAX_LABEL_LENGTH: usize = 300;

/// Which part of a label lies at its place.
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
    /// About its place, in radians clockwise. Its frame and its glyphs are those before the turn.
    pub turn: f32,
    pub face: Face,
    pub colour: Colour,
    /// Fallbacks, for characters that no built-in font has.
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
        let printable = |character: char| if character.is_control() { ' ' } else { character };
        let text = text.into().chars().take(MAX_LABEL_LENGTH).map(printable).collect();
        Self { text, at, anchor: Anchor::Centre, size, turn: 0.0, face, colour, spares: Vec::new() }
    }

    pub fn width(&self) -> f32 {
        self.shaped().width
    }

    pub fn is_turned(&self) -> bool {
        self.turn != 0.0
    }

    pub fn frame(&self) -> Frame<U> {
        let size = Spot::new(self.width(), self.size);
        Frame::new(self.at - Spot::new(size.x * self.anchor.share(), size.y / 2.0), size)
    }

    /// Whether its [`frame`](Self::frame) overlaps `frame`. Shaping is slow, and is mostly not
    /// needed to tell.
    pub fn overlaps(&self, frame: Frame<U>) -> bool {
        if self.is_turned() {
            return Frame::new(self.at, Spot::default())
                .grown(self.width() + self.size)
                .overlaps(frame);
        }
        let upright_at_anchor = Frame::centred(self.at, Spot::new(0.0, self.size));
        let whole_row = Frame::centred(self.at, Spot::new(f32::MAX, self.size));
        upright_at_anchor.overlaps(frame)
            || (whole_row.overlaps(frame) && self.frame().overlaps(frame))
    }

    /// Made smaller, down to `min_size`, and then cut short until it is within `max_width`.
    pub fn squeezed(mut self, max_width: f32, min_size: f32) -> Self {
        // A shade smaller than would just fit, or rounding could cost the last letter.
        let fitting_size = self.size * 0.999 * max_width / self.width();
        self.size = fitting_size.max(min_size).min(self.size);

        let mut kept: Vec<char> = self.text.chars().collect();
        while self.width() > max_width && !kept.is_empty() {
            let likely_to_fit = (kept.len() as f32 * max_width / self.width()) as usize;
            kept.truncate(likely_to_fit.min(kept.len() - 1));
            self.text = format!("{}…", String::from_iter(&kept).trim_end());
        }
        self
    }

    /// From left to right, each in its place in the scene.
    pub fn glyphs(&self) -> Vec<Glyph<U>> {
        let ShapedLine { mut glyphs, width, .. } = self.shaped();
        let start_of_baseline =
            self.at + Spot::new(-width * self.anchor.share(), self.size * self.face.middle());
        for glyph in &mut glyphs {
            glyph.at = glyph.at + start_of_baseline;
        }
        glyphs
    }

    /// The text as rings to fill.
    pub fn outlines(&self) -> Vec<Path<U>> {
        let mut rings: Vec<Path<U>> =
            self.glyphs().iter().flat_map(|glyph| glyph.outline(self.size)).collect();
        if self.is_turned() {
            let east = Spot::direction(self.turn);
            for spot in rings.iter_mut().flatten() {
                let offset = *spot - self.at;
                *spot = self.at + east * offset.x + east.to_the_right() * offset.y;
            }
        }
        rings
    }

    pub fn placed<To: Unit>(&self, placement: Placement<U, To>) -> Label<To> {
        Label {
            text: self.text.clone(),
            at: placement.spot(self.at),
            anchor: self.anchor,
            size: self.size * placement.scale,
            turn: self.turn,
            face: self.face,
            colour: self.colour,
            spares: self.spares.clone(),
        }
    }

    fn shaped(&self) -> ShapedLine<U> {
        let mut typefaces: Vec<&Typeface> = Typeface::built_in(self.face).collect();
        typefaces.extend(&self.spares);
        ShapedLine::new(&self.text, &typefaces, self.size)
    }
}

/// Breaks `text` between words, into lines of at most `max_width`.
pub fn wrapped(text: &str, max_width: f32, width_of: &dyn Fn(&str) -> f32) -> Vec<String> {
    let space = width_of(" ");
    let mut lines: Vec<String> = Vec::new();
    let mut used = 0.0;
    for word in words(text) {
        let width = width_of(&word);
        if let Some(line) = lines.last_mut()
            && used + space + width <= max_width
        {
            line.push(' ');
            line.push_str(&word);
            used += space + width;
        } else {
            lines.push(word);
            used = width;
        }
    }
    lines
}

/// A pair of numbers, such as (3, -1), counts as one.
fn words(text: &str) -> Vec<String> {
    let is_half_a_pair = |word: &str| {
        word.contains('(')
            && word.strip_suffix(',').is_some_and(|it| it.ends_with(char::is_numeric))
    };
    let mut words: Vec<String> = Vec::new();
    for word in text.split([' ', '\n']) {
        match words.last_mut() {
            Some(last) if is_half_a_pair(last) => *last = format!("{last} {word}"),
            _ => words.push(word.to_owned()),
        }
    }
    words
}
