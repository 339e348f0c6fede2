//! A card for each car, followed by the garage's prices and a score sheet.
//!
//! A card has a row of boxes for the car's armour, for each item that it can have, and for its laps.
//! Boxes for what the car has are inked, and the rest are pale, to be inked when it gains more.
//! On the cards of a race, what has been used is crossed off already.

use super::{PaperGame, score_sheet};
use crate::base::language::{Join, Message, message};
use crate::engine::rules::{Car, Item, Kit, Race, Rules, ShopItem, State};
use crate::render::draw::{Icon, palette};
use crate::render::print::Page;
use crate::render::print::page_flow::{self, HEADING_HEIGHT, PageFlow, THIN_LINE};
use crate::render::print::typesetter::{TextStyle, Typesetter};
use crate::render::scene::{Anchor, Colour, Frame, Millimetres, Scene, Spot, figures};

const ROW_HEIGHT: f32 = 6.2;
const BOX_SIDE: f32 = 4.0;
/// From one box to the next.
const BOX_SPACING: f32 = BOX_SIDE + 0.7;
const INKED_LINE: f32 = 0.35;
/// That of a row's icon and name.
const LABEL_WIDTH: f32 = 29.0;
const MIN_CARD_WIDTH: f32 = 85.0;
/// That of a card without any rows.
const EMPTY_CARD_HEIGHT: f32 = 16.0;

/// A row of boxes: how many a car has, and how many of them are crossed off.
struct BoxRow {
    icon: Icon,
    name: Message,
    owned: u32,
    used: u32,
}

/// What a card tells of its car.
struct CardState {
    armour: u32,
    damage: u32,
    laps: u32,
    /// The turns that it has missed of repairs that are under way.
    missed: u32,
    kit_at_start: Kit,
    kit: Kit,
}

impl CardState {
    fn in_race(race: &Race, number: usize) -> Self {
        let car = &race.state().cars[number];
        let repairs = race.lineup().rules().repairs;
        Self {
            missed: if car.is_being_repaired() { repairs - car.waits } else { 0 },
            armour: car.armour.unwrap_or(0),
            damage: car.damage,
            laps: car.progress.laps,
            kit_at_start: State::at_start(race.lineup()).cars[number].kit,
            kit: car.kit,
        }
    }

    /// What every car is given. With a garage, the players ink in what they buy.
    fn before_race(rules: &Rules) -> Self {
        let mut armour = 0;
        let mut kit = Kit::default();
        if !rules.garage {
            armour = rules.armour.unwrap_or(0);
            kit[Item::Brake] = rules.brakes;
            kit[Item::Turbo] = rules.turbos;
        }
        if rules.riverboat {
            kit[Item::Coal] = Car::FULL_COAL;
        }
        Self { armour, damage: 0, laps: 0, missed: 0, kit_at_start: kit, kit }
    }
}

pub fn pages(game: &PaperGame, typesetter: Typesetter) -> Vec<Page> {
    let mut flow = PageFlow::upright(typesetter, message!("handout-cards"));
    flow.paragraph(&message!("cards-about"));
    if let Some(house_rules) = Message::joined(game.house_rules(), Join::Sentences) {
        flow.paragraph(&house_rules);
    }
    let columns = ((flow.room.size().x / MIN_CARD_WIDTH) as usize).max(1);
    let width = flow.room.size().x / columns as f32;
    let cars: Vec<usize> = (0..game.car_count()).collect();
    for side_by_side in cars.chunks(columns) {
        let cards: Vec<Vec<BoxRow>> = side_by_side.iter().map(|&car| box_rows(game, car)).collect();
        let most_rows = cards.iter().map(Vec::len).max().unwrap_or(0);
        let row = flow.take_row(EMPTY_CARD_HEIGHT + ROW_HEIGHT * most_rows as f32);
        for (column, (&car, rows)) in side_by_side.iter().zip(&cards).enumerate() {
            let frame = typesetter.column(row, column as f32 * width, width);
            draw_card(&mut flow.scene, frame, game, car, rows, typesetter);
        }
    }
    if game.rules.garage {
        add_prices(&mut flow, &game.rules);
    }
    score_sheet::add(&mut flow, game);
    flow.into_pages()
}

fn box_rows(game: &PaperGame, car: usize) -> Vec<BoxRow> {
    let state = match game.race {
        Some(race) => CardState::in_race(race, car),
        None => CardState::before_race(&game.rules),
    };
    let mut rows = vec![BoxRow {
        icon: Icon::Shield,
        name: message!("cards-damage"),
        owned: state.armour,
        used: state.damage,
    }];
    if game.rules.repairs > 0 {
        rows.push(BoxRow {
            icon: Icon::Wrench,
            name: message!("cards-repairs"),
            owned: game.rules.repairs,
            used: state.missed,
        });
    }
    for (item, left) in state.kit {
        let is_in_rules = match item {
            Item::Brake | Item::Turbo => true,
            Item::Missile | Item::Oil | Item::Booster | Item::Gun => game.sells_weapons(),
            Item::Coal | Item::Passenger => game.rules.riverboat,
        };
        if is_in_rules || left > 0 {
            let at_start = state.kit_at_start[item];
            rows.push(BoxRow {
                icon: item.into(),
                name: item.name(),
                owned: at_start.max(left),
                used: at_start.saturating_sub(left),
            });
        }
    }
    if game.rules.laps > 1 {
        rows.push(BoxRow {
            icon: Icon::ChequeredFlag,
            name: message!("option-laps"),
            owned: game.rules.laps,
            used: state.laps,
        });
    }
    rows
}

fn draw_card(
    scene: &mut Scene<Millimetres>,
    frame: Frame<Millimetres>,
    game: &PaperGame,
    car: usize,
    rows: &[BoxRow],
    typesetter: Typesetter,
) {
    let border = figures::closed(frame.corners());
    scene.stroke(figures::dashes(&border, 1.5), THIN_LINE, page_flow::line_colour());

    let inside = frame.grown(-3.0);
    let name = game.driver_name(car);
    let name_style = if game.race.is_some() { TextStyle::HEADING } else { TextStyle::SMALL };
    typesetter.captioned(scene, &game.badge(car), &name, inside.band(0.0, 8.5), name_style);
    let underline = typesetter.rest(inside.band(8.0, 0.0), 9.5);
    scene.stroke([vec![underline.min, underline.max]], THIN_LINE, page_flow::line_colour());

    for (index, boxes) in rows.iter().enumerate() {
        let row = inside.band(10.5 + index as f32 * ROW_HEIGHT, ROW_HEIGHT);
        let icon_room = typesetter.column(row, 0.0, 4.0);
        let name_room = typesetter.column(row, 5.0, LABEL_WIDTH - 6.0);
        let style = TextStyle::BODY.scaled(0.9);
        scene.text(boxes.icon.solid(icon_room.centre(), 3.8, palette::INK));
        scene.text(typesetter.line(&boxes.name, name_room, Anchor::Left, style));
        draw_boxes(scene, typesetter.rest(row, LABEL_WIDTH), boxes, typesetter);
    }
}

/// Boxes fill the row. If they would be too few, the counts are written out.
fn draw_boxes(
    scene: &mut Scene<Millimetres>,
    row: Frame<Millimetres>,
    boxes: &BoxRow,
    typesetter: Typesetter,
) {
    let count = (row.size().x / BOX_SPACING) as u32;
    if boxes.owned.max(boxes.used) > count {
        let text = message!("cards-too-many", used = boxes.used, owned = boxes.owned);
        scene.text(typesetter.line(&text, row, Anchor::Left, TextStyle::BODY));
        return;
    }
    let pale = page_flow::line_colour().towards(Colour::WHITE, 0.4);
    for index in 0..count {
        let centre = typesetter.column(row, index as f32 * BOX_SPACING, BOX_SIDE).centre();
        let square = Frame::centred(centre, Spot::new(BOX_SIDE, BOX_SIDE));
        let border = figures::closed(square.corners());
        if index < boxes.owned {
            scene.stroke([border], INKED_LINE, palette::INK);
        } else {
            scene.stroke([border], THIN_LINE, pale);
        }
        if index < boxes.used {
            let corners = square.grown(-0.7).corners();
            let diagonals = [vec![corners[0], corners[2]], vec![corners[1], corners[3]]];
            scene.stroke(diagonals, INKED_LINE, palette::INK);
        }
    }
}

fn add_prices(flow: &mut PageFlow, rules: &Rules) {
    flow.keep_together(HEADING_HEIGHT + ROW_HEIGHT * ShopItem::on_sale(rules).count() as f32);
    flow.heading(&message!("cards-prices", budget = rules.budget));
    for item in ShopItem::on_sale(rules) {
        let price = message!("cards-price", price = item.price());
        let cells = [(0.25, item.name()), (0.2, price), (0.55, item.purpose())];
        let row = flow.take_row(ROW_HEIGHT);
        flow.table_row(row, cells, TextStyle::BODY);
    }
}
