//! The table of teams or players, after a race.
//!
//! In a championship it first stands as it did before the race, and then the rows slide to their new
//! places. An arrow stays beside each one that has moved.

use std::cmp::{Ordering, Reverse};

use egui::{Id, Ui};

use super::{cards, sliding};
use crate::base::language::{Join, Message, message};
use crate::engine::rules::{Lineup, Standing};
use crate::render::draw::Icon;
use crate::ui::theme;
use crate::ui::widgets::{self, Text};

const ARROW_SIZE: f32 = 14.0;

/// Until it `has_moved`, the rows are in the order of the points before the last race.
pub fn show(ui: &mut Ui, id: Id, lineup: &Lineup, table: &[Standing], has_moved: bool) {
    let mut order: Vec<usize> = (0..table.len()).collect();
    if !has_moved {
        order.sort_by_key(|&row| Reverse(points_before(&table[row])));
    }
    theme::card(ui).inner_margin(8).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing = egui::vec2(5.0, 0.0);
        ui.spacing_mut().interact_size.y = 26.0;
        sliding::list(ui, id, &order, |ui, index| {
            ui.horizontal(|ui| row(ui, lineup, table, &table[index]));
        });
    });
}

fn row(ui: &mut Ui, lineup: &Lineup, table: &[Standing], standing: &Standing) {
    let is_later_race = standing.points.len() > 1;
    if is_later_race {
        match change_of_place(table, standing) {
            Ordering::Less => widgets::icon(ui, Icon::Up, ARROW_SIZE, theme::SUCCESS),
            Ordering::Greater => widgets::icon(ui, Icon::Down, ARROW_SIZE, theme::DANGER),
            Ordering::Equal => ui.add_space(ARROW_SIZE + ui.spacing().item_spacing.x),
        }
    }
    cards::car_badge(ui, lineup, standing.first_car(lineup), 24.0);
    widgets::from_end(ui, |ui| {
        let total = ui.scope(|ui| {
            Text::new(message!("results-points", points = standing.total())).lines(1).show(ui);
        });
        if is_later_race && let Some(&gained) = standing.points.last() {
            ui.add_space(4.0);
            Text::new(message!("results-gained", points = gained)).faint().lines(1).show(ui);
            let each_race = standing.points.iter().copied().map(Message::from);
            if let Some(sum) = Message::joined(each_race, Join::Sum) {
                widgets::with_tooltip(total.response, sum);
            }
        }
        let place = standing.place_in(table);
        let name = message!("results-standing", place = place, name = standing.name.clone());
        widgets::from_start(ui, |ui| Text::new(name).bold().lines(1).show(ui));
    });
}

fn points_before(standing: &Standing) -> u32 {
    standing.total() - standing.points.last().copied().unwrap_or_default()
}

/// It is less if fewer have more points now than before the last race.
fn change_of_place(table: &[Standing], own: &Standing) -> Ordering {
    let ahead = |points: fn(&Standing) -> u32| {
        table.iter().filter(|other| points(other) > points(own)).count()
    };
    ahead(Standing::total).cmp(&ahead(points_before))
}
