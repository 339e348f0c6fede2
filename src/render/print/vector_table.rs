//! Tables of points and vectors, as in a log of moves.
//!
//! A table's columns are mirrored in Persian, but each pair in it still runs from the left.

use super::page_flow::{THIN_LINE, line_colour};
use super::typesetter::{TextStyle, Typesetter};
use crate::base::language::Message;
use crate::engine::track::{Notation, Pair};
use crate::render::scene::{Anchor, Frame, Millimetres, Scene, figures};

const PADDING: f32 = 0.5;

/// A point or a vector that is `None` has empty brackets, to be filled in.
#[derive(Clone)]
pub enum Cell {
    Empty,
    Text(Message),
    Point(Option<Pair>),
    Vector(Option<Pair>),
}

/// The least height of a row that is to be written in.
pub fn row_height(notation: Notation) -> f32 {
    match notation {
        Notation::Pairs => 6.0,
        Notation::Columns => 8.4,
    }
}

/// Each cell has its share of the row's width.
pub fn draw_row(
    scene: &mut Scene<Millimetres>,
    row: Frame<Millimetres>,
    cells: impl IntoIterator<Item = (f32, Cell, TextStyle)>,
    typesetter: Typesetter,
) {
    let mut used = 0.0;
    for (share, cell, style) in cells {
        let frame = typesetter.column(row, used, share * row.size().x);
        used += frame.size().x;
        scene.stroke([figures::closed(frame.corners())], THIN_LINE, line_colour());
        let room = frame.grown(-PADDING);
        let mut formula = typesetter.formula();
        match cell {
            Cell::Empty => continue,
            Cell::Text(text) => {
                scene.text(typesetter.line(&text, room, Anchor::Centre, style));
                continue;
            }
            Cell::Point(pair) => formula.point(pair, style.ink()),
            Cell::Vector(pair) => formula.vector(pair, style.ink()),
        }
        typesetter.set_formula(scene, &formula, room, Anchor::Centre, style.size);
    }
}
