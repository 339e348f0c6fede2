//! The result of a race, and the standings of teams and of the championship.

use egui::{Key, Ui};

use super::request::Request;
use super::{cards, log};
use crate::base::language::{Message, message};
use crate::engine::rules::{Championship, Race, Standing};
use crate::play::Command;
use crate::play::Game;
use crate::render::draw::Icon;
use crate::ui::command::{Destination, Outbox};
use crate::ui::widgets::{self, Button, Text};
use crate::ui::{keys, theme};

/// Who has won, once the race is over.
pub fn headline(game: &Game) -> Message {
    let series = game.championship().filter(|_| game.is_over());
    let table = series.map_or_else(|| teams(game.race()), |series| series.standings(game.race()));
    match &table[..] {
        [first, second, ..] if !first.places.is_empty() && first.is_level_with(second) => {
            message!("results-tie")
        }
        [first, ..] if first.places.is_empty() => message!("results-nobody"),
        [first, ..] if series.is_some() => {
            message!("results-champion", winner = first.name.clone())
        }
        [only] => message!("results-alone", winner = only.name.clone()),
        [first, ..] => message!("results-winner", winner = first.name.clone()),
        [] => message!("results-nobody"),
    }
}

pub fn show(ui: &mut Ui, game: &Game, outbox: &mut Outbox) -> Option<Request> {
    outbox.hint = Some(message!("hint-results"));
    let request = widgets::foot(ui, "what next", |ui| buttons(ui, game, outbox));
    let race = game.race();
    egui::ScrollArea::vertical().show(ui, |ui| {
        if let Some(series) = game.championship() {
            championship(ui, series, race);
        }
        Text::new(message!("results-title")).bold().size(theme::HEADING).show(ui);
        let teams = teams(race);
        if teams.len() < race.lineup().car_count() {
            standings(ui, &teams);
        }
        theme::card(ui).show(ui, |ui| cars(ui, race));
    });
    log::show(ui, race);
    request
}

fn teams(race: &Race) -> Vec<Standing> {
    Standing::table(&[(race.lineup(), race.state())])
}

fn cars(ui: &mut Ui, race: &Race) {
    let (lineup, state) = (race.lineup(), race.state());
    ui.spacing_mut().item_spacing.y = 0.0;
    for car in state.ranking(lineup) {
        ui.horizontal(|ui| cards::title(ui, race, car));
    }
}

fn standings(ui: &mut Ui, table: &[Standing]) {
    theme::card(ui).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 0.0;
        for standing in table {
            let place =
                table.iter().position(|other| other.is_level_with(standing)).unwrap_or(0) + 1;
            let name = message!("results-standing", place = place, name = standing.name.clone());
            let name = |ui: &mut Ui| Text::new(name).bold().lines(1).show(ui);
            widgets::labelled(ui, name, 70.0, |ui| {
                Text::new(message!("results-points", points = standing.total())).lines(1).show(ui);
            });
            if standing.points.len() > 1 {
                let each = standing.points.iter().map(|&points| Message::from(points));
                let sum =
                    each.reduce(|first, then| message!("list-sum", first = first, then = then));
                Text::new(sum.unwrap_or("".into())).faint().show(ui);
            }
        }
    });
}

fn championship(ui: &mut Ui, series: &Championship, race: &Race) {
    Text::new(message!("results-championship")).bold().size(theme::HEADING).show(ui);
    standings(ui, &series.standings(race));
    let Some(next) = series.upcoming.first() else { return };
    Text::new(message!("results-next-track", track = next.track().title())).show(ui);
    for (number, player) in
        race.lineup().players().iter().enumerate().filter(|_| race.lineup().rules().garage)
    {
        Text::new(message!(
            "results-savings",
            player = player.title(),
            money = series.savings_after(race, number)
        ))
        .faint()
        .show(ui);
    }
}

fn buttons(ui: &mut Ui, game: &Game, outbox: &mut Outbox) -> Option<Request> {
    // Not on Enter, which the last move may still be pressing.
    let (main, key, wish) = if game.is_over() {
        (
            Button::new(message!("results-rematch")).icon(Icon::Again),
            Key::R,
            Request::Game(Command::Rematch),
        )
    } else {
        (
            Button::new(message!("results-next")).icon(Icon::Play),
            Key::N,
            Request::Game(Command::NextRace),
        )
    };
    let mut request = main
        .primary()
        .wide(ui.available_width())
        .shortcut(keys::plain(key))
        .pressed(ui)
        .then_some(wish);
    if Button::new(message!("results-review"))
        .icon(Icon::Chart)
        .wide(ui.available_width())
        .pressed(ui)
    {
        request = Some(Request::Review);
    }
    let width = ((ui.available_width() - ui.spacing().item_spacing.x) / 2.0).floor();
    ui.horizontal(|ui| {
        if Button::new(message!("race-replay")).icon(Icon::Film).wide(width).pressed(ui) {
            request = Some(Request::Replay);
        }
        if Button::new(message!("race-new")).icon(Icon::Sliders).wide(width).pressed(ui) {
            outbox.post(Destination::NewRace);
        }
    });
    request
}
