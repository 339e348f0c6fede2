//! The Design view: the tools, the sheet, and a panel of properties and problems.
//!
//! All editing is done by the [`Editor`], which has no window. This view turns the pointer and the
//! keys into its inputs, and paints what it answers. It keeps only the camera, what is folded open,
//! and the jobs that are too slow for a frame.

mod checks;
mod details;
mod input;
mod key_pointer;
mod overlay;
mod pointer;
mod properties;
mod scatter;
mod scenery;
mod test_drive;
mod tools;
mod tracing;

#[cfg(test)]
mod tests;

pub use checks::TrackChecks;
pub use input::{NEXT_POINT, NEXT_POINT_TOO};
pub use key_pointer::KEY_POINTER;
pub use properties::{CUT, JOIN};
pub use tools::sign as tool_sign;

use egui::{CursorIcon, Ui};

use self::details::Details;
use self::key_pointer::KeyPointer;
use self::pointer::Pointer;
use self::scatter::Scattering;
use self::scenery::SceneryView;
use self::test_drive::TestDrive;
use self::tracing::TracingView;
use super::canvas::{CachedScene, Camera, Panning, SameArc};
use super::command::{AppCommand, Outbox, View};
use super::theme;
use super::widgets::{self, Button};
use crate::base::language::{Language, message};
use crate::design::editor::{Editor, Tool};
use crate::engine::check;
use crate::engine::track::{Course, ShapeKind};
use crate::render::draw::{self, Icon};
use crate::render::print::{self, Paper};
use crate::render::scene::{Frame, Spot};

#[derive(Default)]
pub struct DesignView {
    camera: Camera,
    sheet: CachedScene<(SameArc<Course>, Paper, Language)>,
    pointer: Pointer,
    key_pointer: KeyPointer,
    pub details: Details,
    scattering: Scattering,
    scenery: SceneryView,
    tracing: TracingView,
    pub test_drive: Option<TestDrive>,
}

impl DesignView {
    /// Whether showing the view again will bring a change that the user is waiting for.
    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.scattering.is_working() || self.tracing.is_working()
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        editor: &mut Editor,
        checks: &TrackChecks,
        outbox: &mut Outbox,
    ) {
        self.tracing.follow(ui.ctx(), editor.track().tracing.as_ref());
        outbox.report(self.scattering.follow(editor));
        if let Some(drive) = &mut self.test_drive {
            if !drive.show(ui, outbox) {
                self.test_drive = None;
            }
            return;
        }
        let revision = editor.document().revision();
        widgets::tool_panel(ui, tools::WIDTH, |ui| self.toolbox(ui, editor, outbox));
        widgets::side_panel(ui, "design", 284.0, |ui| self.panel(ui, editor, checks, outbox));
        self.tracing.follow_keys(ui, editor, outbox);
        self.key_pointer.follow_keys(ui, editor, &mut self.camera, outbox);
        input::follow_keys(ui, editor, &mut self.camera, outbox);
        egui::CentralPanel::no_frame().show(ui, |ui| self.sheet(ui, editor, checks, outbox));
        self.test_drive =
            editor.take_test_drive().and_then(|from| TestDrive::new(editor.track(), from));
        // The panels were drawn before the edit.
        if editor.document().revision() != revision {
            ui.ctx().request_repaint();
        }
        outbox.hint =
            Some(self.tracing.hint().or(self.key_pointer.hint()).unwrap_or_else(|| editor.hint()));
    }

    /// No tool is in hand while the picture to trace is being moved, and picking one up ends that.
    fn toolbox(&mut self, ui: &mut Ui, editor: &mut Editor, outbox: &mut Outbox) {
        let in_hand = (!self.tracing.is_adjusting()).then(|| editor.tool());
        if let Some(tool) = tools::toolbox(ui, in_hand) {
            self.tracing.stop_adjusting();
            outbox.report(editor.choose_tool(tool));
        }
    }

    fn panel(
        &mut self,
        ui: &mut Ui,
        editor: &mut Editor,
        checks: &TrackChecks,
        outbox: &mut Outbox,
    ) {
        if editor.tool() == Tool::Scenery && !self.tracing.is_adjusting() {
            return self.scenery.panel(ui, editor, outbox);
        }
        widgets::foot(ui, "verdict", |ui| self.verdict(ui, editor, checks, outbox));
        widgets::scrolled(ui, |ui| {
            if self.tracing.is_adjusting() {
                return self.tracing.controls(ui, editor, outbox);
            }
            if editor.tool() != Tool::Select || editor.selection().is_empty() {
                tools::options(ui, editor);
            }
            if editor.tool() == Tool::Token {
                self.scattering.buttons(ui, editor);
            }
            if !editor.selection().is_empty() {
                outbox.report(properties::show(ui, editor));
            }
            ui.add_space(4.0);
            ui.separator();
            outbox.report(self.details.show(ui, editor));
            self.tracing.controls(ui, editor, outbox);
        });
    }

    fn sheet(
        &mut self,
        ui: &mut Ui,
        editor: &mut Editor,
        checks: &TrackChecks,
        outbox: &mut Outbox,
    ) {
        let bounds = editor.track().size.bounds().into();
        let paper = self.details.paper;
        self.camera.show(ui, bounds, Panning::BesideTool, |ui, view| {
            if !self.tracing.takes_pointer(ui, view, editor, outbox)
                && !self.key_pointer.takes_over(view, editor)
            {
                self.pointer.follow(ui, view, editor, outbox);
            }
            let course = editor.document().course();
            let key = (SameArc::of(course), paper, view.style().language);
            if let Some(sketch) = editor.document().sketched() {
                self.scenery.paint_backdrop(view, editor);
                view.paint(&draw::rough_track(sketch, view.style()));
            } else {
                self.sheet.paint(&view.painter, view.placement, key, || {
                    let mut scene = draw::track(course, bounds, view.style());
                    scene.append(
                        draw::page_borders(&print::page_borders(course, paper)).cropped(bounds),
                    );
                    scene
                });
            }
            self.tracing.paint(view, editor.track());
            if self.details.shows_par
                && let Some(line) = checks.par()
            {
                view.paint(&draw::ideal_line(line));
            }
            scenery::paint_overlay(view, editor);
            overlay::paint(view, editor, checks);
            self.key_pointer.paint(view);
            if view.response.hovered() && editor.tool() != Tool::Select {
                ui.ctx().set_cursor_icon(CursorIcon::Crosshair);
            }
        });
    }

    fn verdict(&mut self, ui: &mut Ui, editor: &Editor, checks: &TrackChecks, outbox: &mut Outbox) {
        let track = editor.track();
        if track.shapes.is_empty() && track.has_no_lines() {
            return widgets::note(ui, Icon::Pencil, theme::ACCENT, message!("design-begin"));
        }
        if matches!(&track.shapes[..], [only] if only.kind == ShapeKind::Wall && only.closed)
            && track.has_no_lines()
        {
            return widgets::note(ui, Icon::Pencil, theme::ACCENT, message!("design-second-loop"));
        }
        if track.runs_off_sheet() {
            widgets::note(ui, Icon::Scissors, theme::CAUTION, message!("design-cut-off"));
        }
        if let Some(at) = checks.list(ui) {
            self.camera.bring_into_view(Frame::new(at.into(), Spot::default()));
        }
        let playable = check::is_playable(checks.problems());
        if playable && !checks.is_overdue() {
            let kind = if track.is_circuit() {
                message!("design-ready-circuit")
            } else {
                message!("design-ready-sprint")
            };
            let verdict = match checks.par() {
                Some(line) => message!("design-par", ready = kind, moves = line.len() - 1),
                None => kind,
            };
            widgets::note(ui, Icon::Done, theme::SUCCESS, verdict);
        }
        let race = Button::new(message!("design-race"))
            .icon(Icon::ChequeredFlag)
            .primary()
            .wide(ui.available_width());
        if race.enabled(playable).pressed(ui) {
            outbox.post(AppCommand::Show(View::Race));
        }
    }
}
