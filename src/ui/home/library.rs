//! The cards of the built-in tracks, each with its par once a job has worked that out.

use std::sync::Arc;

use egui::{Key, Ui};

use super::card::{Card, CardText};
use crate::base::language::{Join, message};
use crate::engine::rules::Rules;
use crate::engine::solver::{self, Budget, Terrain};
use crate::engine::track::Course;
use crate::files::builtin::Builtin;
use crate::ui::command::{AppCommand, Outbox, View};
use crate::ui::job::OnceJob;
use crate::ui::{keys, widgets};

/// Each list is in the order of [`Builtin::ALL`].
pub struct Library {
    courses: Vec<Arc<Course>>,
    cards: Vec<Card>,
    pars: OnceJob<Vec<Option<usize>>>,
}

impl Default for Library {
    fn default() -> Self {
        let course = |builtin: &Builtin| Arc::new(Course::new(builtin.track()));
        let courses: Vec<Arc<Course>> = Builtin::ALL.iter().map(course).collect();
        let cards = courses.iter().cloned().map(Some).map(Card::new).collect();
        Self { courses, cards, pars: OnceJob::default() }
    }
}

impl Library {
    /// To be called in each frame, before the cards are shown.
    pub fn prepare(&mut self, context: &egui::Context) {
        let courses = self.courses.clone();
        self.pars.start(context, move |keep_going| {
            courses.iter().map(|course| par(course, keep_going)).collect()
        });
        self.pars.collect();
    }

    pub fn show_card(&mut self, ui: &mut Ui, index: usize, width: f32, outbox: &mut Outbox) {
        let builtin = Builtin::ALL[index];
        let (name, notes) = builtin.words();
        let mut facts = builtin.difficulty.name();
        if let Some(par) = self.pars.get().and_then(|pars| pars[index]) {
            facts = Join::Facts.of(facts, message!("trial-par", moves = par));
        }
        // Enter races on the first, for whoever has no mouse.
        let by_key = index == 0 && keys::pressed(ui, keys::plain(Key::Enter));
        let clicked = self.cards[index].show(ui, width, CardText { name, facts, notes });
        if let Some(view) = clicked.or(by_key.then_some(View::Race)) {
            let track = builtin.track_in(widgets::language(ui.ctx()));
            outbox.post(AppCommand::open_built_in(track, view));
        }
    }
}

fn par(course: &Arc<Course>, keep_going: &dyn Fn(u64) -> bool) -> Option<usize> {
    let rules = Rules::default_for(course.track());
    if !rules.has_par() {
        return None;
    }
    let mut budget = Budget::new(Budget::QUICK, keep_going);
    let par = solver::par(&Terrain::new(course), &rules, &mut budget);
    par.proven().map(|line| line.changes.len())
}
