//! The first screen: the tracks as pictures.

use egui::{Key, Sense, Ui, vec2};

use super::canvas::{self, Picture};
use super::command::{Command, Destination, Outbox, Purpose, View};
use super::widgets::{self, Button, Text};
use super::{keys, theme};
use crate::draw::{self, Icon};

use crate::language::{Message, message};
use crate::scene::{Frame, Placement};
use crate::sources::Builtin;

use crate::track::{Course, Track};

const WIDEST: f32 = 1380.0;
const GAP: f32 = 16.0;
const CARD_MARGIN: i8 = 10;
/// What a card needs besides its picture.
const CAPTION_HEIGHT: f32 = 84.0;

pub struct Home {
    cards: Vec<Card>,
}

struct Card {
    course: Course,
    picture: Picture<()>,
}

impl Home {
    pub fn new() -> Self {
        let card = |builtin: &Builtin| Card {
            course: Course::new(builtin.track()),
            picture: Picture::default(),
        };
        Self { cards: Builtin::ALL.iter().map(card).collect() }
    }

    /// `open` is the title and the view of the track that is open, if one is.
    pub fn show(&mut self, ui: &mut Ui, open: Option<(Message, View)>, outbox: &mut Outbox) {
        outbox.hint = Some(message!("hint-home"));
        egui::CentralPanel::no_frame().frame(theme::panel(0, 0)).show(ui, |ui| {
            let room = ui.available_size();
            let width = (room.x - 56.0).min(WIDEST);
            egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                ui.horizontal(|ui| {
                    ui.add_space((room.x - width) / 2.0);
                    ui.vertical(|ui| {
                        ui.set_width(width);
                        ui.add_space(14.0);
                        heading(ui, open, outbox);
                        ui.add_space(10.0);
                        self.gallery(ui, room.y - 124.0, outbox);
                    });
                });
            });
        });
    }

    fn gallery(&mut self, ui: &mut Ui, height: f32, outbox: &mut Outbox) {
        let columns = 3;
        let width = ((ui.available_width() - GAP * (columns - 1) as f32) / columns as f32).floor()
            - 2.0 * f32::from(CARD_MARGIN);
        // Two rows in view, where the window allows.
        let picture = vec2(width, (height / 2.0 - CAPTION_HEIGHT - GAP).clamp(130.0, width * 0.64));
        for row in self.cards.chunks_mut(columns) {
            ui.horizontal_top(|ui| {
                ui.spacing_mut().item_spacing.x = GAP;
                for card in row {
                    if let Some(view) = card.show(ui, picture) {
                        outbox.post(Destination::track(card.course.track().clone(), view));
                    }
                }
            });
            ui.add_space(GAP - 6.0);
        }
    }
}

fn heading(ui: &mut Ui, open: Option<(Message, View)>, outbox: &mut Outbox) {
    ui.horizontal(|ui| {
        widgets::icon(ui, Icon::ChequeredFlag, 38.0, theme::INK);
        Text::new(message!("app-name")).bold().size(32.0).lines(1).show(ui);
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            if Button::new(message!("rules"))
                .icon(Icon::Book)
                .shortcut(keys::plain(Key::F1))
                .pressed(ui)
            {
                outbox.post(Command::ShowRules);
            }
            if Button::new(message!("open"))
                .icon(Icon::OpenFolder)
                .shortcut(keys::command(Key::O))
                .pressed(ui)
            {
                outbox.post(Command::Choose(Purpose::Open));
            }
            let new = Button::new(message!("home-new"))
                .icon(Icon::NewFile)
                .shortcut(keys::command(Key::N));
            if if open.is_some() { new } else { new.primary() }.pressed(ui) {
                outbox.post(Destination::track(Track::default(), View::Design));
            }
            if let Some((title, view)) = open {
                let short: String = widgets::say(ui.ctx(), &title).chars().take(20).collect();
                if Button::new(message!("home-continue", track = short))
                    .icon(Icon::Play)
                    .primary()
                    .pressed(ui)
                {
                    outbox.post(Command::Show(view));
                }
            }
        });
    });
    Text::new(message!("home-tagline")).colour(theme::FAINT_INK).show(ui);
}

impl Card {
    /// Returns the view in which the track is to be opened.
    fn show(&mut self, ui: &mut Ui, picture: egui::Vec2) -> Option<View> {
        let track = self.course.track();
        let mut view = None;
        let card = widgets::tile(
            ui,
            &message!("home-race", track = track.title()),
            None,
            CARD_MARGIN,
            |ui| {
                ui.vertical(|ui| {
                    ui.set_width(picture.x);
                    ui.spacing_mut().item_spacing = vec2(2.0, 0.0);
                    let (rect, _) = ui.allocate_exact_size(picture, Sense::hover());
                    let placement =
                        Placement::fitting(Frame::from(track.size.bounds()), canvas::frame(rect));
                    // The verge reaches well past the sheet, to fill a card of any shape.
                    let draw = || {
                        draw::track(
                            &self.course,
                            Frame::from(track.size.bounds()).grown(60.0),
                            canvas::style(ui.ctx()),
                        )
                    };
                    self.picture.paint(&ui.painter_at(rect), placement, (), draw);
                    ui.add_space(8.0);
                    let name =
                        |ui: &mut Ui| Text::new(track.title()).bold().size(17.0).lines(1).show(ui);
                    widgets::labelled(ui, name, 68.0, |ui| {
                        for (icon, label, wanted) in [
                            (
                                Icon::Pencil,
                                message!("home-design", track = track.title()),
                                View::Design,
                            ),
                            (
                                Icon::Printer,
                                message!("home-print", track = track.title()),
                                View::Print,
                            ),
                        ] {
                            if Button::icon_only(icon, label).pressed(ui) {
                                view = Some(wanted);
                            }
                        }
                    });
                    Text::new(track.notes.as_str()).faint().lines(1).show(ui);
                });
            },
        );
        view.or(card
            .on_hover_cursor(egui::CursorIcon::PointingHand)
            .clicked()
            .then_some(View::Race))
    }
}
