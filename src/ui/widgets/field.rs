//! Lines to type in.
//!
//! egui's editor keeps the text and the cursor. It knows no direction, so wherever that matters it
//! is made invisible, and the text and the caret are painted over it.

use std::ops::RangeInclusive;

use egui::text::{CCursor, CCursorRange};
use egui::{Align, Align2, Color32, Event, Key, Rect, Response, TextEdit, Ui, vec2};

use super::{Button, Text, is_mirrored, labelled, language, paint_text, say, with_tooltip};
use crate::base::language::{
    Message, RIGHT_TO_LEFT_MARK, has_right_to_left, in_ascii_digits, message,
};
use crate::render::draw::Icon;
use crate::render::scene::{Colour, Face, Label, Spot};
use crate::ui::canvas::ScreenPoints;
use crate::ui::theme;

const PADDING: f32 = 8.0;
const STEPPER_WIDTH: f32 = 112.0;
/// Of the characters that we lay out ourselves.
const MAX_SHOWN: usize = 500;

/// While it is empty it shows `hint`. A text that is too long shows whole in a tooltip.
pub fn field(
    ui: &mut Ui,
    label: &Message,
    hint: &Message,
    text: &mut String,
    width: f32,
) -> Response {
    let align = if is_mirrored(ui) { Align::Max } else { Align::Min };
    let response = edit(ui, label, text, vec2(width, theme::CONTROL_HEIGHT), align);
    let room = response.rect.shrink2(vec2(PADDING, 2.0));
    let write = |words: Text| {
        let line = words.lines(1).lay_out(ui, room.width());
        let place = Align2([align, Align::Center]).align_size_within_rect(line.size(), room);
        paint_text(ui.painter(), place.min, line);
    };
    let beginning: String = text.chars().take(MAX_SHOWN).collect();
    let is_too_long =
        || Text::new(beginning.clone()).lay_out(ui, f32::INFINITY).size().x > room.width();
    if text.is_empty() {
        write(Text::new(hint.clone()).colour(theme::FAINT_INK));
    } else if !response.has_focus() && is_too_long() {
        ui.painter().rect_filled(response.rect.shrink(2.0), 4.0, theme::CARD.of(ui));
        write(Text::new(beginning.clone()));
        return with_tooltip(response, beginning.into());
    }
    response
}

/// A number with its label, to step or type. Returns whether it changed.
pub fn stepper(
    ui: &mut Ui,
    label: &Message,
    value: &mut u32,
    range: RangeInclusive<u32>,
    step: u32,
) -> bool {
    let (before, (least, most)) = (*value, range.into_inner());
    let name = |ui: &mut Ui| Text::new(label.clone()).lines(2).show(ui);
    labelled(ui, name, STEPPER_WIDTH, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let less = Button::icon_only(Icon::Minus, message!("stepper-less", what = label.clone()));
        if less.small().enabled(before > least).pressed(ui) {
            *value = before.saturating_sub(step).max(least);
        }
        if let Some(typed) = number(ui, label, before) {
            *value = typed.max(least).min(most);
        }
        let more = Button::icon_only(Icon::Plus, message!("stepper-more", what = label.clone()));
        if more.small().enabled(before < most).pressed(ui) {
            *value = before.saturating_add(step).min(most);
        }
    });
    *value != before
}

/// Returns what was typed, once the user has left the field.
fn number(ui: &mut Ui, label: &Message, value: u32) -> Option<u32> {
    let id = ui.next_auto_id();
    let typed: Option<String> = ui.data(|data| data.get_temp(id));
    let mut text = typed.clone().unwrap_or_else(|| language(ui.ctx()).say(&value.into()));
    let response = edit(ui, label, &mut text, vec2(STEPPER_WIDTH - 60.0, 28.0), Align::Center);
    if response.has_focus() {
        if typed.is_none() {
            select(&response, 0, text.chars().count());
        }
        ui.data_mut(|data| data.insert_temp(id, text));
        return None;
    }
    ui.data_mut(|data| data.remove::<String>(id));
    if typed.is_some() {
        // The Enter that ends a number must not also answer the dialog that it is in.
        ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Enter));
    }
    let number = typed.and(in_ascii_digits(&text).trim().parse::<f64>().ok())?;
    Some(number.round() as u32).filter(|&number| number != value)
}

/// Selects the characters between two places.
pub fn select(field: &Response, from: usize, to: usize) {
    let mut state = TextEdit::load_state(&field.ctx, field.id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(from), CCursor::new(to))));
    state.store(&field.ctx, field.id);
}

fn edit(
    ui: &mut Ui,
    label: &Message,
    text: &mut String,
    size: egui::Vec2,
    align: Align,
) -> Response {
    let id = ui.next_auto_id();
    if ui.memory(|memory| memory.has_focus(id))
        && has_right_to_left(text)
        && text.contains(char::is_alphabetic)
    {
        swap_arrows(ui);
    }
    let is_typing_it = |event: &Event| match event {
        Event::Text(typed) | Event::Paste(typed) => has_right_to_left(typed),
        _ => false,
    };
    let is_repainted =
        has_right_to_left(text) || ui.input(|input| input.events.iter().any(is_typing_it));
    let visuals = ui.visuals().clone();
    if is_repainted {
        ui.visuals_mut().text_cursor.stroke.color = Color32::TRANSPARENT;
        ui.visuals_mut().selection.bg_fill = Color32::TRANSPARENT;
        ui.visuals_mut().selection.stroke.color = Color32::TRANSPARENT;
    }
    let editor = TextEdit::singleline(text)
        .id(id)
        .margin(vec2(PADDING.min(size.x / 16.0), 0.0))
        .align(Align2([align, Align::Center]));
    let ink = if is_repainted { Color32::TRANSPARENT } else { theme::INK.of(ui) };
    let response = ui.add_sized(size, editor.text_color(ink)).accessible_name(say(ui.ctx(), label));
    *ui.visuals_mut() = visuals;
    if is_repainted {
        repaint(ui, &response, text, align);
    }
    response
}

/// In a line that runs from the right, the left arrow goes on.
fn swap_arrows(ui: &Ui) {
    ui.input_mut(|input| {
        for event in &mut input.events {
            if let Event::Key { key: key @ (Key::ArrowLeft | Key::ArrowRight), .. } = event {
                *key = if *key == Key::ArrowLeft { Key::ArrowRight } else { Key::ArrowLeft };
            }
        }
    });
}

fn repaint(ui: &Ui, field: &Response, text: &str, align: Align) {
    let shown: String = is_mirrored(ui)
        .then_some(RIGHT_TO_LEFT_MARK)
        .into_iter()
        .chain(text.chars().take(MAX_SHOWN))
        .collect();
    let edges = edges(&shown);
    let caret = |place: usize| {
        place
            .checked_sub(1)
            .and_then(|before| edges.get(before).or(edges.last()))
            .map_or(edges.first().map_or(0.0, |first| first[0]), |edge| edge[1])
    };
    let cursor = TextEdit::load_state(ui.ctx(), field.id)
        .and_then(|state| state.cursor.char_range())
        .filter(|_| field.has_focus());
    let [anchor, place] = cursor
        .map_or([0; 2], |range| [range.secondary, range.primary].map(|end| usize::from(end.index)));

    let (galley, room) = (
        Text::new(shown).lines(1).lay_out(ui, f32::INFINITY),
        field.rect.shrink2(vec2(PADDING, 5.0)),
    );
    let mut line = Align2([align, Align::Center]).align_size_within_rect(galley.size(), room);
    // A long text is shifted to keep the caret in view.
    let at = line.left() + caret(place);
    line = line.translate(vec2(at.max(room.left()).min(room.right()) - at, 0.0));

    if let Some(pointer) = field.interact_pointer_pos().filter(|_| !field.double_clicked()) {
        let nearest = |x: f32| {
            (0..=edges.len())
                .min_by_key(|&place| (line.left() + caret(place) - x).abs() as i32)
                .unwrap_or(0)
        };
        let pressed = ui.input(|input| input.pointer.press_origin());
        select(
            field,
            pressed.map_or(anchor, |origin| nearest(origin.x)).min(edges.len()),
            nearest(pointer.x),
        );
        if field.clicked() {
            select(field, nearest(pointer.x), nearest(pointer.x));
        }
    }
    let painter = ui.painter_at(field.rect.shrink(2.0));
    for &[from, to] in edges.iter().take(anchor.max(place)).skip(anchor.min(place)) {
        let span = line.left() + from.min(to)..=line.left() + from.max(to);
        painter.rect_filled(
            Rect::from_x_y_ranges(span, room.y_range()),
            0.0,
            ui.visuals().selection.bg_fill,
        );
    }
    paint_text(&painter, line.min, galley);
    if field.has_focus() {
        painter.vline(line.left() + caret(place), room.y_range(), ui.visuals().text_cursor.stroke);
        ui.painter().rect_stroke(
            field.rect,
            6.0,
            ui.visuals().selection.stroke,
            egui::StrokeKind::Inside,
        );
    }
}

/// For each character that is shown, where it begins and ends, from the left end of the line.
fn edges(line: &str) -> Vec<[f32; 2]> {
    let glyphs = Label::<ScreenPoints>::centred(
        line,
        Spot::default(),
        theme::BODY,
        Face::Regular,
        Colour::WHITE,
    )
    .glyphs();
    let characters = line
        .char_indices()
        .filter(|&(index, character)| index > 0 || character != RIGHT_TO_LEFT_MARK);
    let edge = |(byte, character): (usize, char)| {
        let own = glyphs.iter().filter(|glyph| glyph.source.contains(&byte));
        let widest = own.max_by_key(|glyph| (glyph.edges[1] - glyph.edges[0]).abs() as i32);
        // The letters of a ligature share its width.
        widest.map_or([0.0; 2], |glyph| {
            let share =
                |byte: usize| (byte - glyph.source.start) as f32 / glyph.source.len() as f32;
            [byte, byte + character.len_utf8()]
                .map(|byte| egui::lerp(glyph.edges[0]..=glyph.edges[1], share(byte)))
        })
    };
    characters.map(edge).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_caret_goes_leftwards_through_persian_and_rightwards_through_a_number_in_it() {
        let ways: Vec<bool> = edges("علی 12").iter().map(|[from, to]| to > from).collect();
        assert_eq!(ways, [false, false, false, false, true, true]);
        let edges = edges("علی 12");
        assert!(edges[5][1] <= edges[3][1] + 0.01 && edges[3][0] < edges[0][1]);
    }
}
