//! The bar over an open track: its views, its history and its file.

use egui::{Align, Key, Layout, Rect, Ui, UiBuilder, vec2};

use super::command::{Command, Outbox, Purpose, View, Work};
use super::widgets::{Button, Text};
use super::{keys, theme};
use crate::draw::Icon;
use crate::language::{Message, message};

const TAB_WIDTH: f32 = 100.0;

pub struct TopBar {
    pub title: Message,
    pub view: View,
    /// What Save saves.
    pub work: Work,
    pub unsaved: bool,
    pub can_undo: bool,
    pub can_redo: bool,
}

#[derive(Clone, Copy)]
pub enum History {
    Undo,
    Redo,
}

pub fn show(ui: &mut Ui, bar: &TopBar, outbox: &mut Outbox) -> Option<History> {
    let panel =
        egui::Panel::top("top bar").frame(theme::panel(8, 0)).exact_size(48.0).resizable(false);
    let shown = panel.show(ui, |ui| {
        let whole = ui.max_rect();
        let middle =
            Rect::from_center_size(whole.center(), vec2(3.0 * TAB_WIDTH + 8.0, whole.height()));
        let mut part = |rect, layout| {
            let mut part = ui.new_child(UiBuilder::new().max_rect(rect).layout(layout));
            part.spacing_mut().item_spacing.x = 4.0;
            part
        };
        let mut start =
            part(whole.with_max_x(middle.left() - 12.0), Layout::left_to_right(Align::Center));
        let mut centre = part(middle, Layout::left_to_right(Align::Center));
        let mut end = part(whole.with_min_x(middle.right()), Layout::right_to_left(Align::Center));
        ui.take_available_space();

        if Button::icon_only(Icon::Home, message!("home"))
            .shortcut(keys::command(Key::H))
            .pressed(&mut start)
        {
            outbox.post(Command::ShowHome);
        }
        let title = if bar.unsaved {
            message!("title-unsaved", track = bar.title.clone())
        } else {
            bar.title.clone()
        };
        Text::new(title).bold().size(17.0).lines(1).show(&mut start);
        tabs(&mut centre, bar.view, outbox);
        file_buttons(&mut end, bar.work, outbox);
        history_buttons(&mut end, bar)
    });
    shown.inner
}

fn tabs(ui: &mut Ui, current: View, outbox: &mut Outbox) {
    for (view, icon, label, key) in [
        (View::Design, Icon::Pencil, message!("view-design"), Key::Num1),
        (View::Race, Icon::ChequeredFlag, message!("view-race"), Key::Num2),
        (View::Print, Icon::Printer, message!("view-print"), Key::Num3),
    ] {
        let tab = Button::new(label).icon(icon).quiet().wide(TAB_WIDTH).chosen(view == current);
        if tab.shortcut(keys::command(key)).pressed(ui) {
            outbox.post(Command::Show(view));
        }
    }
}

fn file_buttons(ui: &mut Ui, work: Work, outbox: &mut Outbox) {
    let (save, save_as) = match work {
        Work::Track => (message!("save-track"), message!("save-track-as")),
        Work::Game => (message!("save-race"), message!("save-race-as")),
    };
    for (icon, label, shortcut, command) in [
        (Icon::Book, message!("rules"), keys::plain(Key::F1), Command::ShowRules),
        (
            Icon::Export,
            save_as,
            keys::command_shift(Key::S),
            Command::Choose(Purpose::Save { work, then: None }),
        ),
        (Icon::Save, save, keys::command(Key::S), Command::Save { work, then: None }),
        (Icon::OpenFolder, message!("open"), keys::command(Key::O), Command::Choose(Purpose::Open)),
    ] {
        if Button::icon_only(icon, label).shortcut(shortcut).pressed(ui) {
            outbox.post(command);
        }
    }
}

fn history_buttons(ui: &mut Ui, bar: &TopBar) -> Option<History> {
    if bar.view == View::Print {
        return None;
    }
    ui.add_space(12.0);
    let redo = Button::icon_only(Icon::Redo, message!("redo"))
        .shortcut(keys::command(Key::Y))
        .enabled(bar.can_redo);
    let redo = bar.view == View::Design
        && (redo.pressed(ui) || keys::pressed(ui, keys::command_shift(Key::Z)));
    let undo =
        Button::new(message!("undo")).icon(Icon::Undo).quiet().shortcut(keys::command(Key::Z));
    let undo = undo.enabled(bar.can_undo).pressed(ui);
    undo.then_some(History::Undo).or(redo.then_some(History::Redo))
}
