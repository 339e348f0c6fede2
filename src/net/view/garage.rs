//! The garage on a phone. Each plus and minus comes with the whole purchase that it would make.

use serde_json::{Value, json};

use super::Viewer;
use crate::base::language::message;
use crate::engine::rules::ShopItem;
use crate::files::formats;
use crate::play::{Command, Phase};
use crate::render::draw::Icon;

/// There is none unless the viewer is shopping.
pub fn of(viewer: &Viewer) -> Option<Value> {
    let game = viewer.game;
    let Phase::Shopping { player } = game.phase() else { return None };
    if !viewer.is_own_turn() {
        return None;
    }
    let lineup = game.lineup();
    let cars = lineup.cars_of(player).enumerate().map(|(index, car)| {
        let name = lineup.car_name(car);
        let has_armour = lineup.entry(car).purchases.0[ShopItem::Armour] > 0;
        let warning = message!("garage-no-armour", car = name.clone());
        let wares = ShopItem::on_sale(lineup.rules());
        json!({
            "name": viewer.say(&name),
            "warning": (!has_armour).then(|| viewer.say(&warning)),
            "shelves": wares.map(|item| shelf(viewer, player, index, item)).collect::<Value>(),
        })
    });
    let button = |label, icon: Icon, command| {
        let action = formats::write_command(&command);
        json!({"label": viewer.say(&label), "icon": icon.character(), "action": action})
    };
    let suggested = Command::Buy(game.suggested_purchases(player));
    Some(json!({
        "money": viewer.say(&message!("garage-money", money = game.money_of(player))),
        "cars": cars.collect::<Value>(),
        "suggest": button(message!("garage-suggest"), Icon::Sparkle, suggested),
        "done": button(message!("garage-done"), Icon::Tick, Command::LeaveGarage),
    }))
}

/// `car` counts among the player's own.
fn shelf(viewer: &Viewer, player: usize, car: usize, item: ShopItem) -> Value {
    let bought = viewer.game.purchases_of(player);
    let count = bought[car].0[item];
    let with_count = |count| {
        let mut wanted = bought.clone();
        wanted[car].0[item] = count;
        formats::write_command(&Command::Buy(wanted))
    };
    let is_affordable = viewer.game.money_of(player) >= item.price();
    let about = message!("garage-shelf", price = item.price(), about = item.purpose());
    json!({
        "name": viewer.say(&item.name()),
        "icon": Icon::from(item).character(),
        "about": viewer.say(&about),
        "count": viewer.say(&count.into()),
        "fewer": count.checked_sub(1).map(with_count),
        "more": is_affordable.then(|| with_count(count + 1)),
    })
}
