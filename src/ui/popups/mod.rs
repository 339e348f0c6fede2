//! What comes up in front of a screen, and holds it up until it is answered.

mod import;
mod rulebook;
mod shortcuts;
mod surprise;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Rect, Sense, Ui, Vec2};

pub use self::rulebook::Rulebook;

use self::import::Import;
use self::surprise::Surprise;
use super::canvas::{self, CachedScene, SameArc};
use super::command::{AppCommand, Departure, Destination, FilePurpose, Outbox, Work};
use super::widgets::{self, Answer};
use crate::base::language::message;
use crate::design::generator::TrackKind;
use crate::engine::track::Course;
use crate::files::import::ForeignFile;
use crate::files::storage::{Recovery, UnsavedWork};
use crate::render::draw;
use crate::render::scene::Placement;

const OPTIONS_WIDTH: f32 = 300.0;

pub enum Popup {
    Rules(Rulebook),
    Keys,
    Surprise(Box<Surprise>),
    Import(Box<Import>),
    /// A departure waits for the user to say what becomes of some work.
    Unsaved(Work, Departure),
    /// A save would replace what something else has written.
    Changed {
        work: Work,
        then: Option<Departure>,
        file: PathBuf,
    },
    Recovery(Recovery, Box<UnsavedWork>),
}

impl Popup {
    pub fn surprise(kind: Option<TrackKind>) -> Self {
        Self::Surprise(Box::new(Surprise::new(kind.unwrap_or(TrackKind::Circuit))))
    }

    pub fn import(source: ForeignFile) -> Self {
        Self::Import(Box::new(Import::new(source)))
    }

    /// An offer of work that a window has left behind in `folder`, if one has.
    pub fn recovery(folder: &Path) -> Option<Self> {
        Recovery::left_behind(folder)
            .map(|(recovery, unsaved)| Self::Recovery(recovery, Box::new(unsaved)))
    }

    /// Returns itself while it stays open.
    pub fn show(mut self, ui: &Ui, outbox: &mut Outbox) -> Option<Self> {
        let closes_unless = |stays: bool| (!stays).then_some(Answer::Cancel);
        let answer = match &mut self {
            Self::Rules(rulebook) => closes_unless(rulebook.show(ui)),
            Self::Keys => closes_unless(shortcuts::show(ui)),
            Self::Surprise(surprise) => closes_unless(surprise.show(ui, outbox)),
            Self::Import(import) => closes_unless(import.show(ui, outbox)),
            Self::Unsaved(work, _) => {
                let title = if *work == Work::Track {
                    message!("unsaved-track")
                } else {
                    message!("unsaved-race")
                };
                widgets::question(
                    ui,
                    title,
                    message!("unsaved-detail"),
                    message!("unsaved-save"),
                    Some(message!("unsaved-discard")),
                )
            }
            Self::Changed { file, .. } => {
                let detail = message!("changed-detail", file = file.as_path());
                widgets::question(
                    ui,
                    message!("changed-title"),
                    detail,
                    message!("changed-save-as"),
                    Some(message!("files-replace")),
                )
            }
            Self::Recovery(_, unsaved) => {
                let raced = unsaved.game.as_ref().map(|game| game.lineup().course().track());
                let detail =
                    message!("recovery-detail", track = unsaved.track.as_ref().or(raced)?.title());
                widgets::question(
                    ui,
                    message!("recovery-title"),
                    detail,
                    message!("recovery-yes"),
                    Some(message!("recovery-no")),
                )
            }
        };
        let Some(answer) = answer else { return Some(self) };
        ui.ctx().request_repaint();
        match (self, answer) {
            (Self::Unsaved(work, departure), Answer::Yes) => {
                outbox.post(AppCommand::Save { work, then: Some(departure) });
            }
            (Self::Unsaved(work, mut departure), Answer::No) => {
                departure.at_stake.retain(|&other| other != work);
                outbox.post(AppCommand::Depart(departure));
            }
            (Self::Changed { work, then, .. }, Answer::Yes) => {
                outbox.post(AppCommand::Choose(FilePurpose::Save { work, then }));
            }
            (Self::Changed { work, then, file }, Answer::No) => {
                outbox.post(AppCommand::Use(FilePurpose::Save { work, then }, file));
            }
            (Self::Recovery(recovery, unsaved), Answer::Yes) => {
                outbox.post(Destination::Recover(recovery, unsaved));
            }
            (Self::Recovery(recovery, _), Answer::No) => recovery.discard(),
            _ => {}
        }
        None
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        match self {
            Self::Surprise(surprise) => surprise.is_working(),
            Self::Import(import) => import.is_working(),
            _ => false,
        }
    }
}

/// The room for a popup with a preview and a column of options.
fn room(ui: &Ui) -> Vec2 {
    (ui.ctx().content_rect().size() - egui::vec2(90.0, 170.0)).min(egui::vec2(940.0, 620.0))
}

/// The whole sheet of a track that is on offer, once there is one. It leaves room for a column of options.
fn preview(
    ui: &mut Ui,
    course: Option<&Arc<Course>>,
    picture: &mut CachedScene<SameArc<Course>>,
) -> Rect {
    let (rect, _) =
        ui.allocate_exact_size(room(ui) - egui::vec2(OPTIONS_WIDTH + 16.0, 0.0), Sense::hover());
    ui.add_space(10.0);
    ui.painter().rect_filled(rect, 6.0, super::theme::DESK.of(ui));
    if let Some(course) = course {
        let sheet = course.track().size.bounds().into();
        let placement = Placement::fitting(sheet, canvas::frame(rect.shrink(8.0)));
        picture.paint(ui.painter(), placement, SameArc::of(course), || {
            draw::track(course, sheet, canvas::style(ui.ctx()))
        });
    }
    rect
}
