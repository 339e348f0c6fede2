//! The problems and the par of the open track, kept up to date in the background.

use std::sync::Arc;
use std::task::Poll;

use egui::{Context, Ui};

use crate::check::{self, Problem, Severity};
use crate::draw::Icon;
use crate::rules::Rules;
use crate::solver::{self, Budget, Par, Terrain};
use crate::track::Course;
use crate::ui::canvas::Same;
use crate::ui::job::Job;
use crate::ui::{theme, widgets};

#[derive(Default)]
pub struct Findings {
    /// Those of the last course that was checked, until newer ones come.
    problems: Vec<Problem>,
    /// Under the beginner rules, if it could be proven.
    pub par: Option<usize>,
    /// The course of the latest job.
    subject: Option<Same<Course>>,
    job: Option<Job<(Vec<Problem>, Option<usize>)>>,
}

impl Findings {
    /// A change to the course cancels the check of the one before.
    pub fn follow(&mut self, context: &Context, course: &Arc<Course>) {
        if self.subject.replace(Same::of(course)) != Some(Same::of(course)) {
            let course = Arc::clone(course);
            self.job = Some(Job::cancellable(context, move |keep_going| {
                let terrain = Terrain::new(&course);
                let problems = check::problems(&terrain, keep_going);
                let par = check::is_playable(&problems).then(|| {
                    solver::par(
                        &terrain,
                        &Rules::default(),
                        &mut Budget::new(Budget::BRIEF, keep_going),
                    )
                });
                (
                    problems,
                    if let Some(Par::Proven(line)) = par { Some(line.changes.len()) } else { None },
                )
            }));
        } else if let Some(Poll::Ready(answer)) = self.job.as_ref().map(Job::poll) {
            (self.problems, self.par) = answer.unwrap_or_default();
            self.job = None;
        }
    }

    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    #[cfg(test)]
    pub fn is_pending(&self) -> bool {
        self.job.is_some()
    }

    /// Lists each problem once.
    pub fn list(&self, ui: &mut Ui) {
        let mut problems: Vec<&Problem> = self.problems.iter().collect();
        problems.dedup_by_key(|problem| &problem.message);
        for problem in problems {
            let (sign, colour) = match problem.severity {
                Severity::Error => (Icon::Alert, theme::DANGER),
                Severity::Warning => (Icon::Warning, theme::CAUTION),
            };
            widgets::note(ui, sign, colour, problem.message.clone());
        }
    }
}
