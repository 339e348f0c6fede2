//! Panels, rows and columns.
//!
//! All are mirrored for a language that is read from the right. So they speak of the start and
//! the end of a row, never of left and right, and a screen that is built from them needs no code
//! of its own for Persian.

use egui::{Align, Layout, Panel, PopupCloseBehavior, Response, Ui, UiBuilder};

use super::language;
use crate::ui::{presenting, theme};

pub fn is_mirrored(ui: &Ui) -> bool {
    language(ui.ctx()).is_right_to_left()
}

/// A row in the direction of reading.
pub fn onwards(ui: &Ui, align: Align) -> Layout {
    if is_mirrored(ui) { Layout::right_to_left(align) } else { Layout::left_to_right(align) }
}

/// A row against the direction of reading.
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

/// Fills the rest of a row from where reading ends.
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
    if presenting::hides_panels(ui.ctx()) {
        return column(&mut out_of_sight(ui, id), content);
    }
    let panel = if is_mirrored(ui) { Panel::left(id) } else { Panel::right(id) };
    fixed_panel(ui, panel.frame(theme::panel(ui, 14, 6)).exact_size(width), content)
}

/// The panel on the sheet's other side.
pub fn tool_panel<R>(ui: &mut Ui, width: f32, content: impl FnOnce(&mut Ui) -> R) -> R {
    let panel = if is_mirrored(ui) { Panel::right("tools") } else { Panel::left("tools") };
    fixed_panel(ui, panel.frame(theme::panel(ui, 6, 6)).exact_size(width), content)
}

/// What stays in view at the bottom of a side panel.
pub fn foot<R>(ui: &mut Ui, id: &'static str, content: impl FnOnce(&mut Ui) -> R) -> R {
    let panel = Panel::bottom(id).frame(theme::panel(ui, 0, 8));
    fixed_panel(ui, panel, |ui| {
        let result = content(ui);
        // The panel takes its height from the frame before, so a change needs one frame more.
        let height = ui.min_rect().height() as i32;
        let height_id = egui::Id::unique((id, "height"));
        if ui.data(|data| data.get_temp(height_id)) != Some(height) {
            ui.data_mut(|data| data.insert_temp(height_id, height));
            ui.ctx().request_repaint();
        }
        result
    })
}

/// A row of this height along the bottom.
pub fn bar<R>(ui: &mut Ui, id: &'static str, height: f32, content: impl FnOnce(&mut Ui) -> R) -> R {
    let panel =
        Panel::bottom(id).frame(theme::panel(ui, 10, 6)).exact_size(height).resizable(false);
    let row = |ui: &mut Ui| {
        ui.set_min_size(ui.available_size());
        content(ui)
    };
    panel.show(ui, |ui| from_start(ui, row)).inner
}

/// A row along the top.
pub fn strip<R>(ui: &mut Ui, id: &'static str, content: impl FnOnce(&mut Ui) -> R) -> R {
    if presenting::hides_panels(ui.ctx()) {
        return from_start(&mut out_of_sight(ui, id), content);
    }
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
    if let Some(shown) = shown {
        // A dialog that has been opened since the menu last was would lie over it.
        button.ctx.move_to_top(shown.response.layer_id);
        // The Escape that closes it must not close what is behind it too.
        button.ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Escape));
    }
}

/// Room above the window, for what has to run without being seen.
fn out_of_sight(ui: &mut Ui, id: &'static str) -> Ui {
    let place = ui.max_rect().translate(egui::vec2(0.0, -2.0 * ui.max_rect().bottom()));
    ui.new_child(UiBuilder::new().id_salt(id).max_rect(place).invisible())
}

/// A column in a panel that the user cannot resize.
fn fixed_panel<R>(ui: &mut Ui, panel: Panel, content: impl FnOnce(&mut Ui) -> R) -> R {
    panel.resizable(false).show(ui, |ui| column(ui, content)).inner
}
