//! A table for the points of a championship.
//!
//! It has a row for each car, and a column for each race and for the total. The names and teams
//! of a race's drivers are filled in. The points are always left to the players.

use super::PaperGame;
use crate::base::language::{Message, message};
use crate::render::print::page_flow::{PageFlow, blank};
use crate::render::print::typesetter::TextStyle;

const ROW_HEIGHT: f32 = 7.2;
/// The room that the heading and the paragraph under it may need.
const INTRODUCTION_HEIGHT: f32 = 22.0;
const RACES: usize = 5;
/// The shares of the width for the driver, the team, each race and the total.
const COLUMN_SHARES: [f32; RACES + 3] = [0.26, 0.18, 0.09, 0.09, 0.09, 0.09, 0.09, 0.11];

pub fn add(flow: &mut PageFlow, game: &PaperGame) {
    flow.keep_together(INTRODUCTION_HEIGHT + ROW_HEIGHT * (game.car_count() + 1) as f32);
    flow.heading(&message!("cards-scores"));
    flow.paragraph(&message!("cards-scores-about"));

    let mut headings = vec![message!("cards-driver"), message!("cards-team")];
    headings.extend((1..=RACES).map(|number| message!("cards-race", number = number)));
    headings.push(message!("cards-total"));
    add_row(flow, headings, TextStyle::HEADING.scaled(0.75));

    for car in 0..game.car_count() {
        let mut cells = Vec::new();
        if let Some(race) = game.race {
            cells.push(race.lineup().car_name(car));
            cells.extend(race.lineup().player_of(car).team.as_deref().map(Message::name));
        }
        add_row(flow, cells, TextStyle::BODY);
    }
}

/// The cells after those that are given are blank.
fn add_row(flow: &mut PageFlow, mut cells: Vec<Message>, style: TextStyle) {
    cells.resize_with(COLUMN_SHARES.len(), blank);
    let row = flow.take_row(ROW_HEIGHT);
    flow.table_row(row, COLUMN_SHARES.into_iter().zip(cells), style);
}
