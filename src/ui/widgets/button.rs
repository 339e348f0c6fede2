//! Buttons.

use egui::{
    Align2, Color32, KeyboardShortcut, Response, Role, Sense, Stroke, StrokeKind, Ui, UiBuilder,
    Vec2, pos2, vec2,
};

use super::{Text, describe, is_mirrored, paint_text};
use crate::base::language::{Message, message};
use crate::render::draw::Icon;
use crate::render::scene::Face;
use crate::ui::{keys, theme};

const ICON: f32 = 18.0;
const PADDING: f32 = 12.0;
const GAP: f32 = 7.0;

#[must_use]
pub struct Button {
    label: Message,
    icon: Option<Icon>,
    weight: Weight,
    form: Form,
    /// For a button that stays down.
    chosen: Option<bool>,
    enabled: bool,
    shortcut: Option<KeyboardShortcut>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Weight {
    Primary,
    Plain,
    /// No frame until it is pointed at.
    Quiet,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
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
            weight: Weight::Plain,
            form: Form::Snug,
            chosen: None,
            enabled: true,
            shortcut: None,
        }
    }

    pub fn icon_only(icon: Icon, label: Message) -> Self {
        Self { form: Form::IconOnly(theme::CONTROL_HEIGHT), ..Self::new(label).icon(icon).quiet() }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// The one thing that most people came to do.
    pub fn primary(self) -> Self {
        Self { weight: Weight::Primary, ..self }
    }

    pub fn quiet(self) -> Self {
        Self { weight: Weight::Quiet, ..self }
    }

    pub fn small(self) -> Self {
        Self { form: Form::IconOnly(28.0), ..self }
    }

    pub fn wide(self, width: f32) -> Self {
        Self { form: Form::Wide(width), ..self }
    }

    pub fn row(self) -> Self {
        Self { form: Form::Row, ..self.quiet() }
    }

    pub fn stacked(self, size: Vec2) -> Self {
        Self { form: Form::Stacked(size), ..self.quiet() }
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
        let chosen = self.chosen == Some(true);
        let ink = match self.weight {
            Weight::Primary => theme::ON_ACCENT,
            _ if chosen => theme::ACCENT,
            _ => theme::INK,
        };
        let text = Text::new(self.label.clone()).colour(ink).lines(1);
        let text = if self.weight == Weight::Primary { text.bold() } else { text };
        let lead = if self.icon.is_some() { ICON + GAP } else { 0.0 };
        let label = match self.form {
            Form::Stacked(size) => text.size(12.0).lay_out(ui, size.x),
            Form::Row => text.lay_out(ui, ui.available_width() - lead - 2.0 * PADDING),
            _ => text.lay_out(ui, f32::INFINITY),
        };
        let content = lead + label.size().x;
        let height = theme::CONTROL_HEIGHT
            + if self.weight == Weight::Primary && self.form != Form::Snug { 8.0 } else { 0.0 };
        let size = match self.form {
            Form::Snug => vec2(content + 2.0 * PADDING, height),
            Form::Wide(width) => vec2(width.max(content + PADDING), height),
            Form::Row => vec2(ui.available_width(), height),
            Form::IconOnly(side) => Vec2::splat(side),
            Form::Stacked(size) => size,
        };
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        describe(&response, Role::Button, &self.label, self.chosen);
        ui.painter().add(background(ui, &response, self.weight, chosen));

        let start = if self.form == Form::Row {
            rect.left() + PADDING
        } else {
            rect.center().x - content / 2.0
        };
        let (icon_at, label_at) = match self.form {
            Form::IconOnly(_) => (rect.center(), None),
            Form::Stacked(_) => (
                rect.center() - vec2(0.0, 8.0),
                Some(rect.center() + vec2(-label.size().x / 2.0, 12.0)),
            ),
            _ => (
                pos2(start + ICON / 2.0, rect.center().y),
                Some(pos2(start + lead, rect.center().y)),
            ),
        };
        let is_mirrored = is_mirrored(ui);
        let mirrored = |left: f32, width: f32| {
            if is_mirrored { 2.0 * rect.center().x - left - width } else { left }
        };
        if let Some(icon) = self.icon {
            ui.painter().text(
                pos2(mirrored(icon_at.x, 0.0), icon_at.y),
                Align2::CENTER_CENTER,
                icon.character(),
                theme::font(Face::Icons, ICON),
                ink.of(ui),
            );
        }
        if let Some(at) = label_at {
            paint_text(
                ui.painter(),
                pos2(mirrored(at.x, label.size().x), at.y - label.size().y / 2.0),
                label,
            );
        }
        match (self.shortcut, label_at) {
            (Some(shortcut), _) => {
                let keys = keys::name(ui, shortcut);
                with_tooltip(
                    response,
                    message!("tooltip-shortcut", label = self.label.clone(), keys = keys),
                )
            }
            (None, None) => with_tooltip(response, self.label.clone()),
            (None, Some(_)) => response,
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
    let behind = ui.painter().add(egui::Shape::Noop);
    let response = ui
        .scope_builder(UiBuilder::new().sense(Sense::click()), |ui| {
            egui::Frame::new().inner_margin(margin).show(ui, content);
        })
        .response;
    describe(&response, Role::Button, label, chosen);
    ui.painter().set(behind, background(ui, &response, Weight::Plain, chosen == Some(true)));
    response
}

pub fn with_tooltip(response: Response, tip: Message) -> Response {
    response.on_hover_ui(|ui| {
        let galley = Text::new(tip).size(theme::SMALL).lay_out(ui, 320.0);
        let (rect, _) = ui.allocate_exact_size(galley.size(), Sense::hover());
        paint_text(ui.painter(), rect.min, galley);
    })
}

fn background(ui: &Ui, response: &Response, weight: Weight, chosen: bool) -> egui::Shape {
    let (fill, edge) = match weight {
        Weight::Primary => (Some(theme::ACCENT), None),
        Weight::Plain if chosen => (Some(theme::CHOSEN), Some(theme::ACCENT)),
        Weight::Quiet if chosen => (Some(theme::CHOSEN), None),
        Weight::Plain => (
            Some(theme::CARD),
            Some(if response.hovered() { theme::FAINT_INK } else { theme::RULE }),
        ),
        Weight::Quiet => (response.hovered().then_some(theme::HOVER), None),
    };
    let [fill, edge] =
        [fill, edge].map(|tone| tone.map_or(Color32::TRANSPARENT, |tone| tone.of(ui)));
    let is_lit = weight == Weight::Primary && response.hovered();
    let fill = if is_lit { fill.lerp_to_gamma(theme::INK.of(ui), 0.3) } else { fill };
    let edge = if response.has_focus() {
        Stroke::new(2.0, theme::INK.of(ui))
    } else {
        Stroke::new(1.0, edge)
    };
    egui::epaint::RectShape::new(response.rect, theme::ROUNDING, fill, edge, StrokeKind::Inside)
        .into()
}
