//! The button beside a name in the set-up, with a menu of the people who have played here.

use egui::Ui;

use crate::base::language::message;
use crate::play::GameSetup;
use crate::play::progress::{Roster, is_same_name};
use crate::render::draw::Icon;
use crate::ui::widgets::{self, Button};

/// It is left out until someone has a name. Whoever has a seat already changes seats.
pub fn button(ui: &mut Ui, roster: &Roster, setup: &mut GameSetup, seat: usize) {
    let mut named = roster.profiles().iter().filter(|profile| !profile.is_guest()).peekable();
    if named.peek().is_none() {
        return;
    }
    let label = message!("setup-known-players", number = seat + 1);
    let button = Button::icon_only(Icon::People, label).small().response(ui);
    widgets::menu(&button, 200.0, |ui| {
        widgets::scrolled(ui, |ui| {
            for profile in named {
                let mut names = setup.players.iter().map(|player| &player.name);
                let own_seat = names.position(|name| is_same_name(name, &profile.name));
                let row = Button::new(profile.title()).row().chosen(own_seat == Some(seat));
                if row.pressed(ui) {
                    match own_seat {
                        Some(own_seat) => setup.players.swap(own_seat, seat),
                        None => profile.take_seat(setup, seat),
                    }
                    ui.close();
                }
            }
        });
    });
}
