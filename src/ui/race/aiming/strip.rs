//! The strip over the sheet: whose turn it is, and what they may do besides driving.

use egui::{Key, Ui};

use super::{Aiming, Mode};
use crate::base::language::{Message, message};
use crate::engine::rules::{Action, Car, Choice, Event, Item, narration};
use crate::play::{Coaching, Game, Phase};
use crate::render::draw::Icon;
use crate::ui::race::coach::Coach;
use crate::ui::race::{cards, results};
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{keys, theme};

impl Aiming {
    pub fn strip(&mut self, ui: &mut Ui, game: &Game, coach: &mut Coach, coaching: &mut Coaching) {
        let (lineup, state) = (game.lineup(), game.race().state());
        let (car, title, remark) = match (game.phase(), state.next) {
            (Phase::Placing { car }, _) => {
                (car, message!("turn-placing", car = lineup.car_name(car)), None)
            }
            (Phase::Shopping { player }, _) => {
                let title = message!("turn-shopping", player = lineup.players()[player].title());
                (
                    lineup.cars_of(player).next().unwrap_or(0),
                    title,
                    Some(message!("turn-shopping-remark")),
                )
            }
            (Phase::Racing, Some(car)) => (
                car,
                message!("turn-racing", car = lineup.car_name(car)),
                self.remark(game, car, coach),
            ),
            (Phase::Racing, None) => {
                if (0..lineup.car_count()).any(|car| state.place(lineup, car).is_some()) {
                    widgets::icon(ui, Icon::Trophy, 26.0, theme::CAUTION);
                }
                Text::new(results::headline(game)).bold().size(18.0).lines(1).show(ui);
                return;
            }
        };
        widgets::from_end(ui, |ui| {
            let may_drive = self.mode == Mode::Drive && !self.choices.is_empty();
            coach.buttons(ui, game.race(), coaching, may_drive);
            self.weapon_buttons(ui);
            widgets::from_start(ui, |ui| {
                cards::car_badge(ui, lineup, car, 36.0);
                Text::new(title).bold().size(18.0).lines(1).show(ui);
                ui.add_space(6.0);
                if let Some(remark) = remark {
                    Text::new(remark).size(theme::SMALL).colour(theme::ACCENT).lines(2).show(ui);
                }
            });
        });
    }

    /// What is special about this turn.
    fn remark(&self, game: &Game, number: usize, coach: &Coach) -> Option<Message> {
        let (lineup, state) = (game.lineup(), game.race().state());
        let (car, riverboat) = (&state.cars[number], lineup.rules().riverboat);
        let aboard = car.kit[Item::Passenger];
        if let Some(&hint) = coach.hint() {
            return Some(match hint {
                Some(drive @ Action::Drive(change)) => {
                    let way = narration::way(car.velocity + change);
                    let crashes = |choice: &Choice| {
                        choice.action == drive && choice.events.iter().any(Event::is_accident)
                    };
                    if game.race().choices().iter().any(crashes) {
                        message!("turn-hint-crash", way = way)
                    } else {
                        message!("turn-hint", way = way)
                    }
                }
                _ => message!("turn-no-hint"),
            });
        }
        match self.mode {
            _ if !game.awaits_person() => Some(message!("turn-computer")),
            Mode::Missile => Some(message!("turn-missile")),
            Mode::Launch => Some(message!("turn-launch")),
            Mode::Oil => Some(message!("turn-oil")),
            Mode::Drive if state.is_sliding(lineup, number) => Some(message!("turn-sliding")),
            Mode::Drive if riverboat && car.kit[Item::Coal] == 0 => Some(message!("turn-no-coal")),
            Mode::Drive if riverboat && aboard < Car::PASSENGERS_NEEDED => {
                Some(message!("turn-passengers", missing = Car::PASSENGERS_NEEDED - aboard))
            }
            Mode::Drive if car.moves == 0 => Some(message!("turn-first")),
            Mode::Drive => {
                let course = lineup.course();
                let due = (0..course.track().checkpoints.len())
                    .find(|&checkpoint| car.progress.is_due(course, checkpoint));
                due.map(|checkpoint| message!("turn-checkpoint", number = checkpoint + 1))
            }
        }
    }

    fn weapon_buttons(&mut self, ui: &mut Ui) {
        for (mode, icon, label, key) in [
            (Mode::Oil, Icon::Drop, message!("turn-spray"), Key::O),
            (Mode::Launch, Icon::Rocket, message!("turn-fire"), Key::M),
        ] {
            let is_legal = self.choices.iter().any(|choice| Mode::of(choice.action) == Some(mode));
            if is_legal
                && Button::new(label)
                    .icon(icon)
                    .chosen(self.mode == mode)
                    .shortcut(keys::plain(key))
                    .pressed(ui)
            {
                self.set_mode(ui, if self.mode == mode { Mode::Drive } else { mode });
            }
        }
    }
}
