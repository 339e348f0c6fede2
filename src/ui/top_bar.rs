//! The bar over an open track: its views, its history and its file.

use egui::{Align, Key, KeyboardShortcut, Rect, Ui, UiBuilder, vec2};

use super::command::{AppCommand, Destination, FilePurpose, Outbox, View, Work};
use super::widgets::{self, Button, Text};
use super::{keys, preferences};
use crate::base::language::{Message, message};
use crate::engine::track::Track;
use crate::files::storage::FileKind;
use crate::render::draw::Icon;

const MARK_WIDTH: f32 = 16.0;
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
    widgets::strip(ui, "top bar", |ui| {
        let whole = ui.max_rect();
        let middle =
            Rect::from_center_size(whole.center(), vec2(3.0 * TAB_WIDTH + 8.0, whole.height()));
        let mut sides =
            [whole.with_max_x(middle.left() - 12.0), whole.with_min_x(middle.right() + 12.0)];
        if widgets::is_mirrored(ui) {
            sides.reverse();
        }
        let (onwards, backwards) =
            (widgets::onwards(ui, Align::Center), widgets::backwards(ui, Align::Center));
        let [mut start, mut centre, mut end] =
            [(sides[0], onwards), (middle, onwards), (sides[1], backwards)].map(
                |(rect, layout)| {
                    let mut part = ui.new_child(UiBuilder::new().max_rect(rect).layout(layout));
                    part.spacing_mut().item_spacing.x = 4.0;
                    part
                },
            );

        if Button::icon_only(Icon::Home, message!("home"))
            .shortcut(keys::command(Key::H))
            .pressed(&mut start)
        {
            outbox.post(AppCommand::ShowHome);
        }
        file_menu(&mut start, bar.work, outbox);
        title(&mut start, bar);
        tabs(&mut centre, bar.view, outbox);
        file_buttons(&mut end, bar.work, outbox);
        history_buttons(&mut end, bar)
    })
}

/// A long name is cut short, but not the mark behind it.
fn title(ui: &mut Ui, bar: &TopBar) {
    let write = |ui: &mut Ui, words| Text::new(words).bold().size(17.0).lines(1).show(ui);
    ui.scope(|ui| {
        ui.set_max_width(ui.available_width() - MARK_WIDTH);
        write(ui, bar.title.clone());
    });
    if bar.unsaved {
        write(ui, message!("title-unsaved"));
    }
}

/// The keys of the views, for a screen that has no tabs.
pub fn tab_keys(ui: &Ui, outbox: &mut Outbox) {
    for view in [View::Design, View::Race, View::Print] {
        if keys::pressed(ui, shortcut(view)) {
            outbox.post(AppCommand::Show(view));
        }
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

fn save_labels(work: Work) -> (Message, Message) {
    match work {
        Work::Track => (message!("save-track"), message!("save-track-as")),
        Work::Game => (message!("save-race"), message!("save-race-as")),
    }
}

fn file_menu(ui: &mut Ui, work: Work, outbox: &mut Outbox) {
    let save_as = || AppCommand::Choose(FilePurpose::Save { work, then: None });
    if keys::pressed(ui, keys::command_shift(Key::S)) {
        outbox.post(save_as());
    }
    let button = Button::new(message!("file-menu")).icon(Icon::Menu).quiet().response(ui);
    widgets::menu(&button, 250.0, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for (icon, label, command) in [
            (
                Icon::NewFile,
                message!("home-new"),
                Destination::track(Track::default(), View::Design).into(),
            ),
            (Icon::Dice, message!("home-surprise"), AppCommand::Surprise(None)),
            (Icon::OpenFolder, message!("open"), AppCommand::Choose(FilePurpose::Open)),
            (Icon::Save, save_labels(work).0, AppCommand::Save { work, then: None }),
            (Icon::Export, save_labels(work).1, save_as()),
            (
                Icon::Curve,
                message!("export-svg"),
                AppCommand::Choose(FilePurpose::Export(FileKind::Svg)),
            ),
            (
                Icon::Picture,
                message!("export-png"),
                AppCommand::Choose(FilePurpose::Export(FileKind::Png)),
            ),
            (Icon::Exit, message!("quit"), Destination::Quit.into()),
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
    for (icon, label, shortcut, command) in [
        (Icon::Book, message!("rules"), keys::plain(Key::F1), AppCommand::ShowRules),
        (
            Icon::Save,
            save_labels(work).0,
            keys::command(Key::S),
            AppCommand::Save { work, then: None },
        ),
        (
            Icon::OpenFolder,
            message!("open"),
            keys::command(Key::O),
            AppCommand::Choose(FilePurpose::Open),
        ),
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
