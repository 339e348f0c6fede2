//! Breaks text of both directions into lines, and each line into pieces that egui can set.
//!
//! Lines are broken in the order of reading, so that they stack from the top. Only then is each
//! put in the order in which it is seen. egui draws a Persian or Hebrew word rightly if it gets it
//! alone, so each such word is a piece, and so is each space, digit and mark between them.

use std::ops::Range;

use crate::base::language::{BidiParagraph, Run, clusters, has_right_to_left, is_arithmetic};

/// In bytes. A shorter paragraph probably fits on one line, which is tried first.
const SHORT_PARAGRAPH: usize = 200;
/// In letters. A longer word that is wider than a line is broken: it is a name, or Chinese.
const MAX_UNBROKEN_WORD: usize = 12;

/// One line, from left to right.
pub type Pieces = Vec<String>;

/// Whether a line is narrow enough.
type FitTest<'a> = &'a dyn Fn(&Pieces) -> bool;

/// If `is_mirrored`, every paragraph but bare numbers runs from the right. If not, each follows its
/// first letter. An ellipsis stands for the lines past `max_lines`.
pub fn broken(text: &str, is_mirrored: bool, max_lines: usize, fits: FitTest) -> Vec<Pieces> {
    let mut lines: Vec<Pieces> = Vec::new();
    for text in text.lines() {
        let paragraph = if is_mirrored && !is_arithmetic(text) {
            BidiParagraph::right_to_left(text)
        } else {
            BidiParagraph::new(text)
        };
        for line in line_ranges(&paragraph, max_lines, fits) {
            if lines.len() < max_lines {
                lines.push(pieces_of_line(&paragraph, line));
                continue;
            }
            if let Some(last) = lines.last_mut() {
                let end = if paragraph.is_right_to_left() { 0 } else { last.len() };
                last.insert(end, "…".to_owned());
            }
            return lines;
        }
    }
    lines
}

/// The bytes of each line. It stops as soon as there are more than `max_lines`.
fn line_ranges(paragraph: &BidiParagraph, max_lines: usize, fits: FitTest) -> Vec<Range<usize>> {
    let text = paragraph.text();
    let fits = |bytes: Range<usize>| fits(&pieces_of_line(paragraph, bytes));
    let whole = 0..text.len();
    if text.len() < SHORT_PARAGRAPH && fits(whole.clone()) {
        return vec![whole];
    }
    let mut lines = Vec::new();
    let mut line = 0..0;
    for part in unbreakable_parts(text, &fits) {
        if line.is_empty() || fits(line.start..part.end) {
            line.end = part.end;
            continue;
        }
        lines.push(line);
        line = part;
        if lines.len() >= max_lines {
            break;
        }
    }
    lines.push(line);
    lines
}

/// The bytes of each word, or of each letter of a word that must be broken.
fn unbreakable_parts(text: &str, fits: &impl Fn(Range<usize>) -> bool) -> Vec<Range<usize>> {
    let mut parts = Vec::new();
    let mut start = 0;
    for word in text.split(' ') {
        let letters = clusters(word);
        let is_whole = letters.len() <= MAX_UNBROKEN_WORD || fits(start..start + word.len());
        let word_parts = if is_whole { vec![word] } else { letters };
        for part in word_parts {
            parts.push(start..start + part.len());
            start += part.len();
        }
        start += ' '.len_utf8();
    }
    parts
}

fn pieces_of_line(paragraph: &BidiParagraph, line: Range<usize>) -> Pieces {
    paragraph.visual_runs(line).iter().flat_map(pieces_of_run).collect()
}

fn pieces_of_run(run: &Run) -> Pieces {
    if !run.right_to_left {
        return pieces_as_typed(&run.text);
    }
    let backwards = words_and_marks(&run.text).into_iter().rev();
    backwards.map(|piece| piece.chars().map(mirrored).collect()).collect()
}

/// Persian digits run from the left, but egui would take them for Persian and reverse them.
pub fn pieces_as_typed(text: &str) -> Pieces {
    if has_right_to_left(text) { words_and_marks(text) } else { vec![text.to_owned()] }
}

fn words_and_marks(text: &str) -> Pieces {
    let is_letter = |cluster: &str| cluster.starts_with(char::is_alphabetic);
    let clusters = clusters(text);
    let pieces = clusters.chunk_by(|first, second| is_letter(first) && is_letter(second));
    pieces.map(<[&str]>::concat).collect()
}

/// A bracket opens the other way in a line that runs from the right.
fn mirrored(character: char) -> char {
    for (open, close) in [('(', ')'), ('[', ']'), ('{', '}'), ('<', '>'), ('«', '»')] {
        if character == open {
            return close;
        }
        if character == close {
            return open;
        }
    }
    character
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pieces(line: &str) -> Pieces {
        broken(line, false, 1, &|_| true).concat()
    }

    fn lines(text: &str, max_letters: usize, max_lines: usize) -> Vec<String> {
        let fits = |line: &Pieces| line.concat().chars().count() <= max_letters;
        broken(text, false, max_lines, &fits).iter().map(|line| line.concat()).collect()
    }

    #[test]
    fn a_mixed_line_keeps_latin_words_and_numbers_forwards() {
        assert_eq!(pieces("مسیر (Monza) ۱۲"), ["۱", "۲", " ", "(", "Monza", ")", " ", "مسیر"]);
    }

    #[test]
    fn bare_numbers_run_from_the_left_in_persian_too() {
        for numbers in ["−۲", "-۱, ۰", "(۱۳، ۵)"] {
            assert_eq!(broken(numbers, true, 1, &|_| true).concat().concat(), numbers);
        }
    }

    #[test]
    fn an_emoji_of_several_characters_stays_whole_among_hebrew() {
        let astronaut = "👩🏽\u{200d}🚀";
        assert_eq!(pieces(&format!("דָנָה {astronaut}")), [astronaut, " ", "דָנָה"]);
    }

    #[test]
    fn lines_break_in_reading_order() {
        assert_eq!(lines("یک دو سه", 5, 9), ["دو یک", "سه"]);
    }

    #[test]
    fn a_name_that_is_split_does_not_turn_the_next_line() {
        assert_eq!(
            lines("It hits \u{2068}علی رضا\u{2069}, who is out.", 11, 9),
            ["It hits علی", "رضا, who is", "out."]
        );
    }

    #[test]
    fn a_name_without_spaces_is_broken_and_cut_short() {
        assert_eq!(lines(&"ש".repeat(1000), 4, 2), ["שששש", "…שששש"]);
    }
}
