//! The characters that a viewer copies for each glyph.
//!
//! A PDF holds glyphs from left to right, as they are seen. To copy Persian, a viewer collects
//! their characters in that order, and then turns the whole run around. So where one glyph stands
//! for several characters, as the ligature of lam and alef does, those must be stored from left to
//! right too. And where several glyphs make up one cluster, such as a letter and its vowel sign,
//! they must share its characters out, or each would be copied twice.

use crate::base::language::has_right_to_left;
use crate::render::scene::{Glyph, Label, Millimetres};

/// The glyphs of `label` from left to right, each with the text that is to be stored for it.
pub fn glyphs(label: &Label<Millimetres>) -> Vec<Glyph<Millimetres>> {
    let mut glyphs = label.glyphs();
    for cluster in glyphs.chunk_by_mut(|a, b| a.source == b.source) {
        let mut shares = share_out(&cluster[0].text, cluster.len());
        if has_right_to_left(&cluster[0].text) {
            shares = shares.iter().rev().map(|share| share.chars().rev().collect()).collect();
        }
        for (glyph, share) in cluster.iter_mut().zip(shares) {
            glyph.text = share;
        }
    }
    glyphs
}

/// Cuts `text` into `count` shares of one character, in the order of reading. The first share takes
/// any characters that are over, and the last ones are empty if there are too few.
fn share_out(text: &str, count: usize) -> Vec<String> {
    let surplus = text.chars().count().saturating_sub(count);
    let mut shares = vec![String::new(); count];
    for (index, character) in text.chars().enumerate() {
        shares[index.saturating_sub(surplus)].push(character);
    }
    shares
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::scene::{Colour, Face, Spot};

    fn stored(text: &str) -> String {
        let label = Label::centred(text, Spot::default(), 3.0, Face::Regular, Colour::WHITE);
        glyphs(&label).into_iter().map(|glyph| glyph.text).collect()
    }

    #[test]
    fn persian_turned_around_is_what_was_typed() {
        for typed in ["سلام", "بالا", "لاک‌پشت", "برگهٔ اوّل", "مثلاً"]
        {
            assert_eq!(stored(typed).chars().rev().collect::<String>(), typed);
        }
    }

    #[test]
    fn latin_is_stored_as_it_was_typed() {
        for typed in ["office", "x\u{301}y"] {
            assert_eq!(stored(typed), typed);
        }
    }
}
