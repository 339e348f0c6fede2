//! The host's window: the lobby, and then the game, in which it is a full player.
//!
//! The game itself runs on the host's own threads, so it goes on while this window is minimised.

use std::sync::Arc;
use std::time::Instant;

use egui::{Key, Ui};

use super::bar;
use super::ghosts::GhostBoard;
use super::lobby::{self, Lobby};
use super::opening::Hosted;
use crate::base::language::message;
use crate::files::formats::Records;
use crate::files::storage;
use crate::net::Pending;
use crate::play::room::{Holder, Order, Room};
use crate::play::{Coaching, Command, Game};
use crate::render::draw::Icon;
use crate::ui::command::{AppCommand, Outbox, View};
use crate::ui::race::{CopyEvent, CopyRole, GameCopy};
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{double_click, keys, page, theme};

pub struct HostScreen {
    hosted: Hosted,
    /// As it is shown.
    room: Arc<Room>,
    lobby: Lobby,
    board: Board,
    /// The order that the referee has yet to answer. No other is given meanwhile.
    pending: Option<Pending>,
    dialog: Option<Dialog>,
}

enum Board {
    Table(Box<GameCopy>),
    Ghosts(Box<GhostBoard>),
}

enum Dialog {
    Lobby,
    /// Whether to close the game, and what follows if so.
    Close(Box<AppCommand>),
}

impl HostScreen {
    pub fn new(hosted: Hosted, coaching: Coaching) -> Self {
        let room = hosted.host.room();
        let board = if room.is_ghost_race() {
            Board::Ghosts(Box::default())
        } else {
            Board::Table(Box::new(GameCopy::new(own_view(&room), CopyRole::Host, coaching)))
        };
        let lobby = Lobby::new(hosted.host.links());
        Self { hosted, room, lobby, board, pending: None, dialog: None }
    }

    pub fn show(&mut self, ui: &mut Ui, records: &Records, outbox: &mut Outbox) {
        self.catch_up(ui, outbox);
        let from_bar = self.top_bar(ui, outbox);
        let from_game = if self.room.has_begun() {
            self.show_game(ui, records, outbox)
        } else {
            self.waiting_room(ui, outbox)
        };
        let from_dialog = self.dialog(ui, outbox);
        if self.pending.is_none()
            && let Some(order) = from_bar.or(from_game).or(from_dialog)
        {
            self.pending = Some(self.hosted.host.order(order));
        }
    }

    pub fn game(&self) -> &Game {
        self.room.common_game()
    }

    fn catch_up(&mut self, ui: &Ui, outbox: &mut Outbox) {
        if let Some(cause) = self.hosted.faults.try_iter().last() {
            outbox.post(AppCommand::Warn(cause));
        }
        if let Some(answer) = self.pending.as_mut().and_then(Pending::answer) {
            self.pending = None;
            outbox.report(answer);
        }
        let room = self.hosted.host.room();
        if room.revision() == self.room.revision() {
            return;
        }
        if room.has_begun() != self.room.has_begun() {
            double_click::ignore_second_click(ui.ctx());
        }
        if let Board::Table(copy) = &mut self.board {
            copy.follow(ui.ctx(), own_view(&room));
        }
        self.room = room;
    }

    fn top_bar(&mut self, ui: &mut Ui, outbox: &mut Outbox) -> Option<Order> {
        let room = Arc::clone(&self.room);
        let game = room.common_game();
        let mut undoes = false;
        let title = game.lineup().course().track().title();
        let leaves = bar::show(ui, message!("lobby-close"), title, outbox, |ui| {
            if room.has_begun() && !room.is_ghost_race() {
                let undo = Button::icon_only(Icon::Undo, message!("undo")).enabled(game.can_undo());
                undoes = undo.shortcut(keys::command(Key::Z)).pressed(ui);
            }
            let players = Button::new(message!("lobby-show")).icon(Icon::People);
            if room.has_begun() && players.shortcut(keys::plain(Key::P)).pressed(ui) {
                self.dialog = Some(Dialog::Lobby);
            }
            let listening = message!("lobby-listening", link = self.lobby.link());
            Text::new(listening).size(theme::SMALL).colour(theme::SUCCESS).lines(1).show(ui);
            if !room.is_ghost_race() {
                bar::clock(ui, room.time_left(0, Instant::now()));
            }
        });
        if leaves {
            self.close(AppCommand::ShowHome, outbox);
        }
        undoes.then(|| self.giving(Command::Undo))
    }

    fn waiting_room(&mut self, ui: &mut Ui, outbox: &mut Outbox) -> Option<Order> {
        outbox.hint = Some(message!("hint-lobby"));
        let mut order = None;
        page::show(ui, |ui| {
            ui.add_space(((ui.ctx().content_rect().height() - 600.0) / 2.0).max(0.0));
            ui.horizontal_top(|ui| {
                ui.add_space(((ui.available_width() - lobby::WIDTH) / 2.0).max(0.0));
                order = self.lobby.show(ui, &self.room, outbox);
            });
        });
        order
    }

    fn show_game(&mut self, ui: &mut Ui, records: &Records, outbox: &mut Outbox) -> Option<Order> {
        let event = match &mut self.board {
            Board::Table(copy) => copy.show(ui, records, outbox)?,
            Board::Ghosts(board) => {
                outbox.hint = Some(message!("hint-ghosts"));
                CopyEvent::Give(board.show(ui, &self.room)?)
            }
        };
        match event {
            CopyEvent::Give(command) => Some(self.giving(command)),
            CopyEvent::Leave => {
                self.close(AppCommand::Show(View::Race), outbox);
                None
            }
        }
    }

    fn giving(&self, command: Command) -> Order {
        Order::Give { revision: self.room.revision(), command }
    }

    /// It asks first if anyone has joined. A room that nobody has is not worth keeping.
    fn close(&mut self, then: AppCommand, outbox: &mut Outbox) {
        if self.room.has_begun() || self.room.seats().iter().any(|seat| seat.guest().is_some()) {
            self.dialog = Some(Dialog::Close(Box::new(then)));
            return;
        }
        if let Some(file) = &self.hosted.file {
            outbox.report(storage::forget_kept(file));
        }
        outbox.post(then);
    }

    fn dialog(&mut self, ui: &Ui, outbox: &mut Outbox) -> Option<Order> {
        match self.dialog.take()? {
            Dialog::Lobby => widgets::dialog(ui, message!("lobby-show"), lobby::WIDTH, |ui| {
                let order = self.lobby.show(ui, &self.room, outbox);
                let close = Button::new(message!("close")).shortcut(keys::plain(Key::Escape));
                if !widgets::answers(ui, |ui| close.pressed(ui)) {
                    self.dialog = Some(Dialog::Lobby);
                }
                order
            }),
            Dialog::Close(then) => {
                let title = message!("lobby-close-title");
                let detail = message!("lobby-close-detail");
                match widgets::confirm(ui, title, detail, message!("lobby-close-yes")) {
                    Some(true) => outbox.post(*then),
                    Some(false) => {}
                    None => self.dialog = Some(Dialog::Close(then)),
                }
                None
            }
        }
    }

    #[cfg(test)]
    pub fn is_working(&self) -> bool {
        self.pending.is_some() || self.room.awaits_computer(0)
    }
}

/// The game as the people at the host's screen play it.
fn own_view(room: &Room) -> Game {
    let here = room.seats().iter().filter(|seat| seat.holder == Holder::Host);
    let here: Vec<_> = here.filter(|seat| seat.absence.is_none()).map(|seat| seat.pencil).collect();
    room.common_game().clone().played_by(&here)
}
