//! The sheet with a race on it, and the short animation of each move.
//!
//! It is painted in layers. The track and the trails change seldom, so they are cached. The cars
//! and the notes on the latest moves are drawn anew in each frame.

use egui::{Context, Ui};

use super::magnifier::{self, Views};
use crate::engine::rules::{Lineup, Race, Step};
use crate::play::Phase;
use crate::render::draw::{self, Notes};
use crate::render::scene::{Frame, Scene};
use crate::ui::canvas::{self, CachedScene, Camera, Panning, SameArc};
use crate::ui::{preferences, theme};

/// Input is never held up by it: the race has already moved on.
const MOVE_SECONDS: f64 = 0.3;
/// A step with a crash or a hit takes longer, so that it can be seen.
const BLOW_SECONDS: f64 = 0.8;

#[derive(Default)]
pub struct Board {
    camera: Camera,
    sheet: CachedScene<SameArc<Lineup>>,
    magnified_sheet: CachedScene<SameArc<Lineup>>,
    trails: CachedScene<()>,
    /// When the last move was made, on egui's clock.
    moved_at: Option<f64>,
}

impl Board {
    /// To be called whenever the race that is shown has changed.
    pub fn redraw(&mut self) {
        self.trails = CachedScene::default();
        self.moved_at = None;
    }

    /// Plays the race's last step.
    pub fn animate(&mut self, context: &Context) {
        self.moved_at = Some(context.input(|input| input.time));
    }

    pub fn show_whole_sheet(&mut self) {
        self.camera = Camera::default();
    }

    pub fn follow(&mut self, focus: Option<Frame>) {
        if let Some(focus) = focus {
            self.camera.bring_into_view(focus);
        }
    }

    /// Shows a race that takes no moves, with `marks` on top.
    pub fn show_only(&mut self, ui: &mut Ui, race: &Race, marks: Option<&Scene>) {
        self.show(ui, race, Phase::Racing, &Scene::default(), None, |_, views, _| {
            if let Some(marks) = marks {
                views.sheet.paint(marks);
            }
        });
    }

    /// `under` lies beneath the cars, and notes keep clear of the `targets`, which are magnified if
    /// they are small. `over` draws and acts on top.
    pub fn show<R>(
        &mut self,
        ui: &mut Ui,
        race: &Race,
        phase: Phase,
        under: &Scene,
        targets: Option<Frame>,
        over: impl FnOnce(&mut Ui, Views, Notes) -> R,
    ) -> R {
        let lineup = race.lineup();
        let size = lineup.course().track().size;
        let bounds = size.bounds().into();
        let has_axes = preferences::current(ui.ctx()).vectors.is_on;
        let shown = if has_axes { canvas::with_room_for_axes(size) } else { bounds };
        let progress = self.move_progress(ui, race);
        // A car that has yet to pick its place is not on the track.
        let cars = if let Phase::Placing { car } = phase { car } else { lineup.car_count() };
        self.camera.has_axes = has_axes;
        self.camera.show(ui, shown, Panning::AnyDrag, |ui, view| {
            if has_axes {
                view.paint_margin(size);
            }
            let sheet = || draw::race_sheet(lineup, bounds, view.style());
            self.sheet.paint(&view.painter, view.placement, SameArc::of(lineup), sheet);
            self.trails.paint(&view.painter, view.placement, (), || draw::trails(race));
            view.paint(under);
            if has_axes {
                view.paint_axes(size);
            }
            let mut notes = Notes::around(race, targets, view.style());
            view.paint(&draw::latest(race, cars, progress, &mut notes));

            let magnifier = targets.and_then(|targets| magnifier::open(ui, view, targets));
            if let Some(close) = &magnifier {
                self.magnified_sheet.paint(
                    &close.painter,
                    close.placement,
                    SameArc::of(lineup),
                    sheet,
                );
                close.paint(&draw::playing_pieces(race, cars, 1.0, close.style()));
            }
            over(ui, Views { sheet: view, magnifier: magnifier.as_ref() }, notes)
        })
    }

    /// How much of the last move is shown, from 0 to 1.
    fn move_progress(&self, ui: &Ui, race: &Race) -> f32 {
        let Some(moved_at) = self.moved_at else { return 1.0 };
        let has_blow = race.steps().last().is_some_and(Step::has_blow);
        let seconds = if has_blow { BLOW_SECONDS } else { MOVE_SECONDS };
        let elapsed = (ui.input(|input| input.time) - moved_at) / seconds;
        if elapsed >= 1.0 || theme::is_still(ui) {
            return 1.0;
        }
        ui.ctx().request_repaint();
        egui::emath::easing::quadratic_out(elapsed as f32)
    }
}
