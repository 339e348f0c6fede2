//! The order in which a line of mixed scripts is read.
//!
//! Text is kept in the order in which it is typed. Persian and Hebrew are shown from the right,
//! though the numbers and Latin words within them still run from the left. Unicode's
//! bidirectional algorithm cuts a line into runs of one direction, and says in which order they
//! stand. Invisible marks steer it, and we put such marks around a name within a sentence.

use std::ops::Range;

use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

/// At its start, it makes a paragraph run from the right whatever its first letter.
pub const RIGHT_TO_LEFT_MARK: char = '\u{200f}';
const LEFT_TO_RIGHT_MARK: char = '\u{200e}';
const ARABIC_LETTER_MARK: char = '\u{61c}';
/// What lies between these two takes the direction of its own first letter, and has no effect
/// on the text around it.
const FIRST_STRONG_ISOLATE: char = '\u{2068}';
const POP_ISOLATE: char = '\u{2069}';

/// A stretch of a line that is read in one direction.
#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    /// In the order in which it was typed, without direction marks.
    pub text: String,
    /// The byte of the paragraph at which it begins.
    pub start: usize,
    pub right_to_left: bool,
}

/// Whether any of `text` is in a script that is written from the right, its digits included.
pub fn has_right_to_left(text: &str) -> bool {
    text.chars().any(|character| {
        matches!(bidi_class(character), BidiClass::R | BidiClass::AL | BidiClass::AN)
            || ('۰'..='۹').contains(&character)
    })
}

/// Whether `character` only steers the direction, and is not to be shown.
pub fn is_direction_mark(character: char) -> bool {
    matches!(character, LEFT_TO_RIGHT_MARK | RIGHT_TO_LEFT_MARK | ARABIC_LETTER_MARK)
        || opens_or_closes_span(character)
}

/// Embeddings, overrides and isolates last until they are closed, however far away that is.
fn opens_or_closes_span(character: char) -> bool {
    matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A user's `text`, made fit to stand in a sentence without turning the words around it.
pub fn embedded(text: &str, sentence_is_right_to_left: bool) -> String {
    // A mark of the user's could close our isolate, or open a span that outlasts it.
    let text = text.replace(opens_or_closes_span, "");
    if !sentence_is_right_to_left && !has_right_to_left(&text) {
        return text;
    }
    // An isolate ends with its paragraph, so each line needs its own.
    let isolated = |line: &str| format!("{FIRST_STRONG_ISOLATE}{line}{POP_ISOLATE}");
    text.split('\n').map(isolated).collect::<Vec<_>>().join("\n")
}

/// A paragraph whose directions have been worked out, to be broken into lines.
pub struct BidiParagraph<'a>(ParagraphBidiInfo<'a>);

impl<'a> BidiParagraph<'a> {
    /// Its first letter sets the direction of all its lines.
    pub fn new(text: &'a str) -> Self {
        Self(ParagraphBidiInfo::new(text, None))
    }

    /// It runs from the right, whatever its first letter.
    pub fn right_to_left(text: &'a str) -> Self {
        Self(ParagraphBidiInfo::new(text, Some(Level::rtl())))
    }

    pub fn text(&self) -> &'a str {
        self.0.text
    }

    pub fn is_right_to_left(&self) -> bool {
        self.0.paragraph_level.is_rtl()
    }

    /// The runs of the `line` that holds these bytes, from left to right.
    pub fn visual_runs(&self, line: Range<usize>) -> Vec<Run> {
        if line.is_empty() {
            return Vec::new();
        }
        let (levels, ranges) = self.0.visual_runs(line);
        let mut runs = Vec::new();
        for range in ranges {
            let text = &self.text()[range.clone()];
            if let Some(first_shown) = text.find(|character| !is_direction_mark(character)) {
                runs.push(Run {
                    text: text.replace(is_direction_mark, ""),
                    start: range.start + first_shown,
                    right_to_left: levels.get(range.start).is_some_and(Level::is_rtl),
                });
            }
        }
        runs
    }
}

/// The runs of one `line` of a paragraph, from left to right. For several lines of one paragraph,
/// a [`BidiParagraph`] is quicker.
pub fn visual_runs(paragraph: &str, line: Range<usize>) -> Vec<Run> {
    BidiParagraph::new(paragraph).visual_runs(line)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(line: &str) -> Vec<String> {
        visual_runs(line, 0..line.len()).into_iter().map(|run| run.text).collect()
    }

    #[test]
    fn a_persian_line_runs_from_the_right_but_its_numbers_do_not() {
        assert_eq!(texts("دور 12"), ["12", "دور "]);
    }

    #[test]
    fn an_isolated_name_leaves_the_sentence_in_order() {
        assert_eq!(texts(&format!("{} takes 3", embedded("سارا", false))), ["سارا", " takes 3"]);
    }
}
