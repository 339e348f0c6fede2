//! One car with nothing at stake, for a test drive or a lesson. Any other cars stand still.

use egui::Ui;

use super::aiming::Aiming;
use super::board::Board;
use super::coach::Coach;
use super::request::Request;
use crate::engine::rules::{Lineup, Race};
use crate::files::formats::Records;
use crate::play::Command;
use crate::play::{Coaching, Game};
use crate::render::scene::Scene;
use crate::ui::command::Outbox;
use crate::ui::widgets;

pub struct Practice {
    game: Game,
    board: Board,
    aiming: Aiming,
    coach: Coach,
    coaching: Coaching,
}

impl Practice {
    pub fn new(lineup: Lineup, coaching: Coaching) -> Self {
        let coach = Coach::new(&lineup);
        let game = Game::practice(lineup);
        let mut practice =
            Self { game, board: Board::default(), aiming: Aiming::default(), coach, coaching };
        practice.change(|_| {});
        practice
    }

    pub fn race(&self) -> &Race {
        self.game.race()
    }

    pub fn can_undo(&self) -> bool {
        !self.race().steps().is_empty()
    }

    pub fn undo(&mut self) {
        self.change(|game| _ = game.apply_at_shared_screen(Command::Undo));
    }

    pub fn restart(&mut self) {
        self.change(|game| _ = game.apply_at_shared_screen(Command::Rewind(0)));
    }

    /// Fills the rest of `ui`. `buttons` go at the end of the strip. Without `takes_moves`, the race is only shown.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        takes_moves: bool,
        outbox: &mut Outbox,
        buttons: impl FnOnce(&mut Ui),
    ) {
        self.coach.prepare(ui.ctx(), self.game.race(), self.coaching, &Records::default());
        let is_on = takes_moves && self.race().state().next == Some(0);
        widgets::strip(ui, "practice", |ui| {
            widgets::from_end(ui, |ui| {
                buttons(ui);
                if is_on {
                    widgets::from_start(ui, |ui| {
                        self.aiming.strip(ui, &self.game, &mut self.coach, &mut self.coaching);
                    });
                }
            });
        });
        let sheet = egui::CentralPanel::no_frame().show(ui, |ui| {
            self.board.follow(self.aiming.take_focus().filter(|_| is_on));
            let (game, reach) = (&self.game, self.aiming.reach());
            self.board.show(
                ui,
                game.race(),
                game.phase(),
                &Scene::default(),
                reach,
                |ui, view, notes| {
                    is_on.then(|| {
                        self.aiming.show(
                            ui,
                            view,
                            game,
                            (&self.coach, self.coaching),
                            notes,
                            outbox,
                        )
                    })?
                },
            )
        });
        if let Some(Request::Game(Command::Play(action))) = sheet.inner {
            self.change(|game| {
                outbox.report(game.apply_at_shared_screen(Command::Play(action)).map(drop));
            });
            self.board.animate(ui);
            ui.ctx().request_repaint();
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut Game)) {
        change(&mut self.game);
        self.coach.take_turn();
        self.board.redraw();
        self.aiming.take_turn(&self.game);
    }
}
