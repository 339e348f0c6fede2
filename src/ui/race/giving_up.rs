//! The two ways to leave a race early, and the question that each asks first.

use egui::Ui;

use crate::base::language::{Message, message};
use crate::engine::rules::Action;
use crate::play::{Command, Game, Phase};
use crate::render::draw::Icon;
use crate::ui::widgets;

#[derive(Clone, Copy)]
pub enum GiveUp {
    /// The car whose turn it is leaves the race.
    Retire,
    /// Every car does.
    EndRace,
}

impl GiveUp {
    pub fn command(self) -> Command {
        match self {
            Self::Retire => Command::Play(Action::Retire),
            Self::EndRace => Command::EndRace,
        }
    }

    pub fn label(self) -> Message {
        match self {
            Self::Retire => message!("race-retire"),
            Self::EndRace => message!("race-end"),
        }
    }

    pub fn icon(self) -> Icon {
        match self {
            Self::Retire => Icon::Exit,
            Self::EndRace => Icon::ChequeredFlag,
        }
    }

    /// A person may not retire the computer's car.
    pub fn is_possible(self, game: &Game) -> bool {
        let is_racing = game.phase() == Phase::Racing;
        match self {
            Self::Retire => is_racing && game.awaits_person_here(),
            Self::EndRace => is_racing,
        }
    }

    /// Returns whether to go ahead, once that is answered.
    pub fn confirm(self, ui: &Ui, game: &Game) -> Option<bool> {
        let Some(car) = game.current_car() else { return Some(false) };
        match self {
            Self::Retire => widgets::confirm(
                ui,
                message!("race-retire-title", car = game.lineup().car_name(car)),
                message!("race-retire-detail"),
                message!("race-retire-yes"),
            ),
            Self::EndRace => widgets::confirm(
                ui,
                message!("race-end-title"),
                message!("race-end-detail"),
                message!("race-end-yes"),
            ),
        }
    }
}
