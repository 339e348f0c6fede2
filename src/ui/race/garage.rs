//! One player's shopping, with the track in view.

use egui::{Key, Ui};

use super::cards;
use super::request::Request;
use crate::base::language::message;
use crate::engine::rules::{Lineup, Purchases, ShopItem};
use crate::play::Command;
use crate::render::draw::Icon;
use crate::ui::command::{Destination, Outbox};
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{keys, theme};

#[derive(Default)]
pub struct Garage {
    /// Which of the player's own cars is on the ramp.
    on_ramp: usize,
}

impl Garage {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        lineup: &Lineup,
        number: usize,
        outbox: &mut Outbox,
    ) -> Option<Request> {
        outbox.hint = Some(message!("hint-garage"));
        let (player, rules) = (&lineup.players()[number], lineup.rules());
        let (cars, funds): (Vec<usize>, _) =
            (lineup.cars_of(number).collect(), player.funds(rules));
        let bought: Vec<Purchases> = player.cars.iter().map(|car| car.purchases).collect();
        let (mut wanted, money) = (bought.clone(), funds - player.spending());
        self.on_ramp = self.on_ramp.min(cars.len() - 1);

        let leaves = widgets::foot(ui, "garage exit", |ui| exit_buttons(ui, lineup, &cars, outbox));
        Text::new(message!("garage-money", money = money)).bold().size(theme::HEADING).show(ui);
        let suggest =
            Button::new(message!("garage-suggest")).icon(Icon::Sparkle).wide(ui.available_width());
        if suggest.shortcut(keys::plain(Key::S)).pressed(ui) {
            wanted.fill(Purchases::suggested(rules, funds / cars.len() as u32));
        }
        egui::ScrollArea::vertical().show(ui, |ui| {
            if cars.len() > 1 {
                let mut car = cars[self.on_ramp];
                cards::choose_car(ui, lineup, &cars, &mut car);
                self.on_ramp = car - cars[0];
                Text::new(lineup.car_name(car)).bold().lines(1).show(ui);
            }
            for ware in ShopItem::on_sale(rules) {
                shelf(ui, ware, &mut wanted[self.on_ramp].0[ware], money);
            }
        });
        if leaves {
            self.on_ramp = 0;
            return Some(Request::Game(Command::LeaveGarage));
        }
        (wanted != bought).then_some(Request::Game(Command::Buy(wanted)))
    }
}

fn shelf(ui: &mut Ui, ware: ShopItem, count: &mut u32, money: u32) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.horizontal(|ui| {
            widgets::icon(ui, ware.into(), 18.0, theme::INK);
            widgets::stepper(ui, &ware.name(), count, 0..=*count + money / ware.price(), 1);
        });
        Text::new(message!("garage-shelf", price = ware.price(), about = ware.purpose()))
            .faint()
            .show(ui);
    });
    ui.add_space(4.0);
}

/// Returns whether the player is done.
fn exit_buttons(ui: &mut Ui, lineup: &Lineup, cars: &[usize], outbox: &mut Outbox) -> bool {
    if let Some(&car) =
        cars.iter().find(|&&car| lineup.entry(car).purchases.0[ShopItem::Armour] == 0)
    {
        widgets::note(
            ui,
            Icon::Warning,
            theme::CAUTION,
            message!("garage-no-armour", car = lineup.car_name(car)),
        );
    }
    let row = ui.horizontal(|ui| {
        let done = Button::new(message!("garage-done"))
            .icon(Icon::Tick)
            .primary()
            .wide(ui.available_width() - 40.0);
        let done = done.shortcut(keys::plain(Key::Enter)).pressed(ui);
        if Button::icon_only(Icon::Sliders, message!("race-new")).pressed(ui) {
            outbox.post(Destination::NewRace);
        }
        done
    });
    row.inner
}
