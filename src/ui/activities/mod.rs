//! The screens behind Home that belong to one player: the career, the puzzles, the daily track,
//! and the page on which the player is chosen.
//!
//! Each owns its state, reads the [`Records`], and posts the changes that it wants made to them.
//! None touches the open track, which is still there afterwards.

mod career;
mod cup_page;
mod daily;
mod players;
mod puzzles;

use egui::Ui;

use self::career::CareerScreen;
use self::daily::DailyScreen;
use self::players::PlayersScreen;
use self::puzzles::PuzzleScreen;
use super::command::{AppCommand, Outbox};
use super::widgets::{self, Button, Text};
use super::{keys, preferences, theme};
use crate::base::language::{Message, message};
use crate::files::formats::{RecordChange, Records, Settings};
use crate::play::progress::{Profile, ProfileChange};
use crate::render::draw::{self, Icon, Livery};

#[derive(Clone, Copy)]
pub enum Activity {
    Career,
    Puzzles,
    Daily,
    Players,
}

pub enum ActivityScreen {
    Career(Box<CareerScreen>),
    Puzzles(Box<PuzzleScreen>),
    Daily(Box<DailyScreen>),
    Players(PlayersScreen),
}

impl ActivityScreen {
    pub fn new(activity: Activity, records: &Records, settings: &Settings) -> Self {
        let player = records.roster.current();
        let coaching = settings.setup.coaching;
        match activity {
            Activity::Career => Self::Career(Box::new(CareerScreen::new(&player.career, coaching))),
            Activity::Puzzles => Self::Puzzles(Box::new(PuzzleScreen::new(player))),
            Activity::Daily => Self::Daily(Box::new(DailyScreen::new(coaching))),
            Activity::Players => Self::Players(PlayersScreen::default()),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, records: &Records, outbox: &mut Outbox) {
        match self {
            Self::Career(career) => career.show(ui, records, outbox),
            Self::Puzzles(puzzles) => puzzles.show(ui, records, outbox),
            Self::Daily(daily) => daily.show(ui, records, outbox),
            Self::Players(players) => players.show(ui, records, outbox),
        }
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        match self {
            Self::Career(career) => career.is_working(),
            Self::Puzzles(puzzles) => puzzles.is_working(),
            Self::Daily(daily) => daily.is_working(),
            Self::Players(_) => false,
        }
    }
}

/// A player's car, in their colour.
pub fn player_badge(ui: &mut Ui, player: &Profile, side: f32) {
    widgets::badge(ui, &draw::car_badge(Livery::new(player.pencil, 0), false), 1.7, side);
}

/// The row along the top: the way home, a title, and `more` from the far end.
fn top_bar(ui: &mut Ui, title: Message, outbox: &mut Outbox, more: impl FnOnce(&mut Ui)) {
    widgets::strip(ui, "activity", |ui| {
        if Button::icon_only(Icon::Home, message!("home")).shortcut(keys::HOME).pressed(ui) {
            outbox.post(AppCommand::ShowHome);
        }
        Text::new(title).bold().size(theme::HEADING).lines(1).show(ui);
        widgets::from_end(ui, |ui| {
            preferences::button(ui, outbox);
            more(ui);
        });
    });
}

fn change_profile(player: &Profile, change: ProfileChange, outbox: &mut Outbox) {
    outbox.post(AppCommand::Record(RecordChange::Profile(player.name.clone(), change)));
}
