//! The first screen: a few large things to do, and the tracks as pictures.
//!
//! It is made anew for each visit, so that it shows the recent files as they are now.

mod card;
mod library;
mod recent;
mod tiles;

use egui::{Align, Key, Ui, vec2};

pub use self::card::{Card, CardText};

use self::library::Library;
use self::recent::RecentFile;
use super::activities::{self, Activity};
use super::classroom::ClassroomCommand;
use super::command::{AppCommand, FilePurpose, Outbox, SettingsChange};
use super::page::{self, Columns};
use super::together::{KeptGames, TogetherRequest, Venue};
use super::widgets::{self, Button, Text};
use super::workspace::{self, Workspace};
use super::{double_click, keys, medals, preferences, theme};
use crate::base::language::message;
use crate::files::builtin::Builtin;
use crate::files::formats::{Records, Settings};
use crate::play::progress::Profile;
use crate::render::draw::Icon;

const MIN_CARD_WIDTH: f32 = 228.0;
const MAX_COLUMNS: usize = 5;
const CONTINUE_WIDTH: f32 = 230.0;
const MEDAL_COUNTS_WIDTH: f32 = 120.0;
/// Of a track's or a player's name, in characters.
const MAX_NAME_ON_BUTTON: usize = 24;

#[derive(Default)]
pub struct Home {
    library: Library,
    games: KeptGames,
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
        records: &Records,
        venue: &Venue,
        outbox: &mut Outbox,
    ) {
        outbox.hint = Some(message!("hint-home"));
        if let Some(text) = keys::pasted(ui) {
            outbox.post(AppCommand::Paste(text));
        }
        let player = records.roster.current();
        page::show(ui, |ui| {
            ui.horizontal(|ui| heading(ui, player, open, outbox));
            let can_drive = !player.medals.is_empty() || player.career.races_passed() > 0;
            if !settings.welcomed && !can_drive {
                welcome(ui, outbox);
            }
            ui.add_space(2.0);
            tiles::show(ui, records, outbox);
            ui.horizontal_wrapped(|ui| main_buttons(ui, open.is_some(), outbox));
            self.games.show_going(ui, venue, outbox);
            self.gallery(ui, settings, player, outbox);
        });
    }

    /// At most a row of recent files, and then all built-in tracks, which fill up that row.
    fn gallery(&mut self, ui: &mut Ui, settings: &Settings, player: &Profile, outbox: &mut Outbox) {
        let columns = Columns::fitting(ui, MIN_CARD_WIDTH, MAX_COLUMNS);
        let recent = self.recent.get_or_insert_with(|| {
            settings.recent.iter().map(|path| RecentFile::new(ui.ctx(), path)).collect()
        });
        let mut ready = Vec::new();
        for file in recent {
            if file.is_ready() && ready.len() < columns.count {
                ready.push(file);
            }
        }
        let mut beside_library = ready.len();
        if ready.len() == columns.count {
            widgets::heading(ui, message!("home-recent"));
            columns.show(ui, ready.len(), |ui, index| {
                ready[index].show(ui, columns.width, player, outbox);
            });
            beside_library = 0;
        }
        ui.horizontal(|ui| {
            if beside_library > 0 {
                recent_heading(ui, beside_library as f32 * (columns.width + page::GAP));
            }
            library_heading(ui, player);
        });
        columns.show(ui, beside_library + Builtin::ALL.len(), |ui, index| {
            match index.checked_sub(beside_library) {
                Some(index) => self.library.show_card(ui, index, columns.width, player, outbox),
                None => ready[index].show(ui, columns.width, player, outbox),
            }
        });
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.games.is_working() || self.recent.iter().flatten().any(RecentFile::is_working)
    }
}

/// It takes this much of a row.
fn recent_heading(ui: &mut Ui, width: f32) {
    let before = ui.available_width();
    Text::new(message!("home-recent")).bold().lines(1).show(ui);
    ui.add_space((width - (before - ui.available_width())).max(0.0));
}

fn library_heading(ui: &mut Ui, player: &Profile) {
    Text::new(message!("home-library")).bold().lines(1).show(ui);
    if let Some(last) = player.history.last() {
        let last = message!("home-last-race", result = last.words());
        widgets::from_end(ui, |ui| Text::new(last).faint().lines(1).show(ui));
    }
}

/// Who is playing, with their medals. It leads to the players' screen.
fn player_button(ui: &mut Ui, player: &Profile, outbox: &mut Outbox) {
    let label = if player.is_guest() {
        message!("home-who")
    } else {
        player.name.chars().take(MAX_NAME_ON_BUTTON).collect::<String>().into()
    };
    let room = vec2(ui.available_width(), theme::CONTROL_HEIGHT);
    let tile = |ui: &mut Ui| {
        widgets::tile(ui, &message!("players"), None, 3, |ui| {
            ui.add_space(6.0);
            Text::new(label).lines(1).show(ui);
            activities::player_badge(ui, player, 26.0);
        })
    };
    let from_end = widgets::backwards(ui, Align::Center);
    let button = ui.allocate_ui_with_layout(room, from_end, tile).inner;
    if button.clicked() {
        outbox.post(AppCommand::ShowActivity(Activity::Players));
    }
}

fn heading(ui: &mut Ui, player: &Profile, open: Option<&Workspace>, outbox: &mut Outbox) {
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
        player_button(ui, player, outbox);
        widgets::from_start(ui, |ui| {
            ui.add_space(12.0);
            if let Some(workspace) = open {
                continue_button(ui, workspace, outbox);
            } else if player.medals.is_empty() {
                Text::new(message!("home-tagline")).colour(theme::FAINT_INK).lines(1).show(ui);
            }
            if ui.available_width() > MEDAL_COUNTS_WIDTH {
                medals::counts(ui, player);
            }
        });
    });
}

fn main_buttons(ui: &mut Ui, can_continue: bool, outbox: &mut Outbox) {
    let mut new = Button::new(message!("home-new")).icon(Icon::NewFile);
    if !can_continue {
        new = new.primary();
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
    let open = Button::new(message!("home-open")).icon(Icon::OpenFolder);
    // Ctrl+O works on every screen.
    if widgets::with_tooltip(open.response(ui), message!("home-open-about")).clicked() {
        outbox.post(AppCommand::Choose(FilePurpose::Open(None)));
    }
    let together = Button::new(message!("together")).icon(Icon::Phone);
    if together.shortcut(keys::plain(Key::G)).pressed(ui) {
        outbox.post(TogetherRequest::ShowMenu);
    }
    let classroom = Button::new(message!("classroom")).icon(Icon::Blackboard);
    if classroom.shortcut(keys::plain(Key::K)).pressed(ui) {
        outbox.post(ClassroomCommand::Show);
    }
}

fn continue_button(ui: &mut Ui, workspace: &Workspace, outbox: &mut Outbox) {
    workspace::view_keys(ui, outbox);
    let name = widgets::say(ui.ctx(), &workspace.title());
    let name: String = name.chars().take(MAX_NAME_ON_BUTTON).collect();
    let button = Button::new(message!("home-continue", track = name)).icon(Icon::Play);
    if button.primary().wide(ui.available_width().min(CONTINUE_WIDTH)).pressed(ui) {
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
