//! The test races of the Analyse view, run in the background and heard from one by one.

use std::sync::mpsc::{Receiver, channel};

use egui::Context;

use super::Subject;
use crate::design::analysis::{TestField, TestRaces};
use crate::ui::job::Job;

#[derive(Default)]
pub struct LiveRaces {
    running: Option<Running>,
    results: TestRaces,
}

struct Running {
    subject: Subject,
    news: Receiver<TestRaces>,
    /// Dropping it ends the races.
    _job: Job<()>,
}

impl LiveRaces {
    /// To be called in every frame. Another subject begins the races anew, and none ends them.
    pub(super) fn follow(&mut self, context: &Context, subject: Option<Subject>) {
        if self.running.as_ref().map(|running| &running.subject) != subject.as_ref() {
            self.results = TestRaces::default();
            self.running = subject.map(|subject| start(context, subject));
        }
        if let Some(running) = &self.running
            && let Some(latest) = running.news.try_iter().last()
        {
            self.results = latest;
        }
    }

    pub fn results(&self) -> &TestRaces {
        &self.results
    }
}

fn start(context: &Context, subject: Subject) -> Running {
    let (sender, news) = channel();
    let mut field = TestField::new(&subject.course.0, &subject.rules);
    let window = context.clone();
    let job = Job::cancellable(context, move |keep_going| {
        let mut results = TestRaces::default();
        while results.count < TestRaces::USUAL_COUNT && field.race(&mut results, keep_going) {
            _ = sender.send(results.clone());
            window.request_repaint();
        }
    });
    Running { subject, news, _job: job }
}
