//! A few words beside a point that was clicked, to say why the car cannot go there.
//!
//! A child who clicks and sees nothing happen thinks that the game is broken. The status line is
//! too far from where they are looking.

use std::time::Duration;

use egui::{Align2, Id, Stroke, Ui, vec2};

use crate::base::geometry::GridPoint;
use crate::base::language::Message;
use crate::render::scene::{Frame, Spot};
use crate::ui::canvas::{self, SheetView};
use crate::ui::theme;
use crate::ui::widgets::{self, Text};

const SHOWN_SECONDS: f64 = 5.0;
const MAX_TEXT_WIDTH: f32 = 260.0;
/// Half the side of the cross that marks the point, on the screen.
const CROSS: f32 = 5.0;

pub struct Bubble {
    point: GridPoint,
    reason: Message,
    /// On egui's clock.
    until: f64,
}

impl Bubble {
    pub fn new(ui: &Ui, point: GridPoint, reason: Message) -> Self {
        Self { point, reason, until: ui.input(|input| input.time) + SHOWN_SECONDS }
    }

    /// It keeps to the side of its point that is away from the `targets`. Returns false once its
    /// time is up.
    pub fn show(&self, ui: &Ui, view: &SheetView, targets: Option<Frame>) -> bool {
        let time_left = self.until - ui.input(|input| input.time);
        if time_left <= 0.0 {
            return false;
        }
        ui.ctx().request_repaint_after(Duration::from_secs_f64(time_left));

        let spot = Spot::from(self.point);
        let at = canvas::position(view.placement.spot(spot));
        let pen = Stroke::new(2.5, theme::DANGER.of(ui));
        for arm in [vec2(CROSS, CROSS), vec2(CROSS, -CROSS)] {
            view.painter.line_segment([at - arm, at + arm], pen);
        }

        let mut clear_of = Frame::new(spot, Spot::default());
        let is_below = targets.is_some_and(|targets| spot.y > targets.centre().y);
        if let Some(targets) = targets {
            clear_of.min.y = spot.y.min(targets.min.y);
            clear_of.max.y = spot.y.max(targets.max.y);
        }
        let clear_of = canvas::rect(view.placement.frame(clear_of)).expand(2.5 * CROSS);
        let area = egui::Area::new(Id::unique("out of reach"));
        let area = if is_below {
            area.pivot(Align2::CENTER_TOP).fixed_pos(clear_of.center_bottom())
        } else {
            area.pivot(Align2::CENTER_BOTTOM).fixed_pos(clear_of.center_top())
        };
        // Clicks pass through, so that it is never in the way of the next try.
        area.interactable(false).constrain_to(view.response.rect).show(ui.ctx(), |ui| {
            theme::card(ui).shadow(theme::SHADOW).show(ui, |ui| {
                let text = Text::new(self.reason.clone()).size(theme::SMALL);
                ui.set_width(text.lay_out(ui, MAX_TEXT_WIDTH).size().x + 1.0);
                widgets::column(ui, |ui| text.show(ui));
            });
        });
        true
    }
}
