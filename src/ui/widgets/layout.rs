//! Panels, rows and columns. They are mirrored for a language that is read from the right.

use egui::{Align, Layout, Panel, PopupCloseBehavior, Response, Ui, UiBuilder};

use super::language;
use crate::ui::theme;

pub fn is_mirrored(ui: &Ui) -> bool {
    language(ui.ctx()).is_right_to_left()
}

/// A row in the direction of reading.
pub fn onwards(ui: &Ui, align: Align) -> Layout {
    if is_mirrored(ui) { Layout::right_to_left(align) } else { Layout::left_to_right(align) }
}

pub fn backwards(ui: &Ui, align: Align) -> Layout {
    if is_mirrored(ui) { Layout::left_to_right(align) } else { Layout::right_to_left(align) }
}

/// In place of egui's `vertical`. Its `horizontal` takes its direction from the column around it.
pub fn column<R>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> R) -> R {
    let layout = Layout::top_down(if is_mirrored(ui) { Align::Max } else { Align::Min });
    ui.scope_builder(UiBuilder::new().layout(layout), content).inner
}

/// Fills the rest of a row from where reading begins.
pub fn from_start<R>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> R) -> R {
    ui.with_layout(onwards(ui, Align::Center), content).inner
}

pub fn from_end<R>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> R) -> R {
    ui.with_layout(backwards(ui, Align::Center), content).inner
}

/// The buttons at the foot of a dialog, the most important first.
pub fn answers<R>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(8.0);
    ui.with_layout(backwards(ui, Align::Min), content).inner
}

/// The panel beside the sheet.
pub fn side_panel<R>(
    ui: &mut Ui,
    id: &'static str,
    width: f32,
    content: impl FnOnce(&mut Ui) -> R,
) -> R {
    let panel = if is_mirrored(ui) { Panel::left(id) } else { Panel::right(id) };
    fixed(ui, panel.frame(theme::panel(ui, 14, 6)).exact_size(width), content)
}

/// The panel on the sheet's other side.
pub fn tool_panel<R>(ui: &mut Ui, width: f32, content: impl FnOnce(&mut Ui) -> R) -> R {
    let panel = if is_mirrored(ui) { Panel::right("tools") } else { Panel::left("tools") };
    fixed(ui, panel.frame(theme::panel(ui, 6, 6)).exact_size(width), content)
}

/// What stays in view at the bottom of a side panel.
pub fn foot<R>(ui: &mut Ui, id: &'static str, content: impl FnOnce(&mut Ui) -> R) -> R {
    let inner = fixed(ui, Panel::bottom(id).frame(theme::panel(ui, 0, 8)), |ui| {
        (content(ui), ui.min_rect().height())
    });
    // The panel takes its height from the frame before.
    let (result, height) = (inner.0, inner.1 as i32);
    if ui.data_mut(|data| {
        std::mem::replace(data.get_temp_mut_or_default(egui::Id::unique((id, "height"))), height)
    }) != height
    {
        ui.ctx().request_repaint();
    }
    result
}

/// A row along the top.
pub fn strip<R>(ui: &mut Ui, id: &'static str, content: impl FnOnce(&mut Ui) -> R) -> R {
    let panel = Panel::top(id).frame(theme::panel(ui, 10, 0)).exact_size(46.0).resizable(false);
    let row = |ui: &mut Ui| {
        ui.set_min_size(ui.available_size());
        content(ui)
    };
    panel.show(ui, |ui| from_start(ui, row)).inner
}

pub fn scrolled<R>(ui: &mut Ui, content: impl FnOnce(&mut Ui) -> R) -> R {
    egui::ScrollArea::vertical().auto_shrink([false, true]).show(ui, content).inner
}

/// It hangs from `button`, and stays open until it is closed or the user clicks elsewhere.
pub fn menu(button: &Response, width: f32, content: impl FnOnce(&mut Ui)) {
    let popup = egui::Popup::menu(button).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let shown = popup.style(egui::style::StyleModifier::default()).show(|ui| {
        ui.set_width(width);
        column(ui, content);
    });
    // The Escape that closes it must not close what is behind it too.
    if shown.is_some() {
        button.ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Escape));
    }
}

fn fixed<R>(ui: &mut Ui, panel: Panel, content: impl FnOnce(&mut Ui) -> R) -> R {
    panel.resizable(false).show(ui, |ui| column(ui, content)).inner
}
