//! The colours of a button.
//!
//! They follow from how much it stands out, and from whether it is chosen, pointed at or has the
//! keyboard's focus. The focus always shows as a heavy edge, whatever the rest.

use egui::epaint::RectShape;
use egui::{Color32, Response, Shape, Stroke, StrokeKind, Ui};

use crate::ui::theme::{self, ThemeColour};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    Primary,
    Plain,
    /// No frame until it is pointed at.
    Quiet,
}

impl Emphasis {
    /// For the label and the icon.
    pub fn ink(self, is_chosen: bool) -> ThemeColour {
        match self {
            Self::Primary => theme::ON_ACCENT,
            _ if is_chosen => theme::ACCENT,
            _ => theme::INK,
        }
    }
}

pub fn background(ui: &Ui, button: &Response, emphasis: Emphasis, is_chosen: bool) -> Shape {
    let fill = match emphasis {
        Emphasis::Primary if button.hovered() => {
            theme::ACCENT.of(ui).lerp_to_gamma(theme::INK.of(ui), 0.3)
        }
        Emphasis::Primary => theme::ACCENT.of(ui),
        _ if is_chosen => theme::CHOSEN.of(ui),
        Emphasis::Plain => theme::CARD.of(ui),
        Emphasis::Quiet if button.hovered() => theme::HOVER.of(ui),
        Emphasis::Quiet => Color32::TRANSPARENT,
    };
    let edge = match emphasis {
        _ if button.has_focus() => Stroke::new(2.0, theme::INK.of(ui)),
        Emphasis::Plain if is_chosen => Stroke::new(1.0, theme::ACCENT.of(ui)),
        Emphasis::Plain if button.hovered() => Stroke::new(1.0, theme::FAINT_INK.of(ui)),
        Emphasis::Plain => Stroke::new(1.0, theme::RULE.of(ui)),
        Emphasis::Primary | Emphasis::Quiet => Stroke::new(1.0, Color32::TRANSPARENT),
    };
    RectShape::new(button.rect, theme::ROUNDING, fill, edge, StrokeKind::Inside).into()
}
