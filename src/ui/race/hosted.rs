//! A whole game inside another screen: a race of the career, or the daily track.
//!
//! It is the Race view's own [`GameScreen`], under a top bar of its own. It has no set-up and no
//! file, so where that screen asks for a rematch or a new race, its host is told instead.

use egui::{Key, Ui};

use super::game_screen::GameScreen;
use super::results::Sequel;
use crate::base::language::{Message, message};
use crate::files::formats::Records;
use crate::play::progress::FinishedRace;
use crate::play::{Coaching, Command, Game};
use crate::render::draw::Icon;
use crate::ui::command::{AppCommand, Outbox, Transition};
use crate::ui::medals::Prize;
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{keys, preferences, theme};

pub struct HostedRace {
    screen: GameScreen,
    /// The button that leaves the race.
    way_out: (Message, Icon),
    /// What waits for the player to agree that the race is given up.
    unconfirmed: Option<HostedEvent>,
}

pub enum HostedEvent {
    Ended(Box<FinishedRace>),
    /// What was offered with [`HostedRace::lead_on`].
    Onward,
    Again,
    Leave,
}

impl HostedRace {
    pub fn new(game: Game, way_out: Message, icon: Icon) -> Self {
        Self { screen: GameScreen::new(game), way_out: (way_out, icon), unconfirmed: None }
    }

    pub fn game(&self) -> &Game {
        self.screen.game()
    }

    /// Has the results show a `prize`, and a main button with this `label`.
    pub fn lead_on(&mut self, label: Message, prize: Prize) {
        self.screen.sequel = Sequel::Onward { label, prize };
    }

    /// Fills `ui`. The host adds `more` to the top bar, from its end.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        title: Message,
        coaching: &mut Coaching,
        records: &Records,
        outbox: &mut Outbox,
        more: impl FnOnce(&mut Ui),
    ) -> Option<HostedEvent> {
        let mut posted = Outbox::default();
        widgets::strip(ui, "host", |ui| self.top_bar(ui, title, &mut posted, more));
        if self.unconfirmed.is_some() && self.is_left_to_computers() {
            // The place that the player has won must count.
            self.screen.give(ui.ctx(), Command::EndRace, &mut posted);
        }
        self.screen.show(ui, coaching, records, false, &mut posted);

        if std::mem::take(&mut self.screen.goes_onward) {
            self.unconfirmed = Some(HostedEvent::Onward);
        }
        outbox.hint = posted.hint;
        let mut ended = None;
        for command in posted.commands {
            match command {
                AppCommand::AskFirst(Transition::Rematch) => {
                    self.unconfirmed = Some(HostedEvent::Again);
                }
                AppCommand::AskFirst(Transition::NewRace) => {
                    self.unconfirmed = Some(HostedEvent::Leave);
                }
                AppCommand::RaceEnded(finished) => {
                    ended = Some(HostedEvent::Ended(finished.clone()));
                    outbox.post(AppCommand::RaceEnded(finished));
                }
                other => outbox.post(other),
            }
        }
        ended.or_else(|| self.confirmed(ui))
    }

    fn top_bar(
        &mut self,
        ui: &mut Ui,
        title: Message,
        outbox: &mut Outbox,
        more: impl FnOnce(&mut Ui),
    ) {
        let (label, icon) = self.way_out.clone();
        if Button::new(label).icon(icon).quiet().shortcut(keys::HOME).pressed(ui) {
            self.unconfirmed = Some(HostedEvent::Leave);
        }
        Text::new(title).bold().size(theme::HEADING).lines(1).show(ui);
        widgets::from_end(ui, |ui| {
            preferences::button(ui, outbox);
            let undo = Button::icon_only(Icon::Undo, message!("undo"));
            if undo.enabled(self.game().can_undo()).shortcut(keys::command(Key::Z)).pressed(ui) {
                self.screen.give(ui.ctx(), Command::Undo, outbox);
            }
            // A car that is alone has this button in its panel, and so has a race that is over.
            if self.game().lineup().car_count() > 1 && !self.game().race().is_over() {
                let again = Button::icon_only(Icon::Again, message!("practice-again"));
                if again.shortcut(keys::plain(Key::R)).pressed(ui) {
                    self.unconfirmed = Some(HostedEvent::Again);
                }
            }
            more(ui);
        });
    }

    fn is_left_to_computers(&self) -> bool {
        !self.game().has_person_racing() && !self.game().race().is_over()
    }

    /// It asks only if the player is still racing.
    fn confirmed(&mut self, ui: &Ui) -> Option<HostedEvent> {
        self.unconfirmed.as_ref()?;
        if self.is_left_to_computers() {
            ui.ctx().request_repaint();
            return None;
        }
        let race = self.game().race();
        if race.steps().is_empty() || race.is_over() {
            return self.unconfirmed.take();
        }
        let title = message!("hosted-give-up");
        let detail = message!("hosted-give-up-detail");
        let agrees = widgets::confirm(ui, title, detail, message!("hosted-give-up-yes"))?;
        self.unconfirmed.take().filter(|_| agrees)
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.screen.is_working()
    }
}
