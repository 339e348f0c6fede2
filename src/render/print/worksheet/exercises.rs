//! The exercises of a worksheet, in two columns. The key has its answers in bold.

use super::log::{HEADING, HEADING_HEIGHT};
use super::{ANSWER, SheetPage, TEXT};
use crate::base::language::{Message, message};
use crate::classroom::worksheet::{Exercise, Slot, Term, Working};
use crate::engine::track::{Notation, Pair};
use crate::render::print::typesetter::TextStyle;
use crate::render::print::vector_table::{self, Cell};
use crate::render::scene::{Anchor, Frame, Millimetres};

const COLUMN_GAP: f32 = 6.0;
const TITLE_HEIGHT: f32 = 4.6;
/// The column that each exercise stands in, and its share of the height.
const PLACES: [(u8, f32); 5] = [(0, 0.45), (0, 0.55), (1, 0.385), (1, 0.245), (1, 0.37)];
const QUESTION: TextStyle = TEXT.scaled(0.92);

impl SheetPage<'_> {
    pub(super) fn draw_exercises(&mut self, room: Frame<Millimetres>) {
        let width = (room.size().x - COLUMN_GAP) / 2.0;
        let mut tops = [0.0; 2];
        for (index, (exercise, (column, share))) in
            self.sheet.exercises.iter().zip(PLACES).enumerate()
        {
            let frame =
                self.typesetter.column(room, f32::from(column) * (width + COLUMN_GAP), width);
            let top = &mut tops[usize::from(column)];
            let height = share * room.size().y;
            self.draw_exercise(index + 1, exercise, frame.band(*top, height));
            *top += height;
        }
    }

    fn draw_exercise(&mut self, number: usize, exercise: &Exercise, mut room: Frame<Millimetres>) {
        let title = message!("exercise-numbered", number = number, name = exercise.title.clone());
        self.write(
            &title,
            room.band(0.0, TITLE_HEIGHT),
            Anchor::Left,
            TextStyle::HEADING.scaled(0.82),
        );
        room.min.y += TITLE_HEIGHT;
        self.paragraph(&exercise.question, &mut room, QUESTION);
        room.min.y += 0.8;

        let row_height = match self.typesetter.options.notation {
            Notation::Pairs => 7.4,
            Notation::Columns => 8.2,
        };
        let mut take = |height: f32| {
            room.min.y += height;
            room.band(-height, height)
        };
        match &exercise.working {
            Working::Lines(lines) => {
                for line in lines {
                    self.draw_sum(line, take(row_height + 1.0));
                }
            }
            Working::Table(rows) => {
                let headings =
                    [message!("log-change"), message!("log-velocity"), message!("log-position")];
                self.draw_cells(
                    take(HEADING_HEIGHT),
                    headings.map(|it| (Cell::Text(it), HEADING)).into(),
                );
                for row in rows {
                    self.draw_cells(take(row_height), row.map(|slot| self.cell(slot)).into());
                }
            }
            Working::Moves(first, terms) => {
                let numbers =
                    (*first..first + terms.len()).map(|it| (Cell::Text(it.into()), HEADING));
                self.draw_cells(take(HEADING_HEIGHT), numbers.collect());
                let cells = terms.iter().map(|&term| self.cell(Slot { term, is_asked: false }));
                self.draw_cells(take(row_height), cells.collect());
            }
        }
        if let Some(answer) = &exercise.answer {
            self.draw_answer(answer, room);
        }
    }

    fn draw_answer(&mut self, answer: &Message, mut room: Frame<Millimetres>) {
        room.min.y += 0.6;
        if self.is_key {
            self.paragraph(answer, &mut room, ANSWER.scaled(0.9));
        } else {
            self.draw_line_to_write_on(&message!("exercise-answer"), room.band(0.0, 7.0));
        }
    }

    fn draw_sum(&mut self, slots: &[Slot], row: Frame<Millimetres>) {
        let mut formula = self.typesetter.formula();
        for &slot in slots {
            let ink = self.style_of(slot).ink();
            match slot.term {
                Term::Point(pair) => formula.point(self.shown(slot, pair), ink),
                Term::Vector(pair) => formula.vector(self.shown(slot, pair), ink),
                Term::Sign(sign) => formula.sign(sign, ink),
            }
        }
        self.typesetter.set_formula(
            &mut self.scene,
            &formula,
            row,
            Anchor::Left,
            TextStyle::BODY.size,
        );
    }

    fn draw_cells(&mut self, row: Frame<Millimetres>, cells: Vec<(Cell, TextStyle)>) {
        let share = 1.0 / cells.len() as f32;
        let cells = cells.into_iter().map(|(cell, style)| (share, cell, style));
        vector_table::draw_row(&mut self.scene, row, cells, self.typesetter);
    }

    fn cell(&self, slot: Slot) -> (Cell, TextStyle) {
        let cell = match slot.term {
            Term::Point(pair) => Cell::Point(self.shown(slot, pair)),
            Term::Vector(pair) => Cell::Vector(self.shown(slot, pair)),
            Term::Sign(_) => Cell::Empty,
        };
        (cell, self.style_of(slot))
    }

    fn shown(&self, slot: Slot, pair: Pair) -> Option<Pair> {
        (self.is_key || !slot.is_asked).then_some(pair)
    }

    fn style_of(&self, slot: Slot) -> TextStyle {
        if self.is_key && slot.is_asked { ANSWER } else { TEXT }
    }
}
