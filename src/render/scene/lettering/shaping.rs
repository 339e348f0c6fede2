//! Characters to glyphs, in the order and the fonts that they need.

use std::ops::Range;

use harfrust::{Buffer, Direction, ShapeOptions, ShaperFont};

use super::Typeface;
use crate::base::language::visual_runs;
use crate::render::scene::{Spot, Unit};

#[derive(Clone, Debug)]
pub struct Glyph<U> {
    pub typeface: Typeface,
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

/// The glyphs of a line from left to right, starting at the origin, and their width.
/// Each character comes from the first of `typefaces` that has it.
pub fn shape<U: Unit>(line: &str, typefaces: &[&Typeface], size: f32) -> (Vec<Glyph<U>>, f32) {
    let (mut glyphs, mut width) = (Vec::new(), 0.0);
    for run in visual_runs(line, 0..line.len()) {
        let mut stretches = stretches(&run.text, typefaces);
        if run.right_to_left {
            stretches.reverse();
        }
        for (typeface, bytes) in stretches {
            let (text, scale, first) =
                (&run.text[bytes.clone()], typeface.scale(size), run.start + bytes.start);
            let mut buffer = Buffer::new();
            buffer.push_str(text);
            buffer.set_direction(if run.right_to_left {
                Direction::RightToLeft
            } else {
                Direction::LeftToRight
            });
            buffer.guess_segment_properties();
            if harfrust::shape(&ShaperFont::new(typeface.font()), &mut buffer, ShapeOptions::new())
                .is_err()
            {
                continue;
            }
            let starts = || buffer.glyph_infos().iter().map(|info| info.cluster as usize);
            for (info, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
                let start = info.cluster as usize;
                let end = starts().filter(|&other| other > start).min().unwrap_or(text.len());
                let next = width + position.x_advance as f32 * scale;
                glyphs.push(Glyph {
                    typeface: typeface.clone(),
                    id: info.glyph_id as u16,
                    at: Spot::new(
                        width + position.x_offset as f32 * scale,
                        -position.y_offset as f32 * scale,
                    ),
                    text: text[start..end].to_owned(),
                    source: first + start..first + end,
                    edges: if run.right_to_left { [next, width] } else { [width, next] },
                });
                width = next;
            }
        }
    }
    (glyphs, width)
}

/// Parts `text` where its font has to change. Accents and joiners stay with their letters.
fn stretches<'a>(text: &str, typefaces: &[&'a Typeface]) -> Vec<(&'a Typeface, Range<usize>)> {
    let mut stretches: Vec<(&Typeface, Range<usize>)> = Vec::new();
    for (index, character) in text.char_indices() {
        let current = stretches.last().map(|&(typeface, _)| typeface);
        let preferred = current.filter(|_| !(character.is_alphanumeric() || character.is_ascii()));
        let having = preferred
            .iter()
            .chain(typefaces)
            .find(|typeface| character.is_ascii() || typeface.has(character));
        let Some(&typeface) = having.or(current.as_ref()).or(typefaces.first()) else { break };
        match stretches.last_mut() {
            Some((own, bytes)) if *own == typeface => bytes.end += character.len_utf8(),
            _ => stretches.push((typeface, index..index + character.len_utf8())),
        }
    }
    stretches
}
