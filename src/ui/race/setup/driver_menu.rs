//! The button that says who drives for a player, and its menu.
//!
//! The menu offers a person and the three levels that have names, which is all that most tables
//! want. The eight levels and the characters wait behind a fold.

use egui::Ui;

use crate::base::language::{Message, message};
use crate::engine::rules::{Character, Driver, Seating, Skill};
use crate::play::GameSetup;
use crate::render::draw::Icon;
use crate::ui::theme;
use crate::ui::widgets::{self, Button, Text};

/// What the button takes besides its word: its icon and its margins.
const BUTTON_EXTRA: f32 = 36.0;
const MENU_WIDTH: f32 = 324.0;
const LEVEL_GAP: f32 = 4.0;

/// Enough for any driver, so that the rows line up.
pub fn button_width(ui: &Ui) -> f32 {
    let drivers = Skill::ALL.map(Driver::at_level).into_iter().chain([Driver::Human]);
    let elsewhere = [message!("seating-device"), message!("seating-by-message")];
    let width = |name| Text::new(name).lay_out(ui, f32::INFINITY).size().x;
    drivers.map(Driver::name).chain(elsewhere).map(width).fold(0.0, f32::max) + BUTTON_EXTRA
}

pub fn show(ui: &mut Ui, setup: &mut GameSetup, player: usize) {
    let before = setup.players[player].seating;
    let mut seating = before;
    let driver = &mut setup.players[player].driver;
    let (name, symbol) = match seating {
        Seating::Here => (driver.name(), icon(*driver)),
        Seating::OtherDevice => (message!("seating-device"), Icon::Phone),
        Seating::ByMessage => (message!("seating-by-message"), Icon::Clipboard),
    };
    let label = message!("setup-who-drives", number = player + 1);
    let button = widgets::tile(ui, &label, None, 6, |ui| {
        ui.set_min_size(egui::vec2(button_width(ui) - 12.0, 20.0));
        widgets::icon(ui, symbol, 18.0, theme::INK);
        Text::new(name).lines(1).show(ui);
    });

    // The fold begins open if the driver is one that only it can show.
    let fold_id = button.id.with("fold");
    let mut is_unfolded = ui.data(|data| data.get_temp(fold_id)).unwrap_or(false);
    if button.clicked() {
        is_unfolded = !Driver::NAMED.contains(driver);
    }
    widgets::menu(&button, MENU_WIDTH, |ui| {
        named_drivers(ui, driver, &mut seating);
        widgets::fold(ui, message!("setup-more-drivers"), &mut is_unfolded, |ui| {
            levels(ui, driver);
            characters(ui, driver);
        });
    });
    ui.data_mut(|data| data.insert_temp(fold_id, is_unfolded));
    let seating = if *driver == Driver::Human { seating } else { Seating::Here };
    if seating != before {
        setup.set_seating(player, seating);
    }
}

fn icon(driver: Driver) -> Icon {
    match driver {
        Driver::Human => Icon::Person,
        Driver::Computer(_, Character::AllRound) => Icon::Robot,
        Driver::Computer(_, Character::Careful) => Icon::Shield,
        Driver::Computer(_, Character::Bold) => Icon::Rocket,
        Driver::Computer(_, Character::Collector) => Icon::Coins,
        Driver::Computer(_, Character::Fighter) => Icon::Crosshair,
    }
}

fn named_drivers(ui: &mut Ui, driver: &mut Driver, seating: &mut Seating) {
    let computer = |skill| (Driver::Computer(skill, driver.character()), Seating::Here);
    let rows = [
        ((Driver::Human, Seating::Here), message!("driver-human-about")),
        ((Driver::Human, Seating::OtherDevice), message!("seating-device-about")),
        ((Driver::Human, Seating::ByMessage), message!("seating-by-message-about")),
        (computer(Skill::NOVICE), message!("driver-novice-about")),
        (computer(Skill::CLUB), message!("driver-club-about")),
        (computer(Skill::EXPERT), message!("driver-expert-about")),
    ];
    for (option, about) in rows {
        if Button::new(about).row().chosen(option == (*driver, *seating)).pressed(ui) {
            (*driver, *seating) = option;
            ui.close();
        }
    }
}

fn levels(ui: &mut Ui, driver: &mut Driver) {
    Text::new(message!("setup-level")).faint().show(ui);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = LEVEL_GAP;
        let width = (ui.available_width() + LEVEL_GAP) / Skill::ALL.len() as f32 - LEVEL_GAP;
        for skill in Skill::ALL {
            let button = Button::new(Message::from(skill.level())).wide(width);
            if button.chosen(driver.skill() == Some(skill)).pressed(ui) {
                *driver = Driver::Computer(skill, driver.character());
            }
        }
    });
}

/// A person who is given a character becomes a club driver.
fn characters(ui: &mut Ui, driver: &mut Driver) {
    Text::new(message!("setup-character")).faint().show(ui);
    let skill = driver.skill().unwrap_or(Skill::CLUB);
    let option = |character: Character| (Driver::Computer(skill, character), character.name());
    widgets::one_of(ui, driver, Character::ALL.map(option));
    // Also for a person, and on one line: a menu that grew would jump from under the pointer.
    Text::new(driver.character().explanation()).faint().lines(1).show(ui);
}
