//! A game in play: the panel, the strip over the sheet and the sheet, for each of its phases.

use egui::{Align, Layout, Ui};

use super::aiming::Aiming;
use super::board::Board;
use super::garage::Garage;
use super::replay::{Leave, Replay};
use super::{cards, log, results};
use crate::draw::Icon;
use crate::geometry::GridPoint;
use crate::language::message;
use crate::rules::{Action, Game, Phase, Purchases};
use crate::ui::command::{Destination, Outbox};
use crate::ui::theme;
use crate::ui::widgets::{self, Answer, Button, Text};

/// What the parts of the table ask for.
pub enum Request {
    Play(Action),
    PickPlace(GridPoint),
    Buy(Vec<Purchases>),
    LeaveGarage,
    EndEarly,
    Replay,
    NextRace,
    Rematch,
}

pub struct Table {
    game: Game,
    /// Counts the changes to the game.
    revision: u64,
    board: Board,
    aiming: Aiming,
    garage: Garage,
    replay: Option<Replay>,
    /// A way of giving up that waits to be confirmed.
    doubt: Option<Request>,
}

impl Table {
    pub fn new(game: Game) -> Self {
        let mut aiming = Aiming::default();
        aiming.take_turn(&game);
        Self {
            game,
            revision: 0,
            board: Board::default(),
            aiming,
            garage: Garage::default(),
            replay: None,
            doubt: None,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn change<R>(&mut self, change: impl FnOnce(&mut Game) -> R) -> R {
        let result = change(&mut self.game);
        self.revision += 1;
        self.replay = None;
        self.board.redraw();
        self.aiming.take_turn(&self.game);
        result
    }

    /// Returns a rematch, if one is asked for.
    pub fn show(&mut self, ui: &mut Ui, track_changed: bool, outbox: &mut Outbox) -> Option<Game> {
        let mut request = theme::side_panel("table", 312.0)
            .show(ui, |ui| self.panel(ui, track_changed, outbox))
            .inner;
        let strip =
            egui::Panel::top("turn").frame(theme::panel(12, 0)).exact_size(46.0).resizable(false);
        strip.show(ui, |ui| {
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| self.strip(ui, outbox))
        });
        egui::CentralPanel::no_frame().show(ui, |ui| {
            if let Some(replay) = &self.replay {
                return self.board.show(ui, replay.race(), Phase::Racing, None, |_, _| ());
            }
            let (focus, taken) = (self.aiming.take_focus(), self.aiming.reach());
            self.board.follow(focus);
            let aim = |ui: &mut Ui, view: &_| self.aiming.show(ui, view, &self.game, outbox);
            request = self
                .board
                .show(ui, self.game.race(), self.game.phase(), taken, aim)
                .or(request.take());
        });
        let request = match request {
            Some(doubtful @ (Request::EndEarly | Request::Play(Action::Retire))) => {
                self.doubt.replace(doubtful).and(None)
            }
            other => other.or_else(|| self.settle_doubt(ui)),
        };
        request.and_then(|request| self.grant(ui, request, outbox))
    }

    fn grant(&mut self, ui: &Ui, request: Request, outbox: &mut Outbox) -> Option<Game> {
        ui.ctx().request_repaint();
        match request {
            Request::Play(action) => {
                outbox.report(self.change(|game| game.play(action)));
                self.board.animate(ui);
            }
            Request::PickPlace(place) => outbox.report(self.change(|game| game.pick_place(place))),
            Request::Buy(purchases) => outbox.report(self.change(|game| game.buy(&purchases))),
            Request::LeaveGarage => self.change(Game::leave_garage),
            Request::EndEarly => self.change(Game::end_early),
            Request::Replay => {
                self.replay = Some(Replay::of(self.game.race(), ui));
                self.board.redraw();
            }
            Request::NextRace => {
                self.board = Board::default();
                let next = self.game.next_race()?;
                outbox.report(next.map(|next| self.change(|game| *game = next)));
            }
            Request::Rematch => return Some(self.game.rematch()),
        }
        None
    }

    fn panel(&mut self, ui: &mut Ui, track_changed: bool, outbox: &mut Outbox) -> Option<Request> {
        if let Some(series) = self.game.championship() {
            Text::new(message!(
                "championship-race",
                number = series.race_number(),
                count = series.race_count()
            ))
            .faint()
            .show(ui);
        }
        if track_changed {
            widgets::note(ui, Icon::Warning, theme::CAUTION, message!("race-track-changed"));
        }
        if let Phase::Shopping { player } = self.game.phase() {
            return self.garage.show(ui, self.game.contest(), player, outbox);
        }
        if self.game.race().is_over() && self.replay.is_none() {
            return results::show(ui, &self.game, outbox);
        }
        let request = self.replay.is_none().then(|| {
            let buttons =
                egui::Panel::bottom("race buttons").frame(theme::panel(0, 8)).resizable(false);
            buttons.show(ui, |ui| self.buttons(ui, outbox)).inner
        });
        let race = self.replay.as_ref().map_or(self.game.race(), Replay::race);
        let current = if let Phase::Placing { car } = self.game.phase() {
            Some(car)
        } else {
            race.state().next
        };
        cards::show(ui, race, current);
        log::show(ui, race);
        request.flatten()
    }

    fn buttons(&self, ui: &mut Ui, outbox: &mut Outbox) -> Option<Request> {
        let racing = self.game.phase() == Phase::Racing;
        let width = (ui.available_width() - ui.spacing().item_spacing.x) / 2.0;
        let mut request = None;
        ui.horizontal_wrapped(|ui| {
            for (icon, label, enabled, wish) in [
                (Icon::Exit, message!("race-retire"), racing, Request::Play(Action::Retire)),
                (Icon::ChequeredFlag, message!("race-end"), racing, Request::EndEarly),
                (
                    Icon::Film,
                    message!("race-replay"),
                    !self.game.race().steps().is_empty(),
                    Request::Replay,
                ),
            ] {
                if Button::new(label).icon(icon).wide(width.floor()).enabled(enabled).pressed(ui) {
                    request = Some(wish);
                }
            }
            if Button::new(message!("race-new")).icon(Icon::Sliders).wide(width.floor()).pressed(ui)
            {
                outbox.post(Destination::NewRace);
            }
        });
        request
    }

    fn strip(&mut self, ui: &mut Ui, outbox: &mut Outbox) {
        ui.set_min_size(ui.available_size());
        let Some(replay) = &mut self.replay else { return self.aiming.strip(ui, &self.game) };
        outbox.hint = Some(message!("hint-replay"));
        match replay.controls(ui, self.game.race(), &mut self.board) {
            Some(Leave::RaceOn(steps)) => self.change(|game| game.rewind(steps)),
            Some(Leave::Close) => {
                self.replay = None;
                self.board.redraw();
                self.aiming.take_turn(&self.game);
            }
            None => {}
        }
    }

    fn settle_doubt(&mut self, ui: &Ui) -> Option<Request> {
        let (title, detail, yes) = if let Request::EndEarly = self.doubt.as_ref()? {
            (message!("race-end-title"), message!("race-end-detail"), message!("race-end-yes"))
        } else {
            let car = self.game.contest().car_name(self.game.race().state().next?);
            (
                message!("race-retire-title", car = car),
                message!("race-retire-detail"),
                message!("race-retire-yes"),
            )
        };
        let answer = widgets::question(ui, title, detail, yes, None)?;
        self.doubt.take().filter(|_| answer == Answer::Yes)
    }
}
