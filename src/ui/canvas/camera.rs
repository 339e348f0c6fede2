//! Which part of the sheet is in view: fitting, panning, zooming and following.
//!
//! At first the whole sheet fits the room, however that changes. Once the user or the game moves
//! the camera, it keeps a view of its own until Fit is pressed. Requests to move are noted when
//! they come and carried out in the next frame, when the size of the room is known.

use egui::{
    Align2, Event, Key, MouseWheelUnit, Painter, PointerButton, Rect, Response, Role, Sense, Ui,
    UiBuilder, Vec2, vec2,
};

use super::camera_view::CameraView;
use super::{ScreenPoints, rect, spot};
use crate::base::geometry::{GridPoint, Vector};
use crate::base::language::message;
use crate::render::draw::{AXES_ROOM, Icon, Style};
use crate::render::scene::{Frame, Placement, Scene, Spot, Squares};
use crate::ui::widgets::{self, Button};
use crate::ui::{keys, presenting, theme, touch};

// Scales are in points of the screen to a square.
const MAX_SCALE: f32 = 160.0;
const FOR_MOUSE: TargetScales = TargetScales { least: 13.0, comfortable: 22.0 };
const FOR_FINGER: TargetScales = TargetScales { least: 24.0, comfortable: 32.0 };
const FOR_PROJECTOR: TargetScales = TargetScales { least: 24.0, comfortable: 40.0 };

const PAN_STEP: f32 = 60.0;
const ZOOM_STEP: f32 = 1.25;
/// The share of the remaining way that a glide covers, for each second of a frame.
const GLIDE_RATE: f32 = 12.0;

/// Below the least scale, targets are too small to pick, and the camera moves in.
struct TargetScales {
    least: f32,
    comfortable: f32,
}

#[derive(Default)]
pub struct Camera {
    /// There is none while the whole sheet is fitted to the room.
    view: Option<CameraView>,
    /// Where it is gliding to.
    goal: Option<CameraView>,
    /// What is to be brought into view in the next frame.
    wanted: Option<Frame>,
    /// How far the sheet is to slide in the next frame.
    shift: Option<Vec2>,
    /// Whether numbers run along the bottom of the room, which the buttons must not hide.
    pub has_axes: bool,
}

/// Which drags move the sheet.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Panning {
    AnyDrag,
    /// The main button is the tool's, unless the space bar is held.
    BesideTool,
}

/// The sheet as it lies on the screen in this frame.
pub struct SheetView {
    pub response: Response,
    pub painter: Painter,
    pub placement: Placement<Squares, ScreenPoints>,
}

impl Camera {
    /// Glides to `frame`, unless it is in view already.
    pub fn bring_into_view(&mut self, frame: Frame) {
        self.wanted = Some(frame);
    }

    /// Looks one step further this way.
    pub fn pan(&mut self, way: Vector) {
        let step = PAN_STEP * vec2(way.x as f32, way.y as f32);
        self.shift = Some(self.shift.unwrap_or_default() - step);
    }

    /// Fills the rest of `ui` with the desk, and lets `content` draw and act on the sheet.
    pub fn show<R>(
        &mut self,
        ui: &mut Ui,
        sheet: Frame,
        panning: Panning,
        content: impl FnOnce(&mut Ui, &SheetView) -> R,
    ) -> R {
        let (room, response) =
            ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
        widgets::describe(&response, Role::Canvas, &message!("sheet"), None);
        let fitted = CameraView::fitting(sheet, room);
        if let Some(wanted) = self.wanted.take() {
            let scales = if touch::is_in_use(ui.ctx()) { FOR_FINGER } else { FOR_MOUSE };
            let scales = if presenting::hides_panels(ui.ctx()) { FOR_PROJECTOR } else { scales };
            self.aim_at(wanted, &scales, fitted, sheet, room);
        }
        self.glide(ui, fitted);
        if touch::is_interrupted(ui.ctx()) {
            self.obey_pinch(ui, &response, fitted);
        } else {
            self.obey_pointer(ui, &response, panning, fitted);
        }
        if let Some(shift) = self.shift.take() {
            self.zoom_and_shift(fitted, 1.0, Vec2::ZERO, shift);
        }
        // The sheet can never be pushed out of sight.
        if let Some(view) = &mut self.view {
            view.centre = sheet.nearest_to(view.centre);
        }

        let placement = self.view.unwrap_or(fitted).placement(room);
        let painter = ui.painter_at(room);
        painter.rect_filled(room, 0.0, theme::DESK.of(ui));
        painter.add(theme::SHADOW.as_shape(rect(placement.frame(sheet)), 0.0));
        let result = content(ui, &SheetView { response, painter, placement });
        self.zoom_buttons(ui, room, fitted);
        result
    }

    /// Sets a goal that shows `wanted`, unless it is shown well enough already.
    fn aim_at(
        &mut self,
        wanted: Frame,
        scales: &TargetScales,
        fitted: CameraView,
        sheet: Frame,
        room: Rect,
    ) {
        let view = self.view.unwrap_or(fitted);
        if self.view.is_none() && fitted.scale < scales.least {
            self.goal = Some(CameraView::showing(wanted, sheet, room, scales.comfortable));
        } else if !self.goal.unwrap_or(view).shows(wanted, sheet, room) {
            self.goal = Some(CameraView::showing(wanted, sheet, room, view.scale));
        }
    }

    fn glide(&mut self, ui: &Ui, fitted: CameraView) {
        let Some(goal) = self.goal else { return };
        let seconds = ui.input(|input| input.stable_dt);
        let share = if theme::is_still(ui) { 1.0 } else { (seconds * GLIDE_RATE).clamp(0.1, 1.0) };
        let view = self.view.unwrap_or(fitted);
        let next = view.towards(goal, share);
        if view.looks_like(next) {
            self.goal = None;
        }
        self.view = Some(next);
        ui.ctx().request_repaint();
    }

    fn obey_pointer(&mut self, ui: &Ui, response: &Response, panning: Panning, fitted: CameraView) {
        let mut shift = Vec2::ZERO;
        let drag_is_for_tool = panning == Panning::BesideTool
            && response.dragged_by(PointerButton::Primary)
            && !ui.input(|input| input.key_down(Key::Space));
        if response.dragged() && !drag_is_for_tool {
            shift = response.drag_delta();
        }

        let mut zoom = 1.0;
        let mut pivot = Vec2::ZERO;
        if let Some(pointer) = ui.input(|input| input.pointer.hover_pos())
            && ui.rect_contains_pointer(response.rect)
        {
            pivot = pointer - response.rect.center();
            for event in ui.input(|input| input.events.clone()) {
                match event {
                    Event::Zoom(factor) => zoom *= factor,
                    // A touchpad scrolls by points, and a wheel by lines.
                    Event::MouseWheel { unit: MouseWheelUnit::Point, delta, modifiers, .. } => {
                        if modifiers.command {
                            zoom *= (delta.y / 200.0).exp();
                        } else {
                            shift += delta;
                        }
                    }
                    Event::MouseWheel { delta, .. } => zoom *= ZOOM_STEP.powf(0.6 * delta.y),
                    _ => {}
                }
            }
        }
        if shift != Vec2::ZERO || (zoom - 1.0).abs() > f32::EPSILON {
            self.zoom_and_shift(fitted, zoom, pivot, shift);
        }
    }

    /// What lies between the fingers stays between them.
    fn obey_pinch(&mut self, ui: &Ui, response: &Response, fitted: CameraView) {
        let is_on_sheet = response.dragged() || ui.rect_contains_pointer(response.rect);
        if is_on_sheet && let Some(pinch) = ui.input(egui::InputState::multi_touch) {
            let before = pinch.center_pos - pinch.translation_delta;
            let pivot = before - response.rect.center();
            self.zoom_and_shift(fitted, pinch.zoom_delta, pivot, Vec2::ZERO);
            self.zoom_and_shift(fitted, 1.0, Vec2::ZERO, pinch.translation_delta);
        }
    }

    /// `pivot` is the point that zooming leaves in place, measured from the middle of the room.
    fn zoom_and_shift(&mut self, fitted: CameraView, zoom: f32, pivot: Vec2, shift: Vec2) {
        let view = self.view.unwrap_or(fitted);
        let scale = (view.scale * zoom).min(MAX_SCALE.max(fitted.scale)).max(fitted.scale / 2.0);
        let offset = pivot / view.scale - (pivot + shift) / scale;
        self.view = Some(CameraView { centre: view.centre + Spot::new(offset.x, offset.y), scale });
        self.goal = None;
    }

    fn zoom_buttons(&mut self, ui: &mut Ui, room: Rect, fitted: CameraView) {
        let numbers = if self.has_axes { AXES_ROOM.y * note_size(ui.ctx()) } else { 0.0 };
        let room = room.with_max_y(room.bottom() - numbers);
        let place = Align2::RIGHT_BOTTOM.align_size_within_rect(vec2(90.0, 34.0), room.shrink(8.0));
        // A button takes only clicks, and would leave the press to the tool beneath it.
        let mut ui = ui.new_child(
            UiBuilder::new()
                .sense(Sense::CLICK | Sense::DRAG)
                .max_rect(place)
                .layout(egui::Layout::left_to_right(egui::Align::Center)),
        );
        ui.spacing_mut().item_spacing.x = 0.0;
        theme::card(&ui).inner_margin(2).show(&mut ui, |ui| {
            let mut button = |icon, label, key| {
                Button::icon_only(icon, label).small().shortcut(keys::plain(key)).pressed(ui)
            };
            if button(Icon::ZoomOut, message!("zoom-out"), Key::Minus) {
                self.zoom_and_shift(fitted, 1.0 / ZOOM_STEP, Vec2::ZERO, Vec2::ZERO);
            }
            if button(Icon::Fit, message!("zoom-fit"), Key::Num0) {
                *self = Self::default();
            }
            let zooms_in = button(Icon::ZoomIn, message!("zoom-in"), Key::Plus);
            // On many keyboards, the plus without Shift is an equals sign.
            let equals_pressed = keys::pressed(ui, keys::plain(Key::Equals));
            if zooms_in || equals_pressed {
                self.zoom_and_shift(fitted, ZOOM_STEP, Vec2::ZERO, Vec2::ZERO);
            }
        });
    }
}

/// In points of the screen.
fn note_size(context: &egui::Context) -> f32 {
    theme::SMALL * presenting::enlargement(context)
}

impl SheetView {
    pub fn paint(&self, scene: &Scene) {
        super::paint(&self.painter, scene, self.placement);
    }

    /// The length of one point of the screen, in squares.
    pub fn hair(&self) -> f32 {
        1.0 / self.placement.scale
    }

    pub fn style(&self) -> Style {
        let context = self.painter.ctx();
        Style { note_size: note_size(context) * self.hair(), ..super::style(context) }
    }

    /// The grid point that has just been clicked or tapped, if one has.
    pub fn clicked_point(&self) -> Option<GridPoint> {
        let is_clicked = self.response.clicked() && !touch::is_interrupted(&self.response.ctx);
        Some(self.point_at(self.response.interact_pointer_pos().filter(|_| is_clicked)?))
    }

    pub fn hovered_point(&self) -> Option<GridPoint> {
        Some(self.point_at(self.response.hover_pos()?))
    }

    fn point_at(&self, position: egui::Pos2) -> GridPoint {
        let spot = self.spot_at(position);
        GridPoint::new(spot.x.round() as i32, spot.y.round() as i32)
    }

    pub fn spot_at(&self, position: egui::Pos2) -> Spot {
        self.placement.inverse().spot(spot(position))
    }
}
