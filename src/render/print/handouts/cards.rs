//! A card for each car, the garage's prices, and a score sheet.

use super::Table;
use crate::base::language::{Message, message};
use crate::engine::rules::{Car, Item, Race, ShopItem};
use crate::render::draw::{self, Icon, palette};
use crate::render::print::Page;
use crate::render::print::form::{self, Form};
use crate::render::print::typesetter::{Type, Typesetter};
use crate::render::scene::{Anchor, Frame, Millimetres, Scene, Spot, figures};

const ROW: f32 = 6.2;
const BOX: f32 = 4.0;
const LABEL_WIDTH: f32 = 29.0;
const NARROWEST_CARD: f32 = 85.0;
const RACES: usize = 5;

/// A row of boxes: those that a car has, and how many of them are crossed off.
struct Tally {
    icon: Icon,
    name: Message,
    owned: u32,
    used: u32,
}

pub fn pages(table: &Table, setter: Typesetter) -> Vec<Page> {
    let mut form = Form::new(setter, message!("handout-cards"));
    form.paragraph(&message!("cards-about"));
    let columns = ((form.room.size().x / NARROWEST_CARD) as usize).max(1);
    let width = form.room.size().x / columns as f32;
    let cars: Vec<(usize, Vec<Tally>)> =
        (0..table.liveries.len()).map(|car| (car, tallies(table, car))).collect();
    for cars in cars.chunks(columns) {
        let rows = cars.iter().map(|(_, tallies)| tallies.len()).max().unwrap_or(0);
        let band = form.take(16.0 + ROW * rows as f32);
        for (column, (car, tallies)) in cars.iter().enumerate() {
            card(
                &mut form.scene,
                setter.part(band, column as f32 * width, width),
                table,
                *car,
                tallies,
                setter,
            );
        }
    }
    if table.rules.garage {
        prices(&mut form, table);
    }
    scores(&mut form, table);
    form.pages()
}

fn tallies(table: &Table, car: usize) -> Vec<Tally> {
    let (rules, fresh) =
        (&table.rules, table.race.map(|race| Race::new(race.lineup().clone()).state().cars[car]));
    let now = table.race.map(|race| race.state().cars[car]);
    let armour = now.map_or(rules.armour.filter(|_| !rules.garage), |car| car.armour);
    let damage = now.map_or(0, |car| car.damage);
    let mut tallies = vec![Tally {
        icon: Icon::Shield,
        name: message!("cards-damage"),
        owned: armour.unwrap_or(0),
        used: damage,
    }];
    let armed = rules.garage && rules.weapons;
    let given = |count: u32| if rules.garage { 0 } else { count };
    for (item, is_played, usual) in [
        (Item::Brake, true, given(rules.brakes)),
        (Item::Turbo, true, given(rules.turbos)),
        (Item::Missile, armed, 0),
        (Item::Oil, armed, 0),
        (Item::Booster, armed, 0),
        (Item::Gun, armed, 0),
        (Item::Coal, rules.riverboat, Car::FULL_COAL),
        (Item::Passenger, rules.riverboat, 0),
    ] {
        let (at_first, left) =
            (fresh.map_or(usual, |car| car.kit[item]), now.map_or(usual, |car| car.kit[item]));
        if is_played || (now.is_some() && left > 0) {
            tallies.push(Tally {
                icon: item.into(),
                name: item.name(),
                owned: at_first.max(left),
                used: at_first.saturating_sub(left),
            });
        }
    }
    if rules.laps > 1 {
        tallies.push(Tally {
            icon: Icon::ChequeredFlag,
            name: message!("option-laps"),
            owned: rules.laps,
            used: now.map_or(0, |car| car.progress.laps),
        });
    }
    tallies
}

fn card(
    scene: &mut Scene<Millimetres>,
    frame: Frame<Millimetres>,
    table: &Table,
    car: usize,
    tallies: &[Tally],
    setter: Typesetter,
) {
    scene.stroke(figures::dashes(&figures::closed(frame.corners()), 1.5), 0.15, form::rule());
    let (inside, badge) =
        (frame.grown(-3.0), draw::car_badge(table.liveries[car], table.rules.riverboat));
    let name = table.race.map_or(message!("cards-driver"), |race| race.lineup().car_name(car));
    setter.signed(
        scene,
        (&badge, 1.5),
        &name,
        inside.band(0.0, 8.5),
        if table.race.is_some() { Type::HEADING } else { Type::SMALL },
    );
    let line = setter.rest(inside.band(8.0, 0.0), 9.5);
    scene.stroke([vec![line.min, line.max]], 0.15, form::rule());
    for (index, tally) in tallies.iter().enumerate() {
        let row = inside.band(10.5 + index as f32 * ROW, ROW);
        scene.text(tally.icon.solid(setter.part(row, 0.0, 4.0).centre(), 3.8, palette::INK));
        scene.text(setter.line(
            &tally.name,
            setter.part(row, 5.0, LABEL_WIDTH - 6.0),
            Anchor::Left,
            Type::BODY.times(0.9),
        ));
        boxes(scene, setter.rest(row, LABEL_WIDTH), tally, setter);
    }
}

/// Boxes fill the row. Those that the car does not have yet are pale.
fn boxes(
    scene: &mut Scene<Millimetres>,
    row: Frame<Millimetres>,
    tally: &Tally,
    setter: Typesetter,
) {
    let count = (row.size().x / (BOX + 0.7)) as u32;
    if tally.owned.max(tally.used) > count {
        let words = message!("cards-too-many", used = tally.used, owned = tally.owned);
        return scene.text(setter.line(&words, row, Anchor::Left, Type::BODY));
    }
    for index in 0..count {
        let square = Frame::centred(
            setter.part(row, index as f32 * (BOX + 0.7), BOX).centre(),
            Spot::new(BOX, BOX),
        );
        let (width, colour) = if index < tally.owned {
            (0.35, palette::INK)
        } else {
            (0.15, form::rule().towards(crate::render::scene::Colour::WHITE, 0.4))
        };
        scene.stroke([figures::closed(square.corners())], width, colour);
        if index < tally.used {
            let corners = square.grown(-0.7).corners();
            scene.stroke(
                [vec![corners[0], corners[2]], vec![corners[1], corners[3]]],
                0.35,
                palette::INK,
            );
        }
    }
}

fn prices(form: &mut Form, table: &Table) {
    form.keep_together(10.0 + ROW * ShopItem::on_sale(&table.rules).count() as f32);
    form.heading(&message!("cards-prices", budget = table.rules.budget));
    for ware in ShopItem::on_sale(&table.rules) {
        let row = form.take(ROW);
        form.cells(
            row,
            &[
                (0.25, ware.name()),
                (0.2, message!("cards-price", price = ware.price())),
                (0.55, ware.purpose()),
            ],
            Type::BODY,
        );
    }
}

fn scores(form: &mut Form, table: &Table) {
    let height = ROW + 1.0;
    form.keep_together(22.0 + height * (table.liveries.len() + 1) as f32);
    form.heading(&message!("cards-scores"));
    form.paragraph(&message!("cards-scores-about"));
    let row = |name, team, race: &dyn Fn(usize) -> Message, total| {
        let races = (1..=RACES).map(|number| (0.09, race(number)));
        [(0.26, name), (0.18, team)]
            .into_iter()
            .chain(races)
            .chain([(0.11, total)])
            .collect::<Vec<_>>()
    };
    let band = form.take(height);
    let heads = row(
        message!("cards-driver"),
        message!("cards-team"),
        &|number| message!("cards-race", number = number),
        message!("cards-total"),
    );
    form.cells(band, &heads, Type::HEADING.times(0.75));
    for car in 0..table.liveries.len() {
        let (band, nothing) = (form.take(height), Message::from(""));
        let name = table.race.map_or(nothing.clone(), |race| race.lineup().car_name(car));
        let team = table
            .race
            .and_then(|race| race.lineup().player_of(car).team.as_deref())
            .unwrap_or("")
            .into();
        form.cells(band, &row(name, team, &|_| nothing.clone(), nothing.clone()), Type::BODY);
    }
}
