//! The first screen: a few large things to do, and the tracks as pictures.
//!
//! It is made anew for each visit, so that it shows the recent files as they are now.

mod card;
mod library;
mod recent;

use egui::{Event, Key, Ui, vec2};

pub use self::card::{Card, CardText};

use self::library::Library;
use self::recent::RecentFile;
use super::command::{AppCommand, FilePurpose, Outbox, SettingsChange};
use super::widgets::{self, Button, Text};
use super::workspace::{self, Workspace};
use super::{double_click, keys, preferences, theme};
use crate::base::language::message;
use crate::files::builtin::Builtin;
use crate::files::formats::Settings;
use crate::render::draw::Icon;

const MAX_WIDTH: f32 = 1640.0;
const GAP: f32 = 14.0;
const MIN_CARD_WIDTH: f32 = 228.0;
const MAX_COLUMNS: usize = 5;
/// Of the track's name on the Continue button, in characters.
const MAX_NAME_ON_BUTTON: usize = 24;

#[derive(Default)]
pub struct Home {
    library: Library,
    /// They are looked up in the first frame.
    recent: Option<Vec<RecentFile>>,
}

impl Home {
    /// `open` is the track that is open, if one is.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        open: Option<&Workspace>,
        settings: &Settings,
        outbox: &mut Outbox,
    ) {
        outbox.hint = Some(message!("hint-home"));
        listen_for_paste(ui, outbox);
        egui::CentralPanel::no_frame().frame(theme::panel(ui, 0, 0)).show(ui, |ui| {
            scrolled_page(ui, |ui| {
                ui.add_space(12.0);
                ui.horizontal(|ui| heading(ui, outbox));
                ui.horizontal(|ui| main_buttons(ui, open, outbox));
                if !settings.welcomed {
                    welcome(ui, outbox);
                }
                self.gallery(ui, settings, outbox);
            });
        });
    }

    /// One row of recent files, and then all built-in tracks.
    fn gallery(&mut self, ui: &mut Ui, settings: &Settings, outbox: &mut Outbox) {
        let room = ui.available_width() + GAP;
        let columns = ((room / (MIN_CARD_WIDTH + GAP)) as usize).clamp(1, MAX_COLUMNS);
        let width = (room / columns as f32 - GAP).floor();

        let recent = self.recent.get_or_insert_with(|| {
            settings.recent.iter().map(|path| RecentFile::new(ui.ctx(), path)).collect()
        });
        let mut ready = Vec::new();
        for file in recent {
            if file.is_ready() && ready.len() < columns {
                ready.push(file);
            }
        }
        if !ready.is_empty() {
            widgets::heading(ui, message!("home-recent"));
            rows(ui, ready.len(), columns, |ui, index| ready[index].show(ui, width, outbox));
        }

        self.library.prepare(ui.ctx());
        widgets::heading(ui, message!("home-library"));
        rows(ui, Builtin::ALL.len(), columns, |ui, index| {
            self.library.show_card(ui, index, width, outbox);
        });
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.recent.iter().flatten().any(RecentFile::is_working)
    }
}

fn listen_for_paste(ui: &Ui, outbox: &mut Outbox) {
    let pasted = |event: &Event| match event {
        Event::Paste(text) => Some(text.clone()),
        _ => None,
    };
    if keys::are_ours(ui)
        && let Some(text) = ui.input(|input| input.events.iter().find_map(pasted))
    {
        outbox.post(AppCommand::Paste(text));
    }
}

/// A column in the middle of the window.
fn scrolled_page(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    // The scroll bar has the rest.
    let room = ui.available_width() - 12.0;
    let width = (room - 40.0).min(MAX_WIDTH);
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.horizontal_top(|ui| {
            ui.add_space((room - width) / 2.0);
            ui.allocate_ui(vec2(width, ui.available_height()), |ui| widgets::column(ui, content));
        });
    });
}

fn rows(ui: &mut Ui, count: usize, columns: usize, mut card: impl FnMut(&mut Ui, usize)) {
    for first in (0..count).step_by(columns) {
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            for index in first..count.min(first + columns) {
                card(ui, index);
            }
        });
        ui.add_space(GAP - 6.0);
    }
}

fn heading(ui: &mut Ui, outbox: &mut Outbox) {
    ui.set_height(44.0);
    widgets::icon(ui, Icon::ChequeredFlag, 34.0, theme::INK);
    Text::new(message!("app-name")).bold().size(28.0).lines(1).show(ui);
    widgets::from_end(ui, |ui| {
        preferences::button(ui, outbox);
        let rules = Button::new(message!("rules")).icon(Icon::Book).quiet();
        if rules.shortcut(keys::plain(Key::F1)).pressed(ui) {
            outbox.post(AppCommand::ShowRules);
        }
        let learn = Button::new(message!("home-learn")).icon(Icon::Cap).quiet();
        if learn.shortcut(keys::plain(Key::L)).pressed(ui) {
            outbox.post(AppCommand::ShowLessons);
        }
        ui.add_space(4.0);
        widgets::from_start(ui, |ui| {
            ui.add_space(12.0);
            Text::new(message!("home-tagline")).colour(theme::FAINT_INK).lines(1).show(ui);
        });
    });
}

fn main_buttons(ui: &mut Ui, open: Option<&Workspace>, outbox: &mut Outbox) {
    let mut new = Button::new(message!("home-new")).icon(Icon::NewFile);
    match open {
        Some(workspace) => continue_button(ui, workspace, outbox),
        None => new = new.primary(),
    }
    if new.shortcut(keys::command(Key::N)).pressed(ui) {
        outbox.post(AppCommand::new_track());
    }
    let surprise = Button::new(message!("home-surprise")).icon(Icon::Dice);
    if surprise.shortcut(keys::plain(Key::S)).pressed(ui) {
        outbox.post(AppCommand::Surprise(None));
    }
    let own = Button::new(message!("collection")).icon(Icon::Folder);
    if own.shortcut(keys::plain(Key::M)).pressed(ui) {
        outbox.post(AppCommand::ShowCollection(None));
    }
    let open = Button::new(message!("open")).icon(Icon::OpenFolder);
    if open.shortcut(keys::command(Key::O)).pressed(ui) {
        outbox.post(AppCommand::Choose(FilePurpose::Open(None)));
    }
}

fn continue_button(ui: &mut Ui, workspace: &Workspace, outbox: &mut Outbox) {
    workspace::view_keys(ui, outbox);
    let name = widgets::say(ui.ctx(), &workspace.title());
    let name: String = name.chars().take(MAX_NAME_ON_BUTTON).collect();
    let button = Button::new(message!("home-continue", track = name)).icon(Icon::Play);
    if button.primary().pressed(ui) {
        outbox.post(AppCommand::Show(workspace.view));
    }
}

fn welcome(ui: &mut Ui, outbox: &mut Outbox) {
    ui.add_space(4.0);
    theme::card(ui).fill(theme::CHOSEN.of(ui)).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.set_height(theme::CONTROL_HEIGHT);
            widgets::icon(ui, Icon::Cap, 26.0, theme::ACCENT);
            Text::new(message!("home-welcome")).bold().lines(1).show(ui);
            widgets::from_end(ui, |ui| {
                if Button::new(message!("home-welcome-no")).quiet().pressed(ui) {
                    outbox.post(AppCommand::Remember(SettingsChange::Welcomed));
                    // A track's card moves up into its place.
                    double_click::ignore_second_click(ui.ctx());
                }
                if Button::new(message!("home-welcome-yes")).primary().pressed(ui) {
                    outbox.post(AppCommand::ShowLessons);
                }
            });
        });
    });
}
