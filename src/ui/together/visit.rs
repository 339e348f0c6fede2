//! The window of a guest on another computer: the whole Race view, with the host as its referee.

use std::time::Instant;

use egui::{Context, Ui};

use super::{TogetherRequest, bar};
use crate::base::language::{Message, message};
use crate::files::formats::{Records, VisitNote};
use crate::net::{News, Sight, Visit};
use crate::play::room::{Act, Wish};
use crate::play::{Coaching, Command};
use crate::render::draw::Icon;
use crate::ui::command::{AppCommand, Outbox};
use crate::ui::race::{CopyEvent, CopyRole, GameCopy};
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{page, theme};

pub struct VisitScreen {
    visit: Result<Visit, Message>,
    coaching: Coaching,
    /// There is none until the host has answered.
    seen: Option<(Box<Sight>, GameCopy)>,
    /// Why the host does not answer, while it does not.
    absence: Option<Message>,
    /// The revision at which a command has been sent. One is enough.
    acted_at: Option<u64>,
}

impl VisitScreen {
    pub fn new(context: &Context, note: &VisitNote, coaching: Coaching) -> Self {
        let language = widgets::language(context);
        let context = context.clone();
        let on_news = move || context.request_repaint();
        let start = |link| Visit::start(link, &note.name, &note.ticket, language, on_news);
        let visit = note.link.parse().map(start);
        Self { visit, coaching, seen: None, absence: None, acted_at: None }
    }

    pub fn show(&mut self, ui: &mut Ui, records: &Records, outbox: &mut Outbox) {
        self.catch_up(ui.ctx(), outbox);
        let mut wish = self.top_bar(ui, outbox);
        match &mut self.seen {
            Some((sight, copy)) if sight.has_begun => match copy.show(ui, records, outbox) {
                Some(CopyEvent::Give(Command::NextRace | Command::Rematch)) => {
                    wish = Some(Wish::RaceAgain);
                }
                Some(CopyEvent::Give(command)) if command.is_for_host() => {
                    outbox.post(AppCommand::Warn(message!("refusal-host-only")));
                }
                Some(CopyEvent::Give(command)) => wish = Some(Wish::Give(command)),
                Some(CopyEvent::Leave) => outbox.post(AppCommand::ShowHome),
                None => {}
            },
            Some(_) => waiting(ui, message!("guest-seated")),
            None => waiting(ui, message!("join-calling")),
        }
        if let Some(wish) = wish {
            self.send(wish, outbox);
        }
    }

    fn catch_up(&mut self, context: &Context, outbox: &mut Outbox) {
        loop {
            let news = match &self.visit {
                Ok(visit) => visit.take_news(),
                Err(cause) => Some(News::Ended(cause.clone())),
            };
            match news {
                None => return,
                Some(News::Seen(sight)) => self.see(context, sight),
                Some(News::Closed) => self.absence = Some(message!("guest-game-closed")),
                Some(News::HostIsAway) => {
                    self.absence.get_or_insert(message!("guest-host-gone"));
                }
                Some(News::Refused(cause)) => {
                    self.acted_at = None;
                    outbox.post(AppCommand::Warn(cause));
                }
                Some(News::Ended(cause)) => {
                    outbox.post(AppCommand::Warn(cause));
                    return outbox.post(TogetherRequest::ShowMenu);
                }
            }
        }
    }

    fn see(&mut self, context: &Context, sight: Box<Sight>) {
        self.absence = None;
        let own = sight.own.filter(|_| !sight.is_replaced);
        let game = sight.game.clone().played_by(own.as_slice());
        let copy = match self.seen.take() {
            Some((_, mut copy)) => {
                copy.follow(context, game);
                copy
            }
            None => GameCopy::new(game, CopyRole::Guest, self.coaching),
        };
        self.seen = Some((sight, copy));
    }

    fn top_bar(&self, ui: &mut Ui, outbox: &mut Outbox) -> Option<Wish> {
        let sight = self.seen.as_ref().map(|(sight, _)| sight);
        let title = match sight {
            Some(sight) => sight.game.lineup().course().track().title(),
            None => message!("together"),
        };
        let mut comes_back = false;
        let leaves = bar::show(ui, message!("join-leave"), title, outbox, |ui| {
            let Some(sight) = sight else { return };
            let tell =
                |ui: &mut Ui, words, colour| Text::new(words).colour(colour).lines(1).show(ui);
            if let Some(absence) = &self.absence {
                tell(ui, absence.clone(), theme::DANGER);
                return;
            }
            if sight.is_replaced {
                let back = Button::new(message!("guest-come-back")).icon(Icon::Person).primary();
                comes_back = back.pressed(ui);
                tell(ui, message!("guest-replaced"), theme::CAUTION);
            } else if sight.has_missed_turn {
                tell(ui, message!("guest-missed-turn"), theme::CAUTION);
            } else if let Some(player) = sight.own.and_then(|own| sight.game.player_with(own)) {
                let name = sight.game.lineup().players()[player].title();
                tell(ui, message!("join-playing-as", player = name), theme::SUCCESS);
            } else {
                tell(ui, message!("guest-watching"), theme::FAINT_INK);
            }
            bar::clock(ui, sight.deadline.map(|it| it.saturating_duration_since(Instant::now())));
        });
        if leaves {
            outbox.post(AppCommand::ShowHome);
        }
        comes_back.then_some(Wish::ComeBack)
    }

    fn send(&mut self, wish: Wish, outbox: &mut Outbox) {
        let (Ok(visit), Some((sight, _))) = (&self.visit, &self.seen) else { return };
        if sight.own.is_none() {
            return outbox.post(AppCommand::Warn(message!("guest-watching")));
        }
        if self.acted_at.replace(sight.revision) != Some(sight.revision) {
            visit.act(Act { revision: sight.revision, wish });
        }
    }
}

fn waiting(ui: &mut Ui, words: Message) {
    page::show(ui, |ui| Text::new(words).bold().size(theme::HEADING).show(ui));
}
