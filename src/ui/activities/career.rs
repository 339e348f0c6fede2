//! The career's screen: the page of a cup, or one of its races.
//!
//! After a race, a line in the top bar says what it has won, and its button leads on: to the cup's
//! next race, or back to the cups once this one is passed.

use std::sync::Arc;

use egui::{Key, Ui};

use super::cup_page::CupPage;
use crate::base::language::{Message, message};
use crate::engine::track::Course;
use crate::files::builtin::Builtin;
use crate::files::formats::Records;
use crate::play::Coaching;
use crate::play::career::{Career, CareerRace, Cup, prize_for};
use crate::play::progress::Profile;
use crate::render::draw::Icon;
use crate::ui::command::{AppCommand, Outbox};
use crate::ui::race::{self, HostedEvent, HostedRace};
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{double_click, keys, theme};

pub struct CareerScreen {
    page: CupPage,
    attempt: Option<Attempt>,
    coaching: Coaching,
}

struct Attempt {
    race: CareerRace,
    hosted: HostedRace,
    /// The career as it was when the race began, to tell what has been won since.
    before: Career,
}

impl CareerScreen {
    pub fn new(career: &Career, coaching: Coaching) -> Self {
        let cup = career.next_race().map_or(Cup::Agent, |race| race.cup);
        Self { page: CupPage::new(cup), attempt: None, coaching }
    }

    pub fn show(&mut self, ui: &mut Ui, records: &Records, outbox: &mut Outbox) {
        let player = records.roster.current();
        let Some(attempt) = &mut self.attempt else {
            if let Some(race) = self.page.show(ui, player, outbox) {
                self.begin(ui, race, player, outbox);
            }
            return;
        };
        let Attempt { race, hosted, before } = attempt;
        let race = *race;
        let game = hosted.game();
        let is_over = game.race().is_over();
        let place = game.race().state().place(game.lineup(), 0);
        let title =
            message!("career-race-title", cup = race.cup.words().0, number = race.index + 1);
        let mut goes_on = false;
        let event = hosted.show(ui, title, &mut self.coaching, records, outbox, |ui| {
            goes_on = is_over && show_outcome(ui, race, place, before, &player.career);
        });
        match event {
            Some(HostedEvent::Ended(finished)) => {
                for change in race.changes(&finished) {
                    super::change_profile(player, change, outbox);
                }
            }
            Some(HostedEvent::Again) => self.begin(ui, race, player, outbox),
            Some(HostedEvent::Leave) => self.back_to_cups(ui, player, outbox),
            None if goes_on => match next_in_cup(race, &player.career) {
                Some(next) => self.begin(ui, next, player, outbox),
                None => self.back_to_cups(ui, player, outbox),
            },
            None => {}
        }
    }

    fn begin(&mut self, ui: &Ui, race: CareerRace, player: &Profile, outbox: &mut Outbox) {
        let language = widgets::language(ui.ctx());
        let Some(builtin) = Builtin::find(race.track()) else { return };
        let course = Arc::new(Course::new(builtin.track_in(language)));
        let game = race.begin(&course, player, language, race::fresh_seed());
        outbox.report(game.map(|game| {
            let hosted = HostedRace::new(game, message!("career-leave"), Icon::Trophy);
            self.attempt = Some(Attempt { race, hosted, before: player.career.clone() });
        }));
        keys::release_focus(ui);
        double_click::ignore_second_click(ui.ctx());
        ui.ctx().request_repaint();
    }

    /// A cup that has just been opened is the one to see.
    fn back_to_cups(&mut self, ui: &Ui, player: &Profile, outbox: &mut Outbox) {
        let Some(Attempt { race, before, .. }) = self.attempt.take() else { return };
        let mut cup = race.cup;
        if let Some(next) = player.career.next_race().filter(|next| !before.is_open(next.cup)) {
            cup = next.cup;
            outbox.post(AppCommand::Tell(message!("career-cup-opened", cup = cup.words().0)));
        }
        self.page = CupPage::new(cup);
        double_click::ignore_second_click(ui.ctx());
        ui.ctx().request_repaint();
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| attempt.hosted.is_working())
    }
}

/// The cup's first race that still needs a podium. After a failure, that may be the same again.
fn next_in_cup(race: CareerRace, career: &Career) -> Option<CareerRace> {
    race.cup.races().find(|&other| !career.has_passed(other))
}

/// Fills the top bar from its end. Returns whether the player wants to go on.
fn show_outcome(
    ui: &mut Ui,
    race: CareerRace,
    place: Option<usize>,
    before: &Career,
    now: &Career,
) -> bool {
    let label = match next_in_cup(race, now) {
        Some(next) if next == race => message!("career-try-again"),
        Some(_) => message!("results-next"),
        None => message!("career-go-on"),
    };
    let button = Button::new(label).icon(Icon::Play).primary();
    let goes_on = button.shortcut(keys::plain(Key::N)).pressed(ui);
    let colour = if prize_for(place) > 0 { theme::SUCCESS } else { theme::CAUTION };
    Text::new(outcome(race, place, before, now)).bold().colour(colour).lines(1).show(ui);
    goes_on
}

fn outcome(race: CareerRace, place: Option<usize>, before: &Career, now: &Career) -> Message {
    let won = now.money().saturating_sub(before.money());
    if now.trophy(race.cup) > before.trophy(race.cup) {
        message!("career-won-cup", money = won)
    } else if won > 0 {
        message!("career-won-prize", money = won)
    } else if prize_for(place) > 0 || now.has_passed(race) {
        message!("career-best-stands")
    } else {
        message!("career-needs-podium")
    }
}
