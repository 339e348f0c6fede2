//! The sheet and the strip of a practice game: a lesson, a puzzle, or a test drive in the editor.
//!
//! It has no panel, no results and no file. Whoever shows it adds buttons of their own.

use egui::Ui;

use super::playfield::Playfield;
use crate::engine::rules::Race;
use crate::files::formats::Records;
use crate::play::{Coaching, Command, Game};
use crate::render::scene::Scene;
use crate::ui::command::Outbox;
use crate::ui::widgets;

pub struct Practice {
    playfield: Playfield,
    coaching: Coaching,
}

impl Practice {
    pub fn new(game: Game, coaching: Coaching) -> Self {
        Self { playfield: Playfield::new(game), coaching }
    }

    pub fn race(&self) -> &Race {
        self.playfield.game().race()
    }

    pub fn can_undo(&self) -> bool {
        self.playfield.game().can_undo()
    }

    pub fn undo(&mut self, ui: &Ui, outbox: &mut Outbox) {
        self.give(ui, Command::Undo, outbox);
    }

    pub fn restart(&mut self, ui: &Ui, outbox: &mut Outbox) {
        if self.can_undo() {
            self.give(ui, Command::Rewind(0), outbox);
        }
    }

    /// Fills the rest of `ui`, with `buttons` at the end of the strip. Without `takes_moves`, the
    /// race is only shown.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        takes_moves: bool,
        outbox: &mut Outbox,
        buttons: impl FnOnce(&mut Ui, &mut Outbox),
    ) {
        self.playfield.prepare(ui.ctx(), self.coaching, &Records::default());
        // Once the first car is out, the turn goes to one that is only there to stand.
        let takes_moves = takes_moves && self.playfield.game().current_car() == Some(0);
        widgets::strip(ui, "practice", |ui| {
            widgets::from_end(ui, |ui| {
                buttons(ui, outbox);
                if takes_moves {
                    widgets::from_start(ui, |ui| {
                        self.playfield.turn_strip(ui, &mut self.coaching, outbox);
                    });
                }
            });
        });
        egui::CentralPanel::no_frame().show(ui, |ui| {
            if !takes_moves {
                let (game, board) = self.playfield.game_and_board();
                board.show_only(ui, game.race(), None);
            } else if let Some(command) = self.playfield.sheet(ui, self.coaching, outbox) {
                self.give(ui, command, outbox);
            }
        });
    }

    /// Fills the rest of `ui` with the sheet alone. A move that is picked is returned, not played.
    pub fn ask_for_move(&mut self, ui: &mut Ui, outbox: &mut Outbox) -> Option<Command> {
        let sheet = |ui: &mut Ui| self.playfield.sheet(ui, self.coaching, outbox);
        let command = egui::CentralPanel::no_frame().show(ui, sheet).inner?;
        self.playfield.refresh();
        ui.ctx().request_repaint();
        Some(command)
    }

    /// Fills the rest of `ui` with the race as it stands, under `marks`.
    pub fn show_marked(&mut self, ui: &mut Ui, marks: &Scene) {
        let (game, board) = self.playfield.game_and_board();
        egui::CentralPanel::no_frame().show(ui, |ui| board.show_only(ui, game.race(), Some(marks)));
    }

    fn give(&mut self, ui: &Ui, command: Command, outbox: &mut Outbox) {
        outbox.report(self.playfield.apply(ui.ctx(), command).map(drop));
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.playfield.coach.is_working()
    }
}
