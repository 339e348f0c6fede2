//! The few large things to do, each with a line on how far the player has come in it.

use std::time::SystemTime;

use egui::{CursorIcon, Key, Ui, vec2};

use crate::base::language::{Join, Message, message};
use crate::files::formats::Records;
use crate::play::career::{Career, CareerRace};
use crate::play::daily::{DailyResults, Day};
use crate::render::draw::Icon;
use crate::ui::activities::Activity;
use crate::ui::command::{AppCommand, Outbox};
use crate::ui::page::Columns;
use crate::ui::theme::{self, ThemeColour};
use crate::ui::widgets::{self, Text};
use crate::ui::{keys, medals};

const MIN_WIDTH: f32 = 220.0;
const MARGIN: i8 = 10;

struct Tile {
    icon: Icon,
    colour: ThemeColour,
    title: Message,
    state: Message,
    key: Key,
    command: fn() -> AppCommand,
}

pub fn show(ui: &mut Ui, records: &Records, outbox: &mut Outbox) {
    let player = records.roster.current();
    let tiles = [career(&player.career), puzzles(records), daily(&player.daily)];
    let columns = Columns::fitting(ui, MIN_WIDTH, tiles.len());
    columns.show(ui, tiles.len(), |ui, index| tiles[index].show(ui, columns.width, outbox));
}

impl Tile {
    fn show(&self, ui: &mut Ui, width: f32, outbox: &mut Outbox) {
        let tile = widgets::tile(ui, &self.title, None, MARGIN, |ui| {
            ui.set_width(width - 2.0 * f32::from(MARGIN));
            ui.spacing_mut().item_spacing = vec2(10.0, 0.0);
            widgets::icon(ui, self.icon, 44.0, self.colour);
            widgets::column(ui, |ui| {
                Text::new(self.title.clone()).bold().size(18.0).lines(1).show(ui);
                Text::new(self.state.clone()).faint().lines(1).show(ui);
            });
        });
        let is_clicked = tile.on_hover_cursor(CursorIcon::PointingHand).clicked();
        if is_clicked || keys::pressed(ui, keys::plain(self.key)) {
            outbox.post((self.command)());
        }
    }
}

fn career(career: &Career) -> Tile {
    let passed = career.races_passed();
    let races = CareerRace::all().count();
    let state = match career.next_race() {
        None => message!("career-complete"),
        Some(_) if passed == 0 => message!("home-career-new", races = races),
        Some(next) => {
            let so_far = message!("career-progress", passed = passed, races = races);
            Join::Facts.of(next.cup.words().0, so_far)
        }
    };
    let latest_trophy = CareerRace::all().filter_map(|race| career.trophy(race.cup)).last();
    Tile {
        icon: Icon::Trophy,
        colour: latest_trophy.map_or(theme::ACCENT, medals::colour),
        title: message!("career"),
        state,
        key: Key::C,
        command: || AppCommand::ShowActivity(Activity::Career),
    }
}

fn puzzles(records: &Records) -> Tile {
    let mut state = match records.roster.current().puzzles_done {
        0 => message!("home-puzzles-new"),
        done => message!("home-puzzles-done", count = done),
    };
    let mistakes = records.mistakes().count();
    if mistakes > 0 {
        state = Join::Facts.of(state, message!("home-puzzles-own", count = mistakes));
    }
    Tile {
        icon: Icon::Puzzle,
        colour: theme::ACCENT,
        title: message!("puzzles"),
        state,
        key: Key::P,
        command: || AppCommand::ShowActivity(Activity::Puzzles),
    }
}

fn daily(results: &DailyResults) -> Tile {
    let today = Day::at(SystemTime::now());
    let result = results.on(today);
    let mut state = match result {
        Some(result) => message!("home-daily-done", moves = result.moves),
        None => message!("home-daily-new"),
    };
    let streak = results.streak(today);
    if streak > 1 {
        state = Join::Facts.of(message!("daily-streak", days = streak), state);
    }
    let colour = match result {
        Some(result) => result.medal().map_or(theme::SUCCESS, medals::colour),
        None => theme::ACCENT,
    };
    Tile {
        icon: Icon::Calendar,
        colour,
        title: message!("daily"),
        state,
        key: Key::T,
        command: || AppCommand::ShowActivity(Activity::Daily),
    }
}
