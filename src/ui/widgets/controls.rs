//! Switches, fields, steppers and the small things between them.

use std::ops::RangeInclusive;

use egui::{
    Align, Align2, Color32, Layout, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2,
    pos2, vec2,
};

use super::{Button, Text, describe, language, say};
use crate::draw::Icon;
use crate::language::{Message, has_right_to_left, message};
use crate::scene::{Face, Frame, Placement, Scene, Spot};
use crate::ui::{canvas, theme};

const STEPPER_WIDTH: f32 = 112.0;

/// Opens a group of controls.
pub fn heading(ui: &mut Ui, title: Message) {
    ui.add_space(8.0);
    Text::new(title).bold().show(ui);
}

pub fn icon(ui: &mut Ui, icon: Icon, size: f32, colour: Color32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
    ui.painter().text(
        rect.center(),
        Align2::CENTER_CENTER,
        icon.character(),
        theme::font(Face::SolidIcons, size),
        colour,
    );
}

/// A car or a token that is drawn around the origin, `span` squares across.
pub fn badge(ui: &mut Ui, scene: &Scene, span: f32, side: f32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    let figure = Frame::centred(Spot::default(), Spot::new(span, span));
    canvas::paint(ui.painter(), scene, Placement::fitting(figure, canvas::frame(rect)));
}

/// A remark with an icon in front of it.
pub fn note(ui: &mut Ui, sign: Icon, colour: Color32, remark: Message) {
    ui.horizontal_top(|ui| {
        icon(ui, sign, 18.0, colour);
        Text::new(remark).size(theme::SMALL).show(ui);
    });
}

/// A row with a label at its start, and controls `width` wide at its end.
pub fn labelled<R>(
    ui: &mut Ui,
    label: impl FnOnce(&mut Ui),
    width: f32,
    controls: impl FnOnce(&mut Ui) -> R,
) -> R {
    let row = ui.horizontal(|ui| {
        let room =
            vec2((ui.available_width() - width - ui.spacing().item_spacing.x).max(0.0), 28.0);
        ui.allocate_ui_with_layout(room, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(room);
            label(ui);
        });
        controls(ui)
    });
    row.inner
}

/// Returns whether it was flipped.
pub fn switch(ui: &mut Ui, label: &Message, on: &mut bool) -> bool {
    let track = vec2(34.0, 20.0);
    let text = Text::new(label.clone()).lay_out(ui, ui.available_width() - track.x - 8.0);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), text.size().y.max(28.0)), Sense::click());
    *on ^= response.clicked();
    describe(&response, Role::CheckBox, label, Some(*on));

    let slid = ui.ctx().animate_bool_responsive(response.id, *on);
    let track = Rect::from_center_size(pos2(rect.right() - track.x / 2.0, rect.center().y), track);
    let edge = if response.has_focus() { Stroke::new(2.0, theme::INK) } else { Stroke::NONE };
    let off = theme::RULE.lerp_to_gamma(theme::FAINT_INK, 0.3);
    let painter = ui.painter();
    painter.galley(pos2(rect.left(), rect.center().y - text.size().y / 2.0), text, theme::INK);
    painter.rect(track, 10.0, off.lerp_to_gamma(theme::ACCENT, slid), edge, StrokeKind::Inside);
    painter.circle_filled(
        pos2(track.left() + 10.0 + 14.0 * slid, track.center().y),
        7.0,
        Color32::WHITE,
    );
    response.clicked()
}

/// A button for each option. Returns whether one was pressed.
pub fn one_of<T: PartialEq>(
    ui: &mut Ui,
    value: &mut T,
    options: impl IntoIterator<Item = (T, Message)>,
) -> bool {
    let mut pressed = false;
    ui.horizontal_wrapped(|ui| {
        for (option, label) in options {
            if Button::new(label).chosen(option == *value).pressed(ui) {
                *value = option;
                pressed = true;
            }
        }
    });
    pressed
}

/// A number with its label, to step, drag or type. Returns whether it changed.
pub fn stepper(
    ui: &mut Ui,
    label: &Message,
    value: &mut u32,
    range: RangeInclusive<u32>,
    step: u32,
) -> bool {
    let before = *value;
    let (least, most, language) = (*range.start(), *range.end(), language(ui.ctx()));
    let name = |ui: &mut Ui| Text::new(label.clone()).lines(2).show(ui);
    labelled(ui, name, STEPPER_WIDTH, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let less = Button::icon_only(Icon::Minus, message!("stepper-less", what = label.clone()));
        if less.small().enabled(before > least).pressed(ui) {
            *value = before.saturating_sub(step).max(least);
        }
        let number = egui::DragValue::new(value)
            .range(range)
            .clamp_existing_to_range(false)
            .update_while_editing(false)
            .speed(0.05 * f64::from(step))
            .custom_formatter(|number, _| language.say(&number.into()));
        ui.add_sized(vec2(STEPPER_WIDTH - 60.0, 28.0), number)
            .accessible_name(say(ui.ctx(), label));
        let more = Button::icon_only(Icon::Plus, message!("stepper-more", what = label.clone()));
        if more.small().enabled(before < most).pressed(ui) {
            *value = (before + step).min(most);
        }
    });
    *value != before
}

/// A line to type in. While it is empty it shows `hint`.
pub fn field(
    ui: &mut Ui,
    label: &Message,
    hint: &Message,
    text: &mut String,
    width: f32,
) -> Response {
    let id = ui.next_auto_id();
    // egui's own order of letters is right only while there is no mix of scripts.
    let repainted = has_right_to_left(text) && !ui.memory(|memory| memory.has_focus(id));
    let editor = egui::TextEdit::singleline(text)
        .id(id)
        .char_limit(200)
        .margin(vec2(8.0, 0.0))
        .align(Align2::LEFT_CENTER)
        .text_color(if repainted { Color32::TRANSPARENT } else { theme::INK });
    let response = ui
        .add_sized(vec2(width, theme::CONTROL_HEIGHT), editor)
        .accessible_name(say(ui.ctx(), label));
    let shown = match text.as_str() {
        "" => Text::new(hint.clone()).colour(theme::FAINT_INK),
        typed if repainted => Text::new(typed),
        _ => return response,
    };
    let galley = shown.lines(1).lay_out(ui, width - 16.0);
    let at = response.rect.left_center() + vec2(8.0, -galley.size().y / 2.0);
    ui.painter_at(response.rect).galley(at, galley, theme::INK);
    response
}

/// Options that wait behind their title until they are wanted.
pub fn fold(ui: &mut Ui, title: Message, open: &mut bool, content: impl FnOnce(&mut Ui)) {
    let button =
        Button::new(title).icon(if *open { Icon::Down } else { Icon::Right }).row().response(ui);
    *open ^= button.clicked();
    if *open && button.clicked() {
        button.scroll_to_me(Some(Align::Min));
    }
    if *open {
        theme::card().show(ui, content);
    }
}
