//! One track on the first screen.

use std::sync::Arc;

use egui::{Sense, Ui, vec2};

use crate::base::language::{Language, Message, message};
use crate::engine::track::Course;
use crate::render::draw::{self, Icon};
use crate::render::scene::{Frame, Placement, Spot};
use crate::ui::canvas::{self, CachedScene};
use crate::ui::command::View;
use crate::ui::theme;
use crate::ui::widgets::{self, Button, Text};

const MARGIN: i8 = 8;
const SHAPE: f32 = 0.64;

pub struct Card {
    pub course: Arc<Course>,
    picture: CachedScene<Language>,
}

impl Card {
    pub fn new(course: Arc<Course>) -> Self {
        Self { course, picture: CachedScene::default() }
    }

    /// Returns the view in which the track is to be opened.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        width: f32,
        name: &Message,
        facts: Message,
        notes: Message,
    ) -> Option<View> {
        let (mut view, width) = (None, width - 2.0 * f32::from(MARGIN));
        let card =
            widgets::tile(ui, &message!("home-race", track = name.clone()), None, MARGIN, |ui| {
                widgets::column(ui, |ui| {
                    ui.set_width(width);
                    ui.spacing_mut().item_spacing = vec2(2.0, 0.0);
                    self.picture(ui, width);
                    ui.add_space(4.0);
                    widgets::labelled(
                        ui,
                        |ui| Text::new(name.clone()).bold().size(16.0).lines(1).show(ui),
                        58.0,
                        |ui| {
                            for (icon, label, wanted) in [
                                (
                                    Icon::Pencil,
                                    message!("home-design", track = name.clone()),
                                    View::Design,
                                ),
                                (
                                    Icon::Printer,
                                    message!("home-print", track = name.clone()),
                                    View::Print,
                                ),
                            ] {
                                if Button::icon_only(icon, label).small().pressed(ui) {
                                    view = Some(wanted);
                                }
                            }
                        },
                    );
                    Text::new(facts).size(theme::SMALL).colour(theme::ACCENT).lines(1).show(ui);
                    widgets::column(ui, |ui| {
                        ui.set_min_height(37.0);
                        Text::new(notes).faint().lines(2).show(ui);
                    });
                });
            });
        view.or(card
            .on_hover_cursor(egui::CursorIcon::PointingHand)
            .clicked()
            .then_some(View::Race))
    }

    fn picture(&mut self, ui: &mut Ui, width: f32) {
        let (rect, _) =
            ui.allocate_exact_size(vec2(width, (width * SHAPE).round()), Sense::hover());
        // The verge reaches past the sheet, to fill the card.
        let sheet = Frame::from(self.course.track().size.bounds());
        let extent = Frame::centred(
            sheet.centre(),
            Spot::new(1.0, SHAPE) * sheet.size().x.max(sheet.size().y / SHAPE),
        );
        if ui.is_rect_visible(rect) {
            let style = canvas::style(ui.ctx());
            let draw = || draw::track(&self.course, extent.grown(1.0), style);
            self.picture.paint(
                &ui.painter_at(rect),
                Placement::fitting(extent, canvas::frame(rect)),
                style.language,
                draw,
            );
        }
    }
}
