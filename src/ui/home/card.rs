//! One track on the first screen: its picture, its name, and buttons for the three views.

use std::sync::Arc;

use egui::{CursorIcon, Sense, Ui, vec2};

use crate::base::language::{Language, Message, message};
use crate::engine::track::Course;
use crate::render::draw::{self, Icon};
use crate::render::scene::{Frame, Placement, Spot};
use crate::ui::canvas::{self, CachedScene};
use crate::ui::command::View;
use crate::ui::theme;
use crate::ui::widgets::{self, Button, Text};

const MARGIN: i8 = 8;
/// The picture's height, as a share of its width.
const ASPECT: f32 = 0.64;

pub struct Card {
    /// Without one, the card has an icon in place of its picture.
    course: Option<Arc<Course>>,
    picture: CachedScene<Language>,
}

pub struct CardText {
    pub name: Message,
    pub facts: Message,
    pub notes: Message,
}

impl Card {
    pub fn new(course: Option<Arc<Course>>) -> Self {
        Self { course, picture: CachedScene::default() }
    }

    /// Returns the view in which the track is to be opened.
    pub fn show(&mut self, ui: &mut Ui, width: f32, text: CardText) -> Option<View> {
        let CardText { name, facts, notes } = text;
        let width = width - 2.0 * f32::from(MARGIN);
        let mut view = None;
        let label = message!("home-race", track = name.clone());
        let card = widgets::tile(ui, &label, None, MARGIN, |ui| {
            widgets::column(ui, |ui| {
                ui.set_width(width);
                ui.spacing_mut().item_spacing = vec2(2.0, 0.0);
                self.picture(ui, width);
                ui.add_space(4.0);
                let title =
                    |ui: &mut Ui| Text::new(name.clone()).bold().size(16.0).lines(1).show(ui);
                view = widgets::labelled(ui, title, 58.0, |ui| buttons(ui, &name));
                Text::new(facts).size(theme::SMALL).colour(theme::ACCENT).lines(1).show(ui);
                widgets::column(ui, |ui| {
                    ui.set_min_height(37.0);
                    Text::new(notes).faint().lines(2).show(ui);
                });
            });
        });
        if card.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            view.get_or_insert(View::Race);
        }
        view
    }

    fn picture(&mut self, ui: &mut Ui, width: f32) {
        let size = vec2(width, (width * ASPECT).round());
        let (place, _) = ui.allocate_exact_size(size, Sense::hover());
        if !ui.is_rect_visible(place) {
            return;
        }
        let Some(course) = &self.course else {
            ui.painter().rect_filled(place, theme::ROUNDING, theme::DESK.of(ui));
            let middle = egui::Rect::from_center_size(place.center(), egui::Vec2::splat(48.0));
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

fn buttons(ui: &mut Ui, name: &Message) -> Option<View> {
    let mut pressed = None;
    for (icon, label, view) in [
        (Icon::Pencil, message!("home-design", track = name.clone()), View::Design),
        (Icon::Printer, message!("home-print", track = name.clone()), View::Print),
    ] {
        if Button::icon_only(icon, label).small().pressed(ui) {
            pressed = Some(view);
        }
    }
    pressed
}
