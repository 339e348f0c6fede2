//! Lays out text in any script.
//!
//! egui joins Persian letters, but sets every line from the left. So text that runs only from the
//! left is left to egui, and any other is first broken into lines and put in order by
//! [`mixed_lines`]. Either way the result is a galley, which is egui's word for laid-out text.

use std::sync::Arc;

use egui::text::{ByteIndex, LayoutJob, LayoutSection};
use egui::{Align, Color32, Context, FontId, Galley, Painter, Pos2, TextFormat};

use super::language;
use super::mixed_lines::{self, Pieces};
use crate::base::language::{has_right_to_left, is_direction_mark};

/// In ems.
const LINE_HEIGHT: f32 = 1.4;
/// In characters. It is more than the longest page of the rules.
const MAX_TEXT_LENGTH: usize = 4000;

/// By its top left corner, however its lines are aligned.
pub fn paint_text(painter: &Painter, corner: Pos2, galley: Arc<Galley>) {
    painter.galley(corner - galley.rect.min.to_vec2(), galley, Color32::PLACEHOLDER);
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
    let line_height = (max_lines > 1).then_some((font.size * LINE_HEIGHT).round());
    let format = TextFormat { line_height, ..TextFormat::simple(font, colour) };
    let lay_out = |job| context.fonts_mut(|fonts| fonts.layout_job(job));
    let text: String = text.chars().take(MAX_TEXT_LENGTH).map(printable).collect();

    if !has_right_to_left(&text) {
        let mut job = LayoutJob::single_section(text.replace(is_direction_mark, ""), format);
        job.wrap.max_width = width;
        job.wrap.max_rows = max_lines;
        job.wrap.break_anywhere = max_lines == 1;
        return lay_out(job);
    }

    let is_mirrored = language(context).is_right_to_left();
    let fits = |line: &Pieces| {
        let galley = lay_out(job_of(std::slice::from_ref(line), &format));
        galley.size().x <= width
    };
    let lines = mixed_lines::broken(&text, is_mirrored, max_lines, &fits);
    let mut job = job_of(&lines, &format);
    if is_mirrored && lines.len() > 1 {
        job.halign = Align::Max;
    }
    lay_out(job)
}

/// For an editor: all of `text`, from the left, in the order in which it was typed.
pub fn galley_as_typed(
    context: &Context,
    text: &str,
    format: &TextFormat,
    width: f32,
) -> Arc<Galley> {
    let mut job = job_of(&[mixed_lines::pieces_as_typed(text)], format);
    job.wrap.max_width = width;
    context.fonts_mut(|fonts| fonts.layout_job(job))
}

fn printable(character: char) -> char {
    if character.is_control() && character != '\n' { ' ' } else { character }
}

/// Each piece becomes a section, because egui shapes sections one by one and never reorders them.
fn job_of(lines: &[Pieces], format: &TextFormat) -> LayoutJob {
    let mut job = LayoutJob::default();
    for piece in lines.join(&"\n".to_owned()) {
        let start = ByteIndex(job.text.len());
        job.text.push_str(&piece);
        job.sections.push(LayoutSection::new(start..ByteIndex(job.text.len()), format.clone()));
    }
    job
}
