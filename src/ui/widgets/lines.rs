//! Lays out text in any script. egui joins Persian letters, but knows nothing of their order.

use std::sync::Arc;

use egui::text::{ByteIndex, LayoutJob, LayoutSection, TextWrapping};
use egui::{Align, Color32, Context, FontId, Galley, Id, Painter, Pos2, TextFormat};

use crate::base::language::{
    Language, Message, RIGHT_TO_LEFT_MARK, Run, has_right_to_left, is_direction_mark, visual_runs,
};

/// The height of a line, in ems.
const LEADING: f32 = 1.4;

/// The language that the window speaks.
pub fn language(context: &Context) -> Language {
    context.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
}

pub fn speak(context: &Context, language: Language) {
    context.data_mut(|data| data.insert_temp(Id::NULL, language));
}

/// By its top left corner, however its lines are aligned.
pub fn paint_text(painter: &Painter, corner: Pos2, galley: Arc<Galley>) {
    painter.galley(corner - galley.rect.min.to_vec2(), galley, Color32::PLACEHOLDER);
}

/// A message in reading order, as a screen reader or a title bar wants it.
pub fn say(context: &Context, message: &Message) -> String {
    language(context).say(message).replace(is_direction_mark, "")
}

/// `text` in lines no wider than `width`. Past `max_lines`, it is cut short.
pub fn galley(
    context: &Context,
    text: &str,
    font: FontId,
    colour: Color32,
    width: f32,
    max_lines: usize,
) -> Arc<Galley> {
    let line_height = (max_lines > 1).then_some((font.size * LEADING).round());
    let format = TextFormat { line_height, ..TextFormat::simple(font, colour) };
    let lay_out = |job| context.fonts_mut(|fonts| fonts.layout_job(job));
    let text: String = text
        .chars()
        .take(4000)
        .map(|c| if c.is_control() && c != '\n' { ' ' } else { c })
        .collect();
    if !has_right_to_left(&text) {
        let mut job = LayoutJob::single_section(text.replace(is_direction_mark, ""), format);
        job.wrap = TextWrapping {
            max_width: width,
            max_rows: max_lines,
            break_anywhere: max_lines == 1,
            ..job.wrap
        };
        return lay_out(job);
    }
    let fits = |line: &[String]| lay_out(in_sections(&[line.to_vec()], &format)).size().x <= width;
    let is_mirrored = language(context).is_right_to_left();
    let mark = String::from_iter(is_mirrored.then_some(RIGHT_TO_LEFT_MARK));
    let mut lines: Vec<Vec<String>> =
        text.lines().flat_map(|paragraph| wrapped(&format!("{mark}{paragraph}"), fits)).collect();
    if lines.len() > max_lines {
        lines.truncate(max_lines);
        let last = &mut lines[max_lines - 1];
        last.insert(if is_mirrored { 0 } else { last.len() }, "…".to_owned());
    }
    let halign = if is_mirrored && lines.len() > 1 { Align::Max } else { Align::Min };
    lay_out(LayoutJob { halign, ..in_sections(&lines, &format) })
}

/// Breaks lines in reading order, so that they stack from the top, and gives each in its pieces.
fn wrapped(paragraph: &str, fits: impl Fn(&[String]) -> bool) -> Vec<Vec<String>> {
    let line = |from: usize, to: usize| -> Vec<String> {
        visual_runs(paragraph, from..to).iter().flat_map(pieces).collect()
    };
    if paragraph.len() < 200 && fits(&line(0, paragraph.len())) {
        return vec![line(0, paragraph.len())];
    }
    let (mut lines, mut start, mut end) = (Vec::new(), 0, 0);
    for word_end in paragraph.match_indices(' ').map(|(index, _)| index).chain([paragraph.len()]) {
        if end > start && !fits(&line(start, word_end)) {
            lines.push(line(start, end));
            start = end + 1;
        }
        end = word_end;
    }
    lines.push(line(start, end));
    lines
}

/// egui shapes each section by itself and sets the sections from left to right.
fn in_sections(lines: &[Vec<String>], format: &TextFormat) -> LayoutJob {
    let mut job = LayoutJob::default();
    for piece in lines.join(&"\n".to_owned()) {
        let start = ByteIndex(job.text.len());
        job.text.push_str(&piece);
        job.sections.push(LayoutSection::new(start..ByteIndex(job.text.len()), format.clone()));
    }
    job
}

/// From left to right: each word of a Persian run, and each other character by itself.
fn pieces(run: &Run) -> Vec<String> {
    if !has_right_to_left(&run.text) && !run.right_to_left {
        return vec![run.text.clone()];
    }
    let joins = |c: char| c.is_alphabetic() || matches!(c, '\u{200c}' | '\u{64b}'..='\u{655}');
    let characters: Vec<char> =
        run.text.chars().map(|c| if run.right_to_left { mirrored(c) } else { c }).collect();
    let mut pieces: Vec<String> =
        characters.chunk_by(|&a, &b| joins(a) && joins(b)).map(String::from_iter).collect();
    if run.right_to_left {
        pieces.reverse();
    }
    pieces
}

fn mirrored(character: char) -> char {
    let pairs = [('(', ')'), ('[', ']'), ('{', '}'), ('<', '>'), ('«', '»')];
    let both_ways = pairs.into_iter().flat_map(|(open, close)| [(open, close), (close, open)]);
    both_ways.into_iter().find(|&(own, _)| own == character).map_or(character, |(_, other)| other)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sections(line: &str) -> Vec<String> {
        wrapped(line, |_| true).concat()
    }

    #[test]
    fn a_mixed_line_keeps_latin_words_and_numbers_forwards() {
        assert_eq!(sections("مسیر (Monza) ۱۲"), ["۱", "۲", " ", "(", "Monza", ")", " ", "مسیر"]);
    }

    fn lines(paragraph: &str, most_letters: usize) -> Vec<String> {
        wrapped(paragraph, |line| line.concat().chars().count() <= most_letters)
            .iter()
            .map(|line| line.concat())
            .collect()
    }

    #[test]
    fn lines_break_in_reading_order() {
        assert_eq!(lines("یک دو سه", 5), ["دو یک", "سه"]);
    }

    #[test]
    fn a_name_that_is_split_does_not_turn_the_next_line() {
        assert_eq!(
            lines("It hits \u{2068}علی رضا\u{2069}, who is out.", 11),
            ["It hits علی", "رضا, who is", "out."]
        );
    }
}
