//! The link to a hosted game, who has joined it, and what the host can do about them.
//!
//! It fills the window until the game begins, and after that is a dialog.

use std::time::Duration;

use egui::{Key, Ui, vec2};

use super::qr_code::QrPicture;
use crate::base::language::{Message, message};
use crate::play::room::{Order, Room, SeatOrder};
use crate::render::draw::{self, Icon, Livery};
use crate::ui::command::{AppCommand, Outbox};
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{keys, theme};

pub const WIDTH: f32 = 860.0;
const LINK_WIDTH: f32 = 420.0;
const QR_SIDE: f32 = 264.0;
const LIST_HEIGHT: f32 = 270.0;
const TURN_SECONDS: [u32; 4] = [15, 30, 60, 120];

pub struct Lobby {
    /// By each of this computer's addresses.
    links: Vec<String>,
    shown: usize,
    code: Option<QrPicture>,
}

impl Lobby {
    /// There is at least one link.
    pub fn new(links: Vec<String>) -> Self {
        Self { code: QrPicture::of(&links[0]), links, shown: 0 }
    }

    pub fn link(&self) -> &str {
        &self.links[self.shown]
    }

    pub fn show(&mut self, ui: &mut Ui, room: &Room, outbox: &mut Outbox) -> Option<Order> {
        let row = ui.horizontal_top(|ui| {
            let list_width = WIDTH - LINK_WIDTH - 32.0;
            part(ui, LINK_WIDTH, |ui| self.invitation(ui, outbox));
            ui.add_space(16.0);
            part(ui, list_width, |ui| {
                let for_seat = seats(ui, room);
                let time = turn_time(ui, room);
                let begin = (!room.has_begun() && start_button(ui, room)).then_some(Order::Begin);
                for_seat.or(time).or(begin)
            })
        });
        row.inner
    }

    fn invitation(&mut self, ui: &mut Ui, outbox: &mut Outbox) {
        Text::new(message!("lobby-scan")).bold().show(ui);
        if let Some(code) = &self.code {
            code.show(ui, QR_SIDE);
        }
        Text::new(self.link()).bold().size(theme::HEADING).colour(theme::ACCENT).show(ui);
        ui.horizontal(|ui| {
            if Button::new(message!("lobby-copy")).icon(Icon::Copy).pressed(ui) {
                ui.ctx().copy_text(self.link().to_owned());
                outbox.post(AppCommand::Tell(message!("lobby-copied")));
            }
            if self.links.len() > 1 && Button::new(message!("lobby-other-address")).pressed(ui) {
                self.shown = (self.shown + 1) % self.links.len();
                self.code = QrPicture::of(self.link());
            }
        });
        if self.link().starts_with("http://127.") {
            widgets::note(ui, Icon::Warning, theme::CAUTION, message!("lobby-no-network"));
        } else {
            Text::new(message!("lobby-same-network")).faint().show(ui);
        }
    }
}

fn part<R>(ui: &mut Ui, width: f32, content: impl FnOnce(&mut Ui) -> R) -> R {
    let part = ui.allocate_ui(vec2(width, ui.available_height()), |ui| {
        widgets::column(ui, |ui| {
            ui.set_width(width);
            content(ui)
        })
    });
    part.inner
}

fn seats(ui: &mut Ui, room: &Room) -> Option<Order> {
    let mut listed: Vec<usize> = (0..room.seats().len()).collect();
    let title = if room.is_ghost_race() {
        listed.retain(|&seat| room.seats()[seat].guest().is_some());
        message!("ghosts-joined", joined = listed.len(), limit = room.seats().len())
    } else {
        message!("lobby-players")
    };
    Text::new(title).bold().show(ui);
    let mut order = None;
    let list =
        egui::ScrollArea::vertical().min_scrolled_height(LIST_HEIGHT).max_height(LIST_HEIGHT);
    list.auto_shrink(false).show(ui, |ui| {
        for seat in listed {
            let row = ui.push_id(seat, |ui| ui.horizontal(|ui| seat_row(ui, room, seat)).inner);
            if let Some(chosen) = row.inner {
                order = Some(Order::ForSeat(seat, chosen));
            }
        }
    });
    order
}

fn seat_row(ui: &mut Ui, room: &Room, number: usize) -> Option<SeatOrder> {
    let seat = &room.seats()[number];
    let game = room.game(room.table_of(Some(number)));
    let lineup = game.lineup();
    let player = game.player_with(seat.pencil)?;
    let name = lineup.players()[player].title();
    let livery = if room.is_ghost_race() {
        draw::ghost_livery(number, game.race())
    } else {
        Livery::of(lineup, lineup.cars_of(player).next()?)
    };
    widgets::badge(ui, &draw::car_badge(livery, lineup.rules().riverboat), 1.8, 32.0);
    let mut chosen = None;
    widgets::from_end(ui, |ui| {
        let orders = room.orders_for(number);
        let label = message!("lobby-options", player = name.clone());
        let button = Button::icon_only(Icon::Menu, label).enabled(!orders.is_empty()).response(ui);
        widgets::menu(&button, 280.0, |ui| {
            for order in orders {
                let (label, icon) = name_of(order);
                if Button::new(label).icon(icon).row().pressed(ui) {
                    chosen = Some(order);
                    ui.close();
                }
            }
        });
        let is_there = seat.guest().is_some() && seat.absence.is_none();
        let colour = if is_there { theme::SUCCESS } else { theme::FAINT_INK };
        Text::new(seat.status()).size(theme::SMALL).colour(colour).lines(1).show(ui);
        widgets::from_start(ui, |ui| Text::new(name).bold().lines(1).show(ui));
    });
    chosen
}

fn name_of(order: SeatOrder) -> (Message, Icon) {
    match order {
        SeatOrder::Skip => (message!("lobby-skip"), Icon::Last),
        SeatOrder::HandToComputer => (message!("lobby-to-computer"), Icon::Robot),
        SeatOrder::HandBack => (message!("lobby-hand-back"), Icon::Person),
        SeatOrder::Free => (message!("lobby-free"), Icon::Again),
        SeatOrder::Remove => (message!("lobby-remove"), Icon::Exit),
    }
}

fn turn_time(ui: &mut Ui, room: &Room) -> Option<Order> {
    Text::new(message!("lobby-turn-time")).bold().show(ui);
    let mut time = room.options.turn_time;
    let limited = TURN_SECONDS.map(|seconds| {
        (Some(Duration::from_secs(seconds.into())), message!("lobby-seconds", seconds = seconds))
    });
    let options = [(None, message!("lobby-no-limit"))].into_iter().chain(limited);
    widgets::one_of(ui, &mut time, options).then_some(Order::SetTurnTime(time))
}

fn start_button(ui: &mut Ui, room: &Room) -> bool {
    ui.add_space(6.0);
    let (button, about) = if room.is_ghost_race() {
        let button = Button::new(message!("setup-start")).primary();
        (button.shortcut(keys::plain(Key::S)), message!("ghosts-start-about"))
    } else {
        (Button::new(message!("lobby-start-now")), message!("lobby-start-about"))
    };
    let is_pressed = button.icon(Icon::ChequeredFlag).wide(ui.available_width()).pressed(ui);
    Text::new(about).faint().show(ui);
    is_pressed
}
