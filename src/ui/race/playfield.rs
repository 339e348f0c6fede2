//! A game on a sheet, with all that a person needs to take a turn in it.
//!
//! Races, lessons and test drives are all played on one of these. It is the only part of the
//! window that gives commands to a [`Game`], and it brings the picture in step with the result.

use egui::{Context, Ui};

use super::aiming::Aiming;
use super::board::Board;
use super::coach::Coach;
use super::vector_bar::{self, VectorBar};
use crate::files::formats::Records;
use crate::play::{Coaching, Command, Game, GameEvent, Phase, Refusal};
use crate::ui::command::Outbox;
use crate::ui::{double_click, presenting, sound, widgets};

pub struct Playfield {
    game: Game,
    pub board: Board,
    pub coach: Coach,
    aiming: Aiming,
    vector_bar: VectorBar,
    /// Whether the sheet had the window to itself in the last frame.
    was_presented: bool,
}

impl Playfield {
    pub fn new(game: Game) -> Self {
        let mut aiming = Aiming::default();
        aiming.begin_turn(&game);
        Self {
            game,
            board: Board::default(),
            coach: Coach::default(),
            aiming,
            vector_bar: VectorBar::default(),
            was_presented: false,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// For a replay or a review, which draw on the board and leave the game as it is.
    pub fn game_and_board(&mut self) -> (&Game, &mut Board) {
        (&self.game, &mut self.board)
    }

    pub fn apply(
        &mut self,
        context: &Context,
        command: Command,
    ) -> Result<Vec<GameEvent>, Refusal> {
        let is_move = matches!(command, Command::Play(_));
        // After any other command, something new lies under the pointer.
        let may_be_repeated = matches!(command, Command::Buy(_) | Command::Undo);
        let events = self.game.apply_at_shared_screen(command)?;

        sound::play(context, &events);
        if !may_be_repeated {
            double_click::ignore_second_click(context);
        }
        if events.contains(&GameEvent::NewRace) {
            self.board = Board::default();
            self.coach = Coach::default();
        }
        self.coach.begin_turn();
        self.refresh();
        if is_move {
            self.board.animate(context);
        }
        context.request_repaint();
        Ok(events)
    }

    /// Shows a later copy of the game, which more than moves have led to.
    pub fn replace(&mut self, context: &Context, later: Game) {
        if later.turn() != self.game.turn() {
            double_click::ignore_second_click(context);
        }
        if self.game.race().is_over() || later.race_number() != self.game.race_number() {
            self.board = Board::default();
        }
        self.coach = Coach::default();
        self.game = later;
        self.refresh();
    }

    /// Shows the game as it is now, after something else has been on the board.
    pub fn refresh(&mut self) {
        self.board.redraw();
        self.aiming.begin_turn(&self.game);
    }

    /// To be called in each frame, before anything is drawn.
    pub fn prepare(&mut self, context: &Context, coaching: Coaching, records: &Records) {
        self.coach.prepare(context, &self.game, coaching, records);
    }

    /// Fills a row with whose turn it is, and their buttons.
    pub fn turn_strip(&mut self, ui: &mut Ui, coaching: &mut Coaching, outbox: &mut Outbox) {
        widgets::from_end(ui, |ui| {
            vector_bar::switch(ui, outbox);
            widgets::from_start(ui, |ui| {
                self.aiming.strip(ui, &self.game, &mut self.coach, coaching);
            });
        });
    }

    /// Fills `ui` with the sheet. Returns what the person whose turn it is has picked on it.
    pub fn sheet(
        &mut self,
        ui: &mut Ui,
        coaching: Coaching,
        outbox: &mut Outbox,
    ) -> Option<Command> {
        let Self { game, board, coach, aiming, vector_bar, was_presented } = self;
        if *was_presented != presenting::hides_panels(ui.ctx()) {
            *was_presented = !*was_presented;
            board.show_whole_sheet();
            aiming.refocus();
        }
        if !game.race().is_over() && !matches!(game.phase(), Phase::Shopping { .. }) {
            presenting::note_race(ui.ctx());
        }
        vector_bar.show(ui, game, aiming, outbox);
        if let Some(focus) = aiming.take_focus() {
            board.follow(Some(focus));
        }
        let ghost = coach.ghost(game.race(), coaching);
        let reach = aiming.reach();
        board.show(ui, game.race(), game.phase(), &ghost, reach, |ui, views, notes| {
            aiming.show(ui, views, game, coach, notes, outbox)
        })
    }
}
