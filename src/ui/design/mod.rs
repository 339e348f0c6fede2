//! The Design view: the tools, the sheet, and a panel of properties and problems.

mod findings;
mod panel;
mod properties;

pub use findings::Findings;

use egui::{CursorIcon, Event, Key, PointerButton, Ui, vec2};

use super::canvas::{Camera, Panning, Picture, Same, SheetView};
use super::command::Outbox;
use super::widgets::Button;
use super::{keys, theme};
use crate::check::Severity;
use crate::draw::{self, Icon};
use crate::editor::{Editor, Input, Preview, Tool};
use crate::geometry::{Polygon, SQUARE};
use crate::track::Course;

/// How near the pointer must be to pick something, in points of the screen.
const REACH: f32 = 9.0;
/// More handles than this would hide the shape that they belong to.
const MOST_HANDLES: usize = 2000;

#[derive(Default)]
pub struct DesignView {
    camera: Camera,
    sheet: Picture<Same<Course>>,
    /// Whether the button that is down was pressed on the sheet.
    pressed: bool,
}

impl DesignView {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        editor: &mut Editor,
        findings: &Findings,
        outbox: &mut Outbox,
    ) {
        let tools =
            egui::Panel::left("tools").frame(theme::panel(6, 6)).exact_size(84.0).resizable(false);
        tools.show(ui, |ui| toolbox(ui, editor, outbox));
        theme::side_panel("design", 272.0).show(ui, |ui| panel::show(ui, editor, findings, outbox));
        for (key, input) in [(Key::Enter, Input::Confirm), (Key::Escape, Input::Cancel)] {
            if keys::pressed(ui, keys::plain(key)) {
                outbox.report(editor.handle(input));
                ui.ctx().request_repaint();
            }
        }

        let bounds = editor.track().size.bounds().into();
        egui::CentralPanel::no_frame().show(ui, |ui| {
            self.camera.show(ui, bounds, Panning::BesideTool, |ui, view| {
                editor.reach = f64::from(REACH * view.hair()) * f64::from(SQUARE);
                for input in pointer_inputs(ui, view, &mut self.pressed) {
                    outbox.report(editor.handle(input));
                }
                let course = editor.document().course();
                let draw =
                    || draw::track(course, course.track().size.bounds().into(), view.style());
                self.sheet.paint(&view.painter, view.placement, Same::of(course), draw);
                overlay(view, editor, findings);
                if view.response.hovered() && editor.tool() != Tool::Select {
                    ui.ctx().set_cursor_icon(CursorIcon::Crosshair);
                }
            });
        });
        outbox.hint = Some(editor.hint());
    }
}

fn toolbox(ui: &mut Ui, editor: &mut Editor, outbox: &mut Outbox) {
    ui.spacing_mut().item_spacing.y = 1.0;
    let height = (ui.available_height() / Tool::ALL.len() as f32 - 1.0).min(54.0);
    for tool in Tool::ALL {
        let (icon, key) = sign(tool);
        let button =
            Button::new(tool.name()).icon(icon).stacked(vec2(ui.available_width(), height));
        if button.chosen(tool == editor.tool()).shortcut(keys::plain(key)).pressed(ui) {
            outbox.report(editor.take_up(tool));
        }
    }
}

fn sign(tool: Tool) -> (Icon, Key) {
    match tool {
        Tool::Select => (Icon::Cursor, Key::V),
        Tool::Road => (Icon::Road, Key::R),
        Tool::Wall => (Icon::Wall, Key::W),
        Tool::Area => (Icon::Polygon, Key::A),
        Tool::Island => (Icon::Island, Key::I),
        Tool::Slick => (Icon::Snowflake, Key::L),
        Tool::Start => (Icon::Flag, Key::S),
        Tool::Finish => (Icon::ChequeredFlag, Key::F),
        Tool::Checkpoint => (Icon::Pin, Key::C),
        Tool::Token => (Icon::Coins, Key::T),
    }
}

/// Every event counts, not only the frame's last, so that a quick stroke keeps its shape.
fn pointer_inputs(ui: &Ui, view: &SheetView, pressed: &mut bool) -> Vec<Input> {
    let response = &view.response;
    let is_ours =
        response.hovered() || response.is_pointer_button_down_on() || response.drag_stopped();
    let (events, panning, down) = ui.input(|input| {
        (input.events.clone(), input.key_down(Key::Space), input.pointer.primary_down())
    });
    let mut inputs = Vec::new();
    for event in events {
        match event {
            Event::PointerMoved(at) if is_ours || *pressed => {
                inputs.push(Input::Move(view.spot_at(at).into()));
            }
            Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed: true,
                modifiers,
            } if is_ours && !panning && response.rect.contains(pos) => {
                *pressed = true;
                inputs.push(Input::Press { at: view.spot_at(pos).into(), adding: modifiers.shift });
            }
            Event::PointerButton { button: PointerButton::Primary, pressed: false, .. }
                if *pressed =>
            {
                *pressed = false;
                inputs.push(Input::Release);
            }
            _ => {}
        }
    }
    // The button went up while another view was shown.
    if !down && std::mem::take(pressed) {
        inputs.push(Input::Cancel);
    }
    if !is_ours && !*pressed {
        inputs.push(Input::Leave);
    }
    inputs
}

fn overlay(view: &SheetView, editor: &Editor, findings: &Findings) {
    let (track, hair) = (editor.track(), view.hair());
    view.paint(&match editor.preview() {
        Some(Preview::Shape(shape)) => draw::sketch(&shape, hair),
        Some(Preview::Start(start)) => draw::start(&start, editor.tool() != Tool::Checkpoint),
        Some(Preview::Token(token)) => draw::token_preview(token, hair),
        Some(Preview::Box(bounds)) => {
            draw::outline_of(&[Polygon::from(bounds).closed_line()], false, hair)
        }
        Some(Preview::Part(part)) => draw::outline_of(&part.lines(track), false, hair),
        None => crate::scene::Scene::default(),
    });
    if editor.tool() == Tool::Select {
        for part in editor.selection() {
            view.paint(&draw::outline_of(&part.lines(track), true, hair));
        }
        let handles = editor
            .selected()
            .map(|part| part.handles(track))
            .filter(|handles| handles.len() <= MOST_HANDLES);
        view.paint(&draw::handles(&handles.unwrap_or_default(), hair));
    }
    for problem in findings.problems().iter().filter(|_| !editor.is_busy()) {
        if let Some(at) = problem.at {
            view.paint(&draw::problem_marker(at, problem.severity == Severity::Error, hair));
        }
    }
}
