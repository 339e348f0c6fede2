//! A small picture of a track, for a card. It is drawn only once it has been scrolled into view.

use std::sync::Arc;

use egui::{Rect, Sense, Ui, vec2};

use super::canvas::{self, CachedScene};
use super::{theme, widgets};
use crate::base::language::Language;
use crate::engine::track::Course;
use crate::render::draw::{self, Icon};
use crate::render::scene::{Frame, Placement, Spot};

/// The picture's height, as a share of its width.
const ASPECT: f32 = 0.64;

pub struct Thumbnail {
    /// Without one, an icon takes the place of the picture.
    pub course: Option<Arc<Course>>,
    picture: CachedScene<Language>,
}

impl Thumbnail {
    pub fn new(course: Option<Arc<Course>>) -> Self {
        Self { course, picture: CachedScene::default() }
    }

    /// Returns where it is.
    pub fn show(&mut self, ui: &mut Ui, width: f32) -> Rect {
        let size = vec2(width, (width * ASPECT).round());
        let (place, _) = ui.allocate_exact_size(size, Sense::hover());
        if ui.is_rect_visible(place) {
            self.paint(ui, place);
        }
        place
    }

    fn paint(&mut self, ui: &mut Ui, place: Rect) {
        let Some(course) = &self.course else {
            ui.painter().rect_filled(place, theme::ROUNDING, theme::DESK.of(ui));
            let middle = Rect::from_center_size(place.center(), egui::Vec2::splat(48.0));
            let mut middle = ui.new_child(egui::UiBuilder::new().max_rect(middle));
            return widgets::icon(&mut middle, Icon::File, 48.0, theme::FAINT_INK);
        };
        // The verge reaches past the sheet, to fill the card.
        let sheet = Frame::from(course.track().size.bounds());
        let shown_width = sheet.size().x.max(sheet.size().y / ASPECT);
        let shown = Frame::centred(sheet.centre(), Spot::new(1.0, ASPECT) * shown_width);
        let placement = Placement::fitting(shown, canvas::frame(place));
        let style = canvas::style(ui.ctx());
        let draw = || draw::track(course, shown.grown(1.0), style);
        self.picture.paint(&ui.painter_at(place), placement, style.language, draw);
    }
}
