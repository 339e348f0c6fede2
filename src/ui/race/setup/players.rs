//! The part of the set-up that says who plays: in which order, with which colours, teams and cars.

use egui::{Response, Ui};

use super::{driver_menu, handicap, known_players};
use crate::base::language::{Message, message};
use crate::engine::rules::{Pencil, Player};
use crate::play::progress::Roster;
use crate::play::{self, GameSetup};
use crate::render::draw::{self, Icon, Livery};
use crate::ui::double_click;
use crate::ui::widgets::{self, Button};

/// The three small buttons at the end of a row, with their gaps.
const ORDER_BUTTONS_WIDTH: f32 = 100.0;

/// A change to the list itself, which has to wait until the list has been drawn.
enum ListChange {
    Swap(usize, usize),
    Remove(usize),
}

pub fn show(ui: &mut Ui, setup: &mut GameSetup, roster: &Roster, shows_teams: &mut bool) {
    widgets::heading(ui, message!("setup-players"));
    let mut change = None;
    for player in 0..setup.players.len() {
        ui.push_id(player, |ui| {
            if let Some(pressed) = ui.horizontal(|ui| row(ui, setup, roster, player)).inner {
                change = Some(pressed);
            }
            let suggested = play::suggested_handicap(roster, &setup.players[player]);
            handicap::offer(ui, &mut setup.players[player], suggested);
            if *shows_teams {
                ui.horizontal(|ui| team_and_cars(ui, setup, player));
                ui.add_space(4.0);
            }
        });
    }
    match change {
        Some(ListChange::Swap(one, other)) => setup.players.swap(one, other),
        Some(ListChange::Remove(player)) => {
            setup.players.remove(player);
            // The next player's button has moved up under the pointer.
            double_click::ignore_second_click(ui.ctx());
        }
        None => {}
    }

    ui.horizontal(|ui| {
        let add = Button::new(message!("setup-add-player")).icon(Icon::Plus);
        if add.enabled(setup.spare_cars() > 0).pressed(ui) {
            setup.add_player();
        }
        ui.add_space(16.0);
        let is_flipped = widgets::switch(ui, &message!("setup-teams"), shows_teams);
        if is_flipped && !*shows_teams {
            setup.dissolve_teams();
        }
    });
}

/// The one player of a time trial.
pub fn alone(ui: &mut Ui, setup: &mut GameSetup, roster: &Roster) {
    widgets::heading(ui, message!("setup-driver"));
    ui.horizontal(|ui| {
        known_players::button(ui, roster, setup, 0);
        name_field(ui, &mut setup.players[0], 0, ui.available_width());
    });
}

fn row(ui: &mut Ui, setup: &mut GameSetup, roster: &Roster, player: usize) -> Option<ListChange> {
    ui.spacing_mut().item_spacing.x = 4.0;
    colour_button(ui, setup, player);
    known_players::button(ui, roster, setup, player);
    let buttons = driver_menu::button_width(ui) + handicap::BUTTON_WIDTH + ORDER_BUTTONS_WIDTH;
    let width = ui.available_width() - buttons;
    name_field(ui, &mut setup.players[player], player, width);
    driver_menu::show(ui, setup, player);
    let suggested = play::suggested_handicap(roster, &setup.players[player]);
    handicap::button(ui, &mut setup.players[player].handicap, player, suggested);
    order_buttons(ui, &setup.players, player)
}

fn name_field(ui: &mut Ui, player: &mut Player, index: usize, width: f32) {
    let label = message!("setup-name", number = index + 1);
    widgets::field(ui, &label, &player.pencil.name(), &mut player.name, width);
}

/// The player's car, with a menu of it in every colour.
fn colour_button(ui: &mut Ui, setup: &mut GameSetup, player: usize) {
    // As `Livery::of` deals the emblems.
    let order = |index: usize| (setup.fair_play.then_some(setup.players[index].pencil), index);
    let earlier = (0..setup.players.len()).filter(|&other| order(other) < order(player));
    let first_car = earlier.map(|other| setup.players[other].cars.len()).sum();
    let is_boat = setup.rules.riverboat;
    let swatch = |ui: &mut Ui, label: Message, pencil, chosen| -> Response {
        let car = draw::car_badge(Livery::new(pencil, first_car), is_boat);
        widgets::tile(ui, &label, chosen, 2, |ui| widgets::badge(ui, &car, 1.7, 28.0))
    };
    let own = setup.players[player].pencil;
    let button = swatch(ui, message!("setup-colour", number = player + 1), own, None);
    widgets::menu(&button, 146.0, |ui| {
        for pencils in Pencil::ALL.chunks(4) {
            ui.horizontal(|ui| {
                for &pencil in pencils {
                    if swatch(ui, pencil.name(), pencil, Some(pencil == own)).clicked() {
                        setup.set_colour(player, pencil);
                        ui.close();
                    }
                }
            });
        }
    });
}

fn order_buttons(ui: &mut Ui, players: &[Player], player: usize) -> Option<ListChange> {
    let name = players[player].title();
    let is_last = player + 1 == players.len();
    let mut button =
        |icon, label, enabled| Button::icon_only(icon, label).small().enabled(enabled).pressed(ui);
    let mut change = None;
    if button(Icon::Up, message!("setup-earlier", player = name.clone()), player > 0) {
        change = Some(ListChange::Swap(player, player - 1));
    }
    if button(Icon::Down, message!("setup-later", player = name.clone()), !is_last) {
        change = Some(ListChange::Swap(player, player + 1));
    }
    if button(Icon::Cross, message!("setup-remove", name = name), players.len() > 1) {
        change = Some(ListChange::Remove(player));
    }
    change
}

fn team_and_cars(ui: &mut Ui, setup: &mut GameSetup, player: usize) {
    ui.add_space(36.0);
    let mut team = setup.players[player].team.clone().unwrap_or_default();
    let label = message!("setup-team", number = player + 1);
    widgets::field(ui, &label, &message!("setup-team-hint"), &mut team, 170.0);
    setup.players[player].team = if team.is_empty() { None } else { Some(team) };

    ui.add_space(24.0);
    let mut cars = setup.players[player].cars.len() as u32;
    let max_cars = cars + setup.spare_cars() as u32;
    widgets::stepper(ui, &message!("setup-cars"), &mut cars, 1..=max_cars, 1);
    setup.set_car_count(player, cars as usize);
}
