//! The panel after a race: its result, the standings of teams and of the championship, and what
//! can be done next.

use egui::{Key, Ui};

use super::{cards, log};
use crate::base::language::{Join, Message, message};
use crate::engine::rules::{Championship, Race, Standing};
use crate::play::Game;
use crate::render::draw::Icon;
use crate::ui::command::{Outbox, Transition};
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{keys, theme};

/// Those that stay with this game. A rematch and a new race leave it, so they are transitions.
pub enum ResultsButton {
    NextRace,
    Review,
    Replay,
}

pub fn show(ui: &mut Ui, game: &Game, outbox: &mut Outbox) -> Option<ResultsButton> {
    outbox.hint = Some(message!("hint-results"));
    let pressed = widgets::foot(ui, "what next", |ui| buttons(ui, game, outbox));
    let race = game.race();
    egui::ScrollArea::vertical().show(ui, |ui| {
        if let Some(series) = game.championship() {
            championship(ui, series, race);
        }
        Text::new(message!("results-title")).bold().size(theme::HEADING).show(ui);
        let teams = game.race_standings();
        if teams.len() < race.lineup().car_count() {
            standings(ui, &teams);
        }
        theme::card(ui).show(ui, |ui| cars(ui, race));
    });
    log::show(ui, race);
    pressed
}

fn cars(ui: &mut Ui, race: &Race) {
    ui.spacing_mut().item_spacing.y = 0.0;
    for car in race.state().ranking(race.lineup()) {
        ui.horizontal(|ui| cards::title(ui, race, car));
    }
}

fn standings(ui: &mut Ui, table: &[Standing]) {
    theme::card(ui).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 0.0;
        for standing in table {
            // Those who are level share the place of the first of them.
            let ahead = table.iter().take_while(|other| !other.is_level_with(standing)).count();
            let name =
                message!("results-standing", place = ahead + 1, name = standing.name.clone());
            let name = |ui: &mut Ui| Text::new(name).bold().lines(1).show(ui);
            widgets::labelled(ui, name, 70.0, |ui| {
                Text::new(message!("results-points", points = standing.total())).lines(1).show(ui);
            });
            let each_race = standing.points.iter().copied().map(Message::from);
            if standing.points.len() > 1
                && let Some(sum) = Message::joined(each_race, Join::Sum)
            {
                Text::new(sum).faint().show(ui);
            }
        }
    });
}

fn championship(ui: &mut Ui, series: &Championship, race: &Race) {
    Text::new(message!("results-championship")).bold().size(theme::HEADING).show(ui);
    standings(ui, &series.standings(race));
    let Some(next) = series.upcoming.first() else { return };
    Text::new(message!("results-next-track", track = next.track().title())).show(ui);
    if !race.lineup().rules().garage {
        return;
    }
    for (number, player) in race.lineup().players().iter().enumerate() {
        let money = series.savings_after(race, number);
        let savings = message!("results-savings", player = player.title(), money = money);
        Text::new(savings).faint().show(ui);
    }
}

fn buttons(ui: &mut Ui, game: &Game, outbox: &mut Outbox) -> Option<ResultsButton> {
    let mut pressed = None;
    let width = ui.available_width();
    // Neither is on Enter, which the last move may still be pressing.
    let main = |label, icon, key| {
        Button::new(label).icon(icon).primary().wide(width).shortcut(keys::plain(key))
    };
    if game.is_over() {
        if main(message!("results-rematch"), Icon::Again, Key::R).pressed(ui) {
            outbox.post(Transition::Rematch);
        }
    } else if main(message!("results-next"), Icon::Play, Key::N).pressed(ui) {
        pressed = Some(ResultsButton::NextRace);
    }
    if Button::new(message!("results-review")).icon(Icon::Chart).wide(width).pressed(ui) {
        pressed = Some(ResultsButton::Review);
    }
    let half = ((width - ui.spacing().item_spacing.x) / 2.0).floor();
    ui.horizontal(|ui| {
        if Button::new(message!("race-replay")).icon(Icon::Film).wide(half).pressed(ui) {
            pressed = Some(ResultsButton::Replay);
        }
        if Button::new(message!("race-new")).icon(Icon::Sliders).wide(half).pressed(ui) {
            outbox.post(Transition::NewRace);
        }
    });
    pressed
}
