//! The rules, to read at any time.

use egui::{Key, Sense, Ui, vec2};

use super::canvas;
use super::widgets::{self, Button, Text};
use super::{keys, theme};
use crate::draw::rulebook::{Entry, Topic};
use crate::draw::{self, Icon};
use crate::language::message;
use crate::scene::{Placement, Spot};

const CONTENTS_WIDTH: f32 = 210.0;

#[derive(Default)]
pub struct Rulebook {
    open: bool,
    page: usize,
}

impl Rulebook {
    pub fn open(&mut self) {
        self.open = true;
    }

    pub fn show(&mut self, ui: &Ui) {
        if !self.open {
            return;
        }
        let room = (ui.ctx().content_rect().size() - vec2(90.0, 130.0)).min(vec2(900.0, 620.0));
        widgets::dialog(ui, message!("rules"), room.x, |ui| {
            let turned = keys::arrows(ui).iter().map(|arrow| (arrow.x + arrow.y) as isize).sum();
            self.page = self.page.saturating_add_signed(turned).min(Topic::ALL.len() - 1);
            ui.horizontal_top(|ui| {
                ui.set_height(room.y);
                ui.vertical(|ui| self.contents(ui));
                ui.add_space(12.0);
                ui.vertical(|ui| {
                    let scroll = egui::ScrollArea::vertical().id_salt(self.page).auto_shrink(false);
                    scroll.max_height(room.y).show(ui, |ui| page(ui, Topic::ALL[self.page]));
                });
            });
        });
    }

    fn contents(&mut self, ui: &mut Ui) {
        ui.set_width(CONTENTS_WIDTH);
        ui.spacing_mut().item_spacing.y = 0.0;
        for (page, topic) in Topic::ALL.into_iter().enumerate() {
            if Button::new(topic.words().0).row().chosen(page == self.page).pressed(ui) {
                self.page = page;
            }
        }
        ui.add_space(12.0);
        self.open = !Button::new(message!("close"))
            .wide(CONTENTS_WIDTH)
            .shortcut(keys::plain(Key::Escape))
            .pressed(ui);
    }
}

fn page(ui: &mut Ui, topic: Topic) {
    ui.set_width(ui.available_width() - 12.0);
    let (title, text) = topic.words();
    Text::new(title).bold().size(theme::HEADING).show(ui);
    if let Some((scene, frame)) = topic.diagram(canvas::style(ui.ctx())) {
        let size = vec2(1.0, frame.size().y / frame.size().x) * ui.available_width();
        let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
        canvas::paint(ui.painter(), &scene, Placement::fitting(frame, canvas::frame(rect)));
    }
    for paragraph in widgets::say(ui.ctx(), &text).lines() {
        Text::new(paragraph).show(ui);
        ui.add_space(2.0);
    }
    for entry in topic.table() {
        ui.horizontal(|ui| {
            match entry {
                Entry::Token(kind) => {
                    widgets::badge(ui, &draw::token_badge(kind, Spot::default()), 1.3, 28.0);
                }
                Entry::Ware(ware) => widgets::icon(ui, Icon::from(ware), 20.0, theme::INK),
            }
            Text::new(entry.words()).show(ui);
        });
    }
}
