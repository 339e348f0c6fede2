//! Lays out text in any script. egui joins Persian letters, but knows nothing of their order.

use std::sync::Arc;

use egui::text::{ByteIndex, LayoutJob, LayoutSection, TextWrapping};
use egui::{Color32, Context, FontId, Galley, Id, TextFormat};

use crate::language::{Language, Message, Run, has_right_to_left, is_direction_mark, visual_runs};

/// The height of a line, in ems.
const LEADING: f32 = 1.4;

/// The language that the window speaks.
pub fn language(context: &Context) -> Language {
    context.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
}

/// A message in reading order, as a screen reader or a title bar wants it.
pub fn say(context: &Context, message: &Message) -> String {
    language(context).say(message).replace(is_direction_mark, "")
}

/// `text` in lines no wider than `width`. Past `most_lines`, it is cut short.
pub fn galley(
    context: &Context,
    text: &str,
    font: FontId,
    colour: Color32,
    width: f32,
    most_lines: usize,
) -> Arc<Galley> {
    let line_height = (most_lines > 1).then_some((font.size * LEADING).round());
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
            max_rows: most_lines,
            break_anywhere: most_lines == 1,
            ..job.wrap
        };
        return lay_out(job);
    }
    let fits = |line: &str| lay_out(in_visual_order(&[line.to_owned()], &format)).size().x <= width;
    let mut lines = wrapped(&text, fits);
    if lines.len() > most_lines {
        lines.truncate(most_lines);
        lines[most_lines - 1].push('…');
    }
    lay_out(in_visual_order(&lines, &format))
}

/// Breaks lines in reading order, so that they stack from the top.
fn wrapped(text: &str, fits: impl Fn(&str) -> bool) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let mut line = String::new();
        for word in paragraph.split(' ') {
            let longer = if line.is_empty() { word.to_owned() } else { format!("{line} {word}") };
            if line.is_empty() || fits(&longer) {
                line = longer;
            } else {
                lines.push(std::mem::replace(&mut line, word.to_owned()));
            }
        }
        lines.push(line);
    }
    lines
}

/// egui shapes each section by itself and sets the sections from left to right.
fn in_visual_order(lines: &[String], format: &TextFormat) -> LayoutJob {
    let mut job = LayoutJob::default();
    for (index, line) in lines.iter().enumerate() {
        let line_break = (index > 0).then(|| "\n".to_owned());
        for piece in line_break.into_iter().chain(visual_runs(line).iter().flat_map(pieces)) {
            let start = ByteIndex(job.text.len());
            job.text.push_str(&piece);
            job.sections.push(LayoutSection::new(start..ByteIndex(job.text.len()), format.clone()));
        }
    }
    job
}

/// From left to right: each word of a Persian run, and each other character by itself.
fn pieces(run: &Run) -> Vec<String> {
    if !has_right_to_left(&run.text) && !run.right_to_left {
        return vec![run.text.clone()];
    }
    let joins = |c: char| c.is_alphabetic() || c == '\u{200c}';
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
        visual_runs(line).iter().flat_map(pieces).collect()
    }

    #[test]
    fn a_mixed_line_keeps_latin_words_and_numbers_forwards() {
        assert_eq!(sections("مسیر (Monza) ۱۲"), ["۱", "۲", " ", "(", "Monza", ")", " ", "مسیر"]);
    }

    #[test]
    fn lines_break_in_reading_order() {
        assert_eq!(wrapped("یک دو سه", |line| line.chars().count() <= 5), ["یک دو", "سه"]);
    }
}
