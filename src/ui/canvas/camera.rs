//! Which part of the sheet is in view: fitting, panning, zooming and following.

use egui::{
    Align2, Event, Key, MouseWheelUnit, Painter, PointerButton, Rect, Response, Role, Sense, Ui,
    UiBuilder, Vec2, vec2,
};

use super::{ScreenPoints, frame, rect, spot};
use crate::base::geometry::Vector;
use crate::base::language::message;
use crate::render::draw::{Icon, Style};
use crate::render::scene::{Frame, Placement, Scene, Spot, Squares};
use crate::ui::widgets::{self, Button};
use crate::ui::{keys, theme};

/// Points of the screen to a square.
const CLOSEST: f32 = 160.0;
/// Below this, targets are too small to pick, and the camera moves in to [`COMFORTABLE`].
const PLAYABLE: f32 = 13.0;
const COMFORTABLE: f32 = 22.0;
const BORDER: f32 = 14.0;
const PAN_STEP: f32 = 60.0;
const ZOOM_STEP: f32 = 1.25;

#[derive(Default)]
pub struct Camera {
    /// Until someone moves it, the whole sheet fits the room, however that changes.
    view: Option<View>,
    /// Where it is gliding to.
    goal: Option<View>,
    /// What is to be brought into view in the next frame.
    wanted: Option<Frame>,
    /// How far the sheet is to slide in the next frame.
    shift: Option<Vec2>,
}

#[derive(Clone, Copy, PartialEq)]
struct View {
    centre: Spot,
    scale: f32,
}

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
        self.shift =
            Some(self.shift.unwrap_or_default() - PAN_STEP * vec2(way.x as f32, way.y as f32));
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
        let fitted = View::fitting(sheet, room);
        self.follow(ui, fitted, sheet, room);
        self.obey_pointer(ui, &response, panning, fitted);
        if let Some(shift) = self.shift.take() {
            self.adjust(fitted, 1.0, Vec2::ZERO, shift);
        }
        if let Some(view) = &mut self.view {
            view.centre = Spot::new(
                view.centre.x.clamp(sheet.min.x, sheet.max.x),
                view.centre.y.clamp(sheet.min.y, sheet.max.y),
            );
        }

        let placement = self.view.unwrap_or(fitted).placement(room);
        let painter = ui.painter_at(room);
        painter.rect_filled(room, 0.0, theme::DESK.of(ui));
        painter.add(theme::SHADOW.as_shape(rect(placement.frame(sheet)), 0.0));
        let result = content(ui, &SheetView { response, painter, placement });
        self.zoom_buttons(ui, room, fitted);
        result
    }

    fn follow(&mut self, ui: &Ui, fitted: View, sheet: Frame, room: Rect) {
        let view = self.view.unwrap_or(fitted);
        if let Some(wanted) = self.wanted.take() {
            let too_small = self.view.is_none() && view.scale < PLAYABLE;
            let seen = self.goal.unwrap_or(view).placement(room).inverse().frame(frame(room));
            let on_sheet = |spot: Spot| {
                Spot::new(
                    spot.x.clamp(sheet.min.x, sheet.max.x),
                    spot.y.clamp(sheet.min.y, sheet.max.y),
                )
            };
            let is_seen = |corner: Spot| seen.overlaps(Frame::new(corner, Spot::default()));
            let surroundings = wanted.grown(2.0).corners().into_iter().map(on_sheet);
            if too_small || !surroundings.chain(wanted.corners()).all(is_seen) {
                let scale = if too_small { COMFORTABLE } else { view.scale };
                self.goal = Some(View::showing(wanted, sheet, room, scale));
            }
        }
        if let Some(goal) = self.goal {
            let share = if theme::is_still(ui) {
                1.0
            } else {
                (ui.input(|input| input.stable_dt) * 12.0).clamp(0.1, 1.0)
            };
            let next = View {
                centre: view.centre.towards(goal.centre, share),
                scale: egui::lerp(view.scale..=goal.scale, share),
            };
            let is_still = (next.centre - view.centre).length() * view.scale < 0.1
                && (next.scale - view.scale).abs() < 0.01;
            self.view = Some(next);
            self.goal.take_if(|_| is_still);
            ui.ctx().request_repaint();
        }
    }

    fn obey_pointer(&mut self, ui: &Ui, response: &Response, panning: Panning, fitted: View) {
        let is_tool =
            panning == Panning::BesideTool && !ui.input(|input| input.key_down(Key::Space));
        let pans = response.dragged() && !(is_tool && response.dragged_by(PointerButton::Primary));
        let mut shift = if pans { response.drag_delta() } else { Vec2::ZERO };
        let mut zoom = 1.0;
        let pointer = ui
            .input(|input| input.pointer.hover_pos())
            .filter(|_| ui.rect_contains_pointer(response.rect));
        for event in
            ui.input(|input| input.events.clone()).into_iter().filter(|_| pointer.is_some())
        {
            match event {
                Event::Zoom(factor) => zoom *= factor,
                // A touchpad scrolls by points, and a wheel by lines.
                Event::MouseWheel { unit: MouseWheelUnit::Point, delta, modifiers, .. }
                    if !modifiers.command =>
                {
                    shift += delta;
                }
                Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } => {
                    zoom *= (delta.y / 200.0).exp();
                }
                Event::MouseWheel { delta, .. } => zoom *= ZOOM_STEP.powf(0.6 * delta.y),
                _ => {}
            }
        }
        if shift != Vec2::ZERO || (zoom - 1.0).abs() > f32::EPSILON {
            let held = pointer.map_or(Vec2::ZERO, |pointer| pointer - response.rect.center());
            self.adjust(fitted, zoom, held, shift);
        }
    }

    /// Zooms about the point `held` from the middle of the room, and then shifts.
    fn adjust(&mut self, fitted: View, zoom: f32, held: Vec2, shift: Vec2) {
        let view = self.view.unwrap_or(fitted);
        let scale = (view.scale * zoom).min(CLOSEST.max(fitted.scale)).max(fitted.scale / 2.0);
        let offset = held / view.scale - (held + shift) / scale;
        self.view = Some(View { centre: view.centre + Spot::new(offset.x, offset.y), scale });
        self.goal = None;
    }

    fn zoom_buttons(&mut self, ui: &mut Ui, room: Rect, fitted: View) {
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
                self.adjust(fitted, 1.0 / ZOOM_STEP, Vec2::ZERO, Vec2::ZERO);
            }
            if button(Icon::Fit, message!("zoom-fit"), Key::Num0) {
                *self = Self::default();
            }
            if button(Icon::ZoomIn, message!("zoom-in"), Key::Plus)
                | keys::pressed(ui, keys::plain(Key::Equals))
            {
                self.adjust(fitted, ZOOM_STEP, Vec2::ZERO, Vec2::ZERO);
            }
        });
    }
}

impl View {
    fn fitting(part: Frame, room: Rect) -> Self {
        Self {
            centre: part.centre(),
            scale: Placement::fitting(part, frame(room.shrink(BORDER))).scale.max(0.05),
        }
    }

    /// With `wanted` as near to the middle as it can be without showing the desk for nothing.
    fn showing(wanted: Frame, sheet: Frame, room: Rect, scale: f32) -> Self {
        let scale = scale.min(Self::fitting(wanted.grown(2.0), room).scale);
        let extent = Frame::around(&[sheet.corners(), wanted.grown(1.0).corners()].concat())
            .unwrap_or(sheet);
        let along = |centre: f32, min: f32, max: f32, side: f32| {
            let half = side / scale / 2.0;
            if max - min < 2.0 * half {
                min.midpoint(max)
            } else {
                centre.max(min + half).min(max - half)
            }
        };
        let x = along(wanted.centre().x, extent.min.x, extent.max.x, room.width());
        let y = along(wanted.centre().y, extent.min.y, extent.max.y, room.height());
        Self { centre: Spot::new(x, y), scale }
    }

    fn placement(self, room: Rect) -> Placement<Squares, ScreenPoints> {
        Placement::pinning(self.centre, spot(room.center()), self.scale)
    }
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
        Style { note_size: theme::SMALL * self.hair(), ..super::style(self.painter.ctx()) }
    }

    pub fn spot_at(&self, position: egui::Pos2) -> Spot {
        self.placement.inverse().spot(spot(position))
    }
}
