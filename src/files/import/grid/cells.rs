//! A grid's characters as cells of the road.

use super::dialect::{Dialect, Text};
use crate::base::geometry::GridPoint;
use crate::base::language::{Message, message};
use crate::engine::track::limits;
use crate::files::formats::WithWarnings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Wall,
    Road,
    Start,
    Finish,
    Checkpoint(u8),
}

/// The first cell of the first row is the square around the grid point `[1, 1]`.
pub struct Cells {
    rows: Vec<Vec<Cell>>,
    columns: usize,
}

impl Cells {
    pub fn read(text: &Text) -> Result<WithWarnings<Self>, Message> {
        // The sheet is one square larger than the grid.
        let most = limits::SHEET_SIDE as usize - 1;
        let mut warnings = Vec::new();
        let mut rows = Vec::new();
        for &row in &text.rows {
            let characters = text.characters(row);
            if characters.len() > most || rows.len() == most {
                return Err(message!("limit-sheet", limit = limits::SHEET_SIDE));
            }
            let cell = |character| text.dialect.cell(character);
            if let Some(index) = characters.iter().position(|&character| cell(character).is_none())
            {
                let character = characters[index].escape_debug().to_string();
                let stray = message!(
                    "grid-stray",
                    line = row.number,
                    column = index + 1,
                    character = character
                );
                // Karopapier itself reads what it does not know as grass.
                if text.dialect != Dialect::Karopapier {
                    return Err(stray);
                } else if warnings.is_empty() {
                    warnings.push(message!("grid-stray-as-wall", stray = stray));
                }
            }
            rows.push(
                characters.into_iter().map(|c| cell(c).unwrap_or(Cell::Wall)).collect::<Vec<_>>(),
            );
        }
        if rows.iter().flatten().all(|&cell| cell == Cell::Wall) {
            return Err(message!("grid-no-road"));
        }

        let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
        if let Some(short) = rows.iter().position(|row| row.len() < columns) {
            warnings.push(message!("grid-short-row", line = text.rows[short].number));
        }
        if let Some((said_columns, said_rows)) =
            text.declared.filter(|&size| size != (columns, rows.len()))
        {
            warnings.push(message!(
                "grid-header-disagrees",
                said_columns = said_columns,
                said_rows = said_rows,
                columns = columns,
                rows = rows.len()
            ));
        }
        Ok(WithWarnings { content: Self { rows, columns }, warnings })
    }

    pub fn columns(&self) -> i32 {
        self.columns as i32
    }

    pub fn rows(&self) -> i32 {
        self.rows.len() as i32
    }

    /// Everything outside the grid is wall.
    pub fn at(&self, point: GridPoint) -> Cell {
        let index = |coordinate: i32| usize::try_from(coordinate - 1).ok();
        let cell = || self.rows.get(index(point.y)?)?.get(index(point.x)?).copied();
        cell().unwrap_or(Cell::Wall)
    }

    /// Row by row.
    pub fn points(&self) -> impl Iterator<Item = GridPoint> {
        (1..=self.rows()).flat_map(|y| (1..=self.columns()).map(move |x| GridPoint::new(x, y)))
    }
}
