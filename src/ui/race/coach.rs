//! The coach during a race: braking, doomed targets, hints, the ghost, and the score against par.

use std::sync::Arc;

use egui::{Context, Key, Ui};

use crate::base::geometry::GridPoint;
use crate::base::language::message;
use crate::engine::rules::{Action, Choice, Lineup, Race};
use crate::engine::solver::{self, Budget, Par, Terrain, coach};
use crate::files::formats::{Record, Records};
use crate::play::{Coaching, Ghost};
use crate::render::draw::{self, Icon};
use crate::ui::canvas::SheetView;
use crate::ui::job::OnceJob;
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{keys, theme};

/// The coach of one race.
pub struct Coach {
    terrain: Arc<Terrain>,
    par: OnceJob<Par>,
    /// The personal best as it was before this race, once it has been looked up.
    best: std::cell::OnceCell<Option<Record>>,
    doomed: OnceJob<Vec<GridPoint>>,
    hint: OnceJob<Option<Action>>,
}

impl Coach {
    pub fn new(lineup: &Lineup) -> Self {
        Self {
            terrain: Arc::new(Terrain::for_a_race(lineup.course())),
            par: OnceJob::default(),
            best: std::cell::OnceCell::new(),
            doomed: OnceJob::default(),
            hint: OnceJob::default(),
        }
    }

    /// To be called after every change to the game.
    pub fn take_turn(&mut self) {
        (self.doomed, self.hint) = (OnceJob::default(), OnceJob::default());
    }

    /// Starts the work that the switches call for, and collects what is done.
    pub fn prepare(
        &mut self,
        context: &Context,
        race: &Race,
        coaching: Coaching,
        records: &Records,
    ) {
        self.best.get_or_init(|| records.best(race.lineup()).cloned());
        let rules = *race.lineup().rules();
        // Par takes no passengers aboard, so it says nothing of a boat's race.
        if (race.lineup().car_count() == 1 || coaching.ghost != Ghost::Off) && !rules.riverboat {
            let terrain = Arc::clone(&self.terrain);
            self.par.start(context, move |keep_going| {
                solver::par(&terrain, &rules, &mut Budget::new(Budget::QUICK, keep_going))
            });
        }
        if coaching.warnings && self.doomed.is_unasked() {
            let race = race.clone();
            self.doomed.start(context, move |_| coach::doomed_targets(&race));
        }
        self.par.collect();
        self.doomed.collect();
        self.hint.collect();
    }

    /// The buttons in the strip. `may_drive` is whether a person is choosing a drive.
    pub fn buttons(&mut self, ui: &mut Ui, race: &Race, coaching: &mut Coaching, may_drive: bool) {
        let menu = Button::icon_only(Icon::Cap, message!("coach")).response(ui);
        widgets::menu(&menu, 320.0, |ui| switches(ui, coaching));
        let hint = Button::icon_only(Icon::Bulb, message!("coach-hint"))
            .enabled(may_drive)
            .shortcut(keys::plain(Key::H));
        if coaching.hints && hint.pressed(ui) {
            let (terrain, race) = (Arc::clone(&self.terrain), race.clone());
            self.hint.start(ui.ctx(), move |keep_going| coach::hint(&terrain, &race, keep_going));
            keys::release_focus(ui);
        }
    }

    /// The answer to a request for a hint, once there is one.
    pub fn hint(&self) -> Option<&Option<Action>> {
        self.hint.get()
    }

    pub fn is_doomed(&self, choice: &Choice, coaching: Coaching) -> bool {
        let listed =
            |doomed: &Vec<GridPoint>| choice.target().is_some_and(|at| doomed.contains(&at));
        coaching.warnings
            && matches!(choice.action, Action::Drive(_))
            && self.doomed.get().is_some_and(listed)
    }

    /// Marks the `shown` drives, and the braking from the one that is `aimed` at, or from where the car is.
    pub fn draw(
        &self,
        view: &SheetView,
        race: &Race,
        shown: &[Choice],
        aimed: Option<&Choice>,
        coaching: Coaching,
    ) {
        let Some(car) = race.state().next else { return };
        if coaching.braking {
            let mut state = race.state().clone();
            if aimed.is_none_or(|choice| state.apply(race.lineup(), choice.action).is_ok()) {
                let braking = coach::braking(race.lineup(), &state, car);
                view.paint(&draw::braking_line(&braking.path, braking.crashes));
            }
        }
        for (choice, at) in shown.iter().filter_map(|choice| Some((choice, choice.target()?))) {
            if self.is_doomed(choice, coaching) {
                view.paint(&draw::doom_mark(at, view.style()));
            }
            if self.hint() == Some(&Some(choice.action)) {
                view.paint(&draw::hint_mark(at));
            }
        }
    }

    /// The ghost keeps step with the car whose turn it is.
    pub fn ghost(&self, race: &Race, coaching: Coaching) -> crate::render::scene::Scene {
        let par = || self.par.get().and_then(Par::line).map(solver::RacingLine::points);
        let line = match coaching.ghost {
            Ghost::Off => None,
            Ghost::Par => par(),
            Ghost::Best => self.best().map(|best| best.line.clone()).or_else(par),
        };
        let moves = race.state().cars[race.state().next.unwrap_or(0)].moves;
        draw::ghost(&line.unwrap_or_default(), moves as usize, race.lineup().rules().riverboat)
    }

    /// For a car that races alone: par, the personal best, and how it did against them.
    pub fn score(&self, ui: &mut Ui, race: &Race) {
        if race.lineup().car_count() > 1 {
            return;
        }
        let par = self.par.get().and_then(Par::proven).map(|line| line.changes.len());
        let best = self.best().map(Record::moves);
        let facts = [
            par.map(|par| message!("trial-par", moves = par)),
            best.map(|best| message!("trial-best", moves = best)),
        ];
        if let Some(facts) = facts
            .into_iter()
            .flatten()
            .reduce(|first, then| message!("list-facts", first = first, then = then))
        {
            Text::new(facts).colour(theme::ACCENT).bold().show(ui);
        }
        let moves = race.state().cars[0].moves as usize;
        if race.state().place(race.lineup(), 0).is_none() {
            return;
        }
        if let Some(par) = par {
            let verdict = if moves < par {
                message!("trial-under", moves = par - moves)
            } else {
                message!("trial-over", moves = moves - par)
            };
            widgets::note(ui, Icon::ChequeredFlag, theme::INK, verdict);
        }
        if Records::default().submit(race) && best.is_none_or(|best| moves < best) {
            widgets::note(ui, Icon::Trophy, theme::CAUTION, message!("trial-record"));
        }
    }

    fn best(&self) -> Option<&Record> {
        self.best.get()?.as_ref()
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.par.is_pending() || self.doomed.is_pending() || self.hint.is_pending()
    }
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
