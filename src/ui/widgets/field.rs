//! Lines to type in.
//!
//! egui's editor keeps the text and the cursor. It knows no direction, so wherever that matters it
//! is made invisible, and [`mixed_field`] paints the text and the caret over it.

use egui::text::{CCursor, CCursorRange};
use egui::{
    Align, Align2, Color32, Event, Key, Modifiers, Response, TextBuffer, TextEdit, TextFormat,
    TextStyle, Ui, Vec2, vec2,
};

use super::lines::galley_as_typed;
use super::{Text, is_mirrored, mixed_field, paint_text, say, with_tooltip};
use crate::base::language::{Message, has_right_to_left};
use crate::ui::theme;

/// Between the text and each end of the field.
pub const FIELD_PADDING: f32 = 8.0;
/// How many characters of a field we lay out ourselves.
pub const MAX_SHOWN_LENGTH: usize = 500;

/// While it is empty it shows `hint`. A text that is too long for it shows in a tooltip.
pub fn field(
    ui: &mut Ui,
    label: &Message,
    hint: &Message,
    text: &mut String,
    width: f32,
) -> Response {
    let align = if is_mirrored(ui) { Align::Max } else { Align::Min };
    let response = editor(ui, label, text, vec2(width, theme::CONTROL_HEIGHT), align);
    let room = response.rect.shrink2(vec2(FIELD_PADDING, 2.0));
    let write_over = |words: Text| {
        let line = words.lines(1).lay_out(ui, room.width());
        let place = Align2([align, Align::Center]).align_size_within_rect(line.size(), room);
        paint_text(ui.painter(), place.min, line);
    };
    if text.is_empty() {
        write_over(Text::new(hint.clone()).colour(theme::FAINT_INK));
        return response;
    }
    if response.has_focus() {
        return response;
    }
    let beginning: String = text.chars().take(MAX_SHOWN_LENGTH).collect();
    if Text::new(beginning.clone()).lay_out(ui, f32::INFINITY).size().x <= room.width() {
        return response;
    }
    // The editor would cut through a letter, where a label ends in an ellipsis.
    ui.painter().rect_filled(response.rect.shrink(2.0), 4.0, theme::CARD.of(ui));
    write_over(Text::new(beginning.clone()));
    with_tooltip(response, beginning.into())
}

/// Whether Enter has ended the typing in `field`. If so, nothing else will see that key.
pub fn is_entered(field: &Response) -> bool {
    field.lost_focus()
        && field.ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter))
}

/// Many lines, for numbers. They run from the left in every language.
pub fn text_box(ui: &mut Ui, label: &Message, text: &mut String, height: f32) -> Response {
    let area = egui::ScrollArea::vertical().max_height(height).stick_to_bottom(true);
    let shown = area.show(ui, |ui| {
        let format = TextFormat::simple(TextStyle::Body.resolve(ui.style()), theme::INK.of(ui));
        let mut lay_out = |ui: &Ui, text: &dyn TextBuffer, width| {
            galley_as_typed(ui.ctx(), text.as_str(), &format, width)
        };
        let editor = TextEdit::multiline(text)
            .layouter(&mut lay_out)
            .margin(vec2(FIELD_PADDING, 4.0))
            .min_size(vec2(ui.available_width(), height))
            .desired_width(ui.available_width())
            .desired_rows(1);
        ui.add(editor).accessible_name(say(ui.ctx(), label))
    });
    shown.inner
}

/// Selects the characters between two places.
pub fn select(field: &Response, from: usize, to: usize) {
    let mut state = TextEdit::load_state(&field.ctx, field.id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(from), CCursor::new(to))));
    state.store(&field.ctx, field.id);
}

/// A bare field, for text of any direction.
pub fn editor(
    ui: &mut Ui,
    label: &Message,
    text: &mut String,
    size: Vec2,
    align: Align,
) -> Response {
    let id = ui.next_auto_id();
    // Persian digits alone still run from the left.
    let runs_from_right = has_right_to_left(text) && text.contains(char::is_alphabetic);
    if runs_from_right && ui.memory(|memory| memory.has_focus(id)) {
        swap_arrow_keys(ui);
    }

    let is_mixed = has_right_to_left(text) || is_typing_right_to_left(ui);
    let usual_visuals = ui.visuals().clone();
    let mut ink = theme::INK.of(ui);
    if is_mixed {
        ink = Color32::TRANSPARENT;
        ui.visuals_mut().text_cursor.stroke.color = Color32::TRANSPARENT;
        ui.visuals_mut().selection.bg_fill = Color32::TRANSPARENT;
        ui.visuals_mut().selection.stroke.color = Color32::TRANSPARENT;
    }
    let editor = TextEdit::singleline(text)
        .id(id)
        .margin(vec2(FIELD_PADDING.min(size.x / 16.0), 0.0))
        .align(Align2([align, Align::Center]))
        .text_color(ink);
    let response = ui.add_sized(size, editor).accessible_name(say(ui.ctx(), label));
    *ui.visuals_mut() = usual_visuals;
    if is_mixed {
        mixed_field::show(ui, &response, text, align);
    }
    response
}

fn is_typing_right_to_left(ui: &Ui) -> bool {
    let types_it = |event: &Event| match event {
        Event::Text(typed) | Event::Paste(typed) => has_right_to_left(typed),
        _ => false,
    };
    ui.input(|input| input.events.iter().any(types_it))
}

/// In a line that runs from the right, the left arrow leads to the next letter.
fn swap_arrow_keys(ui: &Ui) {
    ui.input_mut(|input| {
        for event in &mut input.events {
            let Event::Key { key, .. } = event else { continue };
            match key {
                Key::ArrowLeft => *key = Key::ArrowRight,
                Key::ArrowRight => *key = Key::ArrowLeft,
                _ => {}
            }
        }
    });
}
