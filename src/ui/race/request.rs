//! What the parts of the table ask for, and the buttons and questions for leaving a race.

use egui::Ui;

use crate::base::language::message;
use crate::engine::rules::Action;
use crate::play::Command;
use crate::play::{Game, Phase};
use crate::render::draw::Icon;
use crate::ui::command::{Destination, Outbox};
use crate::ui::widgets::{self, Answer, Button};

pub enum Request {
    Game(Command),
    Replay,
    Review,
}

impl Request {
    pub fn gives_up(&self) -> bool {
        matches!(self, Self::Game(Command::EndRace | Command::Play(Action::Retire)))
    }
}

pub fn buttons(ui: &mut Ui, game: &Game, outbox: &mut Outbox) -> Option<Request> {
    let racing = game.phase() == Phase::Racing;
    let width = ((ui.available_width() - ui.spacing().item_spacing.x) / 2.0).floor();
    let mut request = None;
    ui.horizontal_wrapped(|ui| {
        for (icon, label, enabled, wish) in [
            (
                Icon::Exit,
                message!("race-retire"),
                racing && game.awaits_person(),
                Request::Game(Command::Play(Action::Retire)),
            ),
            (Icon::ChequeredFlag, message!("race-end"), racing, Request::Game(Command::EndRace)),
            (Icon::Film, message!("race-replay"), !game.race().steps().is_empty(), Request::Replay),
        ] {
            if Button::new(label).icon(icon).wide(width).enabled(enabled).pressed(ui) {
                request = Some(wish);
            }
        }
        if Button::new(message!("race-new")).icon(Icon::Sliders).wide(width).pressed(ui) {
            outbox.post(Destination::NewRace);
        }
    });
    request
}

/// Asks whether to give up. There is no answer until one is given.
pub fn confirm(ui: &Ui, game: &Game, request: &Request) -> Option<bool> {
    let (title, detail, yes) = if let Request::Game(Command::EndRace) = request {
        (message!("race-end-title"), message!("race-end-detail"), message!("race-end-yes"))
    } else {
        let car = game.lineup().car_name(game.race().state().next?);
        (
            message!("race-retire-title", car = car),
            message!("race-retire-detail"),
            message!("race-retire-yes"),
        )
    };
    Some(widgets::question(ui, title, detail, yes, None)? == Answer::Yes)
}
