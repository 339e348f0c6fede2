//! The bar over an open track.
//!
//! It has three parts: Home, the File menu and the title at its start, the tabs of the views in
//! the middle, and undo and the commonest file buttons at its end.

use egui::{Align, Key, KeyboardShortcut, Layout, Rect, Ui, UiBuilder, vec2};

use crate::base::language::{Message, message};
use crate::files::storage::FileKind;
use crate::render::draw::Icon;
use crate::ui::command::{AppCommand, FilePurpose, Outbox, Transition, View, Work};
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{keys, preferences};

const UNSAVED_MARK_WIDTH: f32 = 16.0;
/// With less room, Undo is only an icon.
const LABELLED_UNDO_WIDTH: f32 = 100.0;
const TAB_WIDTH: f32 = 100.0;

pub struct TopBar {
    pub title: Message,
    pub view: View,
    /// What Save saves.
    pub work: Work,
    pub is_unsaved: bool,
    pub can_undo: bool,
    pub can_redo: bool,
}

#[derive(Clone, Copy)]
pub enum HistoryButton {
    Undo,
    Redo,
}

pub fn show(ui: &mut Ui, bar: &TopBar, outbox: &mut Outbox) -> Option<HistoryButton> {
    widgets::strip(ui, "top bar", |ui| {
        let whole = ui.max_rect();
        let tabs_size = vec2(3.0 * TAB_WIDTH + 8.0, whole.height());
        let middle = Rect::from_center_size(whole.center(), tabs_size);
        let mut start = whole.with_max_x(middle.left() - 12.0);
        let mut end = whole.with_min_x(middle.right() + 12.0);
        if widgets::is_mirrored(ui) {
            std::mem::swap(&mut start, &mut end);
        }
        let reading_order = widgets::onwards(ui, Align::Center);
        let reverse_order = widgets::backwards(ui, Align::Center);

        let mut start = part(ui, start, reading_order);
        let home = Button::icon_only(Icon::Home, message!("home")).shortcut(keys::HOME);
        if home.pressed(&mut start) {
            outbox.post(AppCommand::ShowHome);
        }
        file_menu(&mut start, bar.work, outbox);
        title(&mut start, bar);

        tabs(&mut part(ui, middle, reading_order), bar.view, outbox);

        let mut end = part(ui, end, reverse_order);
        file_buttons(&mut end, bar.work, outbox);
        history_buttons(&mut end, bar)
    })
}

/// The keys of the views, for a screen that has no tabs.
pub fn view_keys(ui: &Ui, outbox: &mut Outbox) {
    for view in [View::Design, View::Race, View::Print] {
        if keys::pressed(ui, shortcut(view)) {
            outbox.post(AppCommand::Show(view));
        }
    }
}

fn part(ui: &mut Ui, place: Rect, layout: Layout) -> Ui {
    let mut part = ui.new_child(UiBuilder::new().max_rect(place).layout(layout));
    part.spacing_mut().item_spacing.x = 4.0;
    part
}

/// A long name is cut short, but not the mark behind it.
fn title(ui: &mut Ui, bar: &TopBar) {
    let write = |ui: &mut Ui, words| Text::new(words).bold().size(17.0).lines(1).show(ui);
    ui.scope(|ui| {
        ui.set_max_width(ui.available_width() - UNSAVED_MARK_WIDTH);
        write(ui, bar.title.clone());
    });
    if bar.is_unsaved {
        write(ui, message!("title-unsaved"));
    }
}

fn shortcut(view: View) -> KeyboardShortcut {
    keys::command(match view {
        View::Design => Key::Num1,
        View::Race => Key::Num2,
        View::Print => Key::Num3,
    })
}

fn tabs(ui: &mut Ui, current: View, outbox: &mut Outbox) {
    for (view, icon, label) in [
        (View::Design, Icon::Pencil, message!("view-design")),
        (View::Race, Icon::ChequeredFlag, message!("view-race")),
        (View::Print, Icon::Printer, message!("view-print")),
    ] {
        let tab = Button::new(label).icon(icon).quiet().wide(TAB_WIDTH).chosen(view == current);
        if tab.shortcut(shortcut(view)).pressed(ui) {
            outbox.post(AppCommand::Show(view));
        }
    }
}

fn save_label(work: Work) -> Message {
    match work {
        Work::Track => message!("save-track"),
        Work::Game => message!("save-race"),
    }
}

fn save_as_label(work: Work) -> Message {
    match work {
        Work::Track => message!("save-track-as"),
        Work::Game => message!("save-race-as"),
    }
}

fn file_menu(ui: &mut Ui, work: Work, outbox: &mut Outbox) {
    let save_as = || AppCommand::Choose(FilePurpose::Save(work.into()));
    let export = |kind| AppCommand::Choose(FilePurpose::Export(kind));
    if keys::pressed(ui, keys::command_shift(Key::S)) {
        outbox.post(save_as());
    }
    let button = Button::new(message!("file-menu")).icon(Icon::Menu).quiet().response(ui);
    widgets::menu(&button, 250.0, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (icon, label, command) in [
            (Icon::NewFile, message!("home-new"), AppCommand::new_track()),
            (Icon::Dice, message!("home-surprise"), AppCommand::Surprise(None)),
            (Icon::OpenFolder, message!("open"), AppCommand::Choose(FilePurpose::Open(None))),
            (Icon::Save, save_label(work), AppCommand::Save(work.into())),
            (Icon::Export, save_as_label(work), save_as()),
            (Icon::Curve, message!("export-svg"), export(FileKind::Svg)),
            (Icon::Picture, message!("export-png"), export(FileKind::Png)),
            (Icon::Copy, message!("share-copy"), AppCommand::CopyCode(work)),
            (Icon::Exit, message!("quit"), Transition::Quit.into()),
        ] {
            if Button::new(label).icon(icon).row().pressed(ui) {
                outbox.post(command);
                ui.close();
            }
        }
    });
}

fn file_buttons(ui: &mut Ui, work: Work, outbox: &mut Outbox) {
    preferences::button(ui, outbox);
    let rules = Button::icon_only(Icon::Book, message!("rules"));
    if rules.shortcut(keys::plain(Key::F1)).pressed(ui) {
        outbox.post(AppCommand::ShowRules);
    }
    let save = Button::icon_only(Icon::Save, save_label(work));
    if save.shortcut(keys::command(Key::S)).pressed(ui) {
        outbox.post(AppCommand::Save(work.into()));
    }
    let open = Button::icon_only(Icon::OpenFolder, message!("open"));
    if open.shortcut(keys::command(Key::O)).pressed(ui) {
        outbox.post(AppCommand::Choose(FilePurpose::Open(None)));
    }
}

fn history_buttons(ui: &mut Ui, bar: &TopBar) -> Option<HistoryButton> {
    if bar.view == View::Print {
        return None;
    }
    let mut pressed = None;
    ui.add_space(12.0);
    if bar.view == View::Design {
        let redo = Button::icon_only(Icon::Redo, message!("redo")).enabled(bar.can_redo);
        let by_other_key = keys::pressed(ui, keys::command_shift(Key::Z));
        if redo.shortcut(keys::REDO).pressed(ui) || by_other_key {
            pressed = Some(HistoryButton::Redo);
        }
    }
    let undo = if ui.available_width() < LABELLED_UNDO_WIDTH {
        Button::icon_only(Icon::Undo, message!("undo"))
    } else {
        Button::new(message!("undo")).icon(Icon::Undo).quiet()
    };
    if undo.enabled(bar.can_undo).shortcut(keys::command(Key::Z)).pressed(ui) {
        pressed = Some(HistoryButton::Undo);
    }
    pressed
}
