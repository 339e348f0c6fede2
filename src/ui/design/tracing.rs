//! A picture to trace. It is not part of the track, and is not saved with it.

use egui::{Color32, Context, Rect, TextureHandle, Ui, pos2};

use crate::base::language::message;
use crate::files::import::Bitmap;
use crate::render::draw::Icon;
use crate::render::scene::{Frame, Placement, Spot, Squares};
use crate::ui::canvas::{self, SheetView};
use crate::ui::command::{AppCommand, FilePurpose, Outbox};
use crate::ui::widgets::{self, Button};

#[derive(Default)]
pub struct Tracing(Option<Traced>);

struct Traced {
    texture: TextureHandle,
    /// In percent.
    strength: u32,
    /// In percent of the size at which it fits the sheet.
    size: u32,
}

impl Tracing {
    pub fn lay(&mut self, context: &Context, picture: &Bitmap) {
        self.0 =
            Some(Traced { texture: canvas::texture(context, picture), strength: 40, size: 100 });
    }

    pub fn controls(&mut self, ui: &mut Ui, outbox: &mut Outbox) {
        let Some(traced) = &mut self.0 else {
            if Button::new(message!("tracing-choose")).icon(Icon::Picture).row().pressed(ui) {
                outbox.post(AppCommand::Choose(FilePurpose::Tracing));
            }
            return;
        };
        widgets::heading(ui, message!("tracing"));
        widgets::stepper(ui, &message!("tracing-strength"), &mut traced.strength, 0..=90, 10);
        widgets::stepper(ui, &message!("tracing-size"), &mut traced.size, 20..=400, 5);
        if Button::new(message!("tracing-remove")).icon(Icon::Cross).pressed(ui) {
            self.0 = None;
        }
    }

    /// It shows through the sheet, as through tracing paper.
    pub fn paint(&self, view: &SheetView, sheet: Frame) {
        let Some(traced) = &self.0 else { return };
        let pixels = Spot::<Squares>::new(
            traced.texture.resolution_vec2().x,
            traced.texture.resolution_vec2().y,
        );
        let scale = Placement::fitting(Frame::new(Spot::default(), pixels), sheet).scale
            * traced.size as f32
            / 100.0;
        let place =
            canvas::rect(view.placement.frame(Frame::centred(sheet.centre(), pixels * scale)));
        let tint = Color32::WHITE.gamma_multiply(traced.strength as f32 / 100.0);
        let painter = view.painter.with_clip_rect(canvas::rect(view.placement.frame(sheet)));
        painter.image(
            traced.texture.id(),
            place,
            Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0)),
            tint,
        );
    }
}
