//! The race of a heat or of the final, at this screen or on the pupils' phones.
//!
//! It shows the usual screens, and keeps to itself what they would tell the app: leaving leads back
//! to the tournament, and the pupils do not become players of this computer.

use std::task::Poll;

use egui::{Context, Ui};

use crate::base::language::{Message, message};
use crate::classroom::tournament::{Stage, Tournament};
use crate::engine::rules::Seating;
use crate::files::formats::Records;
use crate::play::{Coaching, Game};
use crate::render::draw::Icon;
use crate::ui::command::{AppCommand, Outbox};
use crate::ui::job::Job;
use crate::ui::medals::Prize;
use crate::ui::page;
use crate::ui::race::{HostedEvent, HostedRace, fresh_seed};
use crate::ui::theme;
use crate::ui::together::{Session, TogetherRequest, TogetherScreen, Venue};

pub struct StageRace {
    pub stage: Stage,
    screen: RaceScreen,
    coaching: Coaching,
    /// The game's revision when its results were last taken.
    ended_at: Option<u64>,
}

enum RaceScreen {
    Here(Box<HostedRace>),
    Opening(Job<Result<Session, Message>>),
    OnPhones(TogetherScreen),
}

pub enum RaceEvent {
    Ended(Box<Game>),
    Again,
    Left,
}

impl StageRace {
    pub fn begin(
        context: &Context,
        tournament: &Tournament,
        stage: Stage,
        seating: Seating,
        venue: &Venue,
    ) -> Result<Self, Message> {
        let game = tournament.game(stage, seating, fresh_seed())?;
        let screen = if seating == Seating::Here {
            RaceScreen::Here(Box::new(HostedRace::new(game, message!("tournament"), Icon::Trophy)))
        } else {
            let (venue, window) = (venue.clone(), context.clone());
            let request = TogetherRequest::Begin(Box::new(game));
            RaceScreen::Opening(Job::start(context, move || venue.open(window, request)))
        };
        Ok(Self { stage, screen, coaching: Coaching::default(), ended_at: None })
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        records: &Records,
        venue: &Venue,
        outbox: &mut Outbox,
    ) -> Option<RaceEvent> {
        let mut posted = Outbox::default();
        let mut event = None;
        let game = match &mut self.screen {
            RaceScreen::Here(race) => {
                let words = message!("tournament-taken");
                let prize = Prize { icon: Icon::Done, colour: theme::SUCCESS, words };
                race.lead_on(message!("tournament-go-on"), prize);
                event = match race.show(
                    ui,
                    self.stage.name(),
                    &mut self.coaching,
                    records,
                    &mut posted,
                    |_| {},
                ) {
                    Some(HostedEvent::Again) => Some(RaceEvent::Again),
                    Some(HostedEvent::Leave | HostedEvent::Onward) => Some(RaceEvent::Left),
                    Some(HostedEvent::Ended(_)) | None => None,
                };
                Some(race.game())
            }
            RaceScreen::OnPhones(host) => {
                host.show(ui, venue, records, &mut posted);
                host.hosted_game()
            }
            RaceScreen::Opening(_) => return self.wait_for_room(ui, outbox),
        };
        let ended = game.filter(|game| game.is_over() && self.ended_at != Some(game.revision()));
        if let Some(game) = ended {
            self.ended_at = Some(game.revision());
            event = Some(RaceEvent::Ended(Box::new(game.clone())));
        }

        outbox.hint = posted.hint;
        for command in posted.commands {
            match command {
                AppCommand::ShowHome | AppCommand::Show(_) => {
                    event = event.or(Some(RaceEvent::Left));
                }
                AppCommand::RaceEnded(_) => {}
                other => outbox.post(other),
            }
        }
        event
    }

    fn wait_for_room(&mut self, ui: &mut Ui, outbox: &mut Outbox) -> Option<RaceEvent> {
        page::show(ui, |_| {});
        let RaceScreen::Opening(job) = &self.screen else { return None };
        let Poll::Ready(opened) = job.poll() else { return None };
        ui.ctx().request_repaint();
        match opened.flatten() {
            Ok(session) => {
                self.screen =
                    RaceScreen::OnPhones(TogetherScreen::new(ui.ctx(), session, self.coaching));
                None
            }
            Err(cause) => {
                outbox.post(AppCommand::Fail(cause));
                Some(RaceEvent::Left)
            }
        }
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        match &self.screen {
            RaceScreen::Here(race) => race.is_working(),
            RaceScreen::Opening(_) => true,
            RaceScreen::OnPhones(host) => host.is_working(),
        }
    }
}
