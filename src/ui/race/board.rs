//! The sheet with a race on it, and the short animation of each move.

use egui::Ui;

use crate::engine::rules::{Lineup, Race};
use crate::play::Phase;
use crate::render::draw::{self, Notes};
use crate::render::scene::{Frame, Scene};
use crate::ui::canvas::{CachedScene, Camera, Panning, SameArc, SheetView};
use crate::ui::theme;

/// Input is never held up by it: the race has already moved on.
const MOVE_SECONDS: f64 = 0.22;

#[derive(Default)]
pub struct Board {
    camera: Camera,
    sheet: CachedScene<SameArc<Lineup>>,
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
    pub fn animate(&mut self, ui: &Ui) {
        self.moved_at = Some(ui.input(|input| input.time));
    }

    pub fn show_whole_sheet(&mut self) {
        self.camera = Camera::default();
    }

    pub fn follow(&mut self, focus: Option<Frame>) {
        if let Some(focus) = focus {
            self.camera.bring_into_view(focus);
        }
    }

    /// `under` lies beneath the cars, and notes keep clear of `taken`. `over` draws and acts on top.
    pub fn show<R>(
        &mut self,
        ui: &mut Ui,
        race: &Race,
        phase: Phase,
        under: &Scene,
        taken: Option<Frame>,
        over: impl FnOnce(&mut Ui, &SheetView, Notes) -> R,
    ) -> R {
        let lineup = race.lineup();
        let bounds = lineup.course().track().size.bounds().into();
        let elapsed = self
            .moved_at
            .map_or(1.0, |moved_at| (ui.input(|input| input.time) - moved_at) / MOVE_SECONDS);
        let share = if elapsed < 1.0 && !theme::is_still(ui) {
            egui::emath::easing::quadratic_out(elapsed as f32)
        } else {
            1.0
        };
        if share < 1.0 {
            ui.ctx().request_repaint();
        }
        // A car that has yet to pick its place is not on the track.
        let cars = if let Phase::Placing { car } = phase { car } else { lineup.car_count() };
        self.camera.show(ui, bounds, Panning::AnyDrag, |ui, view| {
            let sheet = || draw::race_sheet(lineup, bounds, view.style());
            self.sheet.paint(&view.painter, view.placement, SameArc::of(lineup), sheet);
            self.trails.paint(&view.painter, view.placement, (), || draw::trails(race));
            view.paint(under);
            let mut notes = Notes::around(race, taken, view.style());
            view.paint(&draw::latest(race, cars, share, &mut notes));
            over(ui, view, notes)
        })
    }
}
