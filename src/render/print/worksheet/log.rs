//! The log of a worksheet: blank but for the start, or in the key, that of the quickest line.

use super::{ANSWER, SheetPage, TEXT};
use crate::base::language::message;
use crate::engine::track::Pair;
use crate::render::print::typesetter::TextStyle;
use crate::render::print::vector_table::{self, Cell};
use crate::render::scene::{Anchor, Frame, Millimetres};

const COLUMNS: usize = 3;
const ROWS: usize = 8;
const COLUMN_GAP: f32 = 3.0;
const TASK_HEIGHT: f32 = 6.0;
pub(super) const HEADING_HEIGHT: f32 = 4.4;
pub(super) const HEADING: TextStyle = TextStyle::HEADING.scaled(0.62);
const CELL_SHARES: [f32; 4] = [0.13, 0.28, 0.29, 0.3];

impl SheetPage<'_> {
    pub(super) fn draw_log(&mut self, mut room: Frame<Millimetres>) {
        let limit = self.sheet.quickest.changes.len();
        let task = if self.is_key {
            message!("worksheet-task-key", limit = limit)
        } else {
            message!("worksheet-task", limit = limit)
        };
        self.write(&task, room.band(0.0, TASK_HEIGHT - 1.0), Anchor::Left, ANSWER);
        room.min.y += TASK_HEIGHT;

        let width = (room.size().x + COLUMN_GAP) / COLUMNS as f32;
        let row_height = (room.size().y - HEADING_HEIGHT) / ROWS as f32;
        for column in 0..COLUMNS {
            let frame = self.typesetter.column(room, column as f32 * width, width - COLUMN_GAP);
            let headings = [
                message!("log-move"),
                message!("log-change"),
                message!("log-velocity"),
                message!("log-position"),
            ];
            self.draw_log_row(frame.band(0.0, HEADING_HEIGHT), headings.map(Cell::Text), HEADING);
            for row in 0..ROWS {
                let place = frame.band(HEADING_HEIGHT + row as f32 * row_height, row_height);
                self.draw_log_row(place, self.log_row(column * ROWS + row), TEXT);
            }
        }
    }

    fn draw_log_row(&mut self, row: Frame<Millimetres>, cells: [Cell; 4], style: TextStyle) {
        let cells = CELL_SHARES.into_iter().zip(cells).map(|(share, cell)| (share, cell, style));
        vector_table::draw_row(&mut self.scene, row, cells, self.typesetter);
    }

    fn log_row(&self, number: usize) -> [Cell; 4] {
        let line = self.sheet.quickest.points();
        let position =
            |index| Cell::Point(Some(Pair::of_point(line[index], self.sheet.course.track())));
        let heading = Cell::Text(number.into());
        if number == 0 {
            [heading, Cell::Empty, Cell::Vector(Some(Pair::default())), position(0)]
        } else if !self.is_key {
            [heading, Cell::Vector(None), Cell::Vector(None), Cell::Point(None)]
        } else if number < line.len() {
            let change = self.sheet.quickest.changes[number - 1];
            let velocity = line[number] - line[number - 1];
            [
                heading,
                Cell::Vector(Some(change.into())),
                Cell::Vector(Some(velocity.into())),
                position(number),
            ]
        } else {
            [heading, Cell::Empty, Cell::Empty, Cell::Empty]
        }
    }
}
