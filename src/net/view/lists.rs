//! The lists beside the sheet: who has joined, how the cars stand, the results and the log.

use serde_json::{Value, json};

use super::Viewer;
use crate::base::language::{Join, Message, message};
use crate::engine::rules::{Standing, narration};
use crate::play::room::Stage;
use crate::render::draw::{self, Livery};

const LOG_LINES: usize = 5;

pub fn of(viewer: &Viewer) -> Vec<Value> {
    let list =
        |title: Message, rows: Vec<Value>| json!({"title": viewer.say(&title), "rows": rows});
    let game = viewer.game;
    let mut lists = Vec::new();
    if viewer.sees_all_ghosts() {
        lists.push(list(message!("lobby-players"), ghosts(viewer)));
    } else if viewer.stage() == Stage::Lobby {
        lists.push(list(message!("lobby-players"), players(viewer)));
    } else if viewer.stage() == Stage::Over {
        if let Some(series) = game.championship() {
            let rows = standings(viewer, &series.standings(game.race()));
            lists.push(list(message!("results-championship"), rows));
        }
        let teams = game.race_standings();
        let mut rows = cars(viewer, game.race().state().ranking(game.lineup()));
        if teams.len() < rows.len() {
            rows.splice(..0, standings(viewer, &teams));
        }
        lists.push(list(message!("results-title"), rows));
    } else {
        let mut order: Vec<usize> = (0..game.lineup().car_count()).collect();
        order.sort_by_key(|&car| Some(game.lineup().owner(car)) != viewer.own_player());
        lists.push(list(message!("setup-cars"), cars(viewer, order)));
        lists.push(list(message!("guest-log"), log(viewer)));
    }
    lists
}

fn players(viewer: &Viewer) -> Vec<Value> {
    let lineup = viewer.game.lineup();
    let row = |(number, player): (usize, &crate::engine::rules::Player)| {
        let seat = viewer.room.seats().iter().find(|seat| seat.pencil == player.pencil);
        let status = seat.map(|seat| viewer.say(&seat.status()));
        let livery = lineup.cars_of(number).next().map(|car| Livery::of(lineup, car));
        json!({
            "badge": livery.map(|livery| viewer.badge(livery)),
            "name": viewer.say(&player.title()),
            "status": status,
            "isOwn": Some(number) == viewer.own_player(),
        })
    };
    lineup.players().iter().enumerate().map(row).collect()
}

fn cars(viewer: &Viewer, order: Vec<usize>) -> Vec<Value> {
    let race = viewer.game.race();
    let lineup = race.lineup();
    let row = |number: usize| {
        let car = &race.state().cars[number];
        let carried = car.kit.iter().filter(|&(_, &count)| count > 0);
        let stock = carried.map(|(item, &count)| narration::stock(item, count));
        let facts = Message::joined([narration::damage(car)].into_iter().chain(stock), Join::Items);
        json!({
            "badge": viewer.badge(Livery::of(lineup, number)),
            "name": viewer.say(&lineup.car_name(number)),
            "status": viewer.say(&narration::status(race, number)),
            "detail": facts.filter(|_| car.is_racing()).map(|facts| viewer.say(&facts)),
            "isOwn": Some(lineup.owner(number)) == viewer.own_player(),
        })
    };
    order.into_iter().map(row).collect()
}

fn standings(viewer: &Viewer, table: &[Standing]) -> Vec<Value> {
    let row = |standing: &Standing| {
        let place = 1 + table.iter().take_while(|other| !other.is_level_with(standing)).count();
        let name = message!("results-standing", place = place, name = standing.name.clone());
        json!({
            "name": viewer.say(&name),
            "status": viewer.say(&message!("results-points", points = standing.total())),
            "isOwn": viewer.own_player().is_some_and(|own| standing.players.contains(&own)),
        })
    };
    table.iter().map(row).collect()
}

fn ghosts(viewer: &Viewer) -> Vec<Value> {
    let rows = viewer.room.runs().into_iter().map(|run| {
        json!({
            "badge": viewer.badge(draw::ghost_livery(run.seat, run.race)),
            "name": viewer.say(&run.name()),
            "status": viewer.room.has_begun().then(|| viewer.say(&run.status())),
            "isOwn": Some(run.seat) == viewer.seat,
        })
    });
    rows.collect()
}

/// The latest first.
fn log(viewer: &Viewer) -> Vec<Value> {
    let race = viewer.game.race();
    let events = race.steps().iter().rev().flat_map(|step| step.events.iter().rev());
    let sentences = events.filter_map(|event| narration::sentence(race.lineup(), event));
    sentences.take(LOG_LINES).map(|sentence| json!({"detail": viewer.say(&sentence)})).collect()
}
