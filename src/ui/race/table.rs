//! A game in play: the panel, the strip over the sheet and the sheet, for each of its phases.

use egui::Ui;

use super::aiming::Aiming;
use super::autopilot::Autopilot;
use super::board::Board;
use super::coach::Coach;
use super::garage::Garage;
use super::replay::{Leave, Replay};
use super::request::{self, Request};
use super::review::ReviewView;
use super::{cards, log, results};
use crate::base::language::message;
use crate::files::formats::Records;
use crate::play::Command;
use crate::play::{Coaching, Game, Phase};
use crate::render::draw::Icon;
use crate::ui::command::{AppCommand, Outbox};
use crate::ui::theme;
use crate::ui::widgets::{self, Text};

pub struct Table {
    game: Game,
    /// Counts the changes to the game.
    revision: u64,
    board: Board,
    aiming: Aiming,
    garage: Garage,
    coach: Coach,
    autopilot: Autopilot,
    pastime: Pastime,
}

/// What holds the game up.
#[derive(Default)]
enum Pastime {
    #[default]
    None,
    /// A way of giving up waits to be confirmed.
    Doubt(Request),
    Replay(Replay),
    Review(ReviewView),
}

/// What the table needs to know of the world around it.
pub struct Surroundings<'a> {
    pub coaching: &'a mut Coaching,
    pub records: &'a Records,
    pub track_changed: bool,
}

impl Table {
    /// `seed` is for the computer's drivers.
    pub fn new(game: Game, seed: u64) -> Self {
        let mut aiming = Aiming::default();
        aiming.take_turn(&game);
        let (coach, autopilot) = (Coach::new(game.lineup()), Autopilot::new(seed));
        Self {
            game,
            revision: 0,
            board: Board::default(),
            aiming,
            garage: Garage::default(),
            coach,
            autopilot,
            pastime: Pastime::None,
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
        self.autopilot.reset();
        self.coach.take_turn();
        self.resume_play();
        result
    }

    /// Returns a rematch, if one is asked for.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        around: &mut Surroundings,
        outbox: &mut Outbox,
    ) -> Option<Game> {
        self.coach.prepare(ui.ctx(), self.game.race(), *around.coaching, around.records);
        let from_panel = widgets::side_panel(ui, "table", 312.0, |ui| {
            self.panel(ui, around.track_changed, outbox)
        });
        widgets::strip(ui, "turn", |ui| self.strip(ui, around.coaching, outbox));
        let from_sheet = egui::CentralPanel::no_frame()
            .show(ui, |ui| self.sheet(ui, *around.coaching, outbox))
            .inner;
        let request = match (from_panel.or(from_sheet), &self.pastime) {
            (Some(request), _) if request.gives_up() => {
                self.pastime = Pastime::Doubt(request);
                None
            }
            (None, Pastime::Doubt(doubt)) => {
                let confirmed = request::confirm(ui, &self.game, doubt)?;
                let Pastime::Doubt(doubt) = std::mem::take(&mut self.pastime) else { return None };
                confirmed.then_some(doubt)
            }
            // The computer waits while a dialog is open.
            (None, Pastime::None) if ui.memory(|memory| memory.top_modal_layer().is_none()) => {
                let decision = self.autopilot.poll(ui.ctx(), &self.game)?;
                // If the thinking failed, its car retires, or it would fail for ever.
                let failed = |cause| outbox.post(AppCommand::Warn(cause));
                Some(
                    decision.map_err(failed).map_or(
                        Request::Game(self.game.command_for_failed_driver()),
                        Request::Game,
                    ),
                )
            }
            (request, _) => request,
        };
        self.grant(ui, request?, outbox)
    }

    fn grant(&mut self, ui: &Ui, request: Request, outbox: &mut Outbox) -> Option<Game> {
        ui.ctx().request_repaint();
        match request {
            Request::Game(Command::Rematch) => {
                let mut rematch = self.game.clone();
                rematch.apply_at_shared_screen(Command::Rematch).ok()?;
                return Some(rematch);
            }
            Request::Game(command) => {
                let (is_move, is_next) =
                    (matches!(command, Command::Play(_)), command == Command::NextRace);
                outbox.report(self.change(|game| game.apply_at_shared_screen(command)).map(drop));
                if is_move {
                    self.board.animate(ui);
                    if self.game.race().is_over() {
                        self.board.show_whole_sheet();
                        outbox.post(AppCommand::OfferRecord(Box::new(self.game.race().clone())));
                    }
                }
                if is_next {
                    (self.board, self.coach) = (Board::default(), Coach::new(self.game.lineup()));
                }
            }
            Request::Replay => {
                self.pastime = Pastime::Replay(Replay::of(self.game.race(), ui));
                self.board.redraw();
            }
            Request::Review => self.pastime = Pastime::Review(ReviewView::of(self.game.race())),
        }
        None
    }

    fn resume_play(&mut self) {
        self.pastime = Pastime::None;
        self.board.redraw();
        self.aiming.take_turn(&self.game);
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
        let race = self.game.race();
        match (&mut self.pastime, self.game.phase()) {
            (Pastime::Review(review), _) => {
                outbox.hint = Some(message!("hint-review"));
                if !review.panel(ui, &self.game, &mut self.board) {
                    self.resume_play();
                }
                None
            }
            (Pastime::Replay(replay), _) => {
                cards::show(ui, replay.race(), Phase::Racing);
                log::show(ui, replay.race());
                None
            }
            (_, Phase::Shopping { player }) => {
                ui.add_enabled_ui(self.game.awaits_person(), |ui| {
                    self.garage.show(ui, self.game.lineup(), player, outbox)
                })
                .inner
            }
            _ if race.is_over() => {
                self.coach.score(ui, race);
                results::show(ui, &self.game, outbox)
            }
            (_, phase) => {
                let request = widgets::foot(ui, "race buttons", |ui| {
                    request::buttons(ui, &self.game, outbox)
                });
                self.coach.score(ui, race);
                cards::show(ui, race, phase);
                log::show(ui, race);
                request
            }
        }
    }

    fn strip(&mut self, ui: &mut Ui, coaching: &mut Coaching, outbox: &mut Outbox) {
        let Pastime::Replay(replay) = &mut self.pastime else {
            return self.aiming.strip(ui, &self.game, &mut self.coach, coaching);
        };
        outbox.hint = Some(message!("hint-replay"));
        match replay.controls(ui, self.game.race(), &mut self.board) {
            Some(Leave::RaceOn(steps)) => {
                _ = self.change(|game| game.apply_at_shared_screen(Command::Rewind(steps)))
            }
            Some(Leave::Close) => self.resume_play(),
            None => {}
        }
    }

    fn sheet(&mut self, ui: &mut Ui, coaching: Coaching, outbox: &mut Outbox) -> Option<Request> {
        let (race, nothing) = (self.game.race(), crate::render::scene::Scene::default());
        match &self.pastime {
            Pastime::Replay(replay) => {
                self.board.show(ui, replay.race(), Phase::Racing, &nothing, None, |_, _, _| None)
            }
            Pastime::Review(review) => self.board.show(
                ui,
                review.moment().unwrap_or(race),
                Phase::Racing,
                &nothing,
                None,
                |_, view, _| {
                    view.paint(&review.overlay());
                    None
                },
            ),
            Pastime::None | Pastime::Doubt(_) => {
                self.board.follow(self.aiming.take_focus());
                let (ghost, reach) = (self.coach.ghost(race, coaching), self.aiming.reach());
                self.board.show(ui, race, self.game.phase(), &ghost, reach, |ui, view, notes| {
                    self.aiming.show(ui, view, &self.game, (&self.coach, coaching), notes, outbox)
                })
            }
        }
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        match &self.pastime {
            Pastime::Review(review) => review.is_working(),
            Pastime::None => {
                self.coach.is_working()
                    || (self.game.current_player().is_some() && !self.game.awaits_person())
            }
            Pastime::Doubt(_) | Pastime::Replay(_) => false,
        }
    }
}
