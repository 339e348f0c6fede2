//! Switches, choices and the small things between them.
//!
//! A control that changes a value takes it by `&mut`, and returns whether the user acted. It keeps
//! no state of its own, so a screen can show a copy, and turn a change into a command.

use egui::{
    Align, Align2, Color32, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, vec2,
};

use super::{Button, Text, column, describe, is_mirrored, onwards, paint_text};
use crate::base::language::Message;
use crate::render::draw::{Icon, palette};
use crate::render::scene::{Face, Frame, Placement, Scene, Spot};
use crate::ui::canvas;
use crate::ui::theme::{self, ThemeColour};

const ROW_HEIGHT: f32 = 28.0;
const SWITCH_SIZE: Vec2 = vec2(34.0, 20.0);
const KNOB_RADIUS: f32 = 7.0;

/// Opens a group of controls.
pub fn heading(ui: &mut Ui, title: Message) {
    ui.add_space(8.0);
    Text::new(title).bold().show(ui);
}

pub fn icon(ui: &mut Ui, icon: Icon, size: f32, colour: ThemeColour) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
    ui.painter().text(
        rect.center(),
        Align2::CENTER_CENTER,
        icon.character(),
        theme::font(Face::SolidIcons, size),
        colour.of(ui),
    );
}

/// A car or a token that is drawn around the origin, `span` squares across.
pub fn badge(ui: &mut Ui, scene: &Scene, span: f32, side: f32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    let figure = Frame::centred(Spot::default(), Spot::new(span, span));
    // Dark pencils cannot be seen on a dark panel.
    if ui.visuals().dark_mode {
        lay_paper(ui, rect.shrink2(vec2(0.0, side / 12.0)));
    }
    canvas::paint(ui.painter(), scene, Placement::fitting(figure, canvas::frame(rect)));
}

/// A drawing as wide as there is room.
pub fn figure(ui: &mut Ui, scene: &Scene, frame: Frame) {
    let size = vec2(1.0, frame.size().y / frame.size().x) * ui.available_width();
    figure_of_size(ui, scene, frame, size);
}

/// The same without paper, for a drawing that has no lines in ink alone.
pub fn figure_on_card(ui: &mut Ui, scene: &Scene, frame: Frame) {
    let size = vec2(1.0, frame.size().y / frame.size().x) * ui.available_width();
    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
    ui.painter().rect_filled(rect, theme::ROUNDING, theme::CARD.of(ui));
    canvas::paint(ui.painter(), scene, Placement::fitting(frame, canvas::frame(rect)));
}

pub fn figure_of_size(ui: &mut Ui, scene: &Scene, frame: Frame, size: Vec2) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    lay_paper(ui, rect);
    canvas::paint(ui.painter(), scene, Placement::fitting(frame, canvas::frame(rect)));
    response
}

/// Scenes are drawn in ink, whatever the theme.
fn lay_paper(ui: &Ui, rect: Rect) {
    ui.painter().rect_filled(rect, 4.0, theme::colour(palette::PAPER));
}

/// A remark with an icon in front of it.
pub fn note(ui: &mut Ui, symbol: Icon, colour: ThemeColour, remark: Message) {
    ui.horizontal_top(|ui| {
        icon(ui, symbol, 18.0, colour);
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
        let label_width = ui.available_width() - width - ui.spacing().item_spacing.x;
        let room = vec2(label_width.max(0.0), ROW_HEIGHT);
        ui.allocate_ui_with_layout(room, onwards(ui, Align::Center), |ui| {
            ui.set_min_size(room);
            label(ui);
        });
        controls(ui)
    });
    row.inner
}

/// Returns whether it was flipped.
pub fn switch(ui: &mut Ui, label: &Message, on: &mut bool) -> bool {
    let text = Text::new(label.clone()).lay_out(ui, ui.available_width() - SWITCH_SIZE.x - 8.0);
    let size = vec2(ui.available_width(), text.size().y.max(ROW_HEIGHT));
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    if response.clicked() {
        *on = !*on;
    }
    describe(&response, Role::CheckBox, label, Some(*on));

    let start = if is_mirrored(ui) { Align2::RIGHT_CENTER } else { Align2::LEFT_CENTER };
    paint_text(ui.painter(), start.align_size_within_rect(text.size(), rect).min, text);
    paint_switch(ui, &response, start.flipped_x().align_size_within_rect(SWITCH_SIZE, rect), *on);
    response.clicked()
}

fn paint_switch(ui: &Ui, response: &Response, groove: Rect, is_on: bool) {
    // From 0 when it is off to 1 when it is on.
    let share = ui.ctx().animate_bool_responsive(response.id, is_on);
    let off_colour = theme::RULE.of(ui).lerp_to_gamma(theme::FAINT_INK.of(ui), 0.3);
    let fill = off_colour.lerp_to_gamma(theme::ACCENT.of(ui), share);
    let edge =
        if response.has_focus() { Stroke::new(2.0, theme::INK.of(ui)) } else { Stroke::NONE };
    ui.painter().rect(groove, groove.height() / 2.0, fill, edge, StrokeKind::Inside);

    let reach = (groove.width() - groove.height()) / 2.0;
    let shift = egui::lerp(-reach..=reach, share);
    let knob = groove.center() + vec2(if is_mirrored(ui) { -shift } else { shift }, 0.0);
    ui.painter().circle_filled(knob, KNOB_RADIUS, Color32::WHITE);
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

/// Options that wait behind their title until they are wanted.
pub fn fold(ui: &mut Ui, title: Message, open: &mut bool, content: impl FnOnce(&mut Ui)) {
    let arrow = if *open {
        Icon::Down
    } else if is_mirrored(ui) {
        Icon::Left
    } else {
        Icon::Right
    };
    let button = Button::new(title).icon(arrow).row().response(ui);
    if button.clicked() {
        *open = !*open;
        // In a menu, it is the panel behind that would scroll.
        if *open && !egui::containers::menu::is_in_menu(ui) {
            button.scroll_to_me(Some(Align::Min));
        }
    }
    if *open {
        theme::card(ui).show(ui, |ui| column(ui, content));
    }
}
