//! The pages side by side. A click shows one at full width.

use std::sync::Arc;

use egui::{CursorIcon, Key, Role, Sense, Ui, vec2};

use crate::base::language::message;
use crate::render::print::Printout;
use crate::render::scene::{Frame, Millimetres, Placement, Spot};
use crate::ui::canvas::{self, CachedScene, SameArc};
use crate::ui::command::Outbox;
use crate::ui::{keys, theme, widgets};

const GAP: f32 = 18.0;
/// With more pages than fit at this width, the preview scrolls.
const NARROWEST_PAGE: f32 = 210.0;

#[derive(Default)]
pub struct Preview {
    pictures: Vec<CachedScene<SameArc<Printout>, Millimetres>>,
    enlarged: Option<usize>,
}

impl Preview {
    pub fn show(&mut self, ui: &mut Ui, printout: &Arc<Printout>, outbox: &mut Outbox) {
        self.enlarged.take_if(|_| keys::pressed(ui, keys::plain(Key::Escape)));
        if self.enlarged.is_some() {
            outbox.hint = Some(message!("hint-print-enlarged"));
        }
        self.pictures.resize_with(printout.pages.len(), CachedScene::default);
        self.enlarged.take_if(|page| *page >= printout.pages.len());
        let shown: Vec<usize> =
            self.enlarged.map_or((0..printout.pages.len()).collect(), |page| vec![page]);
        let sizes = shown.iter().map(|&page| printout.pages[page].size);
        let cell = sizes.fold(vec2(1.0, 1.0), |cell, size| cell.max(vec2(size.x, size.y)));
        let room = ui.available_size() - vec2(GAP + 12.0, GAP + 1.0);
        let widest = |columns: usize| (room.x / columns as f32 - GAP) / cell.x;
        let fitting = |columns: usize| {
            widest(columns).min((room.y / shown.len().div_ceil(columns) as f32 - GAP) / cell.y)
        };
        let most = ((room.x / (NARROWEST_PAGE + GAP)) as usize).clamp(1, shown.len().max(1));
        let best = (1..=most).max_by(|&a, &b| fitting(a).total_cmp(&fitting(b))).unwrap_or(1);
        let scrolls =
            self.enlarged.is_some() || (shown.len() > 1 && fitting(best) * cell.x < NARROWEST_PAGE);
        let (columns, scale) = if scrolls { (most, widest(most)) } else { (best, fitting(best)) };

        let pitch = cell * scale + vec2(GAP, GAP);
        let whole = pitch * vec2(columns as f32, shown.len().div_ceil(columns) as f32);
        egui::ScrollArea::vertical().id_salt(self.enlarged).auto_shrink(false).show(ui, |ui| {
            let (all, _) = ui.allocate_exact_size(
                vec2(ui.available_width(), whole.y.max(room.y) + GAP),
                Sense::hover(),
            );
            for (index, &number) in shown.iter().enumerate() {
                let page = &printout.pages[number];
                let centre = all.center() - whole / 2.0
                    + pitch * vec2((index % columns) as f32 + 0.5, (index / columns) as f32 + 0.5);
                let place =
                    egui::Rect::from_center_size(centre, vec2(page.size.x, page.size.y) * scale);
                let response = ui.interact(place, ui.scope_id().with(number), Sense::click());
                widgets::describe(
                    &response,
                    Role::Button,
                    &message!("print-page", number = number + 1),
                    None,
                );
                if response
                    .on_hover_cursor(if self.enlarged.is_some() {
                        CursorIcon::ZoomOut
                    } else {
                        CursorIcon::ZoomIn
                    })
                    .clicked()
                {
                    self.enlarged = self.enlarged.xor(Some(number));
                }
                if ui.is_rect_visible(place) {
                    ui.painter().add(theme::SHADOW.as_shape(place, 0.0));
                    ui.painter().rect_filled(place, 0.0, egui::Color32::WHITE);
                    let placement = Placement::fitting(
                        Frame::new(Spot::default(), page.size),
                        canvas::frame(place),
                    );
                    self.pictures[number].paint(
                        ui.painter(),
                        placement,
                        SameArc::of(printout),
                        || page.scene.clone(),
                    );
                }
            }
        });
    }
}
