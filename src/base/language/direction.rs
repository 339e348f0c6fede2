//! The order in which a line of mixed scripts is read.

use std::ops::Range;

use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

/// At its start, it makes a paragraph run from the right whatever its first letter.
pub const RIGHT_TO_LEFT_MARK: char = '\u{200f}';
const FIRST_STRONG_ISOLATE: char = '\u{2068}';
const POP_ISOLATE: char = '\u{2069}';

/// A stretch of a line that is read in one direction, in the order in which it was typed.
#[derive(Debug, PartialEq, Eq)]
pub struct Run {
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
    matches!(character, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Keeps a name from turning the sentence around it.
pub fn isolated(text: &str) -> String {
    format!("{FIRST_STRONG_ISOLATE}{text}{POP_ISOLATE}")
}

/// The runs of one `line` of a paragraph, from left to right. The paragraph's first letter sets
/// the direction of all its lines.
pub fn visual_runs(paragraph: &str, line: Range<usize>) -> Vec<Run> {
    if line.is_empty() {
        return Vec::new();
    }
    let (levels, runs) = ParagraphBidiInfo::new(paragraph, None).visual_runs(line);
    runs.into_iter()
        .map(|range| Run {
            start: range.start
                + paragraph[range.clone()].find(|c| !is_direction_mark(c)).unwrap_or(0),
            right_to_left: levels.get(range.start).is_some_and(Level::is_rtl),
            text: paragraph[range].chars().filter(|&c| !is_direction_mark(c)).collect(),
        })
        .filter(|run| !run.text.is_empty())
        .collect()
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
        assert_eq!(texts(&format!("{} takes 3", isolated("سارا"))), ["سارا", " takes 3"]);
    }
}
