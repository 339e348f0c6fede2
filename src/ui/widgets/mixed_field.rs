//! The text, caret and selection of a field that holds Persian or Hebrew.
//!
//! egui's editor counts places in the order of typing: place 0 is before the first character.
//! We shape the line to learn where on the screen each character begins and ends. That tells
//! where to paint the caret, and which place a click means.

use egui::{Align, Align2, Rect, Response, StrokeKind, TextEdit, Ui, vec2};

use super::field::{FIELD_PADDING, MAX_SHOWN_LENGTH};
use super::{Text, is_mirrored, paint_text, select};
use crate::base::language::{RIGHT_TO_LEFT_MARK, is_arithmetic};
use crate::render::scene::{Colour, Face, Glyph, Label, Spot, Typeface};
use crate::ui::canvas::ScreenPoints;
use crate::ui::theme;

/// Paints over egui's invisible editor, and corrects the cursor that a click gave it.
pub fn show(ui: &Ui, field: &Response, text: &str, align: Align) {
    let mut shown = String::new();
    if is_mirrored(ui) && !is_arithmetic(text) {
        shown.push(RIGHT_TO_LEFT_MARK);
    }
    shown.extend(text.chars().take(MAX_SHOWN_LENGTH));
    let edges = CharacterEdges::of(&shown, theme::fallback_typefaces(ui.ctx()));
    let selection = FieldSelection::of(field);

    let galley = Text::new(shown).lines(1).lay_out(ui, f32::INFINITY);
    let room = field.rect.shrink2(vec2(FIELD_PADDING, 5.0));
    let mut corner = Align2([align, Align::Center]).align_size_within_rect(galley.size(), room).min;
    // A long text is shifted to keep the caret in view.
    let unshifted_caret = corner.x + edges.x_of(selection.caret);
    let caret = unshifted_caret.max(room.left()).min(room.right());
    corner.x += caret - unshifted_caret;

    follow_pointer(ui, field, selection, |x| edges.place_nearest(x - corner.x));

    let painter = ui.painter_at(field.rect.shrink(2.0));
    let visuals = ui.visuals();
    for &[from, to] in edges.of_selection(selection) {
        let span = corner.x + from.min(to)..=corner.x + from.max(to);
        let highlight = Rect::from_x_y_ranges(span, room.y_range());
        painter.rect_filled(highlight, 0.0, visuals.selection.bg_fill);
    }
    paint_text(&painter, corner, galley);
    if field.has_focus() {
        painter.vline(caret, room.y_range(), visuals.text_cursor.stroke);
        ui.painter().rect_stroke(field.rect, 6.0, visuals.selection.stroke, StrokeKind::Inside);
    }
}

/// A click sets the caret, and a drag selects. A double click is left to egui.
fn follow_pointer(
    ui: &Ui,
    field: &Response,
    selection: FieldSelection,
    place_at: impl Fn(f32) -> usize,
) {
    let Some(pointer) = field.interact_pointer_pos() else { return };
    if field.double_clicked() {
        return;
    }
    let caret = place_at(pointer.x);
    let anchor = match ui.input(|input| input.pointer.press_origin()) {
        _ if field.clicked() => caret,
        Some(origin) => place_at(origin.x),
        None => selection.anchor,
    };
    select(field, anchor, caret);
}

/// Two places. They are the same if nothing is selected.
#[derive(Clone, Copy, Default)]
struct FieldSelection {
    anchor: usize,
    caret: usize,
}

impl FieldSelection {
    fn of(field: &Response) -> Self {
        let state = TextEdit::load_state(&field.ctx, field.id).unwrap_or_default();
        match state.cursor.char_range() {
            Some(range) if field.has_focus() => {
                Self { anchor: range.secondary.index.into(), caret: range.primary.index.into() }
            }
            _ => Self::default(),
        }
    }
}

/// For each character, where it begins and ends in the order of reading, measured from the left
/// end of the line.
struct CharacterEdges(Vec<[f32; 2]>);

impl CharacterEdges {
    /// A mark that opens the `line` is ours, and is not counted.
    fn of(line: &str, fallbacks: Vec<Typeface>) -> Self {
        let mut label =
            Label::centred("", Spot::default(), theme::BODY, Face::Regular, Colour::WHITE);
        line.clone_into(&mut label.text);
        label.spares = fallbacks;
        let glyphs = label.glyphs();

        let mut edges = Vec::new();
        for (byte, character) in line.char_indices() {
            if byte > 0 || character != RIGHT_TO_LEFT_MARK {
                edges.push(edges_of_character(&glyphs, byte, character));
            }
        }
        Self(edges)
    }

    /// Where the caret stands at `place`: at the end of the character before it.
    fn x_of(&self, place: usize) -> f32 {
        let before = &self.0[..place.min(self.0.len())];
        match (before.last(), self.0.first()) {
            (Some(&[_, end]), _) => end,
            (None, Some(&[beginning, _])) => beginning,
            (None, None) => 0.0,
        }
    }

    fn place_nearest(&self, x: f32) -> usize {
        (0..=self.0.len()).min_by_key(|&place| (self.x_of(place) - x).abs() as i32).unwrap_or(0)
    }

    fn of_selection(&self, selection: FieldSelection) -> impl Iterator<Item = &[f32; 2]> {
        let FieldSelection { anchor, caret } = selection;
        self.0.iter().take(anchor.max(caret)).skip(anchor.min(caret))
    }
}

fn edges_of_character(glyphs: &[Glyph<ScreenPoints>], byte: usize, character: char) -> [f32; 2] {
    // A letter and its accent stand for the same bytes, and the letter is the wider.
    let own = glyphs.iter().filter(|glyph| glyph.source.contains(&byte));
    let Some(glyph) = own.max_by_key(|glyph| (glyph.edges[1] - glyph.edges[0]).abs() as i32) else {
        return [0.0; 2];
    };
    // The letters of a ligature share its width.
    let x_at = |byte: usize| {
        let share = (byte - glyph.source.start) as f32 / glyph.source.len() as f32;
        egui::lerp(glyph.edges[0]..=glyph.edges[1], share)
    };
    [x_at(byte), x_at(byte + character.len_utf8())]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::scene::test_fonts::{ADVANCE, outline_font};

    #[test]
    fn the_caret_goes_leftwards_through_persian_and_rightwards_through_a_number_in_it() {
        let CharacterEdges(edges) = CharacterEdges::of("علی 12", Vec::new());
        let goes_right: Vec<bool> = edges.iter().map(|[from, to]| to > from).collect();
        assert_eq!(goes_right, [false, false, false, false, true, true]);
        assert!(edges[5][1] <= edges[3][1] + 0.01, "the number lies left of the space");
        assert!(edges[3][0] < edges[0][1], "the space lies left of the first letter");
    }

    #[test]
    fn the_caret_steps_by_the_letters_of_the_systems_font() {
        let hebrew = Typeface::new("Test".to_owned(), outline_font("Test", "דנה"), 0).unwrap();
        let edges = CharacterEdges::of("דנה", vec![hebrew]);
        let letter_width = ADVANCE * theme::BODY;
        assert!((edges.x_of(1) - 2.0 * letter_width).abs() < 0.01);
        assert_eq!(edges.place_nearest(0.9 * letter_width), 2);
    }
}
