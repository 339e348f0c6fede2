//! The Analyse view: the track's figures and advice in a panel, and their places on the sheet.
//!
//! It takes the place of the editor's tools until it is closed. The analysis follows the track, so
//! evening out the start, or undoing that, brings new figures. The test races go on in the
//! background, and their results are shown as they come.

mod overlay;
mod panel;
mod test_races;

use std::sync::Arc;

use egui::Ui;

use self::test_races::LiveRaces;
use crate::base::geometry::Point;
use crate::base::language::{Language, message};
use crate::design::analysis::{Analysis, NoLine, Topic};
use crate::design::editor::{EditCommand, Editor};
use crate::engine::rules::{Rules, Steering};
use crate::engine::solver::Terrain;
use crate::engine::track::Course;
use crate::render::draw;
use crate::render::scene::{Frame, Spot};
use crate::ui::canvas::{CachedScene, Camera, Panning, SameArc};
use crate::ui::command::Outbox;
use crate::ui::job::LiveJob;
use crate::ui::widgets;

const PANEL_WIDTH: f32 = 360.0;

/// What is analysed.
#[derive(Clone, PartialEq)]
struct Subject {
    course: SameArc<Course>,
    rules: Rules,
}

#[derive(Default)]
pub struct AnalysisView {
    steering: Steering,
    analysis: LiveJob<Subject, Result<Arc<Analysis>, NoLine>>,
    races: LiveRaces,
    /// Which figures lie on the sheet.
    topic: Topic,
    /// The place of the sentence that was clicked last.
    pointed_at: Option<Point>,
    camera: Camera,
    sheet: CachedScene<(SameArc<Course>, Language)>,
    figures: CachedScene<overlay::FiguresKey>,
}

/// What the user has asked for in the panel.
enum Request {
    Show(Topic, Option<Point>),
    EvenOut,
    Close,
}

impl AnalysisView {
    /// Returns whether it stays open.
    pub fn show(&mut self, ui: &mut Ui, editor: &mut Editor, outbox: &mut Outbox) -> bool {
        outbox.hint = Some(message!("hint-analysis"));
        let course = Arc::clone(editor.document().course());
        let rules = Rules { steering: self.steering, ..Rules::default() };
        let subject = Subject { course: SameArc::of(&course), rules };
        self.analysis.ask(ui.ctx(), subject.clone(), |subject, keep_going| {
            let terrain = Terrain::new(&subject.course.0);
            Analysis::of(&terrain, &subject.rules, keep_going).map(Arc::new)
        });
        let answer = self.analysis.fresh_answer().cloned();
        let analysis = answer.clone().and_then(Result::ok);
        self.races.follow(ui.ctx(), analysis.is_some().then_some(subject));

        let request = widgets::side_panel(ui, "analysis", PANEL_WIDTH, |ui| {
            panel::show(ui, answer.as_ref(), self.races.results(), self.topic, &mut self.steering)
        });
        egui::CentralPanel::no_frame()
            .show(ui, |ui| self.show_sheet(ui, &course, analysis.as_ref()));

        match request {
            Some(Request::Show(topic, at)) => self.turn_to(topic, at),
            Some(Request::EvenOut) => {
                if let Some(places) = analysis.and_then(|analysis| analysis.fairer_places.clone()) {
                    outbox.report(editor.apply(EditCommand::StartPlaces(places)));
                    self.turn_to(Topic::Start, None);
                }
            }
            Some(Request::Close) => return false,
            None => return true,
        }
        ui.ctx().request_repaint();
        true
    }

    fn turn_to(&mut self, topic: Topic, at: Option<Point>) {
        self.topic = topic;
        self.pointed_at = at;
        match at {
            Some(at) => self.camera.bring_into_view(Frame::new(at.into(), Spot::default())),
            // The start places are small, so they stay as near as they are.
            None if topic == Topic::Start => {}
            None => self.camera = Camera::default(),
        }
    }

    fn show_sheet(&mut self, ui: &mut Ui, course: &Arc<Course>, analysis: Option<&Arc<Analysis>>) {
        let bounds = course.track().size.bounds().into();
        self.camera.show(ui, bounds, Panning::AnyDrag, |_, view| {
            let key = (SameArc::of(course), view.style().language);
            let draw_track = || draw::track(course, bounds, view.style());
            self.sheet.paint(&view.painter, view.placement, key, draw_track);
            if let Some(analysis) = analysis {
                overlay::paint(view, &mut self.figures, self.topic, analysis, self.races.results());
            }
            if let Some(at) = self.pointed_at {
                view.paint(&draw::analysis::pointer(at, view.hair()));
            }
        });
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.analysis.is_pending()
    }
}
