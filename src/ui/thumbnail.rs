//! A small picture of a track, for a card. It is drawn only once it has been scrolled into view.
//!
//! A decorated track has tens of thousands of triangles, and a screen has a dozen cards. So a job
//! paints each into a texture, which costs nothing to scroll and little to keep.

use std::sync::Arc;

use egui::{Context, Rect, Sense, TextureHandle, Ui, vec2};

use super::canvas::{self, SameArc};
use super::job::LiveJob;
use super::{theme, widgets};
use crate::base::language::Language;
use crate::engine::track::Course;
use crate::files::builtin::Builtin;
use crate::render::draw::{self, Icon, Style};
use crate::render::scene::{Frame, Spot};

/// The picture's height, as a share of its width.
const ASPECT: f32 = 0.64;
/// A texture's width is a multiple of this, so that resizing the window seldom calls for another.
const PIXEL_STEP: u32 = 25;

pub struct Thumbnail {
    /// Without one, an icon takes the place of the picture.
    pub course: Option<Arc<Course>>,
    /// A built-in track, and the language that the signs of its `course` are in.
    built_in: Option<(Builtin, Option<Language>)>,
    picture: LiveJob<Picture, Option<TextureHandle>>,
}

/// All that a picture depends on.
#[derive(Clone, PartialEq)]
struct Picture {
    course: SameArc<Course>,
    style: Style,
    /// In pixels.
    width: u32,
}

impl Thumbnail {
    pub fn new(course: Option<Arc<Course>>) -> Self {
        Self { course, built_in: None, picture: LiveJob::default() }
    }

    /// It has its course once it has been seen.
    pub fn of_built_in(track: Builtin) -> Self {
        Self { built_in: Some((track, None)), ..Self::new(None) }
    }

    /// Returns where it is.
    pub fn show(&mut self, ui: &mut Ui, width: f32) -> Rect {
        let size = vec2(width, (width * ASPECT).round());
        let (place, _) = ui.allocate_exact_size(size, Sense::hover());
        if ui.is_rect_visible(place) {
            self.follow_language(widgets::language(ui.ctx()));
            self.paint(ui, place);
        }
        place
    }

    fn follow_language(&mut self, wanted: Language) {
        if let Some((track, language)) = &mut self.built_in
            && language.replace(wanted) != Some(wanted)
        {
            self.course = Some(Arc::new(Course::new(track.track_in(wanted))));
        }
    }

    fn paint(&mut self, ui: &mut Ui, place: Rect) {
        let Some(course) = &self.course else {
            ui.painter().rect_filled(place, theme::ROUNDING, theme::DESK.of(ui));
            let middle = Rect::from_center_size(place.center(), egui::Vec2::splat(48.0));
            let mut middle = ui.new_child(egui::UiBuilder::new().max_rect(middle));
            return widgets::icon(&mut middle, Icon::File, 48.0, theme::FAINT_INK);
        };
        let pixels = (place.width() * ui.pixels_per_point()) as u32;
        let width = pixels.next_multiple_of(PIXEL_STEP);
        let wanted = Picture { course: SameArc::of(course), style: canvas::style(ui.ctx()), width };
        let context = ui.ctx().clone();
        self.picture.ask(ui.ctx(), wanted, move |picture, _| picture.texture(&context));
        match self.picture.answer() {
            Some(Some(texture)) => canvas::paint_turned(ui.painter(), texture, place, 0.0, 1.0),
            _ => _ = ui.painter().rect_filled(place, 0.0, theme::DESK.of(ui)),
        }
    }
}

impl Picture {
    fn texture(&self, context: &Context) -> Option<TextureHandle> {
        let course = &self.course.0;
        // The verge reaches past the sheet, to fill the card.
        let sheet = Frame::from(course.track().size.bounds());
        let shown_width = sheet.size().x.max(sheet.size().y / ASPECT);
        let shown = Frame::centred(sheet.centre(), Spot::new(1.0, ASPECT) * shown_width);
        let scene = draw::track(course, shown.grown(1.0), self.style);
        canvas::scene_texture(context, &scene, shown, self.width as f32 / shown_width)
    }
}
