//! A whole number between a minus and a plus button.
//!
//! It can be typed too, in any language's digits. What is typed counts only once the user leaves
//! the field, so that the 1 on the way to 12 is not raised to the least that is allowed.

use std::ops::RangeInclusive;

use egui::{Align, Key, Modifiers, Ui, Vec2, vec2};

use super::field::editor;
use super::{Button, Text, labelled, language, select};
use crate::base::language::{Message, in_ascii_digits, message};
use crate::render::draw::Icon;

/// Of the two buttons and the field together.
const STEPPER_WIDTH: f32 = 112.0;
const FIELD_SIZE: Vec2 = vec2(52.0, 28.0);

/// Returns whether `value` changed.
pub fn stepper(
    ui: &mut Ui,
    label: &Message,
    value: &mut u32,
    range: RangeInclusive<u32>,
    step: u32,
) -> bool {
    let before = *value;
    let (min, max) = range.into_inner();
    let show_label = |ui: &mut Ui| Text::new(label.clone()).lines(2).show(ui);
    labelled(ui, show_label, STEPPER_WIDTH, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let less = Button::icon_only(Icon::Minus, message!("stepper-less", what = label.clone()));
        if less.small().enabled(before > min).pressed(ui) {
            *value = before.saturating_sub(step).max(min);
        }
        if let Some(typed) = number_field(ui, label, before) {
            *value = typed.max(min).min(max);
        }
        let more = Button::icon_only(Icon::Plus, message!("stepper-more", what = label.clone()));
        if more.small().enabled(before < max).pressed(ui) {
            *value = before.saturating_add(step).min(max);
        }
    });
    *value != before
}

/// Returns a new number that was typed, once the user has left the field.
fn number_field(ui: &mut Ui, label: &Message, value: u32) -> Option<u32> {
    let id = ui.next_auto_id();
    let draft: Option<String> = ui.data(|data| data.get_temp(id));
    let was_typing = draft.is_some();
    let mut text = draft.unwrap_or_else(|| language(ui.ctx()).say(&value.into()));
    let response = editor(ui, label, &mut text, FIELD_SIZE, Align::Center);
    if response.has_focus() {
        if !was_typing {
            select(&response, 0, text.chars().count());
        }
        ui.data_mut(|data| data.insert_temp(id, text));
        return None;
    }
    if !was_typing {
        return None;
    }
    ui.data_mut(|data| data.remove::<String>(id));
    // The Enter that ends a number must not also answer the dialog that it is in.
    ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
    let typed: f64 = in_ascii_digits(&text).trim().parse().ok()?;
    let number = typed.round() as u32;
    (number != value).then_some(number)
}
