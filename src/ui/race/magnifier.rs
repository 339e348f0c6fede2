//! A close view of the targets, in a corner of the sheet.
//!
//! Targets lie one square apart, so on a sheet that is shown small they cannot be drawn any larger.
//! The magnifier shows them again at a size that is easy to hit, and the whole track stays in view.

use egui::{Align2, LayerId, Order, Sense, Stroke, StrokeKind, Ui, Vec2};

use crate::render::scene::{Frame, Placement};
use crate::ui::canvas::{self, SheetView};
use crate::ui::{preferences, theme, touch};

/// With fewer points of the screen than this to a square, targets are hard to hit.
const MIN_SCALE_FOR_MOUSE: f32 = 20.0;
const MIN_SCALE_FOR_FINGER: f32 = 30.0;
/// How many points it gives to a square, as far as its size allows.
const SCALE: f32 = 34.0;
const MAX_SHARE_OF_ROOM: f32 = 0.42;
/// The squares that show around the targets.
const SURROUNDINGS: f32 = 0.5;
const MARGIN: f32 = 10.0;

/// The views that targets are shown and picked in.
#[derive(Clone, Copy)]
pub struct Views<'a> {
    pub sheet: &'a SheetView,
    pub magnifier: Option<&'a SheetView>,
}

impl<'a> Views<'a> {
    pub fn all(self) -> impl Iterator<Item = &'a SheetView> {
        [self.sheet].into_iter().chain(self.magnifier)
    }
}

/// An empty view of the `targets`, if they are too small on the `sheet`. It lies above the sheet,
/// whichever is painted first.
pub fn open(ui: &Ui, sheet: &SheetView, targets: Frame) -> Option<SheetView> {
    let is_touched = touch::is_in_use(ui.ctx());
    let min_scale = if is_touched { MIN_SCALE_FOR_FINGER } else { MIN_SCALE_FOR_MOUSE };
    if sheet.placement.scale >= min_scale {
        return None;
    }
    let shown = targets.grown(SURROUNDINGS);
    let room = sheet.response.rect.shrink(MARGIN);
    let squares = shown.size().x.max(shown.size().y);
    let side = (squares * SCALE).min(room.size().min_elem() * MAX_SHARE_OF_ROOM);

    // The corner at the bottom right has the zoom buttons.
    let on_sheet = canvas::rect(sheet.placement.frame(targets)).expand(4.0 * MARGIN);
    let mut corners = [Align2::LEFT_BOTTOM, Align2::RIGHT_TOP, Align2::LEFT_TOP];
    if preferences::current(ui.ctx()).vectors.is_on {
        // The axes meet in the first.
        corners.rotate_left(1);
    }
    let places = corners.map(|corner| corner.align_size_within_rect(Vec2::splat(side), room));
    let place = places.into_iter().find(|place| !place.intersects(on_sheet))?;

    let id = sheet.response.id.with("magnifier");
    let painter = sheet.painter.clone().with_layer_id(LayerId::new(Order::Middle, id));
    painter.add(theme::SHADOW.as_shape(place, 0.0));
    let edge = Stroke::new(2.0, theme::INK.of(ui));
    painter.rect(place, 0.0, theme::DESK.of(ui), edge, StrokeKind::Outside);
    Some(SheetView {
        response: ui.interact(place, id, Sense::CLICK | Sense::DRAG),
        painter: painter.with_clip_rect(place),
        placement: Placement::fitting(shown, canvas::frame(place)),
    })
}
