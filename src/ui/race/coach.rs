//! The coach during a race: braking, doomed targets, hints, the ghost, and the score against par.
//!
//! The solver knows all of these. This file starts a job for each that the players have switched
//! on, and shows the answers as they come.

use std::cell::OnceCell;

use egui::{Context, Key, Ui};

use super::trial::Trial;
use crate::base::geometry::GridPoint;
use crate::base::language::message;
use crate::engine::rules::{Action, Choice, Race};
use crate::engine::solver::{self, Par, RacingLine, coach};
use crate::files::formats::{Record, Records};
use crate::play::progress::{Aid, AidLog, FinishedRace};
use crate::play::{Coaching, Command, Game, Ghost};
use crate::render::draw::{self, Icon};
use crate::render::scene::Scene;
use crate::ui::canvas::SheetView;
use crate::ui::job::OnceJob;
use crate::ui::keys;
use crate::ui::widgets::{self, Button, Text};

/// The coach of one race.
#[derive(Default)]
pub struct Coach {
    /// The switches, as they were at the start of this frame.
    coaching: Coaching,
    par: OnceJob<Par>,
    /// The personal best as it was before this race, once it has been looked up.
    best: OnceCell<Option<Record>>,
    /// The targets of this turn after which a crash cannot be avoided.
    doomed: OnceJob<Vec<GridPoint>>,
    hint: OnceJob<Option<Action>>,
    aids: AidLog,
}

/// How far a request for a hint has come.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hint {
    Unasked,
    Thinking,
    /// There is no action if there is no way to the finish.
    Given(Option<Action>),
}

impl Coach {
    /// To be called after every change to the game.
    pub fn begin_turn(&mut self) {
        self.doomed = OnceJob::default();
        self.hint = OnceJob::default();
    }

    /// Starts the work that the switches call for, and collects what is done.
    pub fn prepare(
        &mut self,
        context: &Context,
        game: &Game,
        coaching: Coaching,
        records: &Records,
    ) {
        self.coaching = coaching;
        let lineup = game.lineup();
        self.aids.watch(game, coaching);
        self.best.get_or_init(|| records.best(lineup).filter(|_| lineup.car_count() == 1).cloned());

        let wants_par = lineup.car_count() == 1 || coaching.ghost == Ghost::Par;
        if wants_par && lineup.rules().has_par() && self.par.is_unasked() {
            let game = game.clone();
            self.par.start(context, move |keep_going| {
                solver::par_by_table(game.terrain(), game.lineup().rules(), keep_going)
            });
        }
        if coaching.warnings && game.awaits_person_here() && self.doomed.is_unasked() {
            let race = game.race().clone();
            self.doomed.start(context, move |_| coach::doomed_targets(&race));
        }
        self.par.collect();
        self.doomed.collect();
        self.hint.collect();
    }

    /// The buttons in the strip. `may_drive` is whether a person is choosing a drive. Returns
    /// whether they have asked for a hint.
    pub fn buttons(
        &mut self,
        ui: &mut Ui,
        game: &Game,
        coaching: &mut Coaching,
        may_drive: bool,
    ) -> bool {
        let menu = Button::icon_only(Icon::Cap, message!("coach")).response(ui);
        widgets::menu(&menu, 320.0, |ui| switches(ui, coaching));

        let hint = Button::icon_only(Icon::Bulb, message!("coach-hint")).enabled(may_drive);
        let wants_hint = coaching.hints && hint.shortcut(keys::plain(Key::H)).pressed(ui);
        if wants_hint {
            self.aids.note(game, Aid::Hint);
            let game = game.clone();
            self.hint.start(ui.ctx(), move |keep_going| {
                coach::hint(game.terrain(), game.race(), keep_going)
            });
            keys::release_focus(ui);
        }
        wants_hint
    }

    pub fn hint(&self) -> Hint {
        match self.hint {
            OnceJob::Unasked | OnceJob::Failed => Hint::Unasked,
            OnceJob::Pending(_) => Hint::Thinking,
            OnceJob::Done(action) => Hint::Given(action),
        }
    }

    pub fn is_doomed(&self, choice: &Choice) -> bool {
        let Some(doomed) = self.doomed.get() else { return false };
        let Some(target) = choice.target() else { return false };
        self.coaching.warnings
            && matches!(choice.action, Action::Drive(_))
            && doomed.contains(&target)
    }

    /// Marks the `drives` that are doomed or hinted. Braking is drawn from the one that is `aimed`
    /// at, or else from where the car is.
    pub fn draw(&self, view: &SheetView, race: &Race, drives: &[Choice], aimed: Option<&Choice>) {
        if self.coaching.braking {
            draw_braking(view, race, aimed);
        }
        for choice in drives {
            let Some(target) = choice.target() else { continue };
            if self.is_doomed(choice) {
                view.paint(&draw::doom_mark(target, view.style()));
            }
            if self.hint() == Hint::Given(Some(choice.action)) {
                view.paint(&draw::hint_mark(target));
            }
        }
    }

    /// The ghost keeps step with the car whose turn it is.
    pub fn ghost(&self, race: &Race, coaching: Coaching) -> Scene {
        let line = match (coaching.ghost, self.best()) {
            (Ghost::Off, _) | (Ghost::Best, None) => Vec::new(),
            (Ghost::Best, Some(best)) => best.line.clone(),
            (Ghost::Par, _) => {
                let par = self.par.get().and_then(Par::line);
                par.map(RacingLine::points).unwrap_or_default()
            }
        };
        let car = race.state().next.unwrap_or(0);
        let moves = race.state().cars[car].moves as usize;
        draw::ghost(&line, moves, race.lineup().rules().riverboat)
    }

    /// For a car that races alone: par, the personal best, and how it does against them. Returns
    /// the command that starts it again, if that is asked for.
    pub fn score(&self, ui: &mut Ui, race: &Race) -> Option<Command> {
        if race.lineup().car_count() > 1 {
            return None;
        }
        let par = self.par.get().and_then(Par::proven).map(|line| line.changes.len());
        let trial = Trial { race, par, best: self.best(), aids: self.aids.of(0) };
        trial.show(ui).then_some(Command::Rewind(0))
    }

    /// A game whose race has just ended, with the help that was taken in it.
    pub fn finished(&self, game: &Game) -> FinishedRace {
        FinishedRace { game: game.clone(), aids: self.aids.clone() }
    }

    fn best(&self) -> Option<&Record> {
        self.best.get()?.as_ref()
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.par.is_pending() || self.doomed.is_pending() || self.hint.is_pending()
    }
}

fn draw_braking(view: &SheetView, race: &Race, aimed: Option<&Choice>) {
    let Some(car) = race.state().next else { return };
    let mut state = race.state().clone();
    if let Some(choice) = aimed
        && state.apply(race.lineup(), choice.action).is_err()
    {
        return;
    }
    let braking = coach::braking(race.lineup(), &state, car);
    view.paint(&draw::braking_line(&braking.path, braking.crashes));
}

pub fn switches(ui: &mut Ui, coaching: &mut Coaching) {
    widgets::switch(ui, &message!("coach-braking"), &mut coaching.braking);
    widgets::switch(ui, &message!("coach-warnings"), &mut coaching.warnings);
    widgets::switch(ui, &message!("coach-hints"), &mut coaching.hints);
    Text::new(message!("coach-ghost")).show(ui);
    let ghosts = [
        (Ghost::Off, message!("coach-ghost-off")),
        (Ghost::Par, message!("coach-ghost-par")),
        (Ghost::Best, message!("coach-ghost-best")),
    ];
    widgets::one_of(ui, &mut coaching.ghost, ghosts);
}
