//! The players' screen: who is playing now, and the page of that player.
//!
//! The page has their name and colour to change, and all that they have done. The guest becomes a
//! named player by typing a name, and keeps everything.

use egui::{Key, Ui};

use crate::base::language::{Join, Message, message};
use crate::engine::rules::Pencil;
use crate::files::formats::{RecordChange, Records};
use crate::play::career::CareerRace;
use crate::play::progress::{Profile, ProfileChange, RaceResult, Roster, track_title};
use crate::render::draw::Icon;
use crate::ui::command::{AppCommand, Outbox};
use crate::ui::page::{self, Columns};
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{keys, medals, theme};

const LIST_WIDTH: f32 = 250.0;
const MIN_COLUMN_WIDTH: f32 = 300.0;
/// Of the latest races, and of the latest bests.
const MAX_LINES: usize = 30;

#[derive(Default)]
pub struct PlayersScreen {
    new_name: String,
    /// The current player's name while it is being changed.
    typed_name: Option<String>,
    asks_to_remove: bool,
}

impl PlayersScreen {
    pub fn show(&mut self, ui: &mut Ui, records: &Records, outbox: &mut Outbox) {
        outbox.hint = Some(message!("hint-players"));
        let roster = &records.roster;
        let player = roster.current();
        super::top_bar(ui, message!("players"), outbox, |_| {});
        let chosen = widgets::tool_panel(ui, LIST_WIDTH, |ui| {
            let added = widgets::foot(ui, "new player", |ui| self.add_player(ui));
            widgets::scrolled(ui, |ui| list(ui, roster)).or(added)
        });
        page::show(ui, |ui| {
            ui.horizontal(|ui| self.name_row(ui, roster, outbox));
            if player.is_guest() {
                Text::new(message!("players-guest-about")).faint().show(ui);
            }
            colours(ui, player, outbox);
            achievements(ui, player);
            results(ui, records);
        });
        // After the page, so that a name that was being typed goes to the player who had it.
        if let Some(name) = chosen {
            outbox.post(AppCommand::ChangePlayer(RecordChange::ChoosePlayer(name)));
        }
        if self.asks_to_remove {
            self.confirm_removal(ui, player, outbox);
        }
    }

    /// Returns the name, once it is entered.
    fn add_player(&mut self, ui: &mut Ui) -> Option<String> {
        let label = message!("players-new-name");
        let width = ui.available_width();
        let field = widgets::field(ui, &label, &label, &mut self.new_name, width);
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        let has_name = !self.new_name.trim().is_empty();
        let add = Button::new(message!("setup-add-player")).icon(Icon::Plus).wide(width);
        if add.enabled(has_name).pressed(ui) || (is_entered && has_name) {
            keys::release_focus(ui);
            return Some(std::mem::take(&mut self.new_name));
        }
        None
    }

    fn name_row(&mut self, ui: &mut Ui, roster: &Roster, outbox: &mut Outbox) {
        let player = roster.current();
        super::player_badge(ui, player, 44.0);
        let label = message!("players-name");
        let mut name = self.typed_name.take().unwrap_or_else(|| player.name.clone());
        let field = widgets::field(ui, &label, &label, &mut name, 260.0);
        if field.has_focus() {
            self.typed_name = Some(name);
        } else if name.trim() != player.name && !name.trim().is_empty() {
            outbox.post(if roster.can_rename(&player.name, &name) {
                let from = player.name.clone();
                AppCommand::ChangePlayer(RecordChange::RenamePlayer { from, to: name })
            } else {
                AppCommand::Warn(message!("players-name-taken", name = Message::name(&name)))
            });
        }
        widgets::from_end(ui, |ui| {
            if Button::new(message!("players-remove")).icon(Icon::Bin).quiet().pressed(ui) {
                self.asks_to_remove = true;
            }
        });
    }

    fn confirm_removal(&mut self, ui: &Ui, player: &Profile, outbox: &mut Outbox) {
        let title = message!("players-remove-title", player = player.title());
        let detail = message!("players-remove-detail");
        let Some(removes) = widgets::confirm(ui, title, detail, message!("players-remove-yes"))
        else {
            return;
        };
        self.asks_to_remove = false;
        if removes {
            outbox.post(AppCommand::ChangePlayer(RecordChange::RemovePlayer(player.name.clone())));
        }
    }
}

/// Returns the name of the player who is picked.
fn list(ui: &mut Ui, roster: &Roster) -> Option<String> {
    let mut picked = None;
    for profile in roster.profiles() {
        let is_current = profile.name == roster.current().name;
        let tile = widgets::tile(ui, &profile.title(), Some(is_current), 6, |ui| {
            ui.set_width(ui.available_width());
            ui.horizontal(|ui| {
                super::player_badge(ui, profile, 30.0);
                Text::new(profile.title()).bold().lines(1).show(ui);
            });
        });
        if tile.clicked() {
            picked = Some(profile.name.clone());
        }
    }
    picked
}

fn colours(ui: &mut Ui, player: &Profile, outbox: &mut Outbox) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        for pencil in Pencil::ALL {
            let badge = |ui: &mut Ui| super::player_badge(ui, &Profile::new("", pencil), 30.0);
            let is_own = Some(pencil == player.pencil);
            if widgets::tile(ui, &pencil.name(), is_own, 2, badge).clicked() {
                let change = ProfileChange::Colour(pencil);
                outbox.post(AppCommand::ChangePlayer(RecordChange::Profile(
                    player.name.clone(),
                    change,
                )));
            }
        }
    });
}

fn achievements(ui: &mut Ui, player: &Profile) {
    ui.add_space(8.0);
    ui.horizontal(|ui| {
        Text::new(message!("players-medals")).bold().show(ui);
        medals::counts(ui, player);
    });
    Text::new(message!("players-medals-about")).faint().show(ui);
    let passed = player.career.races_passed();
    let races = message!("career-progress", passed = passed, races = CareerRace::all().count());
    widgets::note(ui, Icon::Trophy, theme::ACCENT, Join::Facts.of(message!("career"), races));
    let at_once = player.puzzles_at_first_try;
    let puzzles = message!("players-puzzles", done = player.puzzles_done, at_once = at_once);
    widgets::note(ui, Icon::Puzzle, theme::ACCENT, puzzles);
    let days = message!("players-days", days = player.daily.all().count());
    widgets::note(ui, Icon::Calendar, theme::ACCENT, days);
}

fn results(ui: &mut Ui, records: &Records) {
    let player = records.roster.current();
    let races: Vec<Message> = player.history.iter().map(RaceResult::words).collect();
    let mut bests = Vec::new();
    for record in records.bests_of(&player.name) {
        let track = track_title(&record.track_name);
        let best = message!("history-alone", track = track, moves = record.moves());
        bests.push(Join::Facts.of(best, record.aids.words()));
    }
    let lists = [(message!("players-races"), races), (message!("players-bests"), bests)];
    let columns = Columns::fitting(ui, MIN_COLUMN_WIDTH, lists.len());
    columns.show(ui, lists.len(), |ui, index| {
        let (title, lines) = &lists[index];
        widgets::column(ui, |ui| {
            ui.set_width(columns.width);
            ui.spacing_mut().item_spacing.y = 2.0;
            widgets::heading(ui, title.clone());
            if lines.is_empty() {
                Text::new(message!("players-none-yet")).faint().show(ui);
            }
            for line in lines.iter().rev().take(MAX_LINES) {
                Text::new(line.clone()).size(theme::SMALL).lines(2).show(ui);
            }
        });
    });
}
