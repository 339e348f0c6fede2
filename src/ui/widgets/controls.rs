//! Switches, choices and the small things between them.

use egui::{Align, Align2, Color32, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use super::{Button, Text, column, describe, is_mirrored, onwards, paint_text};
use crate::base::language::Message;
use crate::render::draw::Icon;
use crate::render::scene::{Face, Frame, Placement, Scene, Spot};
use crate::ui::canvas;
use crate::ui::theme::{self, ThemeColour};

/// Opens a group of controls.
pub fn heading(ui: &mut Ui, title: Message) {
    ui.add_space(8.0);
    Text::new(title).bold().show(ui);
}

pub fn icon(ui: &mut Ui, icon: Icon, size: f32, tone: ThemeColour) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
    ui.painter().text(
        rect.center(),
        Align2::CENTER_CENTER,
        icon.character(),
        theme::font(Face::SolidIcons, size),
        tone.of(ui),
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
    let (rect, _) = ui.allocate_exact_size(
        vec2(1.0, frame.size().y / frame.size().x) * ui.available_width(),
        Sense::hover(),
    );
    lay_paper(ui, rect);
    canvas::paint(ui.painter(), scene, Placement::fitting(frame, canvas::frame(rect)));
}

/// Scenes are drawn in ink, whatever the theme.
fn lay_paper(ui: &Ui, rect: Rect) {
    ui.painter().rect_filled(rect, 4.0, theme::colour(crate::render::draw::palette::PAPER));
}

/// A remark with an icon in front of it.
pub fn note(ui: &mut Ui, sign: Icon, tone: ThemeColour, remark: Message) {
    ui.horizontal_top(|ui| {
        icon(ui, sign, 18.0, tone);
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
    let track = vec2(34.0, 20.0);
    let text = Text::new(label.clone()).lay_out(ui, ui.available_width() - track.x - 8.0);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), text.size().y.max(28.0)), Sense::click());
    *on ^= response.clicked();
    describe(&response, Role::CheckBox, label, Some(*on));

    let slid = ui.ctx().animate_bool_responsive(response.id, *on);
    let (start, end, onwards) = if is_mirrored(ui) {
        (Align2::RIGHT_CENTER, Align2::LEFT_CENTER, -1.0)
    } else {
        (Align2::LEFT_CENTER, Align2::RIGHT_CENTER, 1.0)
    };
    let track: Rect = end.align_size_within_rect(track, rect);
    let edge =
        if response.has_focus() { Stroke::new(2.0, theme::INK.of(ui)) } else { Stroke::NONE };
    let off = theme::RULE.of(ui).lerp_to_gamma(theme::FAINT_INK.of(ui), 0.3);
    let painter = ui.painter();
    paint_text(painter, start.align_size_within_rect(text.size(), rect).min, text);
    painter.rect(
        track,
        10.0,
        off.lerp_to_gamma(theme::ACCENT.of(ui), slid),
        edge,
        StrokeKind::Inside,
    );
    painter.circle_filled(
        pos2(track.center().x + onwards * (14.0 * slid - 7.0), track.center().y),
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

/// Options that wait behind their title until they are wanted.
pub fn fold(ui: &mut Ui, title: Message, open: &mut bool, content: impl FnOnce(&mut Ui)) {
    let button = Button::new(title)
        .icon(if *open {
            Icon::Down
        } else if is_mirrored(ui) {
            Icon::Left
        } else {
            Icon::Right
        })
        .row()
        .response(ui);
    *open ^= button.clicked();
    if *open && button.clicked() {
        button.scroll_to_me(Some(Align::Min));
    }
    if *open {
        theme::card(ui).show(ui, |ui| column(ui, content));
    }
}
