//! Buttons.
//!
//! A button has an emphasis, which sets its colours, and a form, which sets its size and where its
//! icon and label go. It always has a label, for a screen reader if not for the eye. Its shortcut
//! is part of it, so the key works exactly when the button is shown and enabled.

use std::sync::Arc;

use egui::{
    Align2, Galley, KeyboardShortcut, Pos2, Rect, Response, Role, Sense, Ui, UiBuilder, Vec2, pos2,
    vec2,
};

use super::button_colours::{Emphasis, background};
use super::{Text, describe, is_mirrored, paint_text};
use crate::base::language::{Message, message};
use crate::render::draw::Icon;
use crate::render::scene::Face;
use crate::ui::{keys, theme};

const ICON_SIZE: f32 = 18.0;
const PADDING: f32 = 12.0;
const ICON_GAP: f32 = 7.0;

#[must_use]
pub struct Button {
    label: Message,
    icon: Option<Icon>,
    emphasis: Emphasis,
    form: ButtonForm,
    /// For a button that stays down.
    chosen: Option<bool>,
    enabled: bool,
    shortcut: Option<KeyboardShortcut>,
}

#[derive(Clone, Copy, PartialEq)]
enum ButtonForm {
    /// As wide as its label.
    Snug,
    /// At least this wide.
    Wide(f32),
    /// As wide as there is room, with the label at its start.
    Row,
    /// A square of this side. The label is its tooltip.
    IconOnly(f32),
    /// The icon above the label.
    Stacked(Vec2),
}

impl Button {
    pub fn new(label: impl Into<Message>) -> Self {
        Self {
            label: label.into(),
            icon: None,
            emphasis: Emphasis::Plain,
            form: ButtonForm::Snug,
            chosen: None,
            enabled: true,
            shortcut: None,
        }
    }

    pub fn icon_only(icon: Icon, label: Message) -> Self {
        Self {
            form: ButtonForm::IconOnly(theme::CONTROL_HEIGHT),
            ..Self::new(label).icon(icon).quiet()
        }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// The one thing that most people came to do.
    pub fn primary(self) -> Self {
        Self { emphasis: Emphasis::Primary, ..self }
    }

    pub fn quiet(self) -> Self {
        Self { emphasis: Emphasis::Quiet, ..self }
    }

    pub fn small(self) -> Self {
        Self { form: ButtonForm::IconOnly(28.0), ..self }
    }

    pub fn wide(self, width: f32) -> Self {
        Self { form: ButtonForm::Wide(width), ..self }
    }

    pub fn row(self) -> Self {
        Self { form: ButtonForm::Row, ..self.quiet() }
    }

    pub fn stacked(self, size: Vec2) -> Self {
        Self { form: ButtonForm::Stacked(size), ..self.quiet() }
    }

    pub fn chosen(self, chosen: bool) -> Self {
        Self { chosen: Some(chosen), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Presses the button too, and shows in its tooltip.
    pub fn shortcut(self, shortcut: KeyboardShortcut) -> Self {
        Self { shortcut: Some(shortcut), ..self }
    }

    /// Shows it, and returns whether it was pressed.
    pub fn pressed(self, ui: &mut Ui) -> bool {
        let by_key =
            self.enabled && self.shortcut.is_some_and(|shortcut| keys::pressed(ui, shortcut));
        self.response(ui).clicked() || by_key
    }

    /// Shows it, for a menu to hang from.
    pub fn response(&self, ui: &mut Ui) -> Response {
        ui.add_enabled(self.enabled, |ui: &mut Ui| self.show(ui))
    }

    fn show(&self, ui: &mut Ui) -> Response {
        let label = self.lay_out_label(ui);
        let size = self.size(ui, label.size().x);
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        describe(&response, Role::Button, &self.label, self.chosen);
        ui.painter().add(background(ui, &response, self.emphasis, self.is_chosen()));
        self.paint_icon_and_label(ui, rect, label);
        match self.tooltip(ui) {
            Some(tip) => with_tooltip(response, tip),
            None => response,
        }
    }

    fn is_chosen(&self) -> bool {
        self.chosen == Some(true)
    }

    /// The room for the icon before the label.
    fn icon_width(&self) -> f32 {
        if self.icon.is_some() { ICON_SIZE + ICON_GAP } else { 0.0 }
    }

    fn lay_out_label(&self, ui: &Ui) -> Arc<Galley> {
        let ink = self.emphasis.ink(self.is_chosen());
        let mut text = Text::new(self.label.clone()).colour(ink).lines(1);
        if self.emphasis == Emphasis::Primary {
            text = text.bold();
        }
        match self.form {
            ButtonForm::Stacked(size) => text.size(12.0).lay_out(ui, size.x),
            ButtonForm::Row => {
                text.lay_out(ui, ui.available_width() - self.icon_width() - 2.0 * PADDING)
            }
            ButtonForm::Snug | ButtonForm::Wide(_) | ButtonForm::IconOnly(_) => {
                text.lay_out(ui, f32::INFINITY)
            }
        }
    }

    fn size(&self, ui: &Ui, label_width: f32) -> Vec2 {
        let content_width = self.icon_width() + label_width;
        let mut height = theme::CONTROL_HEIGHT;
        if self.emphasis == Emphasis::Primary && self.form != ButtonForm::Snug {
            height += 8.0;
        }
        match self.form {
            ButtonForm::Snug => vec2(content_width + 2.0 * PADDING, height),
            ButtonForm::Wide(width) => vec2(width.max(content_width + PADDING), height),
            ButtonForm::Row => vec2(ui.available_width(), height),
            ButtonForm::IconOnly(side) => Vec2::splat(side),
            ButtonForm::Stacked(size) => size,
        }
    }

    fn paint_icon_and_label(&self, ui: &Ui, rect: Rect, label: Arc<Galley>) {
        let middle = rect.center();
        // The icon comes first, `indent` from where reading begins, and the label follows it.
        let in_a_row = |indent: f32| {
            let place = |along: f32| {
                let x = if is_mirrored(ui) { rect.right() - along } else { rect.left() + along };
                pos2(x, middle.y)
            };
            let label_middle = indent + self.icon_width() + label.size().x / 2.0;
            (place(indent + ICON_SIZE / 2.0), place(label_middle))
        };
        let (icon_centre, label_centre) = match self.form {
            ButtonForm::IconOnly(_) => return self.paint_icon(ui, middle),
            ButtonForm::Stacked(_) => (middle - vec2(0.0, 8.0), middle + vec2(0.0, 12.0)),
            ButtonForm::Row => in_a_row(PADDING),
            ButtonForm::Snug | ButtonForm::Wide(_) => {
                in_a_row((rect.width() - self.icon_width() - label.size().x) / 2.0)
            }
        };
        self.paint_icon(ui, icon_centre);
        paint_text(ui.painter(), label_centre - label.size() / 2.0, label);
    }

    fn paint_icon(&self, ui: &Ui, centre: Pos2) {
        let Some(icon) = self.icon else { return };
        let font = theme::font(Face::Icons, ICON_SIZE);
        let ink = self.emphasis.ink(self.is_chosen()).of(ui);
        ui.painter().text(centre, Align2::CENTER_CENTER, icon.character(), font, ink);
    }

    /// What the button does not show by itself, if anything.
    fn tooltip(&self, ui: &Ui) -> Option<Message> {
        let label = self.label.clone();
        match (self.shortcut, self.form) {
            (Some(shortcut), _) => {
                Some(message!("tooltip-shortcut", label = label, keys = keys::name(ui, shortcut)))
            }
            (None, ButtonForm::IconOnly(_)) => Some(label),
            (None, _) => None,
        }
    }
}

/// A button with any content. `label` names it for those who cannot see it.
pub fn tile(
    ui: &mut Ui,
    label: &Message,
    chosen: Option<bool>,
    margin: i8,
    content: impl FnOnce(&mut Ui),
) -> Response {
    // The background lies under the content, but its size is known only afterwards.
    let behind = ui.painter().add(egui::Shape::Noop);
    let response = ui
        .scope_builder(UiBuilder::new().sense(Sense::click()), |ui| {
            egui::Frame::new().inner_margin(margin).show(ui, content);
        })
        .response;
    describe(&response, Role::Button, label, chosen);
    ui.painter().set(behind, background(ui, &response, Emphasis::Plain, chosen == Some(true)));
    response
}

pub fn with_tooltip(response: Response, tip: Message) -> Response {
    response.on_hover_ui(|ui| {
        let galley = Text::new(tip).size(theme::SMALL).lay_out(ui, 320.0);
        let (rect, _) = ui.allocate_exact_size(galley.size(), Sense::hover());
        paint_text(ui.painter(), rect.min, galley);
    })
}
