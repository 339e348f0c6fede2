//! The career's screen: the page of a cup, or one of its races.
//!
//! After a race, the results say what it has won, and their main button leads on: to the cup's
//! next race, or back to the cups once this one is passed.

use std::sync::Arc;

use egui::Ui;

use super::cup_page::{CupPage, trophy_name};
use crate::base::language::{Message, message};
use crate::engine::track::Course;
use crate::files::builtin::Builtin;
use crate::files::formats::Records;
use crate::play::Coaching;
use crate::play::career::{Career, CareerRace, Cup, prize_for};
use crate::play::progress::Profile;
use crate::render::draw::Icon;
use crate::ui::command::{AppCommand, Outbox};
use crate::ui::medals::{self, Prize};
use crate::ui::race::{self, HostedEvent, HostedRace};
use crate::ui::{double_click, keys, theme, widgets};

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
        let place = game.race().state().place(game.lineup(), 0);
        hosted.lead_on(way_on(race, &player.career), prize(race, place, before, &player.career));
        let title =
            message!("career-race-title", cup = race.cup.words().0, number = race.index + 1);
        match hosted.show(ui, title, &mut self.coaching, records, outbox, |_| {}) {
            Some(HostedEvent::Ended(finished)) => {
                for change in race.changes(&finished) {
                    super::change_profile(player, change, outbox);
                }
            }
            Some(HostedEvent::Again) => self.begin(ui, race, player, outbox),
            Some(HostedEvent::Leave) => self.back_to_cups(ui, player, outbox),
            Some(HostedEvent::Onward) => match next_in_cup(race, &player.career) {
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

fn way_on(race: CareerRace, career: &Career) -> Message {
    match next_in_cup(race, career) {
        Some(next) if next == race => message!("career-try-again"),
        Some(_) => message!("results-next"),
        None => message!("career-go-on"),
    }
}

fn prize(race: CareerRace, place: Option<usize>, before: &Career, now: &Career) -> Prize {
    let won = now.money().saturating_sub(before.money());
    let new_trophy = now.trophy(race.cup).filter(|&it| Some(it) > before.trophy(race.cup));
    let (icon, colour, words) = if let Some(medal) = new_trophy {
        let words = message!("career-won-cup", cup = trophy_name(medal), money = won);
        (Icon::Trophy, medals::colour(medal), words)
    } else if won > 0 {
        (Icon::Coins, theme::GOLD, message!("career-won-prize", money = won))
    } else if prize_for(place) > 0 || now.has_passed(race) {
        (Icon::Done, theme::SUCCESS, message!("career-best-stands"))
    } else {
        (Icon::ChequeredFlag, theme::CAUTION, message!("career-needs-podium"))
    };
    Prize { icon, colour, words }
}
