//! A table of each car's moves, as vectors with north up.

use super::Table;
use crate::base::geometry::Vector;
use crate::base::language::{Message, message};
use crate::engine::rules::{Action, Event, Race};
use crate::render::draw;
use crate::render::print::Page;
use crate::render::print::form::Form;
use crate::render::print::printout::check_count;
use crate::render::print::typesetter::{Type, Typesetter};

const ROW: f32 = 6.0;
const GAP: f32 = 6.0;
const NARROWEST_TABLE: f32 = 80.0;
const SHARES: [f32; 5] = [0.12, 0.23, 0.23, 0.27, 0.15];

type Row = [Message; 5];

/// A blank log has room for a quarter more moves than `par`.
pub fn pages(table: &Table, par: Option<usize>, setter: Typesetter) -> Result<Vec<Page>, Message> {
    let blank_form = || {
        let mut form = Form::new(setter, message!("handout-log"));
        form.paragraph(&message!("log-about"));
        form
    };
    let room = blank_form().room;
    let columns = (((room.size().x + GAP) / (NARROWEST_TABLE + GAP)) as usize).max(1);
    let (width, length) = (
        (room.size().x + GAP) / columns as f32 - GAP,
        (((room.size().y - 9.0) / ROW) as usize).max(2) - 1,
    );
    let last_move = |car: usize| match table.race {
        Some(race) => race.state().cars[car].moves as usize,
        None => par.unwrap_or(0) * 5 / 4,
    };
    // Each is a car, and the first of its moves.
    let tables: Vec<(usize, usize)> = (0..table.liveries.len())
        .flat_map(|car| (0..=last_move(car)).step_by(length).map(move |first| (car, first)))
        .collect();
    check_count(tables.len().div_ceil(columns))?;
    let logs: Vec<Vec<Row>> = (0..table.liveries.len())
        .map(|car| table.race.map_or(Vec::new(), |race| moves(race, car)))
        .collect();
    let page = |tables: &[(usize, usize)]| {
        let mut form = blank_form();
        for (column, &(car, first)) in tables.iter().enumerate() {
            let place = setter.part(room, column as f32 * (width + GAP), width);
            let name =
                table.race.map_or(message!("cards-driver"), |race| race.lineup().car_name(car));
            let badge = draw::car_badge(table.liveries[car], table.rules.riverboat);
            setter.signed(&mut form.scene, (&badge, 1.5), &name, place.band(0.0, 7.5), Type::BODY);
            let heads = [
                message!("log-move"),
                message!("log-change"),
                message!("log-velocity"),
                message!("log-position"),
                message!("log-speed"),
            ];
            let rows = (first..first + length)
                .map(|number| logs[car].get(number).cloned().unwrap_or_else(|| blank(number)));
            for (index, row) in [heads].into_iter().chain(rows).enumerate() {
                let kind =
                    if index == 0 { Type::HEADING.times(0.7) } else { Type::BODY.times(0.92) };
                form.cells(
                    place.band(9.0 + index as f32 * ROW, ROW),
                    &SHARES.into_iter().zip(row).collect::<Vec<_>>(),
                    kind,
                );
            }
        }
        form.pages()
    };
    Ok(tables.chunks(columns).flat_map(page).collect())
}

fn blank(number: usize) -> Row {
    let gap = || Message::from("(      ,      )");
    match number {
        0 => [0.into(), "".into(), as_read(Vector::ZERO), gap(), 0.into()],
        _ => [number.into(), gap(), gap(), gap(), "".into()],
    }
}

fn moves(race: &Race, number: usize) -> Vec<Row> {
    let track = race.lineup().course().track();
    let mut rows = vec![[
        0.into(),
        "".into(),
        as_read(Vector::ZERO),
        track.as_read(race.lineup().entry(number).start),
        0.into(),
    ]];
    for step in race.steps() {
        for event in &step.events {
            if let (Action::Drive(change), &Event::Drove { car, from, to, .. }) =
                (step.action, event)
                && car == number
            {
                let place = if event.is_accident() {
                    message!("log-crash", position = track.as_read(from))
                } else {
                    track.as_read(to)
                };
                rows.push([
                    rows.len().into(),
                    as_read(change),
                    as_read(to - from),
                    place,
                    (to - from).speed().into(),
                ]);
            }
        }
    }
    rows
}

fn as_read(vector: Vector) -> Message {
    message!("pair", x = vector.x, y = -vector.y)
}
