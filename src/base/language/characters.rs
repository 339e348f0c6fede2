//! Characters that are not a letter by themselves.
//!
//! Some have nothing to show, so no font need have them and no box stands in for them. Others
//! change the character before them, as an accent or a skin tone does, and must stay with it
//! when a line is broken or put in order.

use unicode_bidi::{BidiClass, bidi_class};

const ZERO_WIDTH_NON_JOINER: char = '\u{200c}';
const ZERO_WIDTH_JOINER: char = '\u{200d}';

/// Whether `character` leaves no ink: a space, a control character, or one of Unicode's "default
/// ignorable" ones, such as a joiner, a direction mark or a variation selector.
pub fn is_blank(character: char) -> bool {
    let is_ignorable = matches!(
        character,
        '\u{ad}'
            | '\u{34f}'
            | '\u{61c}'
            | '\u{115f}'..='\u{1160}'
            | '\u{17b4}'..='\u{17b5}'
            | '\u{180b}'..='\u{180f}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{3164}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}'
            | '\u{ffa0}'
            | '\u{fff0}'..='\u{fff8}'
            | '\u{1bca0}'..='\u{1bca3}'
            | '\u{1d173}'..='\u{1d17a}'
            | '\u{e0000}'..='\u{e0fff}'
    );
    is_ignorable || character.is_whitespace() || character.is_control()
}

/// Cuts `text` into clusters: each a character with whatever is attached to it.
pub fn clusters(text: &str) -> Vec<&str> {
    let mut clusters = Vec::new();
    let mut start = 0;
    for (index, character) in text.char_indices().skip(1) {
        if !continues(&text[start..index], character) {
            clusters.push(&text[start..index]);
            start = index;
        }
    }
    if !text.is_empty() {
        clusters.push(&text[start..]);
    }
    clusters
}

fn continues(cluster: &str, next: char) -> bool {
    let is_accent = bidi_class(next) == BidiClass::NSM;
    let is_joiner = matches!(next, ZERO_WIDTH_NON_JOINER | ZERO_WIDTH_JOINER);
    let is_skin_tone = matches!(next, '\u{1f3fb}'..='\u{1f3ff}');
    // Tags spell the region of a flag such as Scotland's.
    let is_tag = matches!(next, '\u{e0020}'..='\u{e007f}');
    let is_joined_on = cluster.ends_with(ZERO_WIDTH_JOINER) && !next.is_whitespace();
    let ends_flag = is_flag_letter(next) && cluster.parse().is_ok_and(is_flag_letter);
    is_accent || is_joiner || is_skin_tone || is_tag || is_joined_on || ends_flag
}

/// Two of these spell the country of a flag.
fn is_flag_letter(character: char) -> bool {
    matches!(character, '\u{1f1e6}'..='\u{1f1ff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accents_and_the_parts_of_an_emoji_stay_together() {
        let parts = ["e\u{301}", "שָׁ", " ", "👩🏽\u{200d}🚀", "❤\u{fe0f}", "🇮🇷", "🇯🇵", "x"];
        assert_eq!(clusters(&parts.concat()), parts);
        assert!(clusters("").is_empty());
    }
}
