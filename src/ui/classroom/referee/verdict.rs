//! A verdict on the screen: the line on its sheet, and under it one mistake at a time.

use std::sync::Arc;

use egui::{Key, Ui};

use crate::base::geometry::GridPoint;
use crate::base::language::{Join, Message, message};
use crate::classroom::referee::{Mistake, Verdict};
use crate::engine::rules::Pencil;
use crate::engine::track::{Course, Pair, Track};
use crate::files::formats::Content;
use crate::files::storage::Opened;
use crate::render::draw::{self, Icon, Livery, Style, teaching};
use crate::render::scene::{Frame, Scene, Spot};
use crate::ui::canvas::{self, CachedScene, Camera, Panning, SameArc};
use crate::ui::command::{AppCommand, Outbox};
use crate::ui::keys;
use crate::ui::theme::{self, ThemeColour};
use crate::ui::widgets::{self, Button, Text};
use crate::ui::workspace::{OpenRequest, Origin};

const BAR_HEIGHT: f32 = 108.0;
const BUTTON_WIDTH: f32 = 176.0;
const POINT_RADIUS: f32 = 0.4;

#[derive(Default)]
pub struct VerdictView {
    verdict: Option<Verdict>,
    /// Why no car can race on the track.
    refusal: Option<Message>,
    /// How many mistakes the referee has been told to let stand.
    passed: usize,
    camera: Camera,
    sheet: CachedScene<SameArc<Course>>,
    marks: CachedScene<usize>,
}

impl VerdictView {
    /// An empty log gets no verdict.
    pub fn set(&mut self, judged: Result<Verdict, Message>, is_empty: bool) {
        self.refusal = judged.as_ref().err().cloned();
        let verdict = judged.ok().filter(|_| !is_empty);
        // Those that were let stand still are, while the log only grows.
        let earlier = self.verdict.as_ref().map_or(&[][..], |old| &old.mistakes[..self.passed]);
        if !verdict.as_ref().is_some_and(|new| new.mistakes.starts_with(earlier)) {
            self.passed = 0;
        }
        self.verdict = verdict;
        self.marks = CachedScene::default();
    }

    pub fn line(&self) -> Vec<GridPoint> {
        self.verdict.as_ref().map(Verdict::line).unwrap_or_default()
    }

    /// Fills `ui`. Returns the point that is clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        course: &Arc<Course>,
        par: Option<u32>,
        outbox: &mut Outbox,
    ) -> Option<GridPoint> {
        widgets::bar(ui, "verdict", BAR_HEIGHT, |ui| {
            widgets::from_end(ui, |ui| {
                let room = egui::vec2(BUTTON_WIDTH, ui.available_height());
                ui.allocate_ui(room, |ui| widgets::column(ui, |ui| self.buttons(ui, outbox)));
                widgets::from_start(ui, |ui| self.words(ui, course.track(), par));
            });
        });
        let size = course.track().size;
        let Self { verdict, passed, camera, sheet, marks, .. } = self;
        camera.has_axes = true;
        let shown = egui::CentralPanel::no_frame().show(ui, |ui| {
            camera.show(ui, canvas::with_room_for_axes(size), Panning::AnyDrag, |_, view| {
                view.paint_margin(size);
                let draw_sheet = || draw::track(course, size.bounds().into(), view.style());
                sheet.paint(&view.painter, view.placement, SameArc::of(course), draw_sheet);
                view.paint_axes(size);
                let draw_marks = || match verdict {
                    Some(verdict) => marks_of(verdict, *passed, view.style()),
                    None => draw::place_targets(
                        &course.usable_places(),
                        None,
                        Livery::new(Pencil::Blue, 0),
                    ),
                };
                marks.paint(&view.painter, view.placement, *passed, draw_marks);
                if let Some(point) = view.hovered_point() {
                    view.paint(&teaching::pointed_point(point));
                    outbox.hint = Some(message!(
                        "hint-referee-point",
                        at = Pair::of_point(point, course.track())
                    ));
                }
                view.clicked_point()
            })
        });
        shown.inner
    }

    fn mistake(&self) -> Option<&Mistake> {
        self.verdict.as_ref()?.mistakes.get(self.passed)
    }

    fn words(&self, ui: &mut Ui, track: &Track, par: Option<u32>) {
        let (icon, colour, headline) = self.headline(track);
        ui.with_layout(widgets::onwards(ui, egui::Align::Min), |ui| {
            widgets::icon(ui, icon, 30.0, colour);
            self.sentences(ui, headline, track, par);
        });
    }

    fn sentences(&self, ui: &mut Ui, headline: Message, track: &Track, par: Option<u32>) {
        widgets::column(ui, |ui| {
            ui.add_space(4.0);
            ui.spacing_mut().item_spacing.y = 2.0;
            Text::new(headline).bold().lines(3).show(ui);
            if let Some(advice) = self.mistake().and_then(|mistake| mistake.advice(track)) {
                Text::new(advice).size(theme::SMALL).colour(theme::SUCCESS).lines(1).show(ui);
            }
            let summary = self.verdict.iter().flat_map(|verdict| verdict.summary(par));
            if let Some(summary) = Message::joined(summary, Join::Sentences) {
                Text::new(summary).size(theme::SMALL).lines(2).show(ui);
            }
        });
    }

    fn headline(&self, track: &Track) -> (Icon, ThemeColour, Message) {
        if let Some(cause) = &self.refusal {
            return (Icon::Warning, theme::CAUTION, cause.clone());
        }
        match (&self.verdict, self.mistake()) {
            (None, _) => (Icon::Pencil, theme::ACCENT, message!("referee-first-point")),
            (_, Some(mistake)) => (Icon::Alert, theme::DANGER, mistake.explanation(track)),
            (_, None) if self.passed == 0 => {
                (Icon::Done, theme::SUCCESS, message!("referee-no-mistake"))
            }
            (_, None) => {
                (Icon::Warning, theme::CAUTION, message!("referee-no-more", count = self.passed))
            }
        }
    }

    fn buttons(&mut self, ui: &mut Ui, outbox: &mut Outbox) {
        let Some(verdict) = &self.verdict else { return };
        ui.add_space(8.0);
        let button = |label, icon| Button::new(label).icon(icon).wide(BUTTON_WIDTH);
        let game = verdict.game().filter(|game| !game.race().steps().is_empty());
        let opens =
            button(message!("referee-as-race"), Icon::Film).enabled(game.is_some()).pressed(ui);
        if let Some(game) = game.filter(|_| opens) {
            let opened = Opened::new(Content::Game(game), Vec::new());
            outbox.post(AppCommand::Open(Box::new(OpenRequest {
                opened,
                origin: Origin::BuiltIn,
                view: None,
            })));
        }
        if verdict.mistakes.is_empty() {
            return;
        }
        let (label, next) = match self.mistake() {
            Some(_) => (message!("referee-go-on"), self.passed + 1),
            None => (message!("referee-first-again"), 0),
        };
        if button(label, Icon::Last).shortcut(keys::plain(Key::N)).pressed(ui) {
            self.passed = next;
            if let Some(at) = self.mistake().map(|mistake| mistake.at) {
                self.camera.bring_into_view(Frame::new(at.into(), Spot::default()));
            }
            ui.ctx().request_repaint();
        }
    }
}

/// Every mistake up to the one that is `shown` has its ring, and that one the points that were allowed.
fn marks_of(verdict: &Verdict, shown: usize, style: Style) -> Scene {
    let mut scene = Scene::default();
    for made in &verdict.moves {
        if let Some(at) = made.crash {
            scene.append(teaching::crash_mark(made.from, at));
        }
    }
    scene.append(teaching::numbered_line(&verdict.line(), POINT_RADIUS, style));
    for (index, mistake) in verdict.mistakes.iter().enumerate().take(shown + 1) {
        let allowed = if index == shown { &mistake.allowed[..] } else { &[] };
        scene.append(teaching::wrong_point(mistake.at, allowed));
    }
    scene
}
