//! A card for each car: its speed, its damage and what it carries.

use egui::{Id, Rect, Sense, Stroke, Ui, vec2};

use crate::base::language::{Message, message};
use crate::engine::rules::{Car, Item, Lineup, Race, narration};
use crate::play::Phase;
use crate::render::draw::{self, Livery};
use crate::ui::theme;
use crate::ui::widgets::{self, Text};

/// More armour than this is shown as a number only.
const MAX_PIPS: u32 = 12;

pub fn car_badge(ui: &mut Ui, lineup: &Lineup, car: usize, side: f32) {
    widgets::badge(
        ui,
        &draw::car_badge(Livery::of(lineup, car), lineup.rules().riverboat),
        1.7,
        side,
    );
}

/// A button for each of `cars`, if there are several.
pub fn choose_car(ui: &mut Ui, lineup: &Lineup, cars: &[usize], chosen: &mut usize) {
    for row in cars.chunks(6).filter(|_| cars.len() > 1) {
        ui.horizontal(|ui| {
            for &car in row {
                if widgets::tile(ui, &lineup.car_name(car), Some(car == *chosen), 4, |ui| {
                    car_badge(ui, lineup, car, 32.0);
                })
                .clicked()
                {
                    *chosen = car;
                }
            }
        });
    }
}

pub fn show(ui: &mut Ui, race: &Race, phase: Phase) {
    let (heading, current) = match phase {
        Phase::Placing { car } => (message!("race-lining-up"), Some(car)),
        _ => (message!("race-round", round = race.state().round), race.state().next),
    };
    Text::new(heading).bold().size(theme::HEADING).show(ui);
    let last_shown = Id::unique("card in view");
    let turn_passed = ui
        .data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(last_shown), current))
        != current;
    // The log takes the rest, once there is one.
    let height = ui.available_height() * if race.steps().is_empty() { 1.0 } else { 0.72 };
    egui::ScrollArea::vertical().id_salt("cards").max_height(height).show(ui, |ui| {
        for car in 0..race.lineup().car_count() {
            let mut frame = theme::card(ui).inner_margin(egui::Margin::symmetric(8, 5));
            if current == Some(car) {
                let colour = theme::on_panel(ui, Livery::of(race.lineup(), car).colour);
                frame.stroke = Stroke::new(2.0, colour);
                frame.inner_margin = egui::Margin::symmetric(7, 4);
            }
            let shown = frame.show(ui, |ui| {
                if phase == Phase::Racing {
                    card(ui, race, car);
                } else {
                    waiting_card(ui, race, car);
                }
            });
            if turn_passed && current == Some(car) {
                shown.response.scroll_to_me(None);
            }
        }
    });
}

pub fn card(ui: &mut Ui, race: &Race, number: usize) {
    let car = &race.state().cars[number];
    ui.set_width(ui.available_width());
    ui.spacing_mut().item_spacing = vec2(5.0, 0.0);
    ui.spacing_mut().interact_size.y = 20.0;
    ui.horizontal(|ui| title(ui, race, number));
    ui.horizontal(|ui| {
        Text::new(narration::damage(car)).faint().lines(1).show(ui);
        pips(ui, car);
    });
    if car.is_racing() {
        details(ui, race, number);
    }
}

/// Before the start, when armour and kit may be still to buy.
fn waiting_card(ui: &mut Ui, race: &Race, number: usize) {
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.horizontal(|ui| title(ui, race, number));
    if let Some(team) = team(race.lineup(), number) {
        Text::new(team).faint().show(ui);
    }
}

fn team(lineup: &Lineup, number: usize) -> Option<Message> {
    lineup.player_of(number).team.as_deref().map(|team| message!("card-team", team = team))
}

/// A row with a car, its name, and its speed or its result.
pub fn title(ui: &mut Ui, race: &Race, number: usize) {
    let (lineup, car) = (race.lineup(), &race.state().cars[number]);
    car_badge(ui, lineup, number, 26.0);
    widgets::from_end(ui, |ui| {
        Text::new(narration::status(race, number)).size(theme::SMALL).lines(1).show(ui);
        widgets::from_start(ui, |ui| {
            let colour = if car.is_racing() { theme::INK } else { theme::FAINT_INK };
            Text::new(lineup.car_name(number)).bold().colour(colour).lines(1).show(ui);
        });
    });
}

/// A box for each point of armour, filled in as on paper.
fn pips(ui: &mut Ui, car: &Car) {
    let Some(armour) = car.armour.filter(|&armour| armour <= MAX_PIPS) else { return };
    let (row, _) = ui.allocate_exact_size(vec2(armour as f32 * 11.0, 9.0), Sense::hover());
    for point in 0..armour {
        let pip = Rect::from_min_size(row.min + vec2(point as f32 * 11.0, 0.0), vec2(9.0, 9.0));
        ui.painter().rect_filled(
            pip,
            2.0,
            if point < car.damage { theme::DANGER } else { theme::RULE }.of(ui),
        );
    }
}

fn details(ui: &mut Ui, race: &Race, number: usize) {
    let (lineup, state) = (race.lineup(), race.state());
    let (car, rules, checkpoints) =
        (&state.cars[number], lineup.rules(), lineup.course().track().checkpoints.len());
    let money = state.money(lineup, lineup.owner(number));
    let facts = [
        team(lineup, number),
        (rules.laps > 1)
            .then(|| message!("card-lap", lap = car.progress.laps + 1, laps = rules.laps)),
        (checkpoints > 0).then(|| {
            message!(
                "card-checkpoints",
                passed = car.progress.checkpoints.count_ones(),
                count = checkpoints
            )
        }),
        (money > 0).then(|| message!("card-money", money = money)),
    ];
    if let Some(facts) = facts
        .into_iter()
        .flatten()
        .reduce(|first, then| message!("list-facts", first = first, then = then))
    {
        Text::new(facts).faint().show(ui);
    }
    let matters = |item, count| {
        count > 0 || (rules.riverboat && matches!(item, Item::Coal | Item::Passenger))
    };
    let kit: Vec<(Item, u32)> =
        car.kit.into_iter().filter(|&(item, count)| matters(item, count)).collect();
    for pair in kit.chunks(2) {
        ui.horizontal(|ui| {
            for &(item, count) in pair {
                widgets::icon(ui, item.into(), 14.0, theme::INK);
                Text::new(narration::stock(item, count)).size(theme::SMALL).lines(1).show(ui);
                ui.add_space(4.0);
            }
        });
    }
}
