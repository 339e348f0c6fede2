//! The page "Play together": how to begin such a game, joining one, and those that are kept.

use egui::{Key, Ui, ViewportCommand};

use super::{KeptGames, TogetherRequest, Venue, bar};
use crate::base::language::{Message, message};
use crate::files::formats::{Records, VisitNote};
use crate::render::draw::Icon;
use crate::ui::command::{AppCommand, Outbox};
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{keys, page, theme};

const WIDTH: f32 = 720.0;

pub struct Menu {
    link: String,
    name: String,
    pub games: KeptGames,
}

impl Menu {
    pub fn new(last_visit: Option<VisitNote>) -> Self {
        let (link, name) = last_visit.map(|note| (note.link, note.name)).unwrap_or_default();
        Self { link, name, games: KeptGames::default() }
    }

    pub fn show(&mut self, ui: &mut Ui, venue: &Venue, records: &Records, outbox: &mut Outbox) {
        outbox.hint = Some(message!("hint-together"));
        if bar::show(ui, message!("home"), message!("together"), outbox, |_| {}) {
            outbox.post(AppCommand::ShowHome);
        }
        if let Some(text) = keys::pasted(ui) {
            outbox.post(AppCommand::Paste(text));
        }
        page::show(ui, |ui| {
            ui.horizontal_top(|ui| {
                ui.add_space(((ui.available_width() - WIDTH) / 2.0).max(0.0));
                ui.allocate_ui(egui::vec2(WIDTH, ui.available_height()), |ui| {
                    widgets::column(ui, |ui| self.sections(ui, venue, records, outbox));
                });
            });
        });
    }

    fn sections(&mut self, ui: &mut Ui, venue: &Venue, records: &Records, outbox: &mut Outbox) {
        section(ui, message!("together-invite"), |ui| {
            Text::new(message!("together-invite-about")).show(ui);
        });
        section(ui, message!("together-join"), |ui| {
            ui.horizontal(|ui| self.join_form(ui, &records.roster.current().name, outbox));
        });
        section(ui, message!("together-code"), |ui| {
            ui.horizontal(|ui| {
                if Button::new(message!("together-paste")).icon(Icon::Clipboard).pressed(ui) {
                    ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
                }
                Text::new(message!("together-code-about")).show(ui);
            });
        });
        section(ui, message!("together-games"), |ui| self.games.show_all(ui, venue, outbox));
    }

    /// Without a name, one joins under the `usual_name`.
    fn join_form(&mut self, ui: &mut Ui, usual_name: &str, outbox: &mut Outbox) {
        let link_label = message!("together-link");
        let name_label = message!("guest-name");
        let name_hint = if usual_name.is_empty() { name_label.clone() } else { usual_name.into() };
        let link = widgets::field(ui, &link_label, &link_label, &mut self.link, 360.0);
        let name = widgets::field(ui, &name_label, &name_hint, &mut self.name, 190.0);
        let is_entered =
            (link.lost_focus() || name.lost_focus()) && ui.input(|it| it.key_pressed(Key::Enter));
        let join = Button::new(message!("guest-join")).primary().wide(ui.available_width());
        if join.enabled(!self.link.trim().is_empty()).pressed(ui) || is_entered {
            let name = if self.name.trim().is_empty() { usual_name } else { &self.name }.to_owned();
            match self.link.parse() {
                Ok(link) => outbox.post(TogetherRequest::Join { link, name }),
                Err(cause) => outbox.post(AppCommand::Warn(cause)),
            }
        }
    }
}

fn section(ui: &mut Ui, title: Message, content: impl FnOnce(&mut Ui)) {
    theme::card(ui).show(ui, |ui| {
        ui.set_width(ui.available_width());
        Text::new(title).bold().size(17.0).show(ui);
        content(ui);
    });
    ui.add_space(4.0);
}
