//! The garage: one player's shopping, with the track in view.

use egui::{Key, Ui};

use super::cards;
use crate::base::language::message;
use crate::engine::rules::{Lineup, ShopItem};
use crate::play::{Command, Game};
use crate::render::draw::Icon;
use crate::ui::command::{Outbox, Transition};
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{keys, theme};

#[derive(Default)]
pub struct Garage {
    /// Which of the player's own cars is being fitted, from 0.
    chosen: usize,
}

impl Garage {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        game: &Game,
        player: usize,
        outbox: &mut Outbox,
    ) -> Option<Command> {
        outbox.hint = Some(message!("hint-garage"));
        let lineup = game.lineup();
        let cars: Vec<usize> = lineup.cars_of(player).collect();
        let money = game.money_of(player);
        let bought = game.purchases_of(player);
        let mut wanted = bought.clone();
        self.chosen = self.chosen.min(cars.len() - 1);

        let leaves = widgets::foot(ui, "garage exit", |ui| exit_buttons(ui, lineup, &cars, outbox));
        Text::new(message!("garage-money", money = money)).bold().size(theme::HEADING).show(ui);
        let suggest = Button::new(message!("garage-suggest")).icon(Icon::Sparkle);
        if suggest.wide(ui.available_width()).shortcut(keys::plain(Key::S)).pressed(ui) {
            wanted = game.suggested_purchases(player);
        }
        egui::ScrollArea::vertical().show(ui, |ui| {
            if cars.len() > 1 {
                let mut car = cars[self.chosen];
                cards::choose_car(ui, lineup, &cars, &mut car);
                self.chosen = car - cars[0];
                Text::new(lineup.car_name(car)).bold().lines(1).show(ui);
            }
            for item in ShopItem::on_sale(lineup.rules()) {
                shelf(ui, item, &mut wanted[self.chosen].0[item], money);
            }
        });

        if leaves {
            self.chosen = 0;
            Some(Command::LeaveGarage)
        } else if wanted == bought {
            None
        } else {
            Some(Command::Buy(wanted))
        }
    }
}

/// One thing that is on sale, and how many of it the car has.
fn shelf(ui: &mut Ui, item: ShopItem, count: &mut u32, money: u32) {
    let affordable = *count + money / item.price();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.horizontal(|ui| {
            widgets::icon(ui, item.into(), 18.0, theme::INK);
            widgets::stepper(ui, &item.name(), count, 0..=affordable, 1);
        });
        let about = message!("garage-shelf", price = item.price(), about = item.purpose());
        Text::new(about).faint().show(ui);
    });
    ui.add_space(4.0);
}

/// Returns whether the player is done.
fn exit_buttons(ui: &mut Ui, lineup: &Lineup, cars: &[usize], outbox: &mut Outbox) -> bool {
    let lacks_armour = |&car: &usize| lineup.entry(car).purchases.0[ShopItem::Armour] == 0;
    if let Some(car) = cars.iter().copied().find(lacks_armour) {
        let warning = message!("garage-no-armour", car = lineup.car_name(car));
        widgets::note(ui, Icon::Warning, theme::CAUTION, warning);
    }
    let row = ui.horizontal(|ui| {
        let done = Button::new(message!("garage-done")).icon(Icon::Tick).primary();
        let done = done.wide(ui.available_width() - 40.0).shortcut(keys::plain(Key::Enter));
        let is_done = done.pressed(ui);
        if Button::icon_only(Icon::Sliders, message!("race-new")).pressed(ui) {
            outbox.post(Transition::NewRace);
        }
        is_done
    });
    row.inner
}
