//! The screen of a game: the panel at the side, the strip over the sheet, and the sheet.
//!
//! Each part shows what the game's phase calls for, and may come up with a [`Command`]. When no
//! person gives one, the autopilot is asked for the computer's.

use egui::{Context, Ui};

use super::autopilot::Autopilot;
use super::copy::CopyRole;
use super::garage::Garage;
use super::giving_up::GiveUp;
use super::live_positions::LivePositions;
use super::log;
use super::playfield::Playfield;
use super::replay::{Replay, ReplayExit};
use super::results::{self, ResultsButton, Sequel};
use super::review::ReviewView;
use crate::base::language::message;
use crate::files::formats::Records;
use crate::play::{Coaching, Command, Game, GameEvent, Phase};
use crate::render::draw::Icon;
use crate::ui::command::{AppCommand, Outbox, Transition};
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{double_click, theme};

const PANEL_WIDTH: f32 = 312.0;

pub struct GameScreen {
    playfield: Playfield,
    garage: Garage,
    autopilot: Autopilot,
    positions: LivePositions,
    /// When the last command was given, on egui's clock.
    changed_at: f64,
    overlay: Option<Overlay>,
    /// There is none if the game is kept here.
    role: Option<CopyRole>,
    pub sequel: Sequel,
    /// Whether the button of a [`Sequel::Onward`] has been pressed.
    pub goes_onward: bool,
}

/// What lies over the game, and holds it up.
enum Overlay {
    Confirm(GiveUp),
    Replay(Replay),
    Review(ReviewView),
}

impl GameScreen {
    pub fn new(game: Game) -> Self {
        Self {
            playfield: Playfield::new(game),
            garage: Garage::default(),
            autopilot: Autopilot::default(),
            positions: LivePositions::default(),
            changed_at: f64::NEG_INFINITY,
            overlay: None,
            role: None,
            sequel: Sequel::default(),
            goes_onward: false,
        }
    }

    /// For a game that someone else keeps.
    pub fn of_copy(game: Game, role: CopyRole) -> Self {
        let sequel = match role {
            CopyRole::Host => Sequel::Anything,
            CopyRole::Guest => Sequel::Rematch,
            CopyRole::Correspondent => Sequel::Nothing,
        };
        Self { role: Some(role), sequel, ..Self::new(game) }
    }

    pub fn game(&self) -> &Game {
        self.playfield.game()
    }

    /// `track_changed` is whether the track has been edited since the game began on it.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        coaching: &mut Coaching,
        records: &Records,
        track_changed: bool,
        outbox: &mut Outbox,
    ) {
        if let Some(command) = self.ask(ui, coaching, records, track_changed, outbox) {
            self.give(ui.ctx(), command, outbox);
        }
    }

    /// Shows the game, and returns the command that comes of it without giving it.
    pub fn ask(
        &mut self,
        ui: &mut Ui,
        coaching: &mut Coaching,
        records: &Records,
        track_changed: bool,
        outbox: &mut Outbox,
    ) -> Option<Command> {
        self.playfield.prepare(ui.ctx(), *coaching, records);
        let from_panel = widgets::side_panel(ui, "game", PANEL_WIDTH, |ui| {
            panel_heading(ui, self.game(), track_changed);
            self.panel(ui, outbox)
        });
        let from_strip = widgets::strip(ui, "turn", |ui| self.strip(ui, coaching, outbox));
        let centre = egui::CentralPanel::no_frame();
        let from_sheet = centre.show(ui, |ui| self.sheet(ui, *coaching, outbox)).inner;

        match from_panel.or(from_strip).or(from_sheet) {
            Some(command) => Some(command),
            None => self.awaited_command(ui, outbox),
        }
    }

    /// Brings a copy up to date with the `real` game. Moves are shown as they are made.
    pub fn follow(&mut self, context: &Context, real: Game) {
        let Some(moves) = self.game().moves_up_to(&real) else {
            self.overlay = None;
            self.autopilot.forget_turn();
            return self.playfield.replace(context, real);
        };
        // The others' moves must not close what is being watched, or asked.
        let lasts = |overlay: &mut Overlay| !matches!(overlay, Overlay::Confirm(GiveUp::Retire));
        let overlay = self.overlay.take_if(lasts);
        for command in moves {
            self.give(context, command, &mut Outbox::default());
        }
        self.overlay = overlay.or(self.overlay.take());
    }

    /// A referee does, where there is one.
    fn drives_computer(&self) -> bool {
        matches!(self.role, None | Some(CopyRole::Correspondent))
    }

    pub fn give(&mut self, context: &Context, command: Command, outbox: &mut Outbox) {
        self.overlay = None;
        self.autopilot.forget_turn();
        self.changed_at = context.input(|input| input.time);
        match self.playfield.apply(context, command) {
            Ok(events) if events.contains(&GameEvent::RaceOver) => {
                self.playfield.board.show_whole_sheet();
                let finished = self.playfield.coach.finished(self.game());
                outbox.post(AppCommand::RaceEnded(Box::new(finished)));
            }
            Ok(_) => {}
            Err(refusal) => {
                self.playfield.refresh();
                outbox.post(AppCommand::Warn(refusal.into()));
            }
        }
    }

    /// The answer to an open question, or else the computer's command, once there is one.
    fn awaited_command(&mut self, ui: &Ui, outbox: &mut Outbox) -> Option<Command> {
        let is_dialog_open = ui.memory(|memory| memory.top_modal_layer().is_some());
        match self.overlay {
            Some(Overlay::Confirm(give_up)) => {
                let is_confirmed = give_up.confirm(ui, self.game())?;
                self.close_overlay(ui);
                is_confirmed.then(|| give_up.command())
            }
            None if !is_dialog_open && self.drives_computer() => {
                self.autopilot.poll(ui.ctx(), self.playfield.game(), outbox)
            }
            _ => None,
        }
    }

    fn open_overlay(&mut self, ui: &Ui, overlay: Overlay) {
        self.overlay = Some(overlay);
        self.playfield.board.redraw();
        double_click::ignore_second_click(ui.ctx());
        ui.ctx().request_repaint();
    }

    fn close_overlay(&mut self, ui: &Ui) {
        self.overlay = None;
        self.playfield.refresh();
        double_click::ignore_second_click(ui.ctx());
        ui.ctx().request_repaint();
    }

    fn open_replay(&mut self, ui: &Ui) {
        self.open_overlay(ui, Overlay::Replay(Replay::of(self.game().race(), ui)));
    }

    fn panel(&mut self, ui: &mut Ui, outbox: &mut Outbox) -> Option<Command> {
        let (game, board) = self.playfield.game_and_board();
        match (&mut self.overlay, game.phase()) {
            (Some(Overlay::Review(review)), _) => {
                outbox.hint = Some(message!("hint-review"));
                let stays_open = review.panel(ui, game, board);
                if !stays_open {
                    self.close_overlay(ui);
                }
            }
            (Some(Overlay::Replay(replay)), _) => {
                self.positions.show(ui, game, replay.race());
                log::show(ui, replay.race());
            }
            (_, Phase::Shopping { player }) => {
                let garage = |ui: &mut Ui| self.garage.show(ui, game, player, outbox);
                let command = ui.add_enabled_ui(game.awaits_person_here(), garage).inner;
                if game.awaits_person_elsewhere() {
                    outbox.hint = Some(message!("guest-waiting"));
                }
                return command;
            }
            _ if game.race().is_over() => return self.results_panel(ui, outbox),
            _ => {
                widgets::foot(ui, "race buttons", |ui| self.race_buttons(ui, outbox));
                let restart = self.playfield.coach.score(ui, self.game().race());
                let game = self.playfield.game();
                self.positions.show(ui, game, game.race());
                log::show(ui, self.game().race());
                return restart;
            }
        }
        None
    }

    fn results_panel(&mut self, ui: &mut Ui, outbox: &mut Outbox) -> Option<Command> {
        self.playfield.coach.score(ui, self.game().race());
        let seconds = ui.input(|input| input.time) - self.changed_at;
        match results::show(ui, self.game(), &self.sequel, seconds, outbox)? {
            ResultsButton::NextRace => return Some(Command::NextRace),
            ResultsButton::Onward => self.goes_onward = true,
            ResultsButton::Replay => self.open_replay(ui),
            ResultsButton::Review => {
                self.open_overlay(ui, Overlay::Review(ReviewView::of(self.game().race())));
            }
        }
        None
    }

    fn race_buttons(&mut self, ui: &mut Ui, outbox: &mut Outbox) {
        let width = ((ui.available_width() - ui.spacing().item_spacing.x) / 2.0).floor();
        let button = |label, icon| Button::new(label).icon(icon).wide(width);
        let is_in_charge = matches!(self.role, None | Some(CopyRole::Host));
        ui.horizontal_wrapped(|ui| {
            for give_up in [GiveUp::Retire, GiveUp::EndRace] {
                let is_ours = !give_up.command().is_for_host() || is_in_charge;
                let is_possible = is_ours && give_up.is_possible(self.game());
                if button(give_up.label(), give_up.icon()).enabled(is_possible).pressed(ui) {
                    self.open_overlay(ui, Overlay::Confirm(give_up));
                }
            }
            let has_moves = !self.game().race().steps().is_empty();
            if button(message!("race-replay"), Icon::Film).enabled(has_moves).pressed(ui) {
                self.open_replay(ui);
            }
            if button(message!("race-new"), Icon::Sliders).enabled(is_in_charge).pressed(ui) {
                outbox.post(Transition::NewRace);
            }
        });
    }

    fn strip(
        &mut self,
        ui: &mut Ui,
        coaching: &mut Coaching,
        outbox: &mut Outbox,
    ) -> Option<Command> {
        let Some(Overlay::Replay(replay)) = &mut self.overlay else {
            widgets::from_end(ui, |ui| {
                if self.overlay.is_none() {
                    self.autopilot.buttons(ui, self.playfield.game());
                }
                widgets::from_start(ui, |ui| self.playfield.turn_strip(ui, coaching, outbox));
            });
            return None;
        };
        outbox.hint = Some(message!("hint-replay"));
        let (game, board) = self.playfield.game_and_board();
        match replay.controls(ui, game.race(), board)? {
            ReplayExit::RaceOn(actions) => Some(Command::Rewind(actions)),
            ReplayExit::Close => {
                self.close_overlay(ui);
                None
            }
        }
    }

    fn sheet(&mut self, ui: &mut Ui, coaching: Coaching, outbox: &mut Outbox) -> Option<Command> {
        let (game, board) = self.playfield.game_and_board();
        match &self.overlay {
            Some(Overlay::Replay(replay)) => board.show_only(ui, replay.race(), None),
            Some(Overlay::Review(review)) => {
                let race = review.moment().unwrap_or(game.race());
                board.show_only(ui, race, Some(&review.overlay()));
            }
            Some(Overlay::Confirm(_)) | None => return self.playfield.sheet(ui, coaching, outbox),
        }
        None
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        match &self.overlay {
            Some(Overlay::Review(review)) => review.is_working(),
            Some(Overlay::Confirm(_) | Overlay::Replay(_)) => false,
            None => self.playfield.coach.is_working() || self.autopilot.is_working(self.game()),
        }
    }
}

fn panel_heading(ui: &mut Ui, game: &Game, track_changed: bool) {
    if let Some(series) = game.championship() {
        let number = series.race_number();
        let count = series.race_count();
        Text::new(message!("championship-race", number = number, count = count)).faint().show(ui);
    }
    if track_changed {
        widgets::note(ui, Icon::Warning, theme::CAUTION, message!("race-track-changed"));
    }
}
