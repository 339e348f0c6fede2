//! A card for each car: its speed, its damage and what it carries.

use egui::{Rect, Response, Role, Sense, Ui, vec2};

use crate::base::language::{Join, Message, message};
use crate::engine::rules::{Car, Character, Handicap, Item, Lineup, Race, narration};
use crate::play::Position;
use crate::render::draw::{self, Icon, Livery};
use crate::ui::theme;
use crate::ui::widgets::{self, Text};

/// More armour than this is shown as a number only.
const MAX_ARMOUR_BOXES: u32 = 12;
const ARMOUR_BOX_SIDE: f32 = 9.0;
const ARMOUR_BOX_GAP: f32 = 2.0;
const PLACE_SIZE: f32 = 18.0;

pub fn car_badge(ui: &mut Ui, lineup: &Lineup, car: usize, side: f32) {
    let picture = draw::car_badge(Livery::of(lineup, car), lineup.rules().riverboat);
    widgets::badge(ui, &picture, 1.7, side);
}

/// A button for each of `cars`, if there are several.
pub fn choose_car(ui: &mut Ui, lineup: &Lineup, cars: &[usize], chosen: &mut usize) {
    if cars.len() < 2 {
        return;
    }
    for row in cars.chunks(6) {
        ui.horizontal(|ui| {
            for &car in row {
                let badge = |ui: &mut Ui| car_badge(ui, lineup, car, 32.0);
                let name = lineup.car_name(car);
                if widgets::tile(ui, &name, Some(car == *chosen), 4, badge).clicked() {
                    *chosen = car;
                }
            }
        });
    }
}

pub fn card(ui: &mut Ui, race: &Race, number: usize) {
    placed_card(ui, race, number, None, false);
}

/// With the car's place and gap, if it has a `position`. A brief card has pictures for its words.
pub fn placed_card(
    ui: &mut Ui,
    race: &Race,
    number: usize,
    position: Option<Position>,
    is_brief: bool,
) {
    let car = &race.state().cars[number];
    let is_boat = race.lineup().rules().riverboat;
    ui.set_width(ui.available_width());
    ui.spacing_mut().item_spacing = vec2(5.0, 0.0);
    ui.spacing_mut().interact_size.y = 18.0;
    ui.horizontal(|ui| {
        if let Some(place) = position.and_then(|position| position.place) {
            Text::new(place as u32).bold().size(PLACE_SIZE).show(ui);
        }
        title(ui, race, number);
    });
    ui.horizontal(|ui| {
        widgets::from_end(ui, |ui| {
            if let Some(gap) = position.and_then(|position| gap(position, car)) {
                Text::new(gap).size(theme::SMALL).bold().colour(theme::ACCENT).lines(1).show(ui);
            }
            widgets::from_start(ui, |ui| damage(ui, race, car, is_brief));
        });
    });
    if !car.is_racing() {
        return;
    }
    let items = carried(car, is_boat);
    let facts = facts(race, number).map(|facts| Text::new(facts).faint());
    if !is_brief {
        if let Some(facts) = facts {
            facts.show(ui);
        }
        kit(ui, &items);
    } else if facts.is_some() || !items.is_empty() {
        ui.horizontal(|ui| {
            brief_kit(ui, &items);
            if let Some(facts) = facts {
                facts.lines(2).show(ui);
            }
        });
    }
}

/// A car that is home is no longer in the lead, and one that is out has no gap.
fn gap(position: Position, car: &Car) -> Option<Message> {
    let is_told = position.place.is_some() && (car.is_racing() || position.gap > 0);
    is_told.then(|| message!("card-gap", moves = position.gap))
}

fn damage(ui: &mut Ui, race: &Race, car: &Car, is_brief: bool) {
    let has_boxes = car.armour.is_some_and(|armour| (1..=MAX_ARMOUR_BOXES).contains(&armour));
    let is_mended = race.lineup().rules().repairs > 0;
    let words = if is_mended && car.armour == Some(0) {
        message!("card-no-armour")
    } else {
        narration::damage(car)
    };
    if is_brief && has_boxes && !car.is_armour_broken() {
        widgets::icon(ui, Icon::Shield, 14.0, theme::FAINT_INK);
    } else {
        Text::new(words.clone()).faint().lines(1).show(ui);
    }
    armour_boxes(ui, car, &words, is_brief);
}

/// Before the start, when armour and kit may be still to buy.
pub fn waiting_card(ui: &mut Ui, race: &Race, number: usize) {
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.horizontal(|ui| title(ui, race, number));
    if let Some(facts) = Message::joined(player_facts(race.lineup(), number), Join::Facts) {
        Text::new(facts).faint().show(ui);
    }
}

/// A computer driver's character, a handicap, and the team.
fn player_facts(lineup: &Lineup, number: usize) -> Vec<Message> {
    let player = lineup.player_of(number);
    let mut facts = Vec::new();
    if player.driver.character() != Character::AllRound {
        facts.push(player.driver.character().name());
    }
    if player.handicap != Handicap::NONE {
        facts.push(message!("handicap"));
    }
    if let Some(team) = &player.team {
        facts.push(message!("card-team", team = Message::name(team)));
    }
    facts
}

/// A row with a car, its name, and its speed or its result.
pub fn title(ui: &mut Ui, race: &Race, number: usize) {
    let lineup = race.lineup();
    let is_racing = race.state().cars[number].is_racing();
    let colour = if is_racing { theme::INK } else { theme::FAINT_INK };
    car_badge(ui, lineup, number, 26.0);
    widgets::from_end(ui, |ui| {
        Text::new(narration::status(race, number)).size(theme::SMALL).lines(1).show(ui);
        widgets::from_start(ui, |ui| {
            Text::new(lineup.car_name(number)).bold().colour(colour).lines(1).show(ui);
        });
    });
}

/// A box for each point of armour, filled in by damage as on paper.
fn armour_boxes(ui: &mut Ui, car: &Car, words: &Message, is_brief: bool) {
    let Some(armour) = car.armour.filter(|&armour| armour <= MAX_ARMOUR_BOXES) else { return };
    // The words for that take all of the row.
    if car.is_armour_broken() {
        return;
    }
    let pitch = ARMOUR_BOX_SIDE + ARMOUR_BOX_GAP;
    let size = vec2(armour as f32 * pitch, ARMOUR_BOX_SIDE);
    if size.x > ui.available_width() {
        return;
    }
    let (row, response) = ui.allocate_exact_size(size, Sense::hover());
    if is_brief {
        explain(response, words.clone());
    }
    for point in 0..armour {
        let corner = row.min + vec2(point as f32 * pitch, 0.0);
        let square = Rect::from_min_size(corner, egui::Vec2::splat(ARMOUR_BOX_SIDE));
        let colour = if point < car.damage { theme::DANGER } else { theme::RULE };
        ui.painter().rect_filled(square, 2.0, colour.of(ui));
    }
}

/// The character, the team, the lap, the checkpoints and the money, where the race has them.
fn facts(race: &Race, number: usize) -> Option<Message> {
    let lineup = race.lineup();
    let progress = race.state().cars[number].progress;
    let laps = lineup.rules().laps;
    let checkpoints = lineup.course().track().checkpoints.len();
    let money = race.state().money(lineup, lineup.owner(number));

    let mut facts = player_facts(lineup, number);
    if laps > 1 {
        facts.push(message!("card-lap", lap = progress.laps + 1, laps = laps));
    }
    if checkpoints > 0 {
        let passed = progress.checkpoints.count_ones();
        facts.push(message!("card-checkpoints", passed = passed, count = checkpoints));
    }
    // Without a garage, a championship's prizes buy nothing.
    let has_taken_money = race.state().winnings[lineup.owner(number)] > 0;
    if money > 0 && (lineup.rules().garage || has_taken_money) {
        facts.push(message!("card-money", money = money));
    }
    Message::joined(facts, Join::Facts)
}

/// A boat shows its coal and its passengers even when it has none.
fn carried(car: &Car, is_boat: bool) -> Vec<(Item, u32)> {
    let mut items: Vec<(Item, u32)> = car.kit.into_iter().collect();
    items.retain(|&(item, count)| {
        count > 0 || (is_boat && matches!(item, Item::Coal | Item::Passenger))
    });
    items
}

fn brief_kit(ui: &mut Ui, items: &[(Item, u32)]) {
    for &(item, count) in items {
        let shown = ui.scope(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            widgets::icon(ui, item.into(), 14.0, theme::INK);
            Text::new(count).size(theme::SMALL).lines(1).show(ui);
        });
        explain(shown.response, narration::stock(item, count));
    }
}

/// Gives the words for a picture to whoever points at it, or cannot see it.
fn explain(picture: Response, words: Message) {
    widgets::describe(&picture, Role::Label, &words, None);
    widgets::with_tooltip(picture, words);
}

fn kit(ui: &mut Ui, items: &[(Item, u32)]) {
    for pair in items.chunks(2) {
        ui.horizontal(|ui| {
            for &(item, count) in pair {
                widgets::icon(ui, item.into(), 14.0, theme::INK);
                Text::new(narration::stock(item, count)).size(theme::SMALL).lines(1).show(ui);
                ui.add_space(4.0);
            }
        });
    }
}
