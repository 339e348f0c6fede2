//! Shows the track's picture to trace, and the controls that change it.
//!
//! The picture belongs to the track, so each change is an edit of the document that can be undone.
//! The view keeps only the texture, which a job decodes whenever the track has another picture.

use std::sync::Arc;

use egui::{Color32, Context, Rect, TextureHandle, Ui, pos2};

use crate::base::language::{Message, message};
use crate::design::editor::Editor;
use crate::engine::track::Tracing;
use crate::files::import::Bitmap;
use crate::render::draw::Icon;
use crate::render::scene::{Frame, Placement, Spot, Squares};
use crate::ui::canvas::{self, SheetView};
use crate::ui::command::{AppCommand, FilePurpose, Outbox};
use crate::ui::job::OnceJob;
use crate::ui::theme;
use crate::ui::widgets::{self, Button};

#[derive(Default)]
pub struct TracingView {
    /// The file that `texture` is made from.
    picture: Option<Arc<[u8]>>,
    texture: OnceJob<Result<TextureHandle, Message>>,
}

impl TracingView {
    /// Call it in each frame, with what the track has.
    pub fn follow(&mut self, context: &Context, tracing: Option<&Tracing>) {
        let Some(Tracing { picture, .. }) = tracing else {
            *self = Self::default();
            return;
        };
        if !self.picture.as_ref().is_some_and(|shown| Arc::ptr_eq(shown, picture)) {
            *self = Self { picture: Some(Arc::clone(picture)), texture: OnceJob::default() };
            let picture = Arc::clone(picture);
            let own_context = context.clone();
            self.texture.start(context, move |_| decode(&own_context, &picture));
        }
        self.texture.collect();
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.texture.is_pending()
    }

    pub fn controls(&self, ui: &mut Ui, editor: &mut Editor, outbox: &mut Outbox) {
        let Some(mut tracing) = editor.track().tracing.clone() else {
            if Button::new(message!("tracing-choose")).icon(Icon::Picture).row().pressed(ui) {
                outbox.post(AppCommand::Choose(FilePurpose::Tracing));
            }
            return;
        };
        widgets::heading(ui, message!("tracing"));
        if let Some(Err(cause)) = self.texture.get() {
            let remark = message!("tracing-unreadable", cause = cause.clone());
            widgets::note(ui, Icon::Warning, theme::CAUTION, remark);
        }
        let document = editor.document_mut();
        let label = message!("tracing-strength");
        if widgets::stepper(ui, &label, &mut tracing.opacity, Tracing::OPACITIES, 10) {
            outbox
                .report(document.adjust("opacity", |track| track.tracing = Some(tracing.clone())));
        }
        let label = message!("tracing-size");
        if widgets::stepper(ui, &label, &mut tracing.size, Tracing::SIZES, 5) {
            outbox.report(document.adjust("picture size", |track| track.tracing = Some(tracing)));
        }
        if Button::new(message!("tracing-remove")).icon(Icon::Cross).pressed(ui) {
            outbox.report(document.set_tracing(None));
        }
    }

    /// It shows through the sheet, as through tracing paper.
    pub fn paint(&self, view: &SheetView, sheet: Frame, tracing: &Tracing) {
        let Some(Ok(texture)) = self.texture.get() else { return };
        let pixels = Spot::<Squares>::new(texture.resolution_vec2().x, texture.resolution_vec2().y);
        let fitting = Placement::fitting(Frame::new(Spot::default(), pixels), sheet).scale;
        let size = pixels * (fitting * tracing.size as f32 / 100.0);
        let place = canvas::rect(view.placement.frame(Frame::centred(sheet.centre(), size)));
        let tint = Color32::WHITE.gamma_multiply(tracing.opacity as f32 / 100.0);
        let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        let painter = view.painter.with_clip_rect(canvas::rect(view.placement.frame(sheet)));
        painter.image(texture.id(), place, whole, tint);
    }
}

fn decode(context: &Context, file: &[u8]) -> Result<TextureHandle, Message> {
    Ok(canvas::texture(context, &Bitmap::decode(file)?))
}
