//! The buttons that scatter tokens, and the job that does it.
//!
//! One scatter runs at a time, and pressing a button again starts over. Its tokens go into the
//! track when they come. An edit in the meantime cancels it.

use std::sync::Arc;

use egui::Ui;

use crate::base::language::{Message, message};
use crate::design::editor::{Editor, ScatteredTokens};
use crate::engine::track::{Course, TokenKind};
use crate::render::draw::Icon;
use crate::ui::canvas::SameArc;
use crate::ui::job::OnceJob;
use crate::ui::widgets::{self, Button};
use crate::ui::{race, theme};

/// The tokens that are of use in a race without weapons.
const MIX: [TokenKind; 4] =
    [TokenKind::ALL[0], TokenKind::ALL[1], TokenKind::ALL[2], TokenKind::ALL[3]];

#[derive(Default)]
pub struct Scattering {
    /// While the job runs, the course that it works on.
    course: Option<SameArc<Course>>,
    job: OnceJob<Result<ScatteredTokens, Message>>,
}

impl Scattering {
    pub fn buttons(&mut self, ui: &mut Ui, editor: &Editor) {
        for (label, kinds) in [
            (message!("design-scatter-mix"), MIX.to_vec()),
            (message!("design-scatter-kind"), vec![editor.pen.token]),
        ] {
            if Button::new(label).icon(Icon::Dice).wide(ui.available_width()).pressed(ui) {
                let course = Arc::clone(editor.document().course());
                let seed = race::fresh_seed();
                *self = Self { course: Some(SameArc::of(&course)), job: OnceJob::default() };
                self.job.start(ui.ctx(), move |keep_going| {
                    ScatteredTokens::find(&course, &kinds, seed, keep_going)
                });
            }
        }
        if self.is_working() {
            widgets::note(ui, Icon::Dice, theme::FAINT_INK, message!("design-scattering"));
        }
    }

    /// Call it in each frame. It puts the tokens in once they have come.
    pub fn follow(&mut self, editor: &mut Editor) -> Result<(), Message> {
        if self.course != Some(SameArc::of(editor.document().course())) {
            *self = Self::default();
        }
        self.job.collect();
        if matches!(self.job, OnceJob::Pending(_)) {
            return Ok(());
        }
        match std::mem::take(self).job {
            OnceJob::Done(scattered) => editor.place_tokens(scattered?),
            _ => Ok(()),
        }
    }

    pub fn is_working(&self) -> bool {
        self.course.is_some()
    }
}
