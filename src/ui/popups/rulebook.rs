//! The rules, to read at any time.
//!
//! A list of topics stands beside the page of the chosen one, and the arrow keys turn the pages.
//! The words, diagrams and tables are those of the printed rules, so the two cannot disagree.

use egui::{Key, Ui, vec2};

use crate::base::language::message;
use crate::engine::rules::Steering;
use crate::render::draw::rulebook::{TableRow, Topic};
use crate::render::draw::{self, Icon};
use crate::render::scene::Spot;
use crate::ui::canvas;
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{keys, theme};

const CONTENTS_WIDTH: f32 = 210.0;

#[derive(Default)]
pub struct Rulebook {
    page: usize,
}

impl Rulebook {
    /// Returns whether it stays open.
    pub fn show(&mut self, ui: &Ui) -> bool {
        let mut stays_open = true;
        let room = (ui.ctx().content_rect().size() - vec2(90.0, 130.0)).min(vec2(900.0, 620.0));
        widgets::dialog(ui, message!("rules"), room.x, |ui| {
            ui.horizontal_top(|ui| {
                ui.set_height(room.y);
                widgets::column(ui, |ui| stays_open = self.show_contents(ui, room.y));
                ui.add_space(12.0);
                widgets::column(ui, |ui| {
                    let scroll = egui::ScrollArea::vertical().id_salt(self.page).auto_shrink(false);
                    scroll.max_height(room.y).show(ui, |ui| show_page(ui, Topic::ALL[self.page]));
                });
            });
        });
        stays_open
    }

    /// Right and down go on, and left and up go back.
    fn turn_pages(&mut self, ui: &Ui) {
        let pages = keys::arrows(ui).iter().map(|arrow| (arrow.x + arrow.y) as isize).sum();
        self.page = self.page.saturating_add_signed(pages).min(Topic::ALL.len() - 1);
    }

    /// Returns whether the book stays open.
    fn show_contents(&mut self, ui: &mut Ui, height: f32) -> bool {
        let page_before = self.page;
        self.turn_pages(ui);
        let has_turned = self.page != page_before;
        ui.set_width(CONTENTS_WIDTH);
        ui.spacing_mut().item_spacing.y = 0.0;
        let list_height = height - theme::CONTROL_HEIGHT - 12.0;
        let list = egui::ScrollArea::vertical().id_salt("contents").max_height(list_height);
        list.show(ui, |ui| {
            for (page, topic) in Topic::ALL.into_iter().enumerate() {
                let (title, _) = topic.words();
                let button = Button::new(title).row().chosen(page == self.page).response(ui);
                if button.clicked() {
                    self.page = page;
                }
                if has_turned && page == self.page {
                    button.scroll_to_me(None);
                }
            }
        });
        ui.add_space(12.0);
        let close = Button::new(message!("close")).shortcut(keys::plain(Key::Escape));
        !close.wide(CONTENTS_WIDTH).pressed(ui)
    }
}

fn show_page(ui: &mut Ui, topic: Topic) {
    ui.set_width(ui.available_width() - 12.0);
    let (title, text) = topic.words();
    Text::new(title).bold().size(theme::HEADING).show(ui);
    if let Some((scene, frame)) = topic.diagram(Steering::Four, canvas::style(ui.ctx())) {
        widgets::figure(ui, &scene, frame);
    }
    for paragraph in widgets::language(ui.ctx()).say(&text).lines() {
        Text::new(paragraph).show(ui);
        ui.add_space(2.0);
    }
    for entry in topic.table() {
        ui.horizontal(|ui| {
            match entry {
                TableRow::Token(kind) => {
                    widgets::badge(ui, &draw::token_badge(kind, Spot::default()), 1.3, 28.0);
                }
                TableRow::Ware(ware) => widgets::icon(ui, Icon::from(ware), 20.0, theme::INK),
            }
            Text::new(entry.words()).show(ui);
        });
    }
}
