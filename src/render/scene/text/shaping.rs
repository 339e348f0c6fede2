//! Shaping: from characters to glyphs, each in its place.
//!
//! A line is cut twice. First it is cut into runs of one direction, put in the order in which
//! they stand on the page. Then each run is cut into spans of one typeface. `harfrust` shapes
//! each span, which joins letters and places accents. A character that no typeface has becomes
//! a box, unless it would have left no ink anyway.

use std::ops::Range;

use harfrust::{Buffer, Direction, ShapeOptions, ShaperFont};

use super::Typeface;
use crate::base::language::{Run, is_blank, visual_runs};
use crate::render::scene::{Spot, Unit};

/// The room that a missing glyph takes, in ems. The window may yet find a font for a text that
/// was measured without it, so this is enough for a Chinese character or an emoji.
pub const MISSING_GLYPH_WIDTH: f32 = 1.0;
/// In every font, this number stands for a glyph that it lacks.
const MISSING: u16 = 0;

#[derive(Clone, Debug)]
pub struct Glyph<U> {
    pub typeface: Typeface,
    /// Its number in the typeface, or 0 for the box that stands for a missing glyph.
    pub id: u16,
    /// On the baseline.
    pub at: Spot<U>,
    /// The characters that it stands for, so that a PDF can be searched.
    pub text: String,
    /// The bytes of the line that it stands for.
    pub source: Range<usize>,
    /// Where it begins and ends in the order of reading, from the left end of the line.
    pub edges: [f32; 2],
}

impl<U> Glyph<U> {
    pub fn is_missing(&self) -> bool {
        self.id == MISSING
    }
}

/// The glyphs of a line from left to right, starting at the origin.
pub struct ShapedLine<U> {
    pub glyphs: Vec<Glyph<U>>,
    pub width: f32,
    /// The em.
    size: f32,
}

/// The bytes of a run that are set in one typeface.
struct FontSpan<'a> {
    typeface: &'a Typeface,
    bytes: Range<usize>,
}

impl<U: Unit> ShapedLine<U> {
    /// Each character comes from the first of `typefaces` that has it.
    pub fn new(text: &str, typefaces: &[&Typeface], size: f32) -> Self {
        let mut line = Self { glyphs: Vec::new(), width: 0.0, size };
        for run in visual_runs(text, 0..text.len()) {
            let mut spans = font_spans(&run.text, typefaces);
            if run.right_to_left {
                spans.reverse();
            }
            for span in spans {
                line.append(&run, &span);
            }
        }
        line
    }

    fn append(&mut self, run: &Run, span: &FontSpan) {
        let text = &run.text[span.bytes.clone()];
        let Some(shaped) = shape_in(span.typeface, text, run.right_to_left) else { return };
        let scale = span.typeface.scale(self.size);
        let span_start = run.start + span.bytes.start;

        for (info, position) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            let cluster = cluster_at(info.cluster as usize, &shaped, text);
            let left = self.width;
            let mut glyph = Glyph {
                typeface: span.typeface.clone(),
                id: info.glyph_id as u16,
                at: Spot::new(
                    left + position.x_offset as f32 * scale,
                    -position.y_offset as f32 * scale,
                ),
                source: span_start + cluster.start..span_start + cluster.end,
                text: text[cluster].to_owned(),
                edges: [left; 2],
            };
            if !glyph.is_missing() {
                self.width += position.x_advance as f32 * scale;
            } else if self.needs_box(&glyph) {
                glyph.typeface = Typeface::for_missing_glyphs();
                glyph.at = Spot::new(left, 0.0);
                self.width += MISSING_GLYPH_WIDTH * self.size;
            } else {
                continue;
            }
            glyph.edges = if run.right_to_left { [self.width, left] } else { [left, self.width] };
            self.glyphs.push(glyph);
        }
    }

    /// One box stands for a whole cluster, such as a letter with its vowel signs.
    fn needs_box(&self, missing: &Glyph<U>) -> bool {
        let mut same_cluster =
            self.glyphs.iter().rev().take_while(|glyph| glyph.source == missing.source);
        !same_cluster.any(Glyph::is_missing) && !missing.text.chars().all(is_blank)
    }
}

/// The glyphs of `text` from left to right, all from one typeface.
pub(super) fn shape_in(typeface: &Typeface, text: &str, right_to_left: bool) -> Option<Buffer> {
    let direction = if right_to_left { Direction::RightToLeft } else { Direction::LeftToRight };
    let mut buffer = Buffer::new();
    buffer.push_str(text);
    buffer.set_direction(direction);
    buffer.guess_segment_properties();
    harfrust::shape(&ShaperFont::new(typeface.shaper()?), &mut buffer, ShapeOptions::new()).ok()?;
    Some(buffer)
}

/// The shaper tells only at which byte each cluster starts. It ends where the next one does.
fn cluster_at(start: usize, shaped: &Buffer, text: &str) -> Range<usize> {
    let starts = shaped.glyph_infos().iter().map(|info| info.cluster as usize);
    let next_start = starts.filter(|&other| other > start).min();
    start..next_start.unwrap_or(text.len())
}

/// Cuts `text` where its typeface has to change.
fn font_spans<'a>(text: &str, typefaces: &[&'a Typeface]) -> Vec<FontSpan<'a>> {
    let mut spans: Vec<FontSpan> = Vec::new();
    for (start, character) in text.char_indices() {
        let current = spans.last().map(|span| span.typeface);
        let Some(typeface) = typeface_for(character, current, typefaces) else { break };
        let end = start + character.len_utf8();
        match spans.last_mut() {
            Some(span) if span.typeface == typeface => span.bytes.end = end,
            _ => spans.push(FontSpan { typeface, bytes: start..end }),
        }
    }
    spans
}

/// `current` is the typeface of the character before.
fn typeface_for<'a>(
    character: char,
    current: Option<&'a Typeface>,
    typefaces: &[&'a Typeface],
) -> Option<&'a Typeface> {
    let main = typefaces.first().copied();
    if character.is_ascii() {
        return main;
    }
    // An accent or a joiner works only in the font of its letter.
    if !character.is_alphanumeric() && current.is_some_and(|typeface| typeface.has(character)) {
        return current;
    }
    match typefaces.iter().find(|typeface| typeface.has(character)) {
        Some(typeface) => Some(typeface),
        None => current.or(main),
    }
}
