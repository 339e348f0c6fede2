//! The problems of the open track, kept up to date in the background.

use std::sync::Arc;
use std::task::Poll;

use egui::{Context, Ui};

use crate::check::{self, Problem, Severity};
use crate::draw::Icon;
use crate::track::Course;
use crate::ui::canvas::Same;
use crate::ui::job::Job;
use crate::ui::{theme, widgets};

#[derive(Default)]
pub struct Findings {
    /// Those of the last course that was checked, until newer ones come.
    problems: Vec<Problem>,
    /// The course of the latest job.
    subject: Option<Same<Course>>,
    job: Option<Job<Vec<Problem>>>,
}

impl Findings {
    /// One check runs at a time. An answer about a course that has changed since is dropped.
    pub fn follow(&mut self, context: &Context, course: &Arc<Course>) {
        let is_current = self.subject == Some(Same::of(course));
        match self.job.as_ref().map(Job::poll) {
            Some(Poll::Pending) => return,
            Some(Poll::Ready(Ok(problems))) if is_current => self.problems = problems,
            _ => {}
        }
        self.job = (!is_current).then(|| {
            self.subject = Some(Same::of(course));
            let course = Arc::clone(course);
            Job::start(context, move || check::problems(&course))
        });
    }

    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    #[cfg(test)]
    pub fn is_pending(&self) -> bool {
        self.job.is_some()
    }

    /// Lists each problem that is at least as grave as `least`, once.
    pub fn list(&self, ui: &mut Ui, least: Severity) {
        let mut problems: Vec<&Problem> =
            self.problems.iter().filter(|problem| problem.severity <= least).collect();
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
