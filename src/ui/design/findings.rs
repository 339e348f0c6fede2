//! The problems and the par of the open track, kept up to date in the background.

use std::sync::Arc;

use egui::{Context, Sense, Ui, UiBuilder};

use crate::check::{self, Problem, Severity};
use crate::draw::Icon;
use crate::editor::Document;
use crate::geometry::{GridPoint, Point};
use crate::rules::Rules;
use crate::solver::{self, Budget, Line, Terrain};
use crate::track::{Course, Track};
use crate::ui::canvas::Same;
use crate::ui::job::Following;
use crate::ui::{theme, widgets};

const MOST_LISTED: usize = 4;

/// They are two jobs, so that a long search for par does not hold up the problems.
#[derive(Default)]
pub struct Findings {
    subject: Option<Subject>,
    problems: Following<Subject, Vec<Problem>>,
    par: Following<Subject, Option<Vec<GridPoint>>>,
}

#[derive(Clone, PartialEq)]
enum Subject {
    Course(Same<Course>),
    Sketch(Same<Track>),
}

impl Subject {
    fn terrain(self) -> Terrain {
        Terrain::new(&match self {
            Self::Course(course) => course.0,
            Self::Sketch(track) => Arc::new(Course::new(Track::clone(&track.0))),
        })
    }
}

impl Findings {
    pub fn follow(&mut self, context: &Context, document: &Document) {
        let subject = match (document.sketched(), self.subject.take()) {
            // Making a sketch's course cannot be cancelled, so the next sketch waits for it.
            (Some(_), Some(last @ Subject::Sketch(_))) if self.is_pending() => last,
            (Some(sketch), _) => Subject::Sketch(Same::of(sketch)),
            (None, _) => Subject::Course(Same::of(document.course())),
        };
        self.problems.ask(context, subject.clone(), |subject, keep_going| {
            check::problems(&subject.terrain(), keep_going)
        });
        self.par.ask(context, subject.clone(), |subject, keep_going| {
            let par = solver::par(
                &subject.terrain(),
                &Rules::default(),
                &mut Budget::new(Budget::BRIEF, keep_going),
            );
            par.proven().map(Line::points)
        });
        self.subject = Some(subject);
    }

    pub fn problems(&self) -> &[Problem] {
        self.problems.answer().map_or(&[], Vec::as_slice)
    }

    /// The line of par under the beginner rules, if it could be proven.
    pub fn par(&self) -> Option<&[GridPoint]> {
        self.par.answer()?.as_deref()
    }

    pub fn is_pending(&self) -> bool {
        self.problems.is_pending() || self.par.is_pending()
    }

    /// Lists each problem once. Returns the place of one that is clicked.
    pub fn list(&self, ui: &mut Ui) -> Option<Point> {
        let mut problems: Vec<&Problem> = self.problems().iter().collect();
        problems.dedup_by_key(|problem| &problem.message);
        let mut clicked = None;
        for problem in problems.into_iter().take(MOST_LISTED) {
            let (sign, tone) = match problem.severity {
                Severity::Error => (Icon::Alert, theme::DANGER),
                Severity::Warning => (Icon::Warning, theme::CAUTION),
            };
            let note = |ui: &mut Ui| widgets::note(ui, sign, tone, problem.message.clone());
            if ui.scope_builder(UiBuilder::new().sense(Sense::CLICK), note).response.clicked() {
                clicked = problem.at;
            }
        }
        clicked
    }
}
