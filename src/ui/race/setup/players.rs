//! Who plays, in which order, with which colours, teams and cars.

use egui::Ui;

use crate::base::language::message;
use crate::engine::rules::{CarEntry, Driver, MAX_CARS, Pencil, Player};
use crate::play::GameSetup;
use crate::render::draw::{self, Icon, Livery};
use crate::ui::theme;
use crate::ui::widgets::{self, Button, Text};

/// What the button for the driver takes besides its word.
const DRIVER_TRIMMINGS: f32 = 36.0;

/// A change to the list itself, which has to wait until it has been drawn.
enum Edit {
    Swap(usize, usize),
    Remove(usize),
    Recolour(usize, Pencil),
}

pub fn show(ui: &mut Ui, setup: &mut GameSetup, shows_teams: &mut bool) {
    widgets::heading(ui, message!("setup-players"));
    let (count, spare_cars) = (setup.players.len(), MAX_CARS.saturating_sub(setup.car_count()));
    let (mut edit, mut first_car) = (None, 0);
    for (number, player) in setup.players.iter_mut().enumerate() {
        ui.push_id(number, |ui| {
            let livery =
                |pencil| draw::car_badge(Livery::new(pencil, first_car), setup.rules.riverboat);
            edit = ui.horizontal(|ui| row(ui, player, number, count, livery)).inner.or(edit.take());
            if *shows_teams {
                ui.horizontal(|ui| team_and_cars(ui, player, number, spare_cars));
                ui.add_space(4.0);
            }
        });
        first_car += player.cars.len();
    }
    let players = &mut setup.players;
    match edit {
        Some(Edit::Swap(one, other)) => players.swap(one, other),
        Some(Edit::Remove(number)) => _ = players.remove(number),
        Some(Edit::Recolour(number, pencil)) => {
            let old = players[number].pencil;
            players
                .iter_mut()
                .filter(|other| other.pencil == pencil)
                .for_each(|other| other.pencil = old);
            players[number].pencil = pencil;
        }
        None => {}
    }
    ui.horizontal(|ui| {
        if Button::new(message!("setup-add-player"))
            .icon(Icon::Plus)
            .enabled(spare_cars > 0)
            .pressed(ui)
        {
            let taken: Vec<Pencil> = players.iter().map(|player| player.pencil).collect();
            players.push(Player::new(Pencil::first_free(&taken)));
        }
        ui.add_space(16.0);
        if widgets::switch(ui, &message!("setup-teams"), shows_teams) && !*shows_teams {
            for player in players {
                player.team = None;
                player.cars.truncate(1);
            }
        }
    });
}

/// The one player of a time trial.
pub fn alone(ui: &mut Ui, setup: &mut GameSetup) {
    widgets::heading(ui, message!("setup-driver"));
    let player = &mut setup.players[0];
    widgets::field(
        ui,
        &message!("setup-name", number = 1),
        &player.pencil.name(),
        &mut player.name,
        ui.available_width(),
    );
}

/// Enough for any driver, so that the rows line up.
fn driver_width(ui: &Ui) -> f32 {
    let width = |level: Driver| Text::new(level.name()).lay_out(ui, f32::INFINITY).size().x;
    Driver::ALL.into_iter().map(width).fold(0.0, f32::max) + DRIVER_TRIMMINGS
}

fn driver(ui: &mut Ui, player: &mut Player, number: usize) {
    let icon = if player.driver == Driver::Human { Icon::Person } else { Icon::Robot };
    let shown = |ui: &mut Ui| {
        ui.set_min_size(egui::vec2(driver_width(ui) - 12.0, 20.0));
        widgets::icon(ui, icon, 18.0, theme::INK);
        Text::new(player.driver.name()).lines(1).show(ui);
    };
    let button =
        widgets::tile(ui, &message!("setup-who-drives", number = number + 1), None, 6, shown);
    widgets::menu(&button, 270.0, |ui| {
        let abouts = [
            message!("driver-human-about"),
            message!("driver-novice-about"),
            message!("driver-club-about"),
            message!("driver-expert-about"),
        ];
        for (level, about) in Driver::ALL.into_iter().zip(abouts) {
            if Button::new(about).row().chosen(level == player.driver).pressed(ui) {
                player.driver = level;
                ui.close();
            }
        }
    });
}

fn row(
    ui: &mut Ui,
    player: &mut Player,
    number: usize,
    count: usize,
    car: impl Fn(Pencil) -> crate::render::scene::Scene,
) -> Option<Edit> {
    let mut edit = None;
    ui.spacing_mut().item_spacing.x = 4.0;
    let swatch = |ui: &mut Ui, label, pencil, chosen| {
        widgets::tile(ui, &label, chosen, 2, |ui| widgets::badge(ui, &car(pencil), 1.7, 28.0))
    };
    let colour = swatch(ui, message!("setup-colour", number = number + 1), player.pencil, None);
    widgets::menu(&colour, 146.0, |ui| {
        for pencils in Pencil::ALL.chunks(4) {
            ui.horizontal(|ui| {
                for &pencil in pencils {
                    if swatch(ui, pencil.name(), pencil, Some(pencil == player.pencil)).clicked() {
                        edit = Some(Edit::Recolour(number, pencil));
                        ui.close();
                    }
                }
            });
        }
    });
    let width = ui.available_width() - 3.0 * 32.0 - driver_width(ui) - 4.0;
    widgets::field(
        ui,
        &message!("setup-name", number = number + 1),
        &player.pencil.name(),
        &mut player.name,
        width,
    );
    driver(ui, player, number);
    for (icon, label, enabled, wish) in [
        (
            Icon::Up,
            message!("setup-earlier", player = player.title()),
            number > 0,
            Edit::Swap(number, number.saturating_sub(1)),
        ),
        (
            Icon::Down,
            message!("setup-later", player = player.title()),
            number + 1 < count,
            Edit::Swap(number, number + 1),
        ),
        (
            Icon::Cross,
            message!("setup-remove", name = player.title()),
            count > 1,
            Edit::Remove(number),
        ),
    ] {
        if Button::icon_only(icon, label).small().enabled(enabled).pressed(ui) {
            edit = Some(wish);
        }
    }
    edit
}

fn team_and_cars(ui: &mut Ui, player: &mut Player, number: usize, spare_cars: usize) {
    ui.add_space(36.0);
    let mut team = player.team.take().unwrap_or_default();
    widgets::field(
        ui,
        &message!("setup-team", number = number + 1),
        &message!("setup-team-hint"),
        &mut team,
        170.0,
    );
    player.team = Some(team).filter(|team| !team.is_empty());
    ui.add_space(24.0);
    let mut cars = player.cars.len() as u32;
    let most = cars + spare_cars as u32;
    widgets::stepper(ui, &message!("setup-cars"), &mut cars, 1..=most, 1);
    player.cars.resize(cars as usize, CarEntry::default());
}
