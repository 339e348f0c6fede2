//! The problems and the par of the open track, kept up to date in the background.

use std::sync::Arc;

use egui::{Context, Sense, Ui, UiBuilder};

use crate::base::geometry::{GridPoint, Point};
use crate::design::editor::Document;
use crate::engine::check::{self, Problem, Severity};
use crate::engine::rules::Rules;
use crate::engine::solver::{self, Budget, RacingLine, Terrain};
use crate::engine::track::{Course, Track};
use crate::render::draw::Icon;
use crate::ui::canvas::SameArc;
use crate::ui::job::LiveJob;
use crate::ui::{theme, widgets};

const MAX_LISTED: usize = 4;

/// They are two jobs, so that a long search for par does not hold up the problems.
#[derive(Default)]
pub struct TrackChecks {
    subject: Option<Subject>,
    problems: LiveJob<Subject, Vec<Problem>>,
    par: LiveJob<Subject, Option<Vec<GridPoint>>>,
}

#[derive(Clone, PartialEq)]
enum Subject {
    Course(SameArc<Course>),
    Sketch(SameArc<Track>),
}

impl Subject {
    fn terrain(self) -> Terrain {
        Terrain::new(&match self {
            Self::Course(course) => course.0,
            Self::Sketch(track) => Arc::new(Course::new(Track::clone(&track.0))),
        })
    }
}

impl TrackChecks {
    pub fn follow(&mut self, context: &Context, document: &Document) {
        let subject = match (document.sketched(), self.subject.take()) {
            // Making a sketch's course cannot be cancelled, so the next sketch waits for it.
            (Some(_), Some(last @ Subject::Sketch(_))) if self.is_pending() => last,
            (Some(sketch), _) => Subject::Sketch(SameArc::of(sketch)),
            (None, _) => Subject::Course(SameArc::of(document.course())),
        };
        self.problems.ask(context, subject.clone(), |subject, keep_going| {
            check::problems(&subject.terrain(), keep_going)
        });
        self.par.ask(context, subject.clone(), |subject, keep_going| {
            let par = solver::par(
                &subject.terrain(),
                &Rules::default(),
                &mut Budget::new(Budget::QUICK, keep_going),
            );
            par.proven().map(RacingLine::points)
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
        for problem in problems.into_iter().take(MAX_LISTED) {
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
